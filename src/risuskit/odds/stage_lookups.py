"""The lookups of every fighter in a fight, numbered so that NumPy can index them."""

from array import array
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import accumulate, count
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from risuskit.dice.pool import Pool
from risuskit.dice.readings import TOTAL
from risuskit.odds.fighter import Fighter, FightRules, State
from risuskit.odds.lazy import Column, Indexer, Ints, LazyArray
from risuskit.odds.side_chain import SideChain
from risuskit.odds.throws import Dice, dice_of, totals
from risuskit.parts.body import DEATH
from risuskit.rules.combat.blows import MARGIN_A_DIE, Blow, cushioned
from risuskit.rules.combat.exchange import worsened
from risuskit.rules.combat.victims import straws
from risuskit.rules.core.teams import DISBANDING_COST

_SPARE_BITS, _DAMAGE_BITS = 1, 12
QUANTILES = 1 << 16 - _SPARE_BITS
"""A roll is drawn from so many equal shares of its spread, which is far finer than the sampling error."""
STANDS, HELPS = 1 << 14, 1 << 22
"""The order of who takes a loss is their strength, plus STANDS, plus HELPS for all but the leader. The fallen are below.

So the sum over a side holds its strength, the number who stand and the number who help, each in bits of its own.
"""
_FOOTING = 2
"""A fighter's strength is their dice, and so much for standing."""
NO_DICE = 0
"""Their number with the roller."""
_MOST_STAGES, _MOST_THROWS = 3_000, 150
"""Lookups with more are not kept for another question. So many take about 20 MB."""


