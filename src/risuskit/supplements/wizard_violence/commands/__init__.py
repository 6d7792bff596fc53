"""The commands of Wizard Violence."""
