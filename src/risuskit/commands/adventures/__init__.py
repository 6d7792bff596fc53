"""Loading an adventure into a campaign, and writing a campaign's prep out as one."""
