"""Commands for scenes, who is in them, and the clock."""
