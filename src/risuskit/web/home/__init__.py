"""Getting to the table: the list of campaigns, the invitation, and the players' links."""
