"""Finding the scenes and the characters in a document that was laid out for people to read."""
