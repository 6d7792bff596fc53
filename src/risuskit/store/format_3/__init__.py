"""What formats up to 3 did not store, worked out from the journal: the people met and the scenes played."""
