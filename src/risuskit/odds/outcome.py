"""How a fight can end."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from risuskit.odds.fighter import Fighter, State
from risuskit.rules.ironsides.life import is_dead, is_seriously_wounded


class FighterOdds(Struct, frozen=True, omit_defaults=True):
    name: str
    side: int
    """0 for the first side, 1 for the second."""
    out: float
    dice_lost: float
    seriously_wounded: float | None = None
    """Ironsides: left with 5 Life Points or fewer, which includes the dead."""
    dies: float | None = None


class FightOdds(Struct, frozen=True):
    win: float
    """The chance that the first side is left standing alone."""
    lose: float
    neither: float
    """Both sides go out together."""
    rounds: float
    dice_lost: tuple[float, float]
    fighters: list[FighterOdds]
    exact: bool = True
    interval: tuple[float, float] | None = None
    """When sampled, the 95% interval for `win`."""
    samples: int | None = None


def fate(fighter: Fighter, side: int, ends: Iterable[tuple[State, float]]) -> FighterOdds:
    out = lost = wounded = dead = 0.0
    losses: dict[int, int] = {}
    for state, chance in ends:
        if state.form not in losses:
            losses[state.form] = fighter.dice_lost(state.form)
        lost += chance * losses[state.form]
        out += chance * (not fighter.stands(state))
        wounded += chance * is_seriously_wounded(state.life)
        dead += chance * is_dead(state.life)
    body = (min(wounded, 1.0), min(dead, 1.0)) if fighter.ground.settings.ironsides else ()
    return FighterOdds(fighter.name, side, min(out, 1.0), lost, *body)


def fight_odds(win: float, lose: float, neither: float, rounds: float, fates: Sequence[FighterOdds]) -> FightOdds:
    first, second = (sum([one.dice_lost for one in fates if one.side == side]) for side in (0, 1))
    return FightOdds(min(win, 1.0), min(lose, 1.0), neither, rounds, (first, second), list(fates))
