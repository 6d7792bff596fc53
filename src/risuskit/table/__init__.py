"""A running game: load, run, commit."""
