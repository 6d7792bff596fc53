"""Risuskit: a referee for Risus."""
