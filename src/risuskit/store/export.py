"""A whole campaign as one JSON file. Seats are left out, and with them every link's secret."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct

from risuskit import limits
from risuskit.campaign.entities import Entity
from risuskit.refusal import Refusal
from risuskit.store.records import Record
from risuskit.store.schema import FORMAT

KIND = "risuskit campaign"
_LATEST_TIME = 3e10
"""Seconds since 1970: nearly the year 3000, which is as far as every platform counts."""


class Heading(Struct):
    kind: str = ""
    format: int = 0


class Export(Struct):
    entities: list[Entity]
    journal: list[Record]


def write_export(entities: Iterable[Entity], journal: Iterable[Record]) -> Iterator[str]:
    """Entities are laid out to be read. The journal, which may be long, has one entry to a line."""
    encode = msgspec.json.Encoder(order="deterministic").encode
    laid_out = msgspec.json.format(encode(list(entities)), indent=1).decode()
    yield f'{{\n"kind": "{KIND}",\n"format": {FORMAT},\n"entities": {laid_out},\n"journal": ['
    for at, record in enumerate(journal):
        yield f"{',' if at else ''}\n{encode(record).decode()}"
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
    places = {record.place for record in export.journal if 0 < record.place < limits.NUMBER}
    amends_later = any(
        one.entry.amends is not None and one.entry.amends not in range(1, one.entry.number) for one in export.journal
    )
    if numbers != list(range(1, len(numbers) + 1)) or len(places) < len(numbers) or amends_later:
        raise Refusal("That export's journal has entries missing or out of order.")
    if not all(0 <= record.entry.time <= _LATEST_TIME for record in export.journal):
        raise Refusal("That export's journal has an entry at an impossible time.")
    return export
