"""Casting Call, by Paul Stefko."""
