"""Who is at the table, and commands that are waiting on them. Neither is ever undone."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from risuskit.campaign.journal import Hidden, ResolvedName
from risuskit.dice.questions import Answer, Question
from risuskit.events import Event, Who
from risuskit.rules.character import Character

Role = Literal["gm", "player", "watch", "invite"]
"""An invitation sees what a watcher does, and can be swapped for a seat of one's own."""


Defence = Literal["page", "ask", "usual"]
"""When a player is asked how they defend: while they have a page open, always, or never."""


class Seat(Struct, frozen=True, omit_defaults=True, tag="seat"):
    id: str
    role: Role
    name: str
    secret: str = ""
    """Whoever knows it sits here. It goes in the seat's link, and nowhere else."""
    account: str = ""
    """Who sits here, where a chat service vouches for them instead."""
    characters: tuple[int, ...] = ()
    real_dice: bool = False
    defence: Defence = "page"
    away: bool = False
    """Nobody waits for them, until they next play."""

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"


HOST = Seat("gm", "gm", "GM")
"""Whoever can open the file."""
PUBLIC = Seat("watch", "watch", "Watchers")


def holder_of(seats: Iterable[Seat], character: int) -> Seat | None:
    return next((seat for seat in seats if character in seat.characters), None)


class RollContext(Struct, frozen=True, omit_defaults=True):
    """What a waiting command's rolls are made against."""

    actors: tuple[Who, ...] = ()
    others: tuple[Who, ...] = ()
    is_spell: bool = False
    """It is cast on the others, who need not be enemies."""
    tn: int | None = None


class Waiting(Struct, frozen=True, omit_defaults=True, tag="waiting"):
    """A command that has asked something. It has changed nothing yet, and keeps every answer so far."""

    id: str
    seat: str
    line: str
    questions: list[Question]
    answers: list[Answer]
    events: list[Event]
    read: list[Character]
    """Those concerned, of whom only the ids are read. If any of them changes, the answers may no longer fit."""
    secret: bool = False
    amends: int | None = None
    """The entry that it is to replace."""
    cancelled: str = ""
    """Why, with its own full stop, until the seat that made it has been told."""
    meanings: list[ResolvedName] = []
    hidden: Hidden = Hidden()
    """What players may not see of its events."""
    serial: int = 0
    """The last id given out before it."""
    held: tuple[int, ...] = ()
    """The seat's characters when it was given, which it may go on playing."""
    decided: bool = False
    """Some roll in it has been made by both sides, so it must land."""
    follows: int | None = None
    """The entry that left it as an afterthought, which holds nothing up and is played only on a yes."""
    closed_by: int | None = None
    """The entry that left that afterthought with no point."""
    put_aside: bool = False
    """It is an afterthought that is not being asked just now."""
    owner: str = ""
    """The seat whose entry it amends, if that seat may be asked for its dice."""
    occasion: RollContext = RollContext()
    scene: int | None = None
    """The one that was staged."""
    builds: bool = False
    """The characters that it makes will be its seat's, and so their dice are that seat's to roll."""

    @property
    def has_dice(self) -> bool:
        return any(answer.pool for answer in self.answers)
