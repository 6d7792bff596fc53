"""What a player and a watcher have on the Play page, and the GM does not."""
