"""Risus: Ironsides §15, by Dylan Craig: religion, sorcery and witchcraft."""
