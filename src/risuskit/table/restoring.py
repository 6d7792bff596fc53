"""Rebuilding a campaign from its export."""

from risuskit.campaign.entities import Change
from risuskit.campaign.soundness import check_history
from risuskit.events import for_the_gm
from risuskit.store.export import read_export
from risuskit.store.file import CampaignFile
from risuskit.table.referee import searchable
from risuskit.text.wording import check_events, word


def restored(text: str) -> CampaignFile:
    """In memory. An export may have been edited by hand, so nothing in it is taken on trust."""
    export = read_export(text)
    check_history(export.entities, [record.trace.changes for record in export.journal], export.head)
    file = CampaignFile.scratch(())
    with file.transaction(write=True):
        for record in export.journal:
            check_events(record.entry.events)
            words = searchable(record.entry, word(for_the_gm(record.entry.events)))
            file.append(record.entry, record.trace, words, repeatable=record.repeatable)
        file.move(export.head, 1, [Change(None, entity) for entity in export.entities])
    return file
