"""Campaigns and exports of the first release, read as plain JSON values and turned into the present format."""
