"""The scene, and the bar of a fight."""
