"""Rebuilding a campaign from its export."""

from risuskit.campaign.soundness import check_history
from risuskit.events import for_the_gm
from risuskit.store.export import read_export
from risuskit.store.file import CampaignFile
from risuskit.store.records import Position
from risuskit.table.referee import searchable
from risuskit.text.wording import check_events, word


def restored(text: str) -> CampaignFile:
    """In memory. An export may have been edited by hand, so nothing in it is taken on trust."""
    export = read_export(text)
    played = sorted((record for record in export.journal if record.state != "undone"), key=lambda one: one.place)
    check_history(export.entities, [record.trace.patches for record in played])
    file = CampaignFile.scratch(export.entities)
    with file.transaction(write=True):
        for record in export.journal:
            check_events(record.entry.events)
            file.append(record, searchable(record.entry, word(for_the_gm(record.entry.events))))
        revision = max([record.place for record in export.journal], default=0) + 1
        time = max([record.entry.time for record in export.journal], default=0)
        file.move(Position(revision, played=revision, entries=len(export.journal), time=time))
    return file
