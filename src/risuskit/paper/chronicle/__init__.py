"""The chronicle: a campaign as one HTML page, which fetches nothing and runs no script."""
