"""The Play page, with a folder for each of its parts."""
