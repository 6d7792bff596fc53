"""Every command, declared once for all front ends."""
