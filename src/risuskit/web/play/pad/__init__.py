"""The pad, where a roll is set up."""
