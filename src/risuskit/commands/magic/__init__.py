"""Commands and options that every kind of magic shares."""
