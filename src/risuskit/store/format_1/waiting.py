"""Commands that were waiting when a campaign of format 1 was last played."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import convert
from msgspec.structs import replace

from risuskit.campaign.journal import ResolvedName
from risuskit.campaign.patches import PatchConflict
from risuskit.campaign.seats import Seat, Waiting
from risuskit.campaign.state import Campaign
from risuskit.events import concerned
from risuskit.rules.character import Character
from risuskit.rules.core.teams import Team
from risuskit.secrecy.sight import hidden_in
from risuskit.store.format_1.entities import Replay
from risuskit.store.format_1.events import NameContext, converted_events
from risuskit.store.format_1.old import OldCampaign, Values
from risuskit.store.format_1.rerun import OldCommand
from risuskit.store.records import Record


def converted_waiting(
    values: Values, seat: Seat, old: OldCampaign, replay: Replay, setting: NameContext, standing: Sequence[Record]
) -> Waiting:
    """A waiting command in the present format. `replay` must have reached the present."""
    waiting, campaign = convert(values | {"events": [], "read": []}, Waiting), setting.after
    read = [one for one in replay.converted(values["read"]) if isinstance(one, Character)]
    events = converted_events(values["events"], setting)
    waiting = replace(waiting, events=events, hidden=hidden_in(events, campaign), serial=replay.last_id)
    # Format 1 worked these two out whenever it was asked.
    if waiting.amends not in (None, old.head):
        return _cancelled(waiting, "the entry that it amends is no longer the last.")
    if waiting.cancelled or any(campaign.characters.get(one.id) != one for one in read):
        return _cancelled(waiting, "someone in it has changed since it began.")

    played = OldCommand(waiting.line, seat, waiting.answers)
    if waiting.amends and standing:
        waiting, start = replace(waiting, serial=standing[-1].trace.serial), _taken_back(campaign, standing[-1])
        meanings = played.meanings(start)
    else:
        # Its id is the revision at which it began, and each entry since has taken at least one more.
        since = standing[max(0, len(standing) - (old.played - int(waiting.id))) :]
        start, readings = campaign, [one for then in _rosters(campaign, since) for one in played.meanings(then)]
        meanings = list({(one.what, one.owner, one.typed): one for one in readings}.values())
        if len(meanings) < len(set(readings)):
            return _cancelled(waiting, "a name in it has come to mean something else.")
    ids = {one.id for one in read} | concerned(events) | _characters_meant(meanings, campaign)
    return replace(
        waiting,
        read=[Character(id, "") for id in campaign.characters if id in ids],
        meanings=meanings,
        decided=played.is_decided(start, meanings),
    )


def _cancelled(waiting: Waiting, reason: str) -> Waiting:
    return replace(waiting, cancelled=waiting.cancelled or reason)


def _taken_back(campaign: Campaign, record: Record) -> Campaign:
    earlier = campaign.copy()
    with suppress(PatchConflict):
        earlier.patch(patch.reversed() for patch in record.trace.patches)
    return earlier


def _rosters(campaign: Campaign, since: Sequence[Record]) -> Iterator[Campaign]:
    """The campaign as it is, and as it was before each entry in which something came, went or was renamed."""
    yield campaign
    for record in reversed(since):
        campaign = _taken_back(campaign, record)
        if any(not (patch.before and patch.after) or "name" in patch.after for patch in record.trace.patches):
            yield campaign


def _characters_meant(meanings: Sequence[ResolvedName], campaign: Campaign) -> set[int]:
    ids = {key for one in meanings if not one.owner for key in one.keys if isinstance(key, int)}
    return ids | {member for team in campaign.all(Team).values() if team.id in ids for member in team.members}
