"""HTML that needs no server: the look, Markdown, the printed sheet and the chronicle. The web table builds on it."""
