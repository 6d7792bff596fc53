"""The story so far, as one seat knows it: the shapes that `--json`, the Story page and the chronicle all see."""

import datetime
from typing import Literal

from msgspec import Struct

from risuskit.campaign.state import Campaign
from risuskit.campaign.story import Thread
from risuskit.campaign.views import NoteView

StoryPart = Literal["recaps", "people", "handouts", "threads", "log"]


class NightView(Struct, frozen=True):
    number: int
    date: datetime.date | None
    """None until something has been played in it."""
    title: str
    recap: str
    """Markdown. Players are given it once it is shared."""
    shared: bool
    ended: bool


class PersonView(Struct, frozen=True):
    """Someone whom the heroes have met, or a whole group."""

    id: int
    name: str
    picture: str
    where: str
    night: int | None
    known: str
    """Markdown."""
    can_return: bool
    """The GM can bring them on stage. Players are never told so."""
    dead: bool = False
    """The heroes saw them die: all of them, if it is a group."""
    label: str = ""
    """What tells them from everyone else: their name or, if another has it too, "Drunk in Docks"."""


class ThreadView(Struct, frozen=True):
    id: int
    text: str
    public: bool
    done: bool


class LogMatch(Struct, frozen=True):
    """An entry of the log that a search has found."""

    night: int
    entry: int | None
    """Its number, for the GM."""
    time: float
    text: str
    public: bool
    """Every player can read it, or some of it."""


class StoryView(Struct, frozen=True):
    nights: list[NightView]
    people: list[PersonView]
    handouts: list[NoteView]
    threads: list[ThreadView]
    log: list[LogMatch]
    """The latest matches, oldest first. Only a search has any."""
    more_in_log: bool


def view_threads(campaign: Campaign) -> list[ThreadView]:
    """Returns the open threads and then those that are ticked off. Of each, the shared come first."""
    threads = sorted(campaign.all(Thread).values(), key=lambda one: (one.done, not one.public, one.place))
    return [ThreadView(one.id, one.text, one.public, one.done) for one in threads if one.text]
