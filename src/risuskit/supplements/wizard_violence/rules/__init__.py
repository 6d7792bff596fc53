"""The rules of Wizard Violence."""
