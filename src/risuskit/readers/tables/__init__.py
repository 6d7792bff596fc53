"""Reading tables as people paste them."""
