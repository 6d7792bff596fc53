"""Which scenes were played in a campaign of format 2 or 3, which only its journal says."""

import sqlite3
from collections.abc import Iterable

from msgspec.structs import replace

from risuskit.campaign.entities import Change, Entity, PlayedScene
from risuskit.campaign.patches import Patch
from risuskit.store import rows
from risuskit.store.queries import Queries
from risuskit.store.records import Record


def _marking_records(entities: Iterable[Entity], journal: Iterable[Record]) -> dict[PlayedScene, Record]:
    """For each scene, the entry in which it first left the stage, rewritten to mark it, so that undo unmarks it."""
    found: dict[PlayedScene, Record] = {}
    if any(isinstance(one, PlayedScene) for one in entities):
        return found
    # An amendment takes off the stage only the scene that was put there by mistake.
    played = (one for one in journal if one.state in ("stands", "amended") and not one.entry.amends)
    for record in sorted(played, key=lambda one: one.place):
        left = next((one.before.get("scene") for one in record.trace.patches if one.kind == "stage" and one.before), 0)
        if left and isinstance(left, int) and (mark := PlayedScene(left)) not in found:
            patches = [*record.trace.patches, Patch.of(Change(None, mark))]
            found[mark] = replace(record, trace=replace(record.trace, patches=patches))
    return found


def mark_played_scenes(entities: list[Entity], journal: list[Record]) -> None:
    """Adds the marks to a whole campaign that is on its way into a new file."""
    found = _marking_records(entities, journal)
    rewritten = {one.entry.number: one for one in found.values()}
    entities += found
    journal[:] = [rewritten.get(one.entry.number, one) for one in journal]


def mark_played_scenes_in_file(sql: sqlite3.Connection) -> None:
    """Adds the marks to a file that is being upgraded."""
    file, stagings = Queries(sql), sql.execute("SELECT * FROM journal WHERE instr(trace, ?)", ('["stage",',))
    for mark, record in _marking_records(file.entities(), map(rows.record_in, stagings.fetchall())).items():
        query = "UPDATE journal SET trace = ?, trace_checksum = ? WHERE number = ?"
        sql.execute(query, (*rows.sealed(rows.text_of(record.trace)), record.entry.number))
        file.store([Change(None, mark)], file.position().revision, None)
