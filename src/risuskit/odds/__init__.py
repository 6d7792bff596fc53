"""Chances, worked out from the same rules that play uses."""
