"""One side of a fight as a chain of numbered positions, built from its fighters' lookups as it is needed."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from operator import itemgetter, mul
from typing import NamedTuple, TypeVar

from risuskit.odds.context import FightContext
from risuskit.odds.fighter import FightRules, StandingTactic, State, fighter_for
from risuskit.odds.throws import Throw, Win, at_least, dice_of, totals
from risuskit.parts.body import is_seriously_wounded
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Blow
from risuskit.rules.combat.exchange import worsened
from risuskit.rules.combat.side import Side, ready
from risuskit.rules.combat.tactic import PLAIN, Tactic
from risuskit.rules.combat.victims import in_plain_order, straws
from risuskit.rules.core.teams import DISBANDING_COST, first_with_most

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class LazyDict(dict[K, V]):
    """A rule as a dictionary that fills itself in. In a solver's innermost loop, that is far quicker than a call."""

    def __init__(self, rule: Callable[[K], V]) -> None:
        self._rule = rule

    def __missing__(self, key: K) -> V:
        self[key] = value = self._rule(key)
        return value


class SidePlan(NamedTuple):
    """A side, with what it chooses for the first exchange, and how it fights from then on."""

    side: Side
    habits: Mapping[int, StandingTactic] = {}
    volunteers: bool = False
    """The helper who would take each loss volunteers for it."""


class Position(NamedTuple):
    states: tuple[State, ...]
    leader: int = 0
    vengeance: bool = False
    opening: bool = False
    """A member has been named to take this exchange's loss."""


Hit = tuple[int | None, Blow]
"""Which member of a mob it lands on, or None where a team assigns it."""
Way = tuple[tuple[Hit, ...], tuple[Hit, ...], float]
"""The hits on one side in an exchange, those on the other, and the chance of just these."""


