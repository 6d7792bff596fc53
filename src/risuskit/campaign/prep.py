"""What the GM has prepared: scenes, notes, the shelf, tables and their pictures."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from risuskit.campaign.entities import Note, OwnTable, Scene, Shelved
from risuskit.campaign.state import Campaign
from risuskit.campaign.story import Acquaintance
from risuskit.parts.maps import Map
from risuskit.rules.character import Character

Prepared = TypeVar("Prepared", bound=Scene | Note | Shelved | OwnTable)


def _place(campaign: Campaign, thing: Prepared) -> int:
    return thing.place or campaign.rank(thing.id)


def in_order(campaign: Campaign, kind: type[Prepared]) -> list[Prepared]:
    return sorted(campaign.all(kind).values(), key=lambda one: _place(campaign, one))


def put_at(campaign: Campaign, thing: Prepared, position: int) -> None:
    """Moves a thing to a position among those of its kind, counting from 0."""
    others = [one for one in in_order(campaign, type(thing)) if one.id != thing.id]
    put_in_order(campaign, [*others[:position], thing, *others[position:]])


def put_in_order(campaign: Campaign, things: Sequence[Prepared]) -> None:
    """Reorders things among the places that they hold, so whatever is made later still comes last."""
    for one, place in zip(things, sorted(_place(campaign, one) for one in things), strict=True):
        if place != _place(campaign, one):
            campaign.put(replace(one, place=place))


def pictured(campaign: Campaign) -> list[Character | Scene | Map | Note | Shelved | Acquaintance]:
    """Everything that could have a picture."""
    return [
        *campaign.characters.values(),
        *campaign.all(Scene).values(),
        *campaign.all(Map).values(),
        *campaign.all(Note).values(),
        *campaign.all(Shelved).values(),
        *campaign.all(Acquaintance).values(),
    ]


def name_of_picture(data: bytes) -> str:
    """Returns a digest of its bytes. The file keeps those apart, so that play never has to read them."""
    from hashlib import sha256

    return sha256(data).hexdigest()[:32]
