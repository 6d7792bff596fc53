"""The facts of a recap, from the events that every player saw. `wording/recap.py` words them."""
