"""The rules of Faith."""
