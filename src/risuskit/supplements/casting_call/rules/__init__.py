"""The rules of Casting Call."""
