"""The server's plumbing: the gate, limits, addresses, open campaigns and live updates."""
