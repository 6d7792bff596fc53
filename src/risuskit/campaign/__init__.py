"""The state of a game, and how it looks from outside."""
