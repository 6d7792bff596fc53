"""The map: a scene's picture with pan and zoom, and the figures on it."""
