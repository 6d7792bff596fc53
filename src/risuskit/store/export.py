"""A whole campaign as one JSON file. Seats are left out, and with them every link's secret."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

import msgspec
from msgspec import Struct

from risuskit import limits
from risuskit.campaign.entities import Entity
from risuskit.refusal import Refusal
from risuskit.store.records import Contents, Position, Record
from risuskit.store.schema import FORMAT

KIND = "risuskit campaign"
_NOT_AN_EXPORT = (
    "That is not a Risuskit export. An export is the .json file from a table's Players page, or from `risus export`."
)
_EXPORT_AGAIN = "Export the campaign again, or use another copy."
_LATEST_TIME = 3e10
"""Seconds since 1970: nearly the year 3000, which is as far as every platform counts."""


class ExportHeader(Struct):
    kind: str = ""
    format: int = 0


class Export(Struct):
    entities: list[Entity]
    journal: list[Record]
    horizon: int = 0
    """As in `Position`. Only a salvaged campaign has one."""
    pictures: list[bytes] = []
    """And the parts of books."""


def write_export(
    entities: Iterable[Entity], journal: Iterable[Record], horizon: int, blobs: Iterable[bytes]
) -> Iterator[str]:
    """Entities are laid out to be read. The journal, which may be long, has one entry to a line."""
    encode = msgspec.json.Encoder(order="deterministic").encode
    laid_out = msgspec.json.format(encode(list(entities)), indent=1).decode()
    yield f'{{\n"kind": "{KIND}",\n"format": {FORMAT},\n'
    if horizon:
        yield f'"horizon": {horizon},\n'
    yield f'"entities": {laid_out},\n"journal": ['
    for at, record in enumerate(journal):
        yield f"{',' if at else ''}\n{encode(record).decode()}"
    yield '\n],\n"pictures": ['
    for at, data in enumerate(blobs):
        yield f"{',' if at else ''}\n{encode(data).decode()}"
    yield "\n]\n}\n"


def read_export(text: str) -> Contents:
    text = text.removeprefix("\ufeff")
    try:
        export = _decoded(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(_fault_in(text, error)) from None
    times = [record.entry.time for record in export.journal]
    times += [one.time for record in export.journal for one in record.entry.altered]
    if not all(0 <= time <= _LATEST_TIME for time in times):
        raise Refusal("That export's journal has an entry at an impossible time.")
    if not _is_in_order(export):
        raise Refusal("That export's journal has entries missing or out of order.")
    revision = max([record.place for record in export.journal], default=0) + 1
    number, time = max([record.entry.number for record in export.journal], default=0), max(times, default=0)
    position = Position(
        revision, played=revision, entries=max(number, export.horizon), time=time, horizon=export.horizon
    )
    return Contents(export.entities, export.journal, position, blobs=export.pictures)


def _fault_in(text: str, error: Exception) -> str:
    """Says what is wrong with a text that could not be decoded, and where, for someone who knows no JSON."""
    if not text.strip():
        return f"That file is empty. {_EXPORT_AGAIN}"
    if f'"{KIND}"' not in text:
        return _NOT_AN_EXPORT
    # The decoder gives the place only in its message.
    said, where = str(error), ""
    if isinstance(error, msgspec.ValidationError):
        steps = re.findall(r"\.(\w+)|\[(\d+)\]", said.rpartition(" - at `$")[2] if " - at `$" in said else "")
        places = [f'"{name}"' if name else f"item {int(index) + 1}" for name, index in reversed(steps)]
        if missing := re.match(r"Object missing required field `(\w+)`", said):
            where = ": " + " of ".join([f'"{missing[1]}"', *places]) + " is missing"
        elif places:
            where = f": {' of '.join(places)} is not as Risuskit writes it"
    elif "truncated" in said:
        return f"That export stops before its end, so it was not saved or copied whole. {_EXPORT_AGAIN}"
    elif byte := re.search(r"\(byte (\d+)\)", said):
        line = text.encode(errors="replace").count(b"\n", 0, int(byte[1])) + 1
        where = f": it cannot be read from line {line:,} on"
    return f"That export has been changed or damaged{where}. {_EXPORT_AGAIN}"


def _decoded(text: str) -> Export:
    heading = msgspec.json.decode(text, type=ExportHeader)
    if heading.kind != KIND or heading.format < 1:
        raise Refusal(_NOT_AN_EXPORT)
    if heading.format > FORMAT:
        raise Refusal(
            f"That export is from a newer Risuskit (format {heading.format}; this reads {FORMAT}). Upgrade to open it."
        )
    if heading.format > 1:
        export = msgspec.json.decode(text, type=Export)
    else:
        from risuskit.store.format_1.sources import converted_export

        contents = converted_export(text)
        export = Export(contents.entities, contents.journal)
    if heading.format < 4:
        from risuskit.store.format_3.contents import add_story

        add_story(export.entities, export.journal)
    return export


def _is_in_order(export: Export) -> bool:
    entries, horizon = [record.entry for record in export.journal], export.horizon
    in_reach = [entry for entry in entries if not 0 < entry.number <= horizon]
    places = {record.place for record in export.journal if 0 < record.place < limits.NUMBER}
    return (
        0 <= horizon < limits.NUMBER
        and all(one.number < later.number and one.time < later.time for one, later in pairwise(entries))
        and all(entry.number == number for number, entry in enumerate(in_reach, horizon + 1))
        and len(places) == len(entries)
        and all(record.entry.talk == (record.state in ("said", "withdrawn")) for record in export.journal)
        and all(entry.amends is None or 0 < entry.amends < entry.number for entry in entries)
        and all(entry.amends is None or entry.amends > horizon for entry in in_reach)
    )
