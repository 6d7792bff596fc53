"""The story so far: game nights, recaps, the people met and threads."""
