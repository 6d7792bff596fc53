"""Teams: who leads, what helpers add, and who takes a loss."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

from msgspec import Struct
from msgspec.structs import replace

from risuskit.dice.pool import Pool
from risuskit.dice.readings import Reading, Result, Spread
from risuskit.viewer import Viewer

DISBANDING_COST = 1
VOLUNTEER_FACTOR = 2
VENGEANCE_FACTOR = 2


class Team(Struct, frozen=True, omit_defaults=True, tag="team"):
    id: int
    name: str
    members: tuple[int, ...]
    """The leader first."""
    vengeance: bool = False
    standing: bool = False
    """It was given a name, and so outlasts a fight."""

    def seen_by(self, viewer: Viewer) -> "Team | None":
        members = tuple(id for id in self.members if id not in viewer.unseen)
        return replace(self, members=members) if len(members) > 1 and members[0] == self.members[0] else None


def first_with_most(dice: Sequence[int]) -> int:
    """Picks the leader, and under plain tactics the helper who takes a loss. The size of the dice is no matter."""
    return dice.index(max(dice))


def help_given(faces: Sequence[int]) -> int:
    """Returns what a helper adds: their sixes or, with funky dice, their highest die over 6 if that is more."""
    highest = max(faces)
    return max(6 * faces.count(6), highest if highest > 6 else 0)


@lru_cache(maxsize=512)
def _help_spread(pool: Pool) -> Spread:
    ways: dict[Result, int] = {}
    for sixes in range(pool.dice + 1):
        rest, placings = pool.dice - sixes, comb(pool.dice, sixes)
        # The other dice matter only by their highest face, and every face under 6 is as good as a 5.
        for highest in (5, *range(7, pool.sides + 1)):
            count = 5**rest if highest == 5 else (highest - 1) ** rest - (highest - 2) ** rest
            if count:
                result = Result(help_given([6] * sixes + [highest]))
                ways[result] = ways.get(result, 0) + placings * count
    return {result: count / pool.sides**pool.dice for result, count in ways.items()}


SIXES = Reading("sixes", lambda faces: Result(help_given(faces)), _help_spread)
