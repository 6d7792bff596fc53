"""What every page of a seat has: the masthead, the socket, and the panel at its foot."""
