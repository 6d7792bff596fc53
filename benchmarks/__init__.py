"""Speed, measured. Run with `make bench`, or `make bench ARGS="startup odds"` for some sections."""