class SideChain:
    def __init__(self, plan: SidePlan, rules: FightRules, context: FightContext | None = None) -> None:
        side = ready(plan.side, *rules)
        members = side.standing
        self.rules, self.mob, self.volunteers = rules, side.mob, plan.volunteers
        self.terms = rules.terms
        openings = [_opening(side, member) for member in members]
        self.fighters = [
            fighter_for(member, rules, plan.habits.get(member.id, StandingTactic()), opening, context)
            for member, opening in zip(members, openings, strict=True)
        ]
        self.marked = [member.inappropriate for member in members]
        ids = [member.id for member in members]
        named = side.volunteer or side.takes
        self.named = (ids.index(named), side.volunteer is not None) if named else None
        self.positions: list[Position] = []
        self.standing: list[list[int]] = []
        self.throws: list[list[Throw]] = []
        self.strikers: list[list[tuple[int, bool]]] = []
        """For each throw, who strikes and whether that counts as inappropriate."""
        self.afters: list[LazyDict[tuple[Hit, ...], list[tuple[int, float]]]] = []
        """For the hits of one exchange, the positions that follow, with their chances."""
        self._numbers: dict[Position, int] = {}
        self._blows: dict[tuple[object, ...], Blow] = {}
        states = tuple(fighter.start for fighter in self.fighters)
        self.opens_apart = side.vengeance or any(openings)
        """Its first exchange is fought differently from the rest."""
        self._at_rest = not (self.opens_apart or any(any(one.habit) or one.drains for one in self.fighters))
        """An exchange costs it nothing unless it is hit."""
        self.start = self.number(Position(states, 0, side.vengeance, self.named is not None))

    def number(self, position: Position) -> int:
        number = self._numbers.setdefault(position, len(self.positions))
        if number == len(self.positions):
            standing = self._standing(position)
            self.positions.append(position)
            self.standing.append(standing)
            self.afters.append(LazyDict(partial(self._after, number)))
            self.throws.append(self._throws(position, standing) if standing else [])
            if self.mob:
                self.strikers.append([(at, self.marked[at]) for at in standing])
            else:
                self.strikers.append([(position.leader, all(self.marked[at] for at in standing))])
        return number

    def blow(self, number: int, throw: int, foe_inappropriate: bool, win: Win) -> Blow:
        at, inappropriate = self.strikers[number][throw]
        fighter, form = self.fighters[at], self.positions[number].states[at].form
        key = (at, fighter.tactics[form].stroke, inappropriate, foe_inappropriate, win)
        return self._blows.get(key) or self._blows.setdefault(
            key, fighter.blow(form, inappropriate, foe_inappropriate, *win)
        )

    def _after(self, number: int, hits: tuple[Hit, ...]) -> list[tuple[int, float]]:
        """Where an exchange leaves the side: its blows in turn, then its costs."""
        position = self.positions[number]
        if self._at_rest and not hits and not any(position[2:]):
            return [(number, 1.0)]
        # With each position goes whether the leader fell by volunteering.
        spread = {(Position(position.states, position.leader, False, position.opening), False): 1.0}
        for at, (target, blow) in enumerate(hits, 1):
            spread = self._hit(spread, target, blow, is_last=at == len(hits) or target is not None)
        ends: dict[int, float] = {}
        for (struck, martyred), chance in spread.items():
            end = self.number(self._settled(struck, self.standing[number], martyred))
            ends[end] = ends.get(end, 0.0) + chance
        return list(ends.items())

    def _standing(self, position: Position) -> list[int]:
        return [at for at, state in enumerate(position.states) if self.fighters[at].stands(state)]

    def _throws(self, position: Position, standing: list[int]) -> list[Throw]:
        others = len(standing) - 1
        forms = {at: (position.states[at].form, is_seriously_wounded(position.states[at].life)) for at in standing}
        if self.mob:
            return [(self.fighters[at].strike(*forms[at], others, True),) for at in standing]
        lead = self.fighters[position.leader].strike(*forms.pop(position.leader), others, False, position.vengeance)
        if not self.rules.settings.sixes_count:
            return [(lead,)]
        # Sorted, because helpers add the same in any order and like teams can then share their sums.
        return [(lead, *sorted([self.fighters[at].help(*form) for at, form in forms.items()], key=itemgetter(0)))]

    def _hit(
        self, spread: dict[tuple[Position, bool], float], target: int | None, blow: Blow, *, is_last: bool
    ) -> dict[tuple[Position, bool], float]:
        result: dict[tuple[Position, bool], float] = {}
        for (position, martyred), chance in spread.items():
            states, leader, vengeance, opening = position
            for at, volunteered, picked in self._victims(position) if target is None else [(target, False, 1.0)]:
                fighter = self.fighters[at]
                worse = worsened(blow, volunteered=True, fumbled=False) if volunteered else blow
                for state, hurt in fighter.suffer(states[at], worse, is_last=is_last):
                    struck = Position(
                        (*states[:at], state, *states[at + 1 :]), leader, vengeance or volunteered, opening
                    )
                    key = (struck, martyred or (volunteered and at == leader and not fighter.stands(state)))
                    result[key] = result.get(key, 0.0) + chance * picked * hurt
        return result

    def _victims(self, position: Position) -> list[tuple[int, bool, float]]:
        number = self._numbers.get(position)
        standing = self._standing(position) if number is None else self.standing[number]
        if len(standing) < 2:
            return [(standing[0] if standing else position.leader, False, 1.0)]
        if position.opening and self.named and self.named[0] in standing:
            return [(*self.named, 1.0)]
        everyone = [
            fighter.characters[state.form] for fighter, state in zip(self.fighters, position.states, strict=True)
        ]
        place = {everyone[at].id: at for at in standing}
        plainly = in_plain_order([everyone[at] for at in standing], everyone[position.leader], self.rules.contest)
        if self.volunteers or self.rules.settings.leader_picks:
            return [(place[plainly[0].id], self.volunteers, 1.0)]
        chances = _lowest([(dice_of(roll),) for roll in straws(plainly, self.rules.contest)])
        return [(place[member.id], False, chance) for member, chance in zip(plainly, chances, strict=True) if chance]

    def _settled(self, position: Position, rolled: list[int], martyred: bool) -> Position:
        states = list(position.states)
        for at in () if self._at_rest else rolled:
            form, armour, life = states[at]
            if (paid := self.fighters[at].paid(form)) != form:
                states[at] = State(paid, armour, life)
        position = Position(tuple(states), position.leader, position.vengeance)
        if self.mob or self.fighters[position.leader].stands(states[position.leader]):
            return position
        # The team disbands, pays for it, and forms again under whoever now has the most dice.
        for at in self._standing(position):
            states[at] = states[at]._replace(form=self.fighters[at].lowered(states[at].form, DISBANDING_COST))
        standing = self._standing(Position(tuple(states)))
        dice = [self.fighters[at].dice(states[at].form) for at in standing]
        return Position(tuple(states), standing[first_with_most(dice)] if standing else 0, martyred)


def _opening(side: Side, member: Character) -> Tactic | None:
    tactic = side.tactic(member)
    return None if tactic == PLAIN else tactic


def _lowest(throws: Sequence[Throw]) -> list[float]:
    """The chance that each throw is the lowest, where the first takes a tie."""
    chances = []
    for at, throw in enumerate(throws):
        lowest = totals(throw)
        for other, rival in enumerate(throws):
            if other != at:
                lowest = list(map(mul, lowest, at_least(rival)[other < at :]))
        chances.append(sum(lowest))
    return chances
