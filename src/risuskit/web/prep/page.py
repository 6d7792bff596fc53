"""The Prep page: a list of what is prepared, and the one thing that its address says is open."""

from collections.abc import Iterator
from typing import NamedTuple

from risuskit.commands.adventures.shelf import ShelvedView, ShowShelf
from risuskit.commands.evening.random_tables import ShowTables
from risuskit.parts.random_table import RandomTable
from risuskit.readers.names import folded, holds_words
from risuskit.readers.tables.rows import write_rows
from risuskit.refusal import Refusal
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.merging import digests
from risuskit.web.prep.saving import note_fields, table_fields
from risuskit.web.prep.scene import scene_values
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.values import word_date

_MOST_FOUND = 100
_KINDS = {"people": "character", "bestiary": "shelved", "notes": "note", "tables": "table"}
"""For each list but the scenes, the kind of thing that is in it."""


class Listed(NamedTuple):
    """A line of a list."""

    key: str
    """What opens it, such as `scene:3`."""
    name: str
    remark: str
    text: str
    """What else a search looks through."""
    thing: object


class Prepared:
    """The page's lists, each made only when it is wanted."""

    def __init__(self, request: SeatRequest) -> None:
        self.view = request.snapshot.view
        self.shelf: list[ShelvedView] = request.ask(ShowShelf())
        self.tables: list[RandomTable] = request.ask(ShowTables())

    def listed(self, kind: str) -> Iterator[Listed]:
        match kind:
            case "scene":
                for scene in self.view.scenes:
                    yield Listed(f"scene:{scene.id}", scene.title, "", " ".join([scene.text, *scene.cast]), scene)
            case "character":
                titles = {scene.id: scene.title for scene in self.view.scenes}
                for who in self.view.characters:
                    where = "every scene" if who.scenes is None else ", ".join(titles[id] for id in who.scenes)
                    remark = "hero" if who.hero else f"{who.side}, in {where or 'no scene'}"
                    yield Listed(f"character:{who.id}", who.name, remark, " ".join(c.name for c in who.cliches), who)
            case "shelved":
                for one in self.shelf:
                    yield Listed(f"shelved:{one.id or one.name}", one.name, one.summary, one.text, one)
            case "note":
                for note in self.view.notes:
                    name = note.title or note.text[:60] or "A picture"
                    due = f"due {word_date(note.due)}" if note.due else ""
                    yield Listed(f"note:{note.number}", name, due, note.text, note)
            case "table":
                for table in self.tables:
                    name = spoken(table.name) if table.outcomes else table.name
                    remark = table.origin if table.outcomes else table.rolled_with
                    yield Listed(f"table:{table.name}", name, remark, " ".join(write_rows(table)), table)

    def found(self, words: list[str]) -> list[Listed]:
        lists = (one for kind in ("scene", *_KINDS.values()) for one in self.listed(kind))
        return [one for one in lists if holds_words(words, one.name, one.remark, one.text)]


def _opened(request: SeatRequest, prepared: Prepared) -> dict[str, object]:
    """The template and values of what is open. At first that is the scene in play, or else the first."""
    scene = prepared.view.scene or next(iter(prepared.view.scenes), None)
    key = request.get("open") or (f"scene:{scene.id}" if scene else "")
    if key in _KINDS:
        return {"key": key, "template": "kind", "lines": list(prepared.listed(_KINDS[key]))}
    kind, _, which = key.partition(":")
    lines = list(prepared.listed(kind))
    if key == "scene:last" and lines:
        key = lines[-1].key
    at = next((at for at, one in enumerate(lines) if one.key == key), None)
    if at is None:
        return {"key": key, "template": "nothing", "is_new": kind == "scene" and which == "new"}
    values = {"key": key, "template": kind, "line": lines[at], "position": at + 1, "count": len(lines)}
    return values | (scene_values(request, prepared.view.scenes[at]) if kind == "scene" else {})


def page(request: SeatRequest) -> str:
    if request.snapshot.seat.role != "gm":
        raise Refusal("This page is the GM's.")
    prepared, words = Prepared(request), folded(request.get("find")).split()
    return request.render(
        "prep/page",
        view=prepared.view,
        prepared=prepared,
        found=prepared.found(words) if words else None,
        most_found=_MOST_FOUND,
        digests=digests,
        note_fields=note_fields,
        table_fields=table_fields,
        **{"scene": None} | _opened(request, prepared),
    )
