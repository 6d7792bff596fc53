"""Stat blocks as people write them: `read.read_sheets` and `write.write_sheet`."""
