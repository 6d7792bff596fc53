"""The story so far: its page, and the editor of a recap."""
