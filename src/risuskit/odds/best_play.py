"""The best that one fighter can do against plain tactics, worked back from the end of the fight.

A state is a stage (my clichés and armour), my tokens, my Life Points and the foe's position. Stages and tokens only
ever run down, so they are settled one pair at a time, each as a matrix of Life Points by position.

In the `einsum` strings, m is a move, l my Life Points, k a kind of blow, b the foe's position, and a an arsenal.
"""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from risuskit import progress
from risuskit.odds.fighter import FightRules, wear
from risuskit.odds.foe import Arsenal, FoeMatrices
from risuskit.odds.lazy import Indexer, Ints
from risuskit.odds.moves import OUT, AllowedMoves, ClicheStates
from risuskit.odds.side_chain import SideChain
from risuskit.odds.stages import Floats, harm_matrices, tested
from risuskit.odds.throw_pairs import meetings
from risuskit.odds.throws import Throw, kinds_of_win, totals
from risuskit.odds.walk import TooLarge
from risuskit.parts.body import BASE_LIFE, DEATH, SWOON, is_seriously_wounded, is_unconscious
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Aim, soak
from risuskit.rules.combat.exchange import Striker, blow_of, worsened
from risuskit.rules.combat.tactic import Tactic, take_up
from risuskit.rules.combat.wounds import is_guarded

MOST_MOVES = 40_000
"""Over all of my stages, before tokens."""
MOST_WORK = 1e9
"""Moves times Life Points times the foe's positions times kinds of blow."""
MOST_CELLS = 12_000_000

Stage = tuple[int, int]
"""A shape, and hard armour."""


class _Moves(NamedTuple):
    """All the moves of one stage, a row for each."""

    tactics: list[Tactic]
    tokens: Ints
    throws: Ints
    """Sound, and Seriously Wounded."""
    arsenals: Ints
    paid: Ints
    """The stage after a win or a tie."""
    struck: Ints
    """The stage after each blow of the foe's."""
    damage: Ints
    """The damage that each of those blows rolls."""


def rank_moves(
    me: Character, allowed_moves: AllowedMoves, chain: SideChain, rules: FightRules
) -> list[tuple[Tactic, float]]:
    """Each move that I have now, with my chance if best play follows it. `lucky` counts tokens."""
    return _Solver(me, allowed_moves, chain, rules).solve()


