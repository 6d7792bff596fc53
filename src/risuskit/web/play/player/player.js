// A player's page, and the watcher's.
