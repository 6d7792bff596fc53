"""The people whom the heroes have met, as a list. It is made from one seat's campaign."""

from collections import Counter
from typing import NamedTuple

from risuskit.campaign.state import Campaign
from risuskit.campaign.story import Acquaintance
from risuskit.campaign.story_views import PersonView
from risuskit.rules.character import Character


class Person(NamedTuple):
    """One entry in the list: a whole group, or whoever went by one name in one scene."""

    label: str
    members: list[Acquaintance]
    """The first to be met is first."""


def is_remembered(campaign: Campaign, one: Acquaintance) -> bool:
    """Whether they are in the story. To hide someone takes them out of it, as it does out of the log."""
    character = campaign.characters.get(one.id)
    return not (character.secret if character else one.inferred)


def people_in(campaign: Campaign, *, struck: bool = False) -> list[Person]:
    """Returns those who are listed, or else those who are struck out, by night and then by name."""
    listed = [one for one in campaign.all(Acquaintance).values() if one.met and one.struck == struck and not one.hero]
    # The campaign's own order is that in which the GM made them.
    listed.sort(key=lambda one: (one.night, _name_of(one).casefold(), len(one.name), one.name, one.where, one.picture))
    alike: dict[tuple[str, str | None], list[Acquaintance]] = {}
    for one in listed:
        if is_remembered(campaign, one):
            alike.setdefault((_name_of(one).casefold(), None if one.group else one.where.casefold()), []).append(one)
    namesakes = Counter(name for name, _ in alike)
    return [
        Person(f"{_name_of(first)} in {first.where}" if where and namesakes[name] > 1 else _name_of(first), members)
        for (name, where), members in alike.items()
        for first in members[:1]
    ]


def _name_of(one: Acquaintance) -> str:
    return one.group or one.name


def absent(campaign: Campaign, person: Person) -> list[Character]:
    """Returns the sheets of those who could come back, whether they are off stage or have left the campaign."""
    here = campaign.characters
    sheets = [here.get(one.id, one.sheet) for one in person.members]
    living = [one for one in sheets if one and not one.dead]
    return [one for one in living if not (one.id in here and campaign.is_present(one))]


def view_people(campaign: Campaign, *, struck: bool = False) -> list[PersonView]:
    return [_view_person(campaign, person) for person in people_in(campaign, struck=struck)]


def _view_person(campaign: Campaign, person: Person) -> PersonView:
    first, members = person.members[0], person.members
    return PersonView(
        id=first.id,
        name=_name_of(first),
        picture=next((one.picture for one in members if one.picture), ""),
        where=first.where,
        night=first.night,
        known="\n\n".join(dict.fromkeys(one.known for one in members if one.known)),
        can_return=bool(absent(campaign, person)),
        dead=all(one.dead for one in members),
        label=person.label,
    )
