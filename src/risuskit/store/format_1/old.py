"""A campaign of format 1 as it was stored, and what can be learnt by reading its history through."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Raw, json

Values = dict[str, Any]
State = dict[tuple[str, int], Values]
"""Entities by kind and id. A note's id was its number, and the one curtain held sets of entries."""


class OldRecord(NamedTuple):
    entry: Values
    answers: list[Any]
    changes: list[tuple[Values | None, Values | None]]
    """Each entity whole, before and after."""
    repeatable: bool


class OldCampaign(NamedTuple):
    entities: list[Values]
    journal: Sequence[tuple[str | Raw, str | Raw, bool]]
    """Each entry, its trace and whether it repeats. They stay text until wanted, since a history can be long."""
    head: int
    """The last entry that stands. Any after it can be redone."""
    company: list[Values] | None = None
    """An export has none."""
    revision: int = 0
    played: int = 0
    first: int = 1
    """The number of the journal's first entry. Any before it are lost."""

    @property
    def last(self) -> int:
        return self.first + len(self.journal) - 1

    def records(self) -> Iterator[OldRecord]:
        for entry, trace, repeatable in self.journal:
            answers, changes = json.decode(trace)
            yield OldRecord(json.decode(entry), answers, changes, bool(repeatable))


class HistorySummary(NamedTuple):
    start: State
    """Before the first entry."""
    last_id: int
    characters: set[int]
    """Everyone that undo or redo can come to."""


def key_of(entity: Values) -> tuple[str, int]:
    return entity["type"], entity.get("id", 0)


def survey(old: OldCampaign) -> HistorySummary:
    first: dict[tuple[str, int], Values | None] = {}
    present = {key_of(entity): entity for entity in old.entities}
    last_id = present.get(("serial", 0), {}).get("last", 0)
    for record in old.records():
        for before, after in record.changes:
            first.setdefault(key_of(after or before or {}), before)
            if after and after["type"] == "serial":
                last_id = max(last_id, after.get("last", 0))
    start = present | first
    characters = {id for kind, id in start if kind == "character"}
    return HistorySummary({key: entity for key, entity in start.items() if entity}, last_id, characters)


def held_in(old: OldCampaign, start: State) -> set[int]:
    """The ids of the players' characters, for an export, which has no seats. Only they had open numbers unshown."""
    sheets = {id: entity for (kind, id), entity in start.items() if kind == "character"}
    built, last_seen_open = set[int](), dict[int, bool]()
    for entry, _, changes, _ in old.records():
        arrivals = {after["id"] for before, after in changes if after and not before and after["type"] == "character"}
        sheets |= {after["id"]: after for _, after in changes if after and after["type"] == "character"}
        named = {who[0] for event in entry["events"] for who in (event.get("who"), event.get("whom")) if who}
        for id in named & sheets.keys():
            sheet = sheets[id]
            if sheet.get("shown") is None and not (sheet.get("secret") or sheet.get("offered")):
                last_seen_open[id] = id not in entry.get("hidden", {}).get("veiled", ())
                if last_seen_open[id] and id in arrivals and entry.get("seat", "gm") != "gm":
                    built.add(id)
    return built | {id for id, is_open in last_seen_open.items() if is_open}
