"""Wizard Violence, whose author is not named. It sits beside a character's clichés."""
