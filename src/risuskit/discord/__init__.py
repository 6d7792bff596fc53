"""The table on Discord: interactions become commands, and what each seat may see becomes messages."""
