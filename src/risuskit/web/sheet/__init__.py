"""A character's sheet, on the screen and on paper."""
