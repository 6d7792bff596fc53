"""Risus: Ironsides, by Dylan Craig: Life Points, missiles, healing and age. Its melee is in `rules/combat/`."""
