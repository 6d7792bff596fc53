"""A whole campaign as one JSON file. Seats are left out, and with them every link's secret."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct

from risuskit.campaign.entities import Entity
from risuskit.campaign.journal import Entry, Trace
from risuskit.refusal import Refusal
from risuskit.store.schema import FORMAT

KIND = "risuskit campaign"
_LATEST_TIME = 3e10
"""Seconds since 1970: nearly the year 3000, which is as far as every platform counts."""


class Record(Struct, frozen=True):
    entry: Entry
    trace: Trace
    repeatable: bool


class Heading(Struct):
    kind: str = ""
    format: int = 0


class Export(Struct):
    head: int
    """The last entry that stands. Any after it can be redone."""
    entities: list[Entity]
    journal: list[Record]


def write_export(head: int, entities: Iterable[Entity], journal: Iterable[tuple[str, str, bool]]) -> Iterator[str]:
    """Entities are laid out to be read. The journal, which may be long, has one entry to a line."""
    laid_out = msgspec.json.format(msgspec.json.encode(list(entities), order="deterministic"), indent=1).decode()
    yield f'{{\n"kind": "{KIND}",\n"format": {FORMAT},\n"head": {head},\n"entities": {laid_out},\n"journal": ['
    for at, (entry, trace, repeatable) in enumerate(journal):
        yield f'{"," * bool(at)}\n{{"entry":{entry},"trace":{trace},"repeatable":{"true" if repeatable else "false"}}}'
    yield "\n]\n}\n"


def read_export(text: str) -> Export:
    text = text.removeprefix("\ufeff")
    try:
        heading = msgspec.json.decode(text, type=Heading)
        if heading.kind != KIND:
            raise Refusal("That is not a Risuskit export.")
        if heading.format > FORMAT:
            raise Refusal(f"That export is from a newer Risuskit (format {heading.format}; this reads {FORMAT}).")
        export = msgspec.json.decode(text, type=Export)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"That is not a whole Risuskit export: {str(error)[:200]}.") from None
    numbers = [record.entry.number for record in export.journal]
    if numbers != list(range(1, len(numbers) + 1)) or not 0 <= export.head <= len(numbers):
        raise Refusal("That export's journal has entries missing or out of order.")
    if not all(0 <= record.entry.time <= _LATEST_TIME for record in export.journal):
        raise Refusal("That export's journal has an entry at an impossible time.")
    return export