class _Solver:
    def __init__(self, me: Character, allowed_moves: AllowedMoves, chain: SideChain, rules: FightRules) -> None:
        self._me, self._rules, self._tokens = me, rules, allowed_moves.tokens + 1
        self._guarded = is_guarded(me, rules.contest)
        self._shapes = shapes = ClicheStates(me, allowed_moves, rules)
        highest = max(len(totals((shapes.rolls(*pair)[-1][0],))) for pair in shapes.tactics(shapes.fullest))
        self._wins = kinds_of_win(highest, rules.terms)
        self._arsenal = Indexer[Arsenal]()
        self._arsenals: dict[tuple[int | None, Aim | None], int] = {}
        for cliche in allowed_moves.cliches:
            for aim in allowed_moves.aims:
                self._arsenals[cliche, aim] = self._arsenal(self._blows(Tactic(cliche, aim=aim)))
        self._foe = FoeMatrices(chain, self._arsenal.things)
        # Not only as it starts: a team may come to be led by a helper with a larger pool.
        their_highest = max(len(totals(chain.throws[number][0])) for number in self._foe.numbers)
        self._losses = kinds_of_win(their_highest, rules.terms)
        self._foe_blows = self._foe.blows(self._losses)
        self._stage, self._throw, self._damage = Indexer[Stage](), Indexer[Throw](), Indexer[tuple[int, int]]()
        self._stage((OUT, 0))
        self._damage((0, 6))
        self._start = self._stage((shapes.start, me.body.armour if me.body and rules.bodily else 0))
        life = me.body.life if me.body and rules.bodily else BASE_LIFE
        self._lives = [*range(life, SWOON, -1), SWOON, DEATH] if rules.bodily else [life]

    def _blows(self, tactic: Tactic) -> Arsenal:
        ready = take_up(self._me, tactic, self._rules.contest)
        striker = Striker(ready, ready.inappropriate, tactic)
        plain, marked = (
            tuple(
                worsened(
                    blow_of(striker, mark, win.margin, self._rules.contest), volunteered=False, fumbled=win.fumbled
                )
                for win in self._wins
            )
            for mark in (False, True)
        )
        return plain, marked

    def _moves(self, stage: Stage) -> _Moves:
        (shape, armour), shapes = stage, self._shapes
        tactics, rows = [], []
        for move, (tactic, character) in enumerate(shapes.tactics(shape)):
            coming = [blow for arsenal in self._foe_blows for blow in arsenal[character.inappropriate]]
            met = [shapes.guard(character, blow) if self._guarded else (0, blow) for blow in coming]
            soaked = [(negated, *soak(armour, blow)) for negated, blow in met]
            ends = [
                (shapes.after(shape, move, 0), armour),
                *[(shapes.after(shape, move, b.levels, negated), left) for negated, left, b in soaked],
            ]
            stages = [OUT if end[0] == OUT else self._stage(end) for end in ends]
            damage = [self._damage((blow.life_dice, blow.sides)) if blow.life_dice else 0 for _, _, blow in soaked]
            for tokens, (sound, wounded) in enumerate(shapes.rolls(tactic, character)):
                tactics.append(tactic)
                throws = self._throw((sound,)) + 1, self._throw((wounded,)) + 1
                rows.append([tokens, *throws, self._arsenals[tactic.using, tactic.aim], *stages, *damage])
        table, blows = np.array(rows), len(self._foe_blows) * len(self._losses)
        return _Moves(
            tactics,
            table[:, 0],
            table[:, 1:3],
            table[:, 3],
            table[:, 4],
            table[:, 5 : 5 + blows],
            table[:, 5 + blows :],
        )

    def _explore(self) -> dict[int, _Moves]:
        """The moves of every stage that I could reach and still fight in."""
        moves: dict[int, _Moves] = {}
        count = 0
        for number, (shape, _) in enumerate(self._stage.things):  # which grows as it is read
            if number != OUT and self._shapes.tactics(shape):
                moves[number] = self._moves(self._stage.things[number])
                count += len(moves[number].tactics)
                self._check_size(count)
        return moves

    def _check_size(self, moves: int) -> None:
        states_a_stage = self._tokens * len(self._lives) * self._foe.size
        cells_a_state = len(self._wins) * len(self._arsenal.things) + len(self._damage.things)
        if (
            moves > MOST_MOVES * self._tokens
            or moves * states_a_stage * len(self._wins) > MOST_WORK
            or len(self._stage.things) * states_a_stage * cells_a_state > MOST_CELLS
        ):
            raise TooLarge

    def solve(self) -> list[tuple[Tactic, float]]:
        moves = self._explore()
        self._tabulate_exchanges()
        self._tabulate_states()
        stages = self._stage.things
        order = sorted(moves, key=lambda number: (-wear(self._shapes.characters[stages[number][0]]), stages[number][1]))
        for done, number in enumerate(order):
            progress.report(done / len(order))
            for tokens in range(self._tokens):
                self._settle(number, tokens, moves[number])
        mine = moves[self._start]
        chances = self._chances(self._tokens - 1, mine, np.arange(len(mine.tactics)))[:, 0, self._foe.start].tolist()
        return [
            (replace(tactic, lucky=tokens), min(1.0, chance))
            for tactic, tokens, chance in zip(mine.tactics, mine.tokens.tolist(), chances, strict=True)
        ]

    def _tabulate_exchanges(self) -> None:
        """How each throw of mine fares against the foe in each of its positions."""
        foe = self._foe
        theirs = Indexer[Throw]()
        pools = [0, *[theirs(foe.chain.throws[number][0]) + 1 for number in foe.numbers]]
        met = meetings(self._throw.things, theirs.things, self._wins, self._losses, self._rules.terms)
        self._winning, self._decisive = met.wins[:, :, pools], met.decisive[:, pools]
        self._tying = np.where(self._decisive > 0, 1 - self._decisive, 0)
        ways = np.zeros((len(self._foe_blows), 1, foe.size))
        for way, positions in enumerate(self._foe_blows.values()):
            ways[way, 0, positions] = 1
        self._losing = (met.losses[:, None][:, :, :, pools] * ways).reshape(len(met.losses), -1, foe.size)

    def _tabulate_states(self) -> None:
        """Allocates my chance in every state, and fills it in only where the foe has fallen."""
        foe, lives = self._foe, np.array(self._lives)
        self._up = ~tested(is_unconscious, lives)
        self._wounded = tested(is_seriously_wounded, lives).astype(int)
        self._harm = harm_matrices(self._lives, self._me.soft_armour, self._damage.things).transpose(1, 0, 2)
        states = (len(self._stage.things), self._tokens)
        self._value = np.zeros((*states, len(lives), foe.size))
        # Each state's value is also kept as seen through a blow of mine, and through each roll of damage.
        self._through_my_blow = np.zeros((*states, len(foe.struck), len(lives), len(self._wins), foe.size))
        self._through_damage = np.zeros((*states, len(self._harm), len(lives), foe.size))
        self._value[OUT + 1 :, :, :, 0] = self._up
        self._through_my_blow[OUT + 1 :] = np.einsum("l,akb->alkb", self._up, foe.struck[:, 0])

    def _throws(self, moves: _Moves, rows: Ints) -> Ints:
        """Returns the number of my throw, by move and Life Points. It is 0 where I am unconscious."""
        return np.asarray(moves.throws[rows][:, self._wounded] * self._up)

    def _chances(self, tokens: int, moves: _Moves, rows: Ints, *, only_losses: bool = False) -> Floats:
        """Returns my chance with each of the moves in `rows`, by move, my Life Points and the foe's position."""
        throws, left, paid = self._throws(moves, rows), tokens - moves.tokens[rows], moves.paid[rows]
        hurt = self._through_damage[moves.struck[rows], left[:, None], moves.damage[rows]]
        chances: Floats = np.einsum("mlkb,mklb->mlb", self._losing[throws], hurt)
        if not only_losses:
            chances += np.einsum(
                "mlkb,mlkb->mlb", self._winning[throws], self._through_my_blow[paid, left, moves.arsenals[rows]]
            )
            chances += self._tying[throws] * self._value[paid, left]
        return chances

    def _settle(self, stage: int, tokens: int, moves: _Moves) -> None:
        """Find my chance with the best move, once every later stage and fewer tokens are settled."""
        value, free = self._value[stage, tokens], (moves.paid == stage) & (moves.tokens == 0)
        costly, free = (~free & (moves.tokens <= tokens)).nonzero()[0], free.nonzero()[0]
        if len(costly):
            value[:, 1:] = self._chances(tokens, moves, costly).max(0)[:, 1:]
        if len(free):
            self._try_free_moves(value, tokens, moves, free)
        struck = self._foe.struck
        self._through_my_blow[stage, tokens] = (value @ struck.reshape(len(struck), self._foe.size, -1)).reshape(
            self._through_my_blow.shape[2:]
        )
        self._through_damage[stage, tokens] = self._harm @ value

    def _try_free_moves(self, value: Floats, tokens: int, moves: _Moves, free: Ints) -> None:
        """Raise `value` wherever a move that costs nothing is better.

        Such a move is made again after a tie, so only decisive exchanges count. A win leads to this same stage
        against a weaker foe, so the foe's positions are taken from the weakest up.
        """
        throws, struck = self._throws(moves, free), self._foe.struck[moves.arsenals[free]]
        decisive = np.maximum(self._decisive[throws], np.finfo(float).tiny)
        losing = self._chances(tokens, moves, free, only_losses=True) / decisive
        winning = self._winning[throws] / decisive[:, :, None]
        for block in self._foe.blocks:
            wins = winning[..., block]
            onward = struck[:, : block.start, :, block].reshape(len(free), block.start, -1)
            beyond = (value[:, : block.start] @ onward).reshape(wins.shape)
            best = (losing[:, :, block] + (wins * beyond).sum(2)).max(0)
            np.maximum(value[:, block], best, out=value[:, block])
