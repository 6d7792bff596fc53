"""The commands of core Risus."""
