"""What a campaign is called: the name that it was given, or else its file's."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from risuskit.campaign.entities import Title
from risuskit.store.connections import connect

_DEFAULT_STEM = "campaign"
_UNNAMED = "A game of Risus"


def title_of(given: Title | None, path: Path | None) -> str:
    if given:
        return given.text
    return path.stem if path and path.stem != _DEFAULT_STEM else _UNNAMED


def title_in(path: Path) -> str:
    """Reads a file's title for a list. Nothing is locked, upgraded or written, and no damage is refused."""
    given = None
    with suppress(sqlite3.Error, msgspec.DecodeError, TypeError), closing(connect(path, "immutable=1")) as sql:
        for (data,) in sql.execute("SELECT data FROM entity WHERE kind = 'title'"):
            given = msgspec.json.decode(data, type=Title)
    return title_of(given, path)
