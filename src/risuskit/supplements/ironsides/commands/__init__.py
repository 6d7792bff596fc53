"""The commands of Ironsides."""
