"""Advice: a fighter's moves or a party's ways of fighting, best first, and the foe that gives a wanted chance."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from math import exp, log

from msgspec import Struct
from msgspec.structs import replace

from risuskit import progress
from risuskit.odds.fighter import FightRules
from risuskit.odds.fights import WITHIN, muster, solve
from risuskit.odds.moves import AllowedMoves, ClicheStates
from risuskit.odds.results import FightOdds
from risuskit.odds.side_chain import SidePlan
from risuskit.odds.walk import TooLarge
from risuskit.refusal import Refusal
from risuskit.rules.combat.side import Side
from risuskit.rules.combat.tactic import Tactic

MOST_OPENINGS = 24
OPENINGS_WITHIN = 0.01

Solver = Callable[[SidePlan, SidePlan, FightRules, float], FightOdds]
"""The odds of a fight, to within so much if they must be sampled."""

_ROUGHLY = 0.01
"""How precise a sampled chance is, unless it is the answer and is near what was wanted."""
_NEAR = 0.1
_GUESSES = 5
"""After so many, a search halves what is left."""
_USUAL_SLOPE = 20
_BOLDEST = log(2.5)
_STEPS = 5
"""About as many fights as a search takes, for its progress."""


class Ranking(Struct, frozen=True):
    moves: list[tuple[Tactic, float]]
    """Best first. `lucky` counts tokens."""
    best_play: bool
    """If not, the fight was too large for that, and each move is followed by plain tactics."""
    exact: bool
    within: float = 0.0
    """How far off any sampled chance may be, at 95%."""


def advise(
    mine: SidePlan, allowed_moves: AllowedMoves, foe: SidePlan, rules: FightRules, eventful: Solver | None = None
) -> Ranking:
    """Ranks a fighter's moves. An `eventful` fight has more than exchanges, so best play cannot be solved."""
    from risuskit.odds.best_play import rank_moves

    [me], (_, chain) = mine.side.standing, muster(mine, foe, rules)
    shapes = ClicheStates(me, allowed_moves, rules)
    if not shapes.tactics(shapes.start):
        raise Refusal(f"That leaves {me.name} no cliché to roll.")
    spends = any(any(one.habit) or one.drains for one in chain.fighters)
    steady = not (chain.mob or chain.opens_apart or chain.volunteers or spends)
    if steady and not (mine.side.vengeance or eventful):
        with suppress(TooLarge):
            return Ranking(_best_first(rank_moves(me, allowed_moves, chain, rules)), best_play=True, exact=True)
    return _openings(mine.side, allowed_moves, shapes, foe, rules, eventful or solve)


def _best_first(moves: list[tuple[Tactic, float]]) -> list[tuple[Tactic, float]]:
    """Sorts moves with the best first and, of two that are as good, the cheaper."""
    return sorted(moves, key=lambda pair: (-round(pair[1], 12), pair[0].pump + pair[0].lucky + len(pair[0].boost)))


def _openings(
    side: Side, allowed_moves: AllowedMoves, shapes: ClicheStates, foe: SidePlan, rules: FightRules, solver: Solver
) -> Ranking:
    [me] = side.standing
    tactics = [
        replace(t, lucky=n) for t, ready in shapes.tactics(shapes.start) for n in range(len(shapes.rolls(t, ready)))
    ]
    tactics = sorted(tactics, key=lambda tactic: tactic.pump + tactic.lucky)[:MOST_OPENINGS]
    lucky = replace(me, lucky_shots=allowed_moves.tokens)
    rules = rules._replace(settings=replace(rules.settings, lucky_shots=True))
    plans = [SidePlan(Side((lucky,), tactics=((me.id, tactic),), vengeance=side.vengeance)) for tactic in tactics]
    odds = _each(plans, foe, rules, solver, OPENINGS_WITHIN)
    moves = _best_first([(tactic, one.win) for tactic, one in zip(tactics, odds, strict=True)])
    return Ranking(moves, best_play=False, exact=all(one.exact for one in odds), within=max(one.margin for one in odds))


def compare_formations(
    party: SidePlan, foe: SidePlan, rules: FightRules, solver: Solver = solve
) -> dict[str, FightOdds]:
    """A party as a team, as a team whose helpers volunteer, and as a mob. Best first."""
    team = party._replace(side=replace(party.side, mob=False), volunteers=False)
    plans = {"team": team, "volunteer": team._replace(volunteers=True)}
    if not foe.side.mob:
        plans["mob"] = team._replace(side=replace(party.side, mob=True, vengeance=False))
    return dict(
        sorted(zip(plans, _each(list(plans.values()), foe, rules, solver), strict=True), key=lambda pair: -pair[1].win)
    )


def _each(
    plans: list[SidePlan], foe: SidePlan, rules: FightRules, solver: Solver, within: float = WITHIN
) -> list[FightOdds]:
    found = []
    for at, plan in enumerate(plans):
        with progress.part(at, len(plans)):
            found.append(solver(plan, foe, rules, within))
    return found


def nearest(
    fight: Callable[[int, float], FightOdds], wanted: float, most: int, within: float = WITHIN, likely: int = 1
) -> dict[int, FightOdds]:
    """The strengths, from 1 to `most`, on either side of the wanted chance. The nearest comes first.

    `fight` takes a strength and how precise to be. A stronger foe is taken never to be easier.
    The search begins at `likely`, which bears only on how long it takes.
    """
    tried: dict[int, FightOdds] = {}
    steps = count()

    def win(strength: int, within: float) -> float:
        with progress.part(min(next(steps), _STEPS - 1), _STEPS):
            tried[strength] = fight(strength, within)
        return tried[strength].win

    easy, hard, guess = 0, most + 1, likely
    while hard - easy > 1:
        strength = min(max(guess, easy + 1), hard - 1)
        easy, hard = (strength, hard) if win(strength, _ROUGHLY) > wanted else (easy, strength)
        # Doubling keeps clear of huge fights, which are the slow ones.
        halving = (easy + hard) // 2 if hard <= most else 2 * easy
        guess = _guess(tried, wanted) if len(tried) < _GUESSES else halving

    def miss(strength: int) -> float:
        return abs(tried[strength].win - wanted)

    found = [strength for strength in (easy, hard) if strength in tried]
    settled = {strength for strength in found if tried[strength].exact}
    # A closer look may show that the other is nearer.
    while (best := min(found, key=miss)) not in settled and miss(best) < _NEAR:
        win(best, within)
        settled.add(best)
    return {strength: tried[strength] for strength in sorted(found, key=miss)}


def _guess(tried: dict[int, FightOdds], wanted: float) -> int:
    """Guesses the strength that is wanted from the last two. Log odds fall about in line with its logarithm."""
    *earlier, (strength, odds) = [(log(strength), _log_odds(odds.win)) for strength, odds in tried.items()]
    slope = (earlier[-1][1] - odds) / (strength - earlier[-1][0]) if earlier else _USUAL_SLOPE
    growth = (odds - _log_odds(wanted)) / max(slope, 0.1)
    return round(exp(strength + min(max(growth, -_BOLDEST), _BOLDEST)))


def _log_odds(chance: float) -> float:
    return log((chance + 1e-4) / (1 - chance + 1e-4))
