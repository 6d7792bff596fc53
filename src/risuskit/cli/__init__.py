"""The `risus` command."""
