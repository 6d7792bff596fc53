"""What a recap is made of: a game night's deeds, scene by scene, as facts with no dice and no wording."""

from typing import Literal, NamedTuple

from msgspec import Struct


class Named(NamedTuple):
    """Someone whom the players know of, or several of one group."""

    name: str
    many: int = 1
    hero: bool = False


Company = tuple[Named, ...]


class Met(Struct, frozen=True, tag="met"):
    whom: Company


class Joined(Struct, frozen=True, tag="joined"):
    who: Company


class Beat(Struct, frozen=True, tag="beat"):
    winners: Company
    """Empty if nobody was seen to do it."""
    losers: Company
    how: Literal["fight", "single action", "slow contest"] = "fight"
    fallen: Company = ()
    """Those on the winning side who were put out."""
    killed: bool = False
    """None of the losers lived."""
    name: str = ""
    """The fight's, if it had one."""


class Unsettled(Struct, frozen=True, tag="unsettled"):
    """A fight or a slow contest that nobody has lost."""

    first: Company
    second: Company


class Died(Struct, frozen=True, tag="died"):
    who: Company


class Handouts(Struct, frozen=True, tag="handouts"):
    titles: tuple[str, ...]
    """Blank for one that has none."""


class Got(Struct, frozen=True, tag="got"):
    who: Company
    items: tuple[str, ...]


Deed = Met | Joined | Beat | Unsettled | Died | Handouts | Got


class Passage(Struct, frozen=True):
    """A scene, or a stretch of play outside any, which has no title."""

    title: str
    deeds: tuple[Deed, ...]


class Growth(Struct, frozen=True):
    who: Named
    raised: tuple[str, ...]
    started: tuple[str, ...]


class NightFacts(Struct, frozen=True):
    heroes: Company
    """Those who are together called the heroes."""
    passages: tuple[Passage, ...]
    growth: tuple[Growth, ...]
