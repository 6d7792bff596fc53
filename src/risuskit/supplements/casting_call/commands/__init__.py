"""The commands of Casting Call."""
