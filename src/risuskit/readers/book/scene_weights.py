"""What each sign of a scene is worth. `tools/finder.py fit` writes this file."""

WEIGHTS = {
    "any heading": -1.91,
    "book is called an adventure": 2.47,
    "book tells a story": 4.64,
    "its style: other matter": -1.31,
    "its style: rare": -2.92,
    "its style: tells a story": 1.68,
    "like a place": 1.29,
    "little prose": -0.97,
    "numbered": 3.04,
    "other matter": -2.93,
    "plain": -1.16,
    "tells a story": 1.03,
}
