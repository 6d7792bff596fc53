"""The rules of Affront."""
