"""Finding characters, scenes and tables on the printed pages of a book."""
