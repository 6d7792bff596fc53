"""Ironsides §11: one shot, from the roll to hit to its damage."""

from typing import NamedTuple

from risuskit.dice.ask import Ask, Roll
from risuskit.dice.pool import Pool
from risuskit.events import Who
from risuskit.parts.cliche import Contest
from risuskit.parts.gear import Item
from risuskit.parts.stance import Shot
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.carrying import check_at_hand
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Blow, margin_dice
from risuskit.rules.combat.single import Attempt, tell_mishap
from risuskit.rules.combat.wounds import guard, lose_levels, show_wound, wound
from risuskit.rules.core.rolls import half, succeeds
from risuskit.rules.settings import Settings
from risuskit.supplements.ironsides.events import (
    DIVIDERS,
    MISSES_PLATE,
    RANGE_IS,
    RANGE_MEASURED,
    SHOT_DAMAGE,
    SHOT_HITS,
    SHOT_MISSES,
    SMALL_TARGET,
    STRIKES_PLATE,
)


def damage_dice(wound: int, total: int, target_number: int) -> int:
    return wound + margin_dice(total - target_number)


def strikes_plate(face: int, initial_armour: int) -> bool:
    return face <= initial_armour


def through_plate(damage: int, plate: bool) -> int:
    return half(damage) if plate else damage


class Volley(NamedTuple):
    """A shot about to be made."""

    roll: Roll
    weapon: Item
    shot: Shot
    target: Character
    contest: Contest | None
    """What the target is busy with, against someone else. Shock counts only then."""
    measured: bool = False
    """Its range was taken from the map."""

    @property
    def shock(self) -> int:
        return self.weapon.shock if self.contest and self.target.active != self.target.possessor else 0

    def hit(self, ask: Ask, dice: int) -> tuple[Character, Blow]:
        """The target, and what gets past their Protection, after a hit for so many dice."""
        return guard(ask, self.target, Blow(self.shock, dice), "physical")


def check_shot(shooter: Character, target: Character) -> None:
    shooter.need_body()
    shooter.check_standing()
    if shooter.id == target.id:
        raise Refusal(f"{shooter.name} needs someone else to shoot at.")
    if target.dead:
        raise Refusal(f"{target.name} is already dead.")
    target.check_present()
    if target.wizardry.spirit:
        raise Refusal(
            f"{target.name} is a spirit, and has no Life Points for a shot to take.",
            Remedy("Wizard Violence has {} for that.", "missile"),
        )


def take_aim(settings: Settings, attempt: Attempt, target: Character, shot: Shot, contest: Contest | None) -> Volley:
    attempt.check_not_borrowed()
    weapon = attempt.character.weapon("missile")
    if weapon is None:
        for item in [one for one in attempt.character.gear if one.shoots]:
            check_at_hand(attempt.character, item)
        raise Refusal(
            f"What does {attempt.character.name} shoot with? A shot takes a missile weapon: "
            "name one that they carry with --with.",
            Remedy("Or {} them one, with --weapon missile.", "give"),
        )
    shot = shot._replace(long_arm=shot.long_arm or weapon.long_arm, rifled=shot.rifled or weapon.rifled)
    return Volley(attempt.roll(settings, "the shot", use="missile"), weapon, shot, target, contest)


def tell_target_number(ask: Ask, volley: Volley, shooter: Who | None = None, target: Who | None = None) -> None:
    shot = volley.shot
    ask.tell(RANGE_MEASURED if volley.measured else RANGE_IS, shooter, target, yards=shot.range)
    if shot.smaller:
        ask.tell(SMALL_TARGET, shooter, target, factor=shot.multiplier)
    if shot.dividers:
        ask.tell(DIVIDERS, shooter, target, aids=", ".join(shot.dividers), divisor=shot.divisor)


def shoot(ask: Ask, volley: Volley) -> tuple[int, Character]:
    """The total rolled, and the target afterwards."""
    roll, weapon, shot, target, contest, _ = volley
    assert roll.who is not None
    [result] = ask.rolls([roll])
    hit = succeeds(result.value, shot.target_number)
    ask.tell(SHOT_HITS if hit else SHOT_MISSES, roll.who, target.who, total=result.value, tn=shot.target_number)
    tell_target_number(ask, volley, roll.who, target.who)
    tell_mishap(ask, roll, result)
    if not hit:
        return result.value, target
    dice = damage_dice(weapon.wound, result.value, shot.target_number)
    ask.tell(SHOT_DAMAGE, roll.who, weapon=weapon.name, dice=dice, shock=volley.shock or None)
    target, blow = volley.hit(ask, dice)
    plate = False
    if target.initial_armour:
        plate = strikes_plate(ask.roll(target.who, "armour", Pool(1)).value, target.initial_armour)
        ask.tell(STRIKES_PLATE if plate else MISSES_PLATE, target.who)
    if blow.life_dice:
        damage = ask.roll(target.who, "damage", Pool(blow.life_dice, roll.pool.sides)).value
        target = wound(ask, target, through_plate(damage, plate))
    show_wound(ask, volley.target, target, blow.levels)
    return result.value, lose_levels(target, blow.levels, contest or "physical")
