"""The commands of Affront."""
