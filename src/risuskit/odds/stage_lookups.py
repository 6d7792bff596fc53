"""The lookups of every fighter in a fight, numbered so that NumPy can index them."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from risuskit.dice.pool import Pool
from risuskit.dice.readings import TOTAL
from risuskit.odds.fighter import Fighter, State
from risuskit.odds.lazy import Column, Indexer, Ints, LazyArray
from risuskit.odds.side_chain import SideChain
from risuskit.odds.stages import tested
from risuskit.odds.throws import Dice, dice_of, totals
from risuskit.parts.body import DEATH, is_seriously_wounded, is_unconscious
from risuskit.rules.combat.blows import MARGIN_A_DIE, Blow, cushioned
from risuskit.rules.combat.exchange import worsened
from risuskit.rules.combat.victims import straws
from risuskit.rules.core.teams import DISBANDING_COST

QUANTILES = 1 << 15
"""A roll is drawn from so many equal shares of its spread, which is far finer than the sampling error."""
STANDS = 2
"""In the order of who takes a loss, the leader's place. Helpers are above it by their dice, and the fallen below."""
_SOUND, _WOUNDED, _UNCONSCIOUS = _HEALTHS = range(3)


class BulkRoller:
    """Rolling dice by the thousand."""

    def __init__(self, fumbles: bool, seed: int) -> None:
        self._fumbles, self._bits = fumbles, np.random.PCG64(seed)
        self._dice = Indexer[Dice]()
        self._results: Ints = np.zeros((8, QUANTILES), np.int16)
        self.counts: Ints = np.zeros(8, np.int32)

    def number(self, dice: Dice) -> int:
        known, number = len(self._dice.things), self._dice(dice)
        if number == known:
            if number == len(self._results):
                self._results, self.counts = (np.concatenate([array, array]) for array in (self._results, self.counts))
            # With fumbles the two spreads are interleaved, so that a result is twice the total, plus 1 for a Mishap.
            parts = [totals((dice,), mishap) for mishap in (False, True)] if self._fumbles else [totals((dice,))]
            limits = np.cumsum(np.array(parts).T)
            shares = np.rint(limits * (QUANTILES / limits[-1])).astype(int)
            self._results[number] = np.repeat(np.arange(len(limits), dtype=np.int16), np.diff(shares, prepend=0))
            self.counts[number] = dice[0].dice
        return number

    def shares(self, count: int) -> NDArray[np.float64]:
        """Returns `count` random numbers from 0 up to 1."""
        return self._bits.random_raw(count).view(np.uint32)[:count] / 2.0**32

    def roll(self, numbers: Ints) -> tuple[Ints, Column]:
        """The totals, and which of them are fumbles."""
        # Raw bits come five times as fast as a generator's integers.
        shares = self._bits.random_raw(len(numbers) // 4 + 1).view(np.uint16)[: len(numbers)] & (QUANTILES - 1)
        results = self._results.take(numbers * QUANTILES + shares)
        return (results >> 1, results & 1) if self._fumbles else (results, 0)


def health(life: Column) -> Ints:
    return np.asarray(np.add(tested(is_seriously_wounded, life), tested(is_unconscious, life), dtype=np.int8))


@lru_cache(maxsize=256)
def _health_at(life: int) -> int:
    return int(health(life))


class Stage(NamedTuple):
    """All that matters about a fighter just now, but for their exact Life Points."""

    fighter: Fighter
    form: int
    armour: int
    health: int
    leads: bool


class StageLookups:
    """Every fighter's rules as arrays. Stages of all the fighters share one numbering, and so do blows."""

    def __init__(self, first: SideChain, second: SideChain, seed: int) -> None:
        self.rules, self.roller = first.rules, BulkRoller(first.terms.fumbles, seed)
        self._stage, self._blow = Indexer[Stage](), Indexer[Blow]()
        self._mob = {fighter: chain.mob for chain in (first, second) for fighter in chain.fighters}
        self._alike: dict[Hashable, Fighter] = {}

        # From a stage to the next.
        self.paid = self._change(lambda one: one._replace(form=one.fighter.paid(one.form)))
        self.disbanded = self._change(lambda one: one._replace(form=one.fighter.lowered(one.form, DISBANDING_COST)))
        self.hurt = self._change(lambda one, health: one._replace(health=health), len(_HEALTHS))
        self.leading = self._change(lambda one, leads: one._replace(leads=bool(leads)), 2)

        # From a stage to a fact about it, or to its dice in the cup. The sizes bound the arguments that follow it.
        self.order = self._table(_order)
        self.lost = self._table(lambda one: one.fighter.dice_lost(one.form))
        self.strike = self._table(self._strike, max(2, len(first.fighters), len(second.fighters)), 2)
        self.help = self._table(lambda one: self.roller.number(one.fighter.help(one.form, one.health != _SOUND)))
        self.straw = self._table(self._straw)

        # From a stage to its weapon, and from a weapon and a win to a blow.
        self.weapon = self._table(self._weapon)
        self._weapons = Indexer[Hashable]()
        self._wielders: dict[int, Stage] = {}
        self.blow = LazyArray(self._strikes, len(self._mob) * 2, 2, 2, 2)
        self.volunteered = LazyArray(
            lambda blow: self._blow(worsened(self._blow.things[blow], volunteered=True, fumbled=False))
        )

        # From a blow to what gets through armour, and from that damage to Life Points.
        self._make_room_for_blows()
        self._softs = Indexer[int]()
        self._soft = self._table(lambda one: self._softs(one.fighter.soft))
        self._cushioned = LazyArray(lambda total, soft: cushioned(total, self._softs.things[soft]), len(self._mob))

        # From a stage and its Life Points to a run of what the end of a round could make of them.
        most_life = max([fighter.start.life for fighter in self._mob])
        self._run = self._table(self._round_ended, most_life - DEATH + 1, 2)
        self._ends: list[tuple[float, int, int]] = []
        """The number of a run plus its chances so far, a stage, and Life Points."""

    def starts(self, chain: SideChain) -> list[int]:
        """Returns each fighter's first stage. Those who differ only in name share theirs, so goblins are cheap."""
        stages = []
        for at, fighter in enumerate(chain.fighters):
            likeness = (chain, replace(fighter.characters[0], id=0, name=""), fighter.habit, fighter.tactics[0])
            model = self._alike.setdefault(likeness, fighter)
            stages.append(self.stage_of(model, fighter.start, leads=not (at or chain.mob)))
        return stages

    def stage_of(self, fighter: Fighter, state: State, *, leads: bool) -> int:
        return self._stage(Stage(fighter, state.form, state.armour, _health_at(state.life), leads))

    def round_ended(self, stages: Ints, lives: Ints, fought: Ints) -> tuple[Ints, Ints]:
        """The stages and Life Points after the end of a round."""
        runs = self._run(stages, np.maximum(lives, DEATH) - DEATH, fought)
        limits, *ends = np.array(self._ends).T
        at = np.searchsorted(limits, runs + self.roller.shares(len(runs)), "right")
        stages, lives = (column.astype(np.int32).take(at) for column in ends)
        return stages, lives

    def _round_ended(self, one: Stage, life: int, fought: int) -> int:
        ways = one.fighter.round_ended(State(one.form, one.armour, life + DEATH), bool(fought))
        run, limits = round(self._ends[-1][0]) if self._ends else 0, list(accumulate(ways.values()))
        for state, limit in zip(ways, limits, strict=True):
            self._ends.append(
                (run + limit / limits[-1], self.stage_of(one.fighter, state, leads=one.leads), state.life)
            )
        return run

    def absorb(self, stages: Ints, blows: Ints) -> tuple[Ints, Ints]:
        """The stages after these blows, and the damage to roll: 0 for none, else one more than its number in the cup."""
        if len(self._blow.things) > self._room:
            self._make_room_for_blows()
        return self._struck(stages, blows), self._damage(stages, blows) if self.rules.bodily else stages[:0]

    def wounds(self, damage: Ints, stages: Ints) -> Ints:
        return self._cushioned(self.roller.roll(damage - 1)[0].astype(int), self._soft(stages))

    def _table(self, rule: Callable[..., int], *sizes: int) -> LazyArray:
        return LazyArray(lambda stage, *more: rule(self._stage.things[stage], *more), *sizes)

    def _change(self, rule: Callable[..., Stage], *sizes: int) -> LazyArray:
        return self._table(lambda *given: self._stage(rule(*given)), *sizes)

    def _make_room_for_blows(self) -> None:
        """Grows the arrays that are indexed by blow, since nobody knows beforehand how many kinds there will be."""
        self._room = max(64, 2 * len(self._blow.things))
        self._struck, self._damage = self._change(self._after, self._room), self._table(self._through, self._room)

    def _after(self, one: Stage, blow: int) -> Stage:
        form, armour, _ = one.fighter.absorb(one.form, one.armour, self._blow.things[blow])
        return one._replace(form=form, armour=armour)

    def _through(self, one: Stage, number: int) -> int:
        blow = self._blow.things[number]
        *_, dice = one.fighter.absorb(one.form, one.armour, blow)
        return 1 + self.roller.number((Pool(dice, blow.sides), TOTAL)) if dice else 0

    def _strike(self, one: Stage, others: int, vengeance: int) -> int:
        wounded, mob = one.health != _SOUND, self._mob[one.fighter]
        return self.roller.number(one.fighter.strike(one.form, wounded, others, mob, bool(vengeance)))

    def _straw(self, one: Stage) -> int:
        return self.roller.number(dice_of(straws([one.fighter.characters[one.form]], self.rules.contest)[0]))

    def _weapon(self, one: Stage) -> int:
        """Numbers all that a blow reads of a stage: whose it is, and how they strike."""
        weapon = self._weapons((one.fighter, one.fighter.tactics[one.form].stroke))
        self._wielders.setdefault(weapon, one)
        return weapon

    def _strikes(self, grade: int, weapon: int, marked: int, foe_marked: int, fumbled: int) -> int:
        one = self._wielders[weapon]
        return self._blow(
            one.fighter.blow(one.form, bool(marked), bool(foe_marked), grade * MARGIN_A_DIE, bool(fumbled))
        )


def _order(one: Stage) -> int:
    """Ranks a stage for taking a loss: helpers by their dice, and then the leader, even when all are down."""
    dice = 0 if one.fighter.out[one.form] or one.health == _UNCONSCIOUS else one.fighter.dice[one.form]
    if not dice:
        return int(one.leads)
    return STANDS if one.leads else STANDS + dice
