"""Risus: Ironsides, by Dylan Craig, sections 2 to 14: the body."""
