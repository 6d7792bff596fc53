"""One side in thousands of fights at once: a row for each fight, a column for each member."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from risuskit.odds.even_luck import EvenLuck
from risuskit.odds.lazy import Column, Ints
from risuskit.odds.side_chain import SideChain
from risuskit.odds.stage_lookups import HELPS, NO_DICE, STANDS, StageLookups
from risuskit.odds.stages import tested
from risuskit.parts.body import is_seriously_wounded, is_unconscious
from risuskit.rules.combat.side import Side


class Score(NamedTuple):
    """Some totals, and who stands behind each. A plain number holds for them all."""

    cells: Ints
    stages: Ints
    total: Ints
    fumbled: Column
    dice: Column
    marked: Column
    """It counts as inappropriate."""
    rows: Ints | None = None
    """A mob has a total for each member. These are their places among the fights."""


def _strength(tally: Ints) -> Ints:
    return tally & STANDS - 1


def _standing(tally: Ints) -> Ints:
    return (tally & HELPS - 1) >> STANDS.bit_length() - 1


def _helping(tally: Ints) -> Ints:
    return tally >> HELPS.bit_length() - 1


class SampledSide:
    """One side in many fights at once. Arrays of members are flat, and a cell is `fight * size + member`."""

    def __init__(self, chain: SideChain, lookups: StageLookups, luck: EvenLuck) -> None:
        self.chain, self.lookups, self.size = chain, lookups, len(chain.fighters)
        self.luck, fights = luck, len(luck.runs)
        starts = np.array(lookups.starts(chain), np.int32)
        order = lookups.order(starts, 0)
        self.stage, self.order = np.tile(starts, fights), np.tile(order, fights)
        self.life = np.tile(np.array([fighter.start.life for fighter in chain.fighters], np.int32), fights)
        self.tally = np.full(fights, order.sum(), np.int32)
        """Each fight's sum of `order`."""
        self._is_mortal = chain.rules.settings.ironsides
        self._fight_of = np.arange(fights).repeat(self.size)
        self._full_strength = np.float32(_strength(order).sum())
        self._leader = np.arange(fights) * self.size
        self._vengeance = np.full(fights, chain.positions[chain.start].vengeance)
        self._martyred = np.zeros(fights, bool)
        self._marked = np.array(chain.marked)
        self._mixed = len(set(chain.marked)) > 1
        self._always_pays = any(any(fighter.habit) or fighter.drains for fighter in chain.fighters)
        self._may_avenge = chain.volunteers or chain.named is not None or chain.positions[chain.start].vengeance
        self._opening = True
        self._restless = np.flatnonzero([fighter.restless for fighter in chain.fighters])
        self._scattered = np.zeros(fights, bool)
        """It is no team until the next round, as when its leader fell in this one, so it cannot break."""

    def take_over(self, sides: Sequence[Side]) -> None:
        """Go on from these sides, one for each fight and then over again, in place of the chain's start."""
        known = {side: self._row(side) for side in set(sides)}
        stages, lives, leaders = (
            np.array(column, np.int32) for column in zip(*map(known.__getitem__, sides), strict=True)
        )
        fights = len(self.tally)
        self.stage, self.life = (np.resize(column, fights * self.size) for column in (stages, lives))
        self.order = self.lookups.order(self.stage, tested(is_unconscious, self.life))
        self.tally = self.order.reshape(-1, self.size).sum(1, dtype=np.int32)
        self._leader += np.resize(leaders, fights)
        self._vengeance = np.resize([side.vengeance for side in sides], fights)
        self._opening = False

    def _row(self, side: Side) -> tuple[list[int], list[int], int]:
        """Each member's stage and Life Points, and the leader's place."""
        fighters, members = self.chain.fighters, {member.id: member for member in side.members}
        states = [fighter.state_of(members[fighter.id]) for fighter in fighters]
        leader = [fighter.id for fighter in fighters].index(side.members[0].id)
        stages = [
            self.lookups.stage_of(fighter, state, leads=at == leader and not self.chain.mob)
            for at, (fighter, state) in enumerate(zip(fighters, states, strict=True))
        ]
        return stages, [state.life for state in states], leader

    @property
    def stands(self) -> Ints:
        """Whether any of it stands, in each fight."""
        return self.tally >= STANDS

    def _count(self, fights: Ints) -> Ints:
        return _standing(self.tally.take(fights))

    def _wounded(self, cells: Ints) -> Column:
        return tested(is_seriously_wounded, self.life.take(cells)) if self._is_mortal else 0

    def score(self, fights: Ints) -> Score:
        return self._mob_score(fights) if self.chain.mob else self._team_score(fights)

    def _team_score(self, fights: Ints) -> Score:
        lookups, cells = self.lookups, self._leader.take(fights)
        stages, vengeance = self.stage.take(cells), self._vengeance.take(fights) if self._may_avenge else 0
        others = _helping(self.tally.take(fights)) if self.size > 1 else 0
        throws = lookups.strike(stages, others, 0, vengeance, self._wounded(cells))
        total, fumbled = lookups.roller.roll(throws, self.luck.of_side(fights))
        dice = self._dice(throws)
        if lookups.rules.settings.sixes_count and self.size > 1:
            rows, helpers = self._cells(fights, HELPS)
            throws = lookups.help(self.stage.take(helpers), self._wounded(helpers))
            total = total + np.bincount(rows, self._roll(throws, helpers, rows)[0], len(fights)).astype(np.int32)
            dice = dice + np.bincount(rows, lookups.roller.counts.take(throws), len(fights)).astype(np.int32)
        if self._may_avenge:
            self._vengeance[fights] = False
        marked = (
            ((self._rows(self.order, fights) < STANDS) | self._marked).all(1) if self._mixed else self.chain.marked[0]
        )
        return Score(cells, stages, total, fumbled, dice, marked)

    def _mob_score(self, fights: Ints) -> Score:
        rows, cells = self._cells(fights)
        stages = self.stage.take(cells)
        throws = self.lookups.strike(stages, (self._count(fights) > 1).take(rows), 1, 0, self._wounded(cells))
        marked = self._marked.take(cells % self.size) if self._mixed else self.chain.marked[0]
        return Score(cells, stages, *self._roll(throws, cells, rows), self._dice(throws), marked, rows)

    def _roll(self, throws: Ints, cells: Ints, rows: Ints) -> tuple[Ints, Column]:
        return self.lookups.roller.roll(throws, self.luck.of_members(cells, rows))

    def _dice(self, throws: Ints) -> Column:
        """Returns how many dice each throw has, which matters only under Goliath."""
        return self.lookups.roller.counts.take(throws) if self.lookups.rules.settings.goliath else 0

    def _rows(self, cells: Ints, fights: Ints) -> Ints:
        return cells.reshape(-1, self.size).take(fights, 0)

    def _cells(self, fights: Ints, least_order: int = STANDS) -> tuple[Ints, Ints]:
        """Everyone who stands in these fights: their places among the fights, and their cells."""
        [places] = (self._rows(self.order, fights) >= least_order).ravel().nonzero()
        rows = self._fight_of.take(places)
        return rows, places + ((fights - np.arange(len(fights))) * self.size).take(rows)

    def take_as_team(self, fights: Ints, blows: Ints) -> None:
        """Lands one blow on the team in each of these fights."""
        cells, volunteered = self._victims(fights) if self.size > 1 else (fights, None)
        if volunteered is None:
            self.take(cells, blows)
            return
        self.take(cells, np.where(volunteered, self.lookups.volunteered(blows), blows))
        self._vengeance[fights] |= volunteered
        self._martyred[fights] |= volunteered & (cells == self._leader.take(fights)) & (self.order.take(cells) < STANDS)

    def take(self, cells: Ints, blows: Ints) -> None:
        stages, damage = self.lookups.absorb(self.stage.take(cells), blows)
        if len(cut := (damage != NO_DICE).nonzero()[0]):
            hurt = cells.take(cut)
            wounds, _ = self.lookups.roller.roll(damage.take(cut), self.luck.of_members(hurt))
            self.life[hurt] = self.life.take(hurt) - wounds
        self._become(cells, stages)

    def _victims(self, fights: Ints) -> tuple[Ints, Ints | None]:
        chain, first, order = self.chain, fights * self.size, self._rows(self.order, fights)
        if not (chain.volunteers or chain.rules.settings.leader_picks):
            rows, cells = self._cells(fights)
            rolled = np.full(order.shape, np.iinfo(np.int32).max)
            rolled[order >= STANDS] = self._roll(self.lookups.straw(self.stage.take(cells)), cells, rows)[0]
            order *= rolled == rolled.min(1, keepdims=True)
        cells = first + order.argmax(1)
        if not (chain.volunteers or (self._opening and chain.named)):
            return cells, None
        several = self._count(fights) > 1
        if not (self._opening and chain.named):
            return cells, several
        named = several & (self.order.take(first + chain.named[0]) >= STANDS)
        at, volunteers = chain.named
        return np.where(named, first + at, cells), several & np.where(named, volunteers, chain.volunteers)

    def _become(self, cells: Ints, stages: Ints) -> None:
        order = self.lookups.order(stages, tested(is_unconscious, self.life.take(cells)) if self._is_mortal else 0)
        np.add.at(self.tally, self._fight_of.take(cells), order - self.order.take(cells))
        self.stage[cells], self.order[cells] = stages, order

    def strength(self, fights: Ints) -> Ints:
        """Returns the share of its strength that the side has left in each of these fights."""
        return _strength(self.tally.take(fights)).astype(np.float32) / self._full_strength

    def payers(self, fights: Ints) -> Ints | None:
        """The cells that will have to pay for this exchange, if any may."""
        return self._cells(fights)[1] if self._always_pays or (self._opening and self.chain.opens_apart) else None

    def settle(self, fights: Ints, payers: Ints | None) -> None:
        self._opening = False
        if payers is not None:
            self._become(payers, self.lookups.paid(self.stage.take(payers)))
        if len(leaderless := self._leaderless(fights)):
            self._disband(leaderless)
            self._scattered[leaderless] = True
            self._form_again(leaderless)

    def fighting(self) -> Ints | None:
        """Returns whether each cell is about to fight, or None if the end of the round will not ask."""
        return self.order >= STANDS if len(self._restless) else None

    def end_round(self, fights: Ints, fought: Ints | None) -> None:
        if fought is None or not (len(fights) and len(self._restless)):
            return
        cells = (fights[:, None] * self.size + self._restless).ravel()
        stages, self.life[cells] = self.lookups.round_ended(
            self.stage.take(cells), self.life.take(cells), fought.take(cells)
        )
        self._become(cells, stages)
        if len(leaderless := self._leaderless(fights)):
            scattered = self._scattered.take(leaderless)
            self._disband(leaderless[~scattered])
            self._martyred[leaderless] = scattered & self._vengeance.take(leaderless)
            self._form_again(leaderless)
        self._scattered[:] = False

    def end_last_round(self, fought: frozenset[int], teamed: frozenset[int]) -> None:
        """Ends the round before the first exchange, in every fight. `fought` and `teamed` are ids."""
        ids, fights = [fighter.id for fighter in self.chain.fighters], len(self.tally)
        self._scattered[:] = ids[0] not in teamed
        self.end_round(np.arange(fights), np.tile([id in fought for id in ids], fights))
        self._scattered[:] = False

    def _leaderless(self, fights: Ints) -> Ints:
        if self.chain.mob or self.size == 1:
            return fights[:0]
        tally = self.tally.take(fights)
        return fights.compress((_helping(tally) == _standing(tally)) & (tally >= STANDS))

    def _disband(self, fights: Ints) -> None:
        _, cells = self._cells(fights)
        self._become(cells, self.lookups.disbanded(self.stage.take(cells)))

    def _form_again(self, fights: Ints) -> None:
        old, new = self._leader.take(fights), fights * self.size + self._rows(self.order, fights).argmax(1)
        for cells, leads in ((old, False), (new, True)):
            self._become(cells, self.lookups.leading(self.stage.take(cells), leads))
        self._leader[fights], self._vengeance[fights] = new, self._martyred.take(fights)
        self._martyred[fights] = False
