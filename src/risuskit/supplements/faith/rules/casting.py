"""The Effect Total: what a casting is worth once every modifier is counted, and how it is rolled."""

from collections.abc import Sequence
from math import comb
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result, Spread
from risuskit.events import Term
from risuskit.parts.cliche import Faith
from risuskit.parts.sites import TRAPPINGS, Trapping
from risuskit.parts.time import Duration
from risuskit.refusal import Refusal
from risuskit.rules.combat.pools import is_mishap
from risuskit.supplements.faith.rules.tables import A_FEW_HOURS, TRAPPING_NAMES, duration_penalty, targets_penalty

Bent = Literal["benevolent", "harmful", "stinging"]
"""A stinging Effect looks like a boon and hides a harm, which is how a witch avoids her penalty."""
Being = Literal["agent", "homunculus"]

WHOSE: dict[str, Faith] = {
    "benevolent": "witchcraft",
    "sting": "witchcraft",
    "shelf-life": "witchcraft",
    "homunculus": "sorcery",
}
"""The options that mean something to only one Faith."""
AGAINST_THE_GRAIN: dict[Faith, Bent] = {"religion": "harmful", "witchcraft": "benevolent"}
BIAS_PENALTY = 2
MODIFY_PENALTY = 1
BEING_PENALTY: dict[Being, int] = {"agent": 1, "homunculus": 2}
OWN_FAITH_BONUS = 1


class Casting(Struct, frozen=True):
    faith: Faith
    spend: int
    targets: int = 1
    duration: Duration = A_FEW_HOURS
    bent: Bent | None = None
    modifies: bool = False
    being: Being | None = None
    shelf_life: Duration | None = None
    """It is a potion."""
    trappings: frozenset[Trapping] = frozenset()
    trappings_counted: int = 0
    """The GM's own count, where they are not all named."""
    extra: tuple[Term, ...] = ()
    """From an item, the site, or the Effect being dispelled."""


class Ground(Protocol):
    """A site, or the view of one that a form has."""

    @property
    def faith(self) -> Faith | None: ...

    @property
    def trappings(self) -> Sequence[Trapping]: ...


class Price(NamedTuple):
    terms: tuple[Term, ...]
    total: int
    ingredients: int
    """How many earn their Trapping."""
    might: int | None
    """Of the spirit that a Sorcerer's Mishap would bring."""


def _check(casting: Casting) -> None:
    if casting.spend < 1:
        raise Refusal("A casting spends at least one die of Faith.")
    if casting.shelf_life and casting.faith != WHOSE["shelf-life"]:
        raise Refusal("Only a witch can brew a potion.")
    if casting.being == "homunculus" and casting.faith != WHOSE["homunculus"]:
        raise Refusal("Only a Sorcerer can make a homunculus.")
    if casting.being and (casting.modifies or casting.shelf_life):
        raise Refusal("A summoned being is neither a potion nor a change to a Calling.")


def with_usual_bent(casting: Casting) -> Casting:
    """Gives a casting that moves a Calling its direction, which unless stated is the way of the Faith."""
    if casting.modifies and casting.bent is None:
        return replace(casting, bent="harmful" if casting.faith == "witchcraft" else "benevolent")
    return casting


def price(casting: Casting) -> Price:
    _check(casting)
    # A being goes where it likes, so it pays nothing for targets.
    reach = 0 if casting.being else targets_penalty(casting.targets)
    lasting = duration_penalty(casting.duration)
    against = casting.bent is not None and AGAINST_THE_GRAIN.get(casting.faith) == casting.bent
    penalties = [
        Term(f"{casting.targets:,} targets", -reach),
        Term("duration", -lasting),
        Term("shelf life", -duration_penalty(casting.shelf_life) if casting.shelf_life else 0),
        Term(f"{casting.bent} {casting.faith}", -BIAS_PENALTY * against),
        Term("modifies a Calling", -MODIFY_PENALTY * casting.modifies),
    ]
    named = [
        name for kind, name in zip(TRAPPINGS, TRAPPING_NAMES[casting.faith], strict=True) if kind in casting.trappings
    ]
    terms = [
        Term(f"{casting.faith.capitalize()} spent", casting.spend),
        *penalties,
        *([Term(casting.being, -BEING_PENALTY[casting.being])] if casting.being else []),
        *[Term(name, 1) for name in named],
        Term("other Trappings" if named else "Trappings", max(0, casting.trappings_counted - len(named))),
        *casting.extra,
    ]
    return Price(
        tuple(term for term in terms if term.amount),
        sum(term.amount for term in terms),
        max(1, -sum(term.amount for term in penalties)),
        reach + lasting + 1 if casting.faith == "sorcery" else None,
    )


def free_trappings(faith: Faith, site: Ground | None, *, homunculus: bool) -> set[Trapping]:
    """The Trappings that a caster has without doing anything: their own Faith's site's, and a homunculus's company."""
    free = set(site.trappings) if site and site.faith == faith else set()
    return free | {"company"} if homunculus and faith == WHOSE["homunculus"] else free


def check_total(price: Price) -> None:
    if price.total < 1:
        working = ", ".join(f"{term.label} {term.amount:+}" for term in price.terms)
        raise Refusal(f"The Effect Total would be {price.total} ({working}), and it must be at least 1.")
    limits.check(price.total, limits.POOL, "dice in a pool")


def _survivors(faces: Sequence[int]) -> Result:
    return Result(0, True) if is_mishap(faces) else Result(len(faces) - faces.count(1))


def _survivor_spread(pool: Pool) -> Spread:
    ways: dict[Result, int] = {}
    for alive in range(pool.dice + 1):
        # The dice that are not 1s either all show 2, or one of them shows more.
        for face, count in ((2, 1), (3, (pool.sides - 1) ** alive - 1)):
            if count:
                result = _survivors([face] * alive + [1] * (pool.dice - alive))
                ways[result] = ways.get(result, 0) + comb(pool.dice, alive) * count
    return {result: count / pool.sides**pool.dice for result, count in ways.items()}


SURVIVORS = Reading("surviving", _survivors, _survivor_spread)
"""A Mishap fails outright. Otherwise the 1s are removed."""
