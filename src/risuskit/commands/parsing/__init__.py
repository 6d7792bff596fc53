"""Declaring a command, reading one from a line, and finding what its names mean."""
