"""Wizard Violence, applied to whole characters."""
