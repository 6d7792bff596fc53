"""Whom the heroes had met in a campaign from before format 4, as far as its journal can safely tell."""

import re
import sqlite3
from collections.abc import Iterable, Iterator

from msgspec import ValidationError, convert
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.entities import Change, Entity
from risuskit.campaign.journal import IN_THE_LOG, Entry
from risuskit.campaign.meetings import last_seen, sheet_to_keep
from risuskit.campaign.seats import PUBLIC
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import Acquaintance
from risuskit.events import Happened, named_in, rollers_in
from risuskit.events.evening import SAYS
from risuskit.events.keeping import ADDED
from risuskit.events.magic import SCENE_ENDS
from risuskit.events.scenes import COMES_ON, SCENE_BEGINS
from risuskit.rules.character import Character
from risuskit.secrecy.sight import Sight
from risuskit.store.queries import Queries, paged
from risuskit.store.records import Record


def people_met(entities: Iterable[Entity], journal: Iterable[Record]) -> list[Acquaintance]:
    """Returns whoever rolled, spoke or came on in the players' log, and whoever is in the staged scene.

    The journal is in order of place. Someone who is out of view keeps the last name that the log gave them, and has
    no portrait, since nothing says whether the players saw it.
    """
    campaign = Campaign(entities)
    if campaign.all(Acquaintance):
        return []
    sight, found, left = Sight(PUBLIC, campaign), dict[int, Acquaintance](), dict[int, Character]()
    settled = {one.id for one in campaign.characters.values() if one.hero or one.secret}
    where, night = "", 0
    for record in (one for one in journal if one.state in IN_THE_LOG):
        entry = record.entry
        night += entry.begins_night or not night
        named = [who for event in entry.events for who in named_in(event) if who.id not in settled]
        if any(who.id not in found or found[who.id].name != who.name for who in named):
            is_a_meeting = _is_a_meeting(entry)
            for id, name in [who for event in sight.events(entry) for who in named_in(event)]:
                if id in found:
                    found[id] = replace(found[id], name=name)
                elif is_a_meeting:
                    found[id] = Acquaintance(id, name, where=where, night=night)
        left |= {one.id: one for one in _removed_by(record)}
        for event in entry.events:
            if isinstance(event, Happened) and event.what in (SCENE_BEGINS.key, SCENE_ENDS.key):
                where = str(event.facts.get("title", ""))
    if scene := campaign.scene:
        for one in campaign.present():
            if not one.walk_on:
                found.setdefault(one.id, Acquaintance(one.id, one.name, where=scene.title, night=night or 1))
    people = [
        _completed(campaign, known, character)
        for id, known in found.items()
        if (character := campaign.characters.get(id, left.get(id))) and not (character.hero or character.secret)
    ]
    return people[-limits.PEOPLE :]


def _is_a_meeting(entry: Entry) -> bool:
    kinds = {event.what for event in entry.events if isinstance(event, Happened)}
    is_a_roll = ADDED.key not in kinds and bool(rollers_in(entry.events))
    return is_a_roll or not kinds.isdisjoint([SAYS.key, COMES_ON.key])


def _removed_by(record: Record) -> Iterable[Character]:
    for patch in record.trace.patches:
        if patch.kind == "character" and patch.after is None:
            try:
                yield convert(patch.before, Character)
            except ValidationError:
                continue  # checking the history is what reports this


def _completed(campaign: Campaign, known: Acquaintance, character: Character) -> Acquaintance:
    is_here = character.id in campaign.characters
    if character.walk_on or (is_here and campaign.is_present(character)):
        known = replace(last_seen(campaign, character), where=known.where, night=known.night)
    elif character.name == known.name:
        known = replace(known, group=character.group)
    elif numbered := re.fullmatch(r"(.+) [0-9]+", known.name):
        known = replace(known, group=numbered[1])
    return replace(known, inferred=is_here, sheet=None if is_here else sheet_to_keep(character))


def _log_of(queries: Queries) -> Iterator[Record]:
    """The entries that are in the log, in its order. A journal may be long, so it is read a page at a time."""
    entries = paged(queries.page, range(1, queries.position().revision + 1))
    return filter(None, (queries.recall(entry.number) for entry in entries))


def remember_people_in_file(sql: sqlite3.Connection) -> None:
    """Adds them to a file that is being upgraded."""
    queries = Queries(sql)
    people, position = people_met(queries.entities(), _log_of(queries)), queries.position()
    queries.store([Change(None, one) for one in people], position.revision, position.noticed)
