"""Advancement, a cliché at a time: the pane, its results and the GM's bar."""
