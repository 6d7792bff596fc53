"""The religion, sorcery and witchcraft of Risus: Ironsides, by Dylan Craig. Raw Faith is in `rules/combat/`."""
