"""The rules of Ironsides."""
