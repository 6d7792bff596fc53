"""Candles: a toy supplement, with a command, a timed effect, a secret and a form."""
