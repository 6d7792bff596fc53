"""How a page says what a field held when it was drawn."""

import json
from collections.abc import Sequence
from hashlib import sha256


def digest(values: Sequence[str]) -> str:
    """A short hash that ignores what a browser changes by itself: line ends, the order of ticks, and blanks."""
    words = sorted(word for value in values if (word := "\n".join(value.strip().splitlines())))
    return sha256(json.dumps(words).encode()).hexdigest()[:16]
