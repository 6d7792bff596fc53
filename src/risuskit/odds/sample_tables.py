"""The tables of every fighter in a fight, numbered so that NumPy can index them."""

from collections.abc import Callable, Hashable

import numpy as np

from risuskit.dice.pool import Pool
from risuskit.dice.readings import TOTAL
from risuskit.odds.band import Band
from risuskit.odds.fighter import Fighter
from risuskit.odds.lazy import Ints, LazyTable, Numbered
from risuskit.odds.throws import Dice, dice_of, totals
from risuskit.rules.combat.blows import MARGIN_A_DIE, Blow, cushioned, soak
from risuskit.rules.combat.exchange import worsened
from risuskit.rules.combat.victims import straws
from risuskit.rules.core.teams import DISBANDING_COST

QUANTILES = 1 << 15
"""A roll is drawn from so many equal shares of its spread, which is far finer than the sampling error."""
_ARMOURS = 6
_LEVELS = 64
_LEVELS_SHIFT, _DAMAGE_SHIFT = 3, 9
"""A table holds one number, so a soaked blow is packed into bits: armour, then levels, then damage."""


class Cup:
    """Rolls numbered dice by the thousand."""

    def __init__(self, fumbles: bool, seed: int) -> None:
        self._fumbles, self._random = fumbles, np.random.default_rng(seed)
        self._dice = Numbered[Dice]()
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
            self._results[number] = np.repeat(np.arange(len(limits)), np.diff(shares, prepend=0))
            self.counts[number] = dice[0].dice
        return number

    def roll(self, numbers: Ints) -> tuple[Ints, Ints | int]:
        """The totals, and which of them are fumbles."""
        shares = self._random.integers(QUANTILES, size=numbers.shape, dtype=np.uint16)
        results = self._results.take(numbers * QUANTILES + shares).astype(np.int32)
        return (results >> 1, results & 1) if self._fumbles else (results, 0)


class Tables:
    """Forms of all the fighters share one numbering, and so do blows."""

    def __init__(self, first: Band, second: Band, seed: int) -> None:
        self.ground, self.cup = first.ground, Cup(first.terms.fumbles, seed)
        self.form = Numbered[tuple[Fighter, int]]()
        self._blow = Numbered[Blow]()
        self._mob = {fighter: band.mob for band in (first, second) for fighter in band.fighters}
        most = max(len(first.fighters), len(second.fighters))

        # From a form to the next: after losing so many levels, paying for an exchange, or disbanding.
        self.struck = LazyTable(lambda form, levels: self._after(form, Fighter.struck, levels), _LEVELS)
        self.paid = LazyTable(lambda form: self._after(form, Fighter.paid))
        self.disbanded = LazyTable(lambda form: self._after(form, Fighter.lowered, DISBANDING_COST))
        self.dice = LazyTable(self._dice)
        """0 for a form that is out."""
        self.lost = LazyTable(lambda form: Fighter.dice_lost(*self.form.things[form]))

        # From a form to its dice in the cup. The sizes bound the arguments that follow the form.
        self.strike = LazyTable(self._strike, 2, most, 2)
        self.help = LazyTable(lambda form, hurt: self.cup.number(Fighter.help(*self.form.things[form], bool(hurt))), 2)
        self.straw = LazyTable(self._straw)

        # From a form to its weapon, and from a weapon and a win to a blow.
        self.weapon = LazyTable(self._weapon)
        self._weapons = Numbered[Hashable]()
        self._wielders: dict[int, int] = {}
        self.blow = LazyTable(self._strikes, len(self._mob) * 2, 2, 2, 2)
        self.volunteered = LazyTable(
            lambda blow: self._blow(worsened(self._blow.things[blow], volunteered=True, fumbled=False))
        )

        # From a blow to what gets through armour, and from that damage to Life Points.
        self._soaked = LazyTable(self._soak, _ARMOURS)
        self._damage = Numbered[tuple[int, int]]()
        self._damage((0, 6))
        self._damage_dice = LazyTable(lambda kind: self.cup.number((Pool(*self._damage.things[kind]), TOTAL)))
        self.softs = Numbered[int]()
        self._cushioned = LazyTable(lambda total, soft: cushioned(total, self.softs.things[soft]), len(self._mob))

    def guard(self, forms: Ints, blows: Ints) -> tuple[Ints, Ints]:
        """The forms and the blows once Protection has had its say. Few fights need it, so it has no table."""
        count = len(self._blow.things)
        pairs, places = np.unique(forms.astype(np.int64) * count + blows, return_inverse=True)
        met = np.array([self._guard(*divmod(pair, count)) for pair in pairs.tolist()], np.int32).reshape(-1, 2)
        return met[places, 0], met[places, 1]

    def _guard(self, form: int, blow: int) -> tuple[int, int]:
        fighter, own = self.form.things[form]
        after, rest = fighter.guard(own, self._blow.things[blow])
        return self.form((fighter, after)), self._blow(rest)

    def absorb(self, blows: Ints, armours: Ints) -> tuple[Ints, Ints, Ints]:
        """The armour that is left, the levels that get through, and the damage to roll (0 for none)."""
        packed = self._soaked(blows, armours)
        return packed & ((1 << _LEVELS_SHIFT) - 1), (packed >> _LEVELS_SHIFT) & (_LEVELS - 1), packed >> _DAMAGE_SHIFT

    def wounds(self, damage: Ints, softs: Ints) -> Ints:
        return self._cushioned(self.cup.roll(self._damage_dice(damage))[0], softs)

    def _after(self, form: int, step: Callable[..., int], *arguments: int) -> int:
        fighter, own = self.form.things[form]
        return self.form((fighter, step(fighter, own, *arguments)))

    def _dice(self, form: int) -> int:
        fighter, own = self.form.things[form]
        return 0 if fighter.out[own] else fighter.dice[own]

    def _strike(self, form: int, wounded: int, others: int, vengeance: int) -> int:
        fighter, own = self.form.things[form]
        return self.cup.number(fighter.strike(own, bool(wounded), others, self._mob[fighter], bool(vengeance)))

    def _straw(self, form: int) -> int:
        fighter, own = self.form.things[form]
        return self.cup.number(dice_of(straws([fighter.characters[own]], self.ground.contest)[0]))

    def _weapon(self, form: int) -> int:
        """Of a form, a blow reads only whose it is and where they aim."""
        fighter, own = self.form.things[form]
        weapon = self._weapons((fighter, fighter.tactics[own].aim))
        self._wielders.setdefault(weapon, form)
        return weapon

    def _strikes(self, grade: int, weapon: int, marked: int, foe_marked: int, fumbled: int) -> int:
        fighter, own = self.form.things[self._wielders[weapon]]
        return self._blow(fighter.blow(own, bool(marked), bool(foe_marked), grade * MARGIN_A_DIE, bool(fumbled)))

    def _soak(self, number: int, armour: int) -> int:
        blow = self._blow.things[number]
        if self.ground.bodily:
            armour, blow = soak(armour, blow)
        damage = self._damage((blow.life_dice, blow.sides)) if blow.life_dice else 0
        return armour | blow.levels << _LEVELS_SHIFT | damage << _DAMAGE_SHIFT
