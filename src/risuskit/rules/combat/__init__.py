"""Rolls and contests between whole characters, where the rule sets meet."""
