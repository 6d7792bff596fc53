"""What a server or a bot needs around its tables: worker processes, idle campaigns and the data folder."""
