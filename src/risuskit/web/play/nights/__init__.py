"""Between game sessions: ending one, and opening the next."""
