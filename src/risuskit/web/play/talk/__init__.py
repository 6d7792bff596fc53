"""The box for talk and commands, and the dice tray beside it."""
