"""The list of who is here."""
