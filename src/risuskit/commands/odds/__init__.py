"""Questions about chances. They work with or without a campaign."""
