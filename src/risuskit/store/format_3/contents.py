"""Completing a whole campaign from before format 4 that is on its way into a new file."""

from risuskit.campaign.entities import Entity
from risuskit.store.format_3.people_met import people_met
from risuskit.store.format_3.played_scenes import mark_played_scenes
from risuskit.store.records import Record


def add_story(entities: list[Entity], journal: list[Record]) -> None:
    mark_played_scenes(entities, journal)
    entities += people_met(entities, sorted(journal, key=lambda record: record.place))