class BulkRoller:
    """Rolling dice by the thousand."""

    def __init__(self, fumbles: bool) -> None:
        self._fumbles = fumbles
        self._dice = Indexer[tuple[Dice, int]]()
        self._results: Ints = np.zeros((8, QUANTILES), np.int16)
        self.counts: Ints = np.zeros(8, np.int32)
        self._dice(((Pool(0, 6), TOTAL), 0))

    def begin(self, seed: int) -> None:
        self._bits = np.random.PCG64(seed)

    def __len__(self) -> int:
        return len(self._dice.things)

    def number(self, dice: Dice, soft: int = 0) -> int:
        """Numbers some dice, whose total may be cushioned by `soft` armour."""
        known, number = len(self._dice.things), self._dice((dice, soft))
        if number == known:
            if number == len(self._results):
                self._results, self.counts = (np.concatenate([array, array]) for array in (self._results, self.counts))
            # With fumbles the two spreads are interleaved, so that a result is twice the total, plus 1 for a Mishap.
            parts = [totals((dice,), mishap) for mishap in (False, True)] if self._fumbles else [totals((dice,))]
            limits = np.append(0, np.array(parts).T).cumsum()
            shares = np.rint(limits * (QUANTILES / limits[-1])).astype(int)
            left = [cushioned(total, soft) for total in range(len(parts[0]))]
            results = [len(parts) * total + mishap for total in left for mishap in range(len(parts))]
            self._results[number] = np.array(results, np.int16).repeat(shares[1:] - shares[:-1])
            self.counts[number] = dice[0].dice
        return number

    def shares(self, count: int) -> NDArray[np.float64]:
        """Returns `count` random numbers from 0 up to 1."""
        return self._bits.random_raw(count).view(np.uint32)[:count] / 2.0**32

    def luck(self, count: int) -> Ints:
        """Returns `count` random numbers of 16 bits. Raw bits come five times as fast as a generator's integers."""
        return self._bits.random_raw(count // 4 + 1).view(np.uint16)[:count]

    def roll(self, numbers: Ints, luck: Ints) -> tuple[Ints, Column]:
        """Returns the totals that so much luck gives, and which of them are fumbles."""
        results = self._results.take(numbers * QUANTILES + (luck >> _SPARE_BITS))
        return (results >> 1, results & 1) if self._fumbles else (results, 0)


class Stage(NamedTuple):
    """All that matters about a fighter just now, but for their Life Points."""

    fighter: Fighter
    form: int
    armour: int
    leads: bool


class StageLookups:
    """Every fighter's rules as arrays. Stages of all the fighters share one numbering, and so do blows."""

    def __init__(self, rules: FightRules) -> None:
        self.rules, self.roller = rules, BulkRoller(rules.terms.fumbles)
        self._stage, self._blow = Indexer[Stage](), Indexer[Blow]()
        self._alike: dict[Hashable, Fighter] = {}

        # From a stage to the next.
        self.paid = self._change(lambda one: one._replace(form=one.fighter.paid(one.form)))
        self.disbanded = self._change(lambda one: one._replace(form=one.fighter.lowered(one.form, DISBANDING_COST)))
        self.leading = self._change(lambda one, leads: one._replace(leads=bool(leads)), 2)

        # From a stage to a fact about it, or to its dice in the cup. The sizes bound the arguments that follow it.
        self.order = self._table(_order, 2)
        self.lost = self._table(lambda one: one.fighter.dice_lost(one.form))
        self.strike = self._table(self._strike, 8, 2, 2, 2)
        self.help = self._table(lambda one, wounded: self.roller.number(one.fighter.help(one.form, bool(wounded))), 2)
        self.straw = self._table(self._straw)

        # From a stage to its weapon, and from a weapon and a win to a blow.
        self._weapon_of = self._table(self._weapon)
        self._weapons = Indexer[Hashable]()
        self._wielders: dict[int, Stage] = {}
        self._blows = LazyArray(self._strikes, 8, 2, 2, 2)
        self.volunteered = LazyArray(
            lambda blow: self._blow(worsened(self._blow.things[blow], volunteered=True, fumbled=False))
        )

        # From a blow to what gets through armour.
        self._absorbed = self._table(self._absorb, 64)

        # From a stage and its Life Points to a run of what the end of a round could make of them.
        self._run = self._table(self._round_ended, 1, 2)
        self._runs = count()
        self._limits, self._stages_after, self._lives_after = array("d"), array("i"), array("i")
        """A limit is the number of a run plus its chances so far."""

    @property
    def is_small(self) -> bool:
        return len(self._stage.things) <= _MOST_STAGES and len(self.roller) <= _MOST_THROWS

    def starts(self, chain: SideChain) -> list[int]:
        """Returns each fighter's first stage. Those who differ only in name share theirs, so goblins are cheap."""
        stages = []
        self.strike.make_room(1, len(chain.fighters))
        for at, fighter in enumerate(chain.fighters):
            likeness = (replace(fighter.characters[0], id=0, name=""), fighter.habit, fighter.tactics[0])
            model = self._alike.setdefault(likeness, fighter)
            stages.append(self.stage_of(model, fighter.start, leads=not (at or chain.mob)))
        return stages

    def stage_of(self, fighter: Fighter, state: State, *, leads: bool) -> int:
        return self._stage(Stage(fighter, state.form, state.armour, leads))

    def round_ended(self, stages: Ints, lives: Ints, fought: Ints) -> tuple[Ints, Ints]:
        """The stages and Life Points after the end of a round."""
        self._run.make_room(1, int(lives.max()) - DEATH + 1)
        runs = self._run(stages, np.maximum(lives, DEATH) - DEATH, fought)
        at = np.asarray(self._limits).searchsorted(runs + self.roller.shares(len(runs)), "right")
        return np.asarray(self._stages_after).take(at), np.asarray(self._lives_after).take(at)

    def _round_ended(self, one: Stage, life: int, fought: int) -> int:
        ways = one.fighter.round_ended(State(one.form, one.armour, life + DEATH), bool(fought))
        run, limits = next(self._runs), list(accumulate(ways.values()))
        self._limits.extend([run + limit / limits[-1] for limit in limits])
        self._stages_after.extend([self.stage_of(one.fighter, state, leads=one.leads) for state in ways])
        self._lives_after.extend([state.life for state in ways])
        return run

    def blow(self, grades: Column, stages: Ints, marked: Column, foe_marked: Column, fumbled: Column) -> Ints:
        weapons = self._weapon_of(stages)
        self._blows.make_room(1, len(self._wielders))
        return self._blows(grades, weapons, marked, foe_marked, fumbled)

    def absorb(self, stages: Ints, blows: Ints) -> tuple[Ints, Ints]:
        """The stages after these blows, and the number of the damage to roll."""
        self._absorbed.make_room(1, len(self._blow.things))
        both = self._absorbed(stages, blows)
        return both >> _DAMAGE_BITS, both & (1 << _DAMAGE_BITS) - 1

    def _table(self, rule: Callable[..., int], *sizes: int) -> LazyArray:
        return LazyArray(lambda stage, *more: rule(self._stage.things[stage], *more), *sizes)

    def _change(self, rule: Callable[..., Stage], *sizes: int) -> LazyArray:
        return self._table(lambda *given: self._stage(rule(*given)), *sizes)

    def _absorb(self, one: Stage, number: int) -> int:
        blow = self._blow.things[number]
        form, armour, dice = one.fighter.absorb(one.form, one.armour, blow)
        damage = self.roller.number((Pool(dice, blow.sides), TOTAL), one.fighter.soft) if dice else NO_DICE
        return self._stage(Stage(one.fighter, form, armour, one.leads)) << _DAMAGE_BITS | damage

    def _strike(self, one: Stage, others: int, mob: int, vengeance: int, wounded: int) -> int:
        return self.roller.number(one.fighter.strike(one.form, bool(wounded), others, bool(mob), bool(vengeance)))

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


def _order(one: Stage, unconscious: int) -> int:
    """Ranks a stage for taking a loss: helpers by their dice, and then the leader, even when all are down."""
    dice = 0 if one.fighter.out[one.form] or unconscious else one.fighter.dice(one.form)
    if not dice:
        return int(one.leads)
    return STANDS + _FOOTING + dice + (0 if one.leads else HELPS)


@lru_cache(maxsize=2)
def _idle(rules: FightRules) -> deque[StageLookups]:
    return deque(maxlen=1)


@contextmanager
def borrowed_lookups(rules: FightRules) -> Iterator[StageLookups]:
    """Lends lookups as earlier fights under these rules have filled them in. No other thread has them meanwhile."""
    try:
        lookups = _idle(rules).pop()
    except IndexError:
        lookups = StageLookups(rules)
    yield lookups
    if lookups.is_small:
        _idle(rules).append(lookups)
