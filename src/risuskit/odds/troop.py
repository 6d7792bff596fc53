"""One side in thousands of fights at once: a row for each fight, a column for each member."""

from typing import NamedTuple

import numpy as np

from risuskit.odds.band import Band
from risuskit.odds.lazy import Ints
from risuskit.odds.sample_tables import Tables
from risuskit.odds.stages import tested
from risuskit.parts.life import is_seriously_wounded, is_unconscious


class Score(NamedTuple):
    """One total in each of some fights, and who stands behind it."""

    cells: Ints
    forms: Ints
    total: Ints
    fumbled: Ints | int
    dice: Ints | int
    marked: Ints | int
    """It counts as inappropriate."""


class Troop:
    """Arrays of members are flat. A cell is `fight * size + member`."""

    def __init__(self, band: Band, tables: Tables, fights: int) -> None:
        self.band, self.tables, self.size = band, tables, len(band.fighters)
        starts = [fighter.start for fighter in band.fighters]

        def each_fight(values: list[int]) -> Ints:
            return np.tile(np.array(values, np.int32), fights)

        self.form = each_fight([tables.form((fighter, fighter.start.form)) for fighter in band.fighters])
        self.armour, self.life = (
            each_fight([state.armour for state in starts]),
            each_fight([state.life for state in starts]),
        )
        self.dice = tables.dice(self.form)
        """0 for the fallen."""
        self.wounded = tested(is_seriously_wounded, self.life)
        self.standing = np.full(fights, self.size, np.int32)
        self.leader = np.arange(fights, dtype=np.int32) * self.size
        self.vengeance = np.full(fights, band.positions[band.start].vengeance)
        self._martyred = np.zeros(fights, bool)
        self._softs = each_fight([tables.softs(fighter.soft) for fighter in band.fighters])
        self._marked = np.array(band.marked)
        self._always_pays = any(any(fighter.habit) or fighter.drains for fighter in band.fighters)
        self._opening = True

    def scores(self, fights: Ints) -> list[Score]:
        """One for a team. A mob has one for each member, in which the fallen are marked by a cell of -1."""
        if self.band.mob:
            return [self._mob_score(fights, member) for member in range(self.size)]
        tables, cells, others = self.tables, self.leader.take(fights), self.standing.take(fights) - 1
        forms = self.form.take(cells)
        throws = tables.strike(forms, self.wounded.take(cells), others, self.vengeance.take(fights))
        total, fumbled = tables.cup.roll(throws)
        dice = tables.cup.counts.take(throws) if tables.ground.settings.goliath else 0
        if tables.ground.settings.sixes_count and self.size > 1:
            helping = self._rows(self.dice, fights) > 0
            helping[np.arange(len(fights)), cells - fights * self.size] = False
            row, member = helping.nonzero()
            helpers = fights.take(row) * self.size + member
            throws = tables.help(self.form.take(helpers), self.wounded.take(helpers))
            total = total + np.bincount(row, tables.cup.roll(throws)[0], len(fights)).astype(np.int32)
            dice = dice + np.bincount(row, tables.cup.counts.take(throws), len(fights)).astype(np.int32)
        self.vengeance[fights] = False
        return [Score(cells, forms, total, fumbled, dice, self._all_marked(fights))]

    def _mob_score(self, fights: Ints, member: int) -> Score:
        cells = fights * self.size + member
        up = self.dice.take(cells) > 0
        # The fallen borrow a standing form, only so that the whole column can be rolled.
        forms = np.where(up, self.form.take(cells), self.tables.form((self.band.fighters[member], 0)))
        throws = self.tables.strike(forms, self.wounded.take(cells), np.minimum(self.standing.take(fights) - 1, 1), 0)
        total, fumbled = self.tables.cup.roll(throws)
        return Score(
            np.where(up, cells, -1),
            forms,
            total,
            fumbled,
            self.tables.cup.counts.take(throws),
            int(self._marked[member]),
        )

    def _all_marked(self, fights: Ints) -> Ints | int:
        if self._marked.all() or not self._marked.any():
            return int(self._marked[0])
        return np.asarray(((self._rows(self.dice, fights) == 0) | self._marked).all(1))

    def _rows(self, cells: Ints, fights: Ints) -> Ints:
        return cells.reshape(-1, self.size).take(fights, 0)

    def take(self, fights: Ints, blows: Ints, cells: Ints) -> None:
        """One blow in each fight. `cells` rolled against it, and in a mob they also take it."""
        volunteered = None
        if self.size > 1 and not self.band.mob:
            cells, volunteered = self._victims(fights)
        if volunteered is not None:
            blows = np.where(volunteered, self.tables.volunteered(blows), blows)
            self.vengeance[fights] |= volunteered
        forms = self.form.take(cells)
        if any(fighter.guarded for fighter in self.band.fighters):
            forms, blows = self.tables.guard(forms, blows)
        self.armour[cells], levels, damage = self.tables.absorb(blows, self.armour.take(cells))
        if len(cut := damage.nonzero()[0]):
            hurt = cells.take(cut)
            self.life[hurt] = life = self.life.take(hurt) - self.tables.wounds(damage.take(cut), self._softs.take(hurt))
            self.wounded[hurt] = tested(is_seriously_wounded, life)
        self._become(cells, self.tables.struck(forms, levels))
        if volunteered is not None:
            self._martyred[fights] |= volunteered & (cells == self.leader.take(fights)) & (self.dice.take(cells) == 0)

    def _victims(self, fights: Ints) -> tuple[Ints, Ints | None]:
        band, first = self.band, fights * self.size
        # Plain order: the most dice, the leader after everyone standing, and the fallen after the leader.
        order, leaders = self._rows(self.dice, fights) * 2, (np.arange(len(fights)), self.leader.take(fights) - first)
        order[leaders] = np.where(order[leaders] > 0, 1, 0)
        if not (band.volunteers or band.ground.settings.leader_picks):
            up = order > 0
            rolled = np.full(order.shape, np.iinfo(np.int32).max)
            rolled[up] = self.tables.cup.roll(self.tables.straw(self._rows(self.form, fights)[up]))[0]
            order *= rolled == rolled.min(1, keepdims=True)
        cells = np.where(self.standing.take(fights) > 0, first + order.argmax(1), self.leader.take(fights))
        if not (band.volunteers or (self._opening and band.named)):
            return cells, None
        several = self.standing.take(fights) > 1
        if not (self._opening and band.named):
            return cells, several
        named = several & (self.dice.take(first + band.named[0]) > 0)
        return np.where(named, first + band.named[0], cells), several & np.where(named, band.named[1], band.volunteers)

    def _become(self, cells: Ints, forms: Ints) -> None:
        """At most one cell in each fight."""
        dice = self.tables.dice(forms) * ~tested(is_unconscious, self.life.take(cells))
        fell = cells[(dice == 0) & (self.dice.take(cells) > 0)]
        self.standing[fell // self.size] -= 1
        self.form[cells], self.dice[cells] = forms, dice

    def rollers(self, fights: Ints) -> list[Ints]:
        """For each member, the cells that will have to pay for this exchange."""
        if not (self._always_pays or (self._opening and self.band.opens_apart)):
            return []
        return [cells[self.dice.take(cells) > 0] for cells in (fights * self.size + at for at in range(self.size))]

    def settle(self, fights: Ints, rollers: list[Ints]) -> None:
        self._opening = False
        for cells in rollers:
            self._become(cells, self.tables.paid(self.form.take(cells)))
        if self.band.mob or self.size == 1:
            return
        leaderless = fights[(self.dice.take(self.leader.take(fights)) == 0) & (self.standing.take(fights) > 0)]
        if len(leaderless):
            for member in range(self.size):
                cells = leaderless * self.size + member
                cells = cells[self.dice.take(cells) > 0]
                self._become(cells, self.tables.disbanded(self.form.take(cells)))
            self.leader[leaderless] = leaderless * self.size + self._rows(self.dice, leaderless).argmax(1)
            self.vengeance[leaderless] = self._martyred.take(leaderless)
            self._martyred[leaderless] = False
