"""Ironsides, applied to whole characters."""
