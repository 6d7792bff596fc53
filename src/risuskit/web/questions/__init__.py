"""What the table asks of a seat, and the GM's call for a roll."""
