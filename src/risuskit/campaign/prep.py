"""What the GM has prepared: scenes, notes, the shelf, tables and their pictures."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import TypeVar

from msgspec.structs import replace

from risuskit.campaign.entities import Note, OwnTable, Scene, Shelved
from risuskit.campaign.state import Campaign
from risuskit.rules.character import Character

Prepared = TypeVar("Prepared", bound=Scene | Note | Shelved | OwnTable)

# A book is known by the names of its parts, so these three are part of the stored format.
_PART_BYTES = 2**20
_PART_HEADER = b"Part of a book\n"
_PART_PREFIX = "book-"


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


def pictured(campaign: Campaign) -> list[Character | Scene | Note | Shelved]:
    """Everything that could have a picture."""
    return [
        *campaign.characters.values(),
        *campaign.all(Scene).values(),
        *campaign.all(Note).values(),
        *campaign.all(Shelved).values(),
    ]


def name_of_picture(data: bytes) -> str:
    """Returns the name that a picture, or a part of a book, is kept under. It is a digest of its bytes."""
    from hashlib import sha256

    return (_PART_PREFIX if data.startswith(_PART_HEADER) else "") + sha256(data).hexdigest()[:32]


def parts_of_book(data: bytes) -> list[bytes]:
    """Cuts a PDF into parts, each small enough to be written or read between two rolls."""
    return [_PART_HEADER + data[at : at + _PART_BYTES] for at in range(0, len(data), _PART_BYTES)]


def book_from(parts: Iterable[bytes]) -> bytes:
    whole = BytesIO()
    for part in parts:
        whole.write(part.removeprefix(_PART_HEADER))
    return whole.getvalue()


def is_part_of_book(name: str) -> bool:
    """Whether a name is a part's. A player who has the same PDF can work those out, so none may pass for a picture's."""
    return name.startswith(_PART_PREFIX)
