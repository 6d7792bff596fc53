"""Campaigns to try things on. Each is an adventure file, and perhaps a script for what such a file cannot hold."""

import json
import os
from importlib.resources import files
from typing import NamedTuple

from risuskit.readers.names import match
from risuskit.rules.settings import Preset
from risuskit.table.table import Table


class Demo(NamedTuple):
    title: str
    about: str
    """Fit for players to read: it gives nothing away."""
    rules: Preset


DEMOS: dict[str, Demo] = {
    "marrow": Demo(
        "The Great Marrow Robbery",
        "A comic one-shot: a village fete, a missing vegetable, and far too many geese.",
        "risus",
    ),
    "witch-hunt": Demo(
        "The Blight at Saxby Fen",
        "A witch hunt in 1648: muskets, prayer and sorcery in a cursed village that wants a hanging.",
        "ironsides",
    ),
    "three-doors": Demo(
        "The Examination of the Three Doors",
        "A short one for magicians, with a door each for Affront, Casting Call and Wizard Violence.",
        "risus",
    ),
}


def start_demo(name: str, path: str | os.PathLike[str] | None = None, seed: int | None = None) -> Table:
    """Open a new campaign with a demo in it, never over an existing file. With no path it lives in memory.

    It is played in memory first, so that an interruption leaves no half of a demo behind. Setting it up is no part of
    the story, and nothing to undo, so its journal starts empty.
    """
    with set_up(match(name, [(key, key) for key in DEMOS], "demo"), seed) as table:
        return Table.restore(json.dumps(json.loads(table.export()) | {"journal": []}), path, seed)


def set_up(name: str, seed: int | None = None) -> Table:
    """Returns a campaign in memory, with the demo's adventure loaded and its script run."""
    adventure, script = (files(__name__).joinpath(f"{name}.{ending}") for ending in ("md", "txt"))
    table = Table.new(rules=DEMOS[name].rules, seed=seed, title=DEMOS[name].title)
    table.do("load", text=adventure.read_text(encoding="utf-8"))
    for line in script.read_text(encoding="utf-8").splitlines() if script.is_file() else ():
        if line.strip() and not line.startswith("#"):
            table.run(line)
    return table
