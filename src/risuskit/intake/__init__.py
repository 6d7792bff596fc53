"""Taking in files: adventures, PDFs and pictures. Each becomes a command that touches no file."""
