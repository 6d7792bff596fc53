"""Faith, applied to whole characters."""
