"""All that the pad holds. The page keeps it (state.js has the same shape), and sends it whole with each request."""

from typing import Literal

import msgspec
from msgspec import Struct

from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal
from risuskit.web.forms.declared import ShotOptions

Kind = Literal["roll", "attack", "contest", "team", "shoot", "magic"]


class _Sent(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Choices(_Sent, frozen=True):
    """How one character rolls. None leaves a choice as the table has it."""

    using: int | Literal["none"] | None = None
    """A cliché's id, or "none" to stand on lent dice."""
    inappropriate: bool | None = None
    pump: int = 0
    lucky: int = 0
    questing: int = 0
    quest: str = ""
    bonus: int = 0
    boost: tuple[int, ...] = ()
    aim: str | None = None
    shock: int = 0


class Pad(_Sent, frozen=True):
    first: tuple[int, ...] = ()
    second: tuple[int, ...] = ()
    stranger: str = ""
    """The stat block of an opponent who is not yet at the table."""
    scene: int | None = None
    """The one in which they were picked, or 0 for none."""
    kind: Kind | None = None
    """None is whatever suits those who are picked."""
    choices: dict[int, Choices] = {}
    """By character."""
    shot: ShotOptions = ShotOptions()
    tn: int | None = None
    mob: bool = False
    leader: int | None = None
    foe_leader: int | None = None
    plus: int = 0
    foe_plus: int = 0
    contest: Contest | None = None
    lend: bool = False
    secret: bool = False
    purpose: str = ""
    """How it is done, or what it is for."""
    dice: str = ""
    correcting: str = ""
    """The stamp of the entry that it plays again."""
    faces: dict[int, str] = {}
    """Those of that entry's rolls that have been retyped, by their place."""
    more: bool = False
    advice: bool = False
    unfolded: int | None = None
    """The member of a team whose every choice is in view."""


def read_pad(text: str) -> Pad:
    try:
        return msgspec.json.decode(text or "{}", type=Pad)
    except msgspec.DecodeError:
        raise Refusal("The pad could not be read. Close it, and pick again.") from None
