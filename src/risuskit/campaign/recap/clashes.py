"""Who beat whom, worked out from the events of a fight. No event says so, since a fight has no sides but its blows."""

from collections.abc import Callable, Collection, Iterable
from typing import Literal, NamedTuple

from risuskit.events import Happened, KindOfDeed
from risuskit.events.fights import BECOMES, IS_BACK, TAKES_LOSS, TEAM_FORMS, VOLUNTEERS, WINS
from risuskit.events.magic import SPELL_HARMS, VANISHES

Ids = dict[int, None]
"""Characters, in the order in which they came."""

FALLS = {BECOMES[one].key for one in ("out", "unconscious", "dead", "Down", "gone")}


class Result(NamedTuple):
    winners: Ids
    losers: Ids
    how: Literal["fight", "single action", "slow contest"] | None = "fight"
    """None if neither side lost."""
    fallen: Collection[int] = ()
    """Those of the winners' side who were put out."""
    name: str = ""

    def is_fatal(self, dead: Collection[int]) -> bool:
        return self.how == "fight" and bool(self.winners) and all(id in dead for id in self.losers)


class Clashes:
    """The fight that is going on. The `party` is the heroes and those who are seen to be with them."""

    def __init__(self, party: Collection[int], group_of: Callable[[int], str]) -> None:
        self._party, self._group_of = party, group_of
        self._foes: dict[int, Ids] = {}
        self._teams: dict[int, list[int]] = {}
        self._fallen: dict[int, bool] = {}
        """Whether each is still down. Being healed afterwards undoes no defeat, unless they fight on."""
        self.begin_entry()

    def begin_entry(self) -> None:
        self._blows: list[tuple[int, int]] = []
        self._rollers: Ids = {}
        self._caster: int | None = None

    def rolled(self, id: int) -> None:
        self._rollers[id] = None

    def read(self, event: Happened, deed: KindOfDeed | None) -> None:
        if not event.who:
            return
        who, what = event.who.id, event.what
        if deed == "attack" and event.whom and what != WINS.key:
            self._blows.append((who, event.whom.id))
            self._fallen = {id: is_down for id, is_down in self._fallen.items() if is_down or id not in self._blows[-1]}
            for one in self._teams.get(who, [who]):
                self._oppose(one, self._teams.get(event.whom.id, [event.whom.id]))
        elif deed == "spell":
            self._caster = who
        elif deed in ("victory", "defeat") and self._blows:
            other = next(id for id in self._blows[-1] if id != who)
            self._fallen[other if deed == "victory" else who] = True
        elif what == TEAM_FORMS.key:
            members = [who, *[one.id for one in event.others]]
            self._teams |= dict.fromkeys(members, members)
        elif what in (TAKES_LOSS.key, VOLUNTEERS.key) and self._blows:
            self._oppose(who, [self._blows[-1][0]])
        elif what == IS_BACK.key and who in self._fallen:
            self._fallen[who] = False
        elif what in FALLS or what == SPELL_HARMS.key or (what == VANISHES.key and self._was_struck(who)):
            if self._caster is not None and not self._was_struck(who):
                self._oppose(who, [self._caster])
            if what != SPELL_HARMS.key:
                self._fallen[who] = True

    def end_entry(self) -> None:
        """Counts those of the party who rolled in an exchange behind a leader, whose team may be an old one."""
        foes = [id for blow in self._blows for id in blow if id not in self._party]
        for id in self._rollers:
            if id in self._party and not self._was_struck(id):
                self._oppose(id, foes)

    def _was_struck(self, id: int) -> bool:
        return any(id in blow for blow in self._blows)

    def _oppose(self, one: int, others: Iterable[int]) -> None:
        for other in others:
            if other != one:
                self._foes.setdefault(one, {})[other] = self._foes.setdefault(other, {})[one] = None

    def settle(self, name: str = "") -> list[Result]:
        """Ends the fight, and returns how it went for each knot of opponents."""
        results = []
        while self._foes:
            results += self._results(self._take_knot(next(iter(self._foes))))
        self._teams, self._fallen = {}, {}
        return [one._replace(name="" if at else name) for at, one in enumerate(results)]

    def settle_slow(self, winner: int, loser: int | None) -> list[Result]:
        """Takes a slow contest that has been won out of the fight, beside which it went on."""
        if loser is None:
            return []
        winners, losers = (dict.fromkeys(self._teams.get(id, [id])) for id in (winner, loser))
        for id in (*winners, *losers):
            self._fallen.pop(id, None)
            for other in losers if id in winners else winners:
                self._foes.get(id, {}).pop(other, None)
        self._foes = {id: foes for id, foes in self._foes.items() if foes}
        return [Result(winners, losers, "slow contest")]

    def _take_knot(self, first: int) -> dict[int, Ids]:
        """Removes and returns everyone whom blows or a group join to the first, each with their opponents."""
        knot, waiting = {}, [first]
        for id in waiting:
            if id in self._foes:
                knot[id], group = self._foes.pop(id), self._group_of(id)
                waiting += [*knot[id], *[other for other in self._foes if group and self._group_of(other) == group]]
        return knot

    def _results(self, knot: dict[int, Ids]) -> list[Result]:
        first, second = self._sides(knot)
        down = [{id: None for id in side if id in self._fallen} for side in (first, second)]
        up = [{id: None for id in side if id not in self._fallen} for side in (first, second)]
        if not (down[0] or down[1]):
            return [Result(first, second, None)] if self._is_worth_telling(first, second) else []
        if bool(up[0]) != bool(up[1]):
            won = 0 if up[0] else 1
            return [Result(up[won], down[1 - won], fallen=down[won])]
        return [Result({foe: None for id in lost for foe in knot[id]}, lost) for lost in down[::-1] if lost]

    def _is_worth_telling(self, first: Ids, second: Ids) -> bool:
        """Whether the party fought someone whom they could see."""
        return any(id in self._party for id in first) and any(second)

    def _sides(self, knot: dict[int, Ids]) -> tuple[Ids, Ids]:
        """The party, if it is there, is the first side. Anyone else is against whoever they were first opposed to."""
        party = [id for id in knot if id in self._party]
        is_first = dict.fromkeys(party if 0 < len(party) < len(knot) else list(knot)[:1], True)
        waiting = list(is_first)
        for id in waiting:
            group = self._group_of(id)
            fellows = [other for other in knot if group and self._group_of(other) == group]
            for other in [*knot[id], *fellows]:
                if other not in is_first:
                    is_first[other] = is_first[id] != (other in knot[id])
                    waiting.append(other)
        return {id: None for id in knot if is_first[id]}, {id: None for id in knot if not is_first[id]}
