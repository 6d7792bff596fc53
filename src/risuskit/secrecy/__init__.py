"""What each seat may know of the campaign and of its journal."""
