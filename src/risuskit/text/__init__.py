"""Reading what people write, and wording what happened."""
