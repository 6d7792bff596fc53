"""What a character or a campaign stores, the supplements' parts included: plain values, below the rules."""
