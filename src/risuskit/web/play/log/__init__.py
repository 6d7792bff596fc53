"""What has happened: the log, and the last result."""
