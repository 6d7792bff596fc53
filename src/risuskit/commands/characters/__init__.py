"""Commands that make, show and change characters."""
