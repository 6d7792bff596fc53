"""Keeping a PDF beside the game, and taking things from its pages."""
