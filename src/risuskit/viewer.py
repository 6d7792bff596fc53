"""Someone other than the GM, looking at the campaign. Each kind of entity has a `seen_by` that takes one."""

from typing import NamedTuple


class Viewer(NamedTuple):
    held: frozenset[int] = frozenset()
    """The characters that they play."""
    unseen: frozenset[int] = frozenset()
    """The characters and sites that they do not know of."""
    scene: int | None = None
    """The one that is staged."""
    heroes: frozenset[int] = frozenset()
    """Those that they know of."""
    map: str = ""
    """The picture of the one that is up."""
    on_stage: frozenset[int] = frozenset()
    """The characters who are there, seen or not."""
