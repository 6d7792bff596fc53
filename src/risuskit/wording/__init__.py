"""What we write: phrases, explanations, odds, charts and the journal."""
