"""Summing up the ways that a fight can end."""

from collections.abc import Iterable, Sequence

from risuskit.odds.fighter import Fighter, State
from risuskit.odds.results import FighterOdds, FightOdds
from risuskit.parts.life import is_dead, is_seriously_wounded


def fate(fighter: Fighter, side: int, ends: Iterable[tuple[State, float]]) -> FighterOdds:
    out = lost = wounded = dead = 0.0
    losses: dict[int, int] = {}
    for state, chance in ends:
        if state.form not in losses:
            losses[state.form] = fighter.dice_lost(state.form)
        lost += chance * losses[state.form]
        if not fighter.stands(state):
            out += chance
        if is_seriously_wounded(state.life):
            wounded += chance
        dead += chance * is_dead(state.life)
    body = (min(wounded, 1.0), min(dead, 1.0)) if fighter.ground.settings.ironsides else ()
    return FighterOdds(fighter.name, side, min(out, 1.0), lost, *body)


def fight_odds(win: float, lose: float, neither: float, rounds: float, fates: Sequence[FighterOdds]) -> FightOdds:
    first, second = (sum([one.dice_lost for one in fates if one.side == side]) for side in (0, 1))
    return FightOdds(min(win, 1.0), min(lose, 1.0), neither, rounds, (first, second), list(fates))
