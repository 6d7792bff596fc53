"""What people write: stat blocks, tables, adventures, documents, names and times."""
