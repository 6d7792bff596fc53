"""Wizard Violence, which builds on Nbateman's Fantasy Violence."""
