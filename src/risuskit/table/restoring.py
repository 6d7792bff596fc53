"""Rebuilding a campaign: from its export, or from what is sound in a damaged file."""

from contextlib import closing
from itertools import takewhile
from pathlib import Path

from msgspec import Struct

from risuskit.campaign.invariants import check_history
from risuskit.campaign.journal import Entry
from risuskit.events import for_the_gm
from risuskit.store.export import read_export
from risuskit.store.file import CampaignFile
from risuskit.store.records import Contents, Record
from risuskit.store.recovery import recover
from risuskit.table.referee import searchable
from risuskit.wording.events import check_events, word
from risuskit.wording.phrases import counted
from risuskit.wording.report import Line


class Salvage(Struct, frozen=True):
    """How much of a campaign was saved."""

    kept: int
    """Entries of the journal."""
    lost: int
    undo: int
    """How many commands can still be undone."""
    seats_lost: bool
    """Some seat or waiting command could not be read."""

    def lines(self) -> list[Line]:
        lost = f"{self.lost:,} of {self.kept + self.lost:,} entries {'was' if self.lost == 1 else 'were'} lost."
        undo = f"Undo reaches back {counted(self.undo, 'command')}." if self.undo else "There is nothing to undo."
        lines = [Line("working", f"{lost if self.lost else 'No entry was lost.'} {undo}")]
        if self.seats_lost:
            lines.append(Line("warning", "A seat or a waiting command was lost. Look at `seats` and `waiting`."))
        return lines


def restored(text: str) -> CampaignFile:
    """A campaign in memory from its export, which may have been edited by hand and so is checked throughout."""
    return _checked(read_export(text))


def salvage(damaged: Path, path: Path) -> Salvage:
    remains = recover(damaged)
    with closing(_checked(remains.contents)) as file:
        file.save_as(path)
    kept = len(remains.contents.journal) - remains.stand_ins
    return Salvage(kept, remains.lost, len(_undoable(remains.contents)), remains.seats_lost)


def _checked(contents: Contents) -> CampaignFile:
    check_history(contents.entities, [record.trace.patches for record in reversed(_undoable(contents))])
    for record in contents.journal:
        check_events(record.entry.events)
    return CampaignFile.holding(contents, _words)


def _undoable(contents: Contents) -> list[Record]:
    """The entries that can be undone, in the order that undo would take them."""
    played = sorted(
        (record for record in contents.journal if record.state in ("stands", "amended")), key=lambda one: -one.place
    )
    return list(takewhile(lambda record: record.entry.number > contents.position.horizon, played))


def _words(entry: Entry) -> str:
    return searchable(entry, word(for_the_gm(entry.events)))
