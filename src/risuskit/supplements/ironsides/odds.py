"""The odds of one shot."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from risuskit.dice.enumeration import DefaultsAsk
from risuskit.odds.throws import dice_of, totals
from risuskit.parts.body import is_dead, is_seriously_wounded, is_unconscious
from risuskit.rules.combat.blows import cushioned
from risuskit.rules.combat.wounds import lose_levels
from risuskit.rules.core.rolls import succeeds
from risuskit.supplements.ironsides.rules.shooting import Volley, damage_dice, strikes_plate, through_plate


class ShotOdds(NamedTuple):
    hit: float
    seriously_wounded: float
    fell: float
    """They swoon or die, or the Shock puts them out of their fight."""
    kill: float
    damage: float
    """Life Points, on average."""


def _damage_totals(hits: dict[int, float], sides: int) -> list[float]:
    """The chance of each total, from the chance of each number of dice. Adding a die at a time shares the work."""
    chances = [0.0]
    for dice in range(max(hits, default=0), 0, -1):
        chances[0] += hits.get(dice, 0.0)
        below = list(accumulate([0.0] * (sides + 1) + chances + [0.0] * (sides - 1)))
        chances = [(high - low) / sides for low, high in zip(below, below[sides:], strict=False)]
    chances[0] += hits.get(0, 0.0)
    return chances


def shot_odds(volley: Volley) -> ShotOdds:
    target, tn = volley.target, volley.shot.target_number
    hits: dict[int, float] = {}
    for total, chance in enumerate(totals((dice_of(volley.roll),))):
        if chance and succeeds(total, tn):
            dice = damage_dice(volley.weapon.wound, total, tn)
            hits[dice] = hits.get(dice, 0.0) + chance
    shocking: dict[int, float] = {}
    others: dict[int, float] = {}
    for dice, chance in hits.items():
        struck, blow = volley.hit(DefaultsAsk(), dice)
        shocked = not target.stance.out and lose_levels(struck, blow.levels, volley.contest or "physical").stance.out
        kind = shocking if shocked else others
        kind[blow.life_dice] = kind.get(blow.life_dice, 0.0) + chance
    now, unshocked = target.need_body().life, _harm(volley, others)
    harm = unshocked + _harm(volley, shocking)

    def chance_of(test: Callable[[int], bool], among: list[tuple[int, float]]) -> float:
        return min(1.0, sum([chance for points, chance in among if test(now - points)], 0.0))

    return ShotOdds(
        hit=min(1.0, sum(hits.values(), 0.0)),
        seriously_wounded=chance_of(is_seriously_wounded, harm),
        fell=min(1.0, sum(shocking.values()) + chance_of(is_unconscious, unshocked)),
        kill=chance_of(is_dead, harm),
        damage=sum([points * chance for points, chance in harm], 0.0),
    )


def _harm(volley: Volley, hits: dict[int, float]) -> list[tuple[int, float]]:
    """The chance of each loss of Life Points, from the chance of each number of dice."""
    target = volley.target
    plated, soft = sum(strikes_plate(face, target.initial_armour) for face in range(1, 7)) / 6, target.soft_armour
    return [
        (cushioned(through_plate(total, plate), soft), chance * share)
        for total, chance in enumerate(_damage_totals(hits, volley.roll.pool.sides))
        for plate, share in ((True, plated), (False, 1 - plated))
    ]
