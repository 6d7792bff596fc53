"""What each sign of a scene is worth. `tools/finder.py fit` writes this file."""

WEIGHTS = {
    "any heading": -1.92,
    "book is called an adventure": 2.42,
    "book tells a story": 4.68,
    "its style: other matter": -1.48,
    "its style: rare": -2.64,
    "its style: tells a story": 1.58,
    "like a place": 1.38,
    "little prose": -0.94,
    "numbered": 3.02,
    "other matter": -2.88,
    "plain": -1.62,
    "tells a story": 1.16,
}
