"""The commands of Faith."""
