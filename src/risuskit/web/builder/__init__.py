"""The builder, in which a player makes a hero and the GM makes anyone."""
