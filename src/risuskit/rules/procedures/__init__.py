"""Rules that act on whole characters outside an exchange, by rule set."""
