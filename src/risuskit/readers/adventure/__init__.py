"""The adventure file: ordinary Markdown, read into an `Adventure` and written back from one."""
