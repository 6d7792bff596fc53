"""Core Risus, by S. John Ross. Nothing here knows of a supplement."""
