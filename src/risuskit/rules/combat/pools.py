"""How many dice a character rolls, and why, and how they are read, Mishaps included."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from risuskit import limits
from risuskit.dice.ask import Roll
from risuskit.dice.pool import Pool
from risuskit.dice.readings import TOTAL, Reading, Result, Spread, total_chances
from risuskit.events import Term, Who
from risuskit.parts.cliche import Cliche, Contest
from risuskit.parts.effects import effect_id
from risuskit.parts.gear import Use
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import AIM_COST
from risuskit.rules.combat.raw_faith import site_dice
from risuskit.rules.combat.tactic import Tactic
from risuskit.rules.core.house import BEST_OF_SET, BOXCARS, EXPLODING, HIGHEST
from risuskit.rules.core.rolls import half, pumped_dice, with_tools
from risuskit.rules.core.teams import VENGEANCE_FACTOR
from risuskit.rules.settings import Settings

MISHAP_FACTOR = 2
ADVANTAGE_DICE = 1
TRIP_DICE = 1


def _highest_unlucky_face(dice: int) -> int:
    return 2 if dice > 1 else 1


def is_mishap(faces: Sequence[int]) -> bool:
    """Ironsides §2: whether the faces are a Mishap: nothing but 1s and 2s, or on a lone die a 1."""
    return max(faces) <= _highest_unlucky_face(len(faces))


def mishap_chance(pool: Pool) -> float:
    return (_highest_unlucky_face(pool.dice) / pool.sides) ** pool.dice


def with_mishaps(total: Reading) -> Reading:
    """A way of totalling dice that also notices a Mishap."""

    def spread(pool: Pool) -> Spread:
        chances, mishap = total.spread(pool), mishap_chance(pool)
        for value, share in enumerate(total_chances(pool.dice, _highest_unlucky_face(pool.dice)), pool.dice):
            chances[Result(value, True)] = mishap * share
            if value > pool.dice + (pool.dice > 1):
                chances[Result(value)] -= mishap * share
            else:
                del chances[Result(value)]  # too low to hold a 3
        return chances

    def could_be(pool: Pool, result: Result) -> bool:
        if result.mishap:
            return pool.dice <= result.value <= pool.dice * _highest_unlucky_face(pool.dice)
        return total.from_total is not None and total.from_total(pool, result)

    return replace(total, read=lambda faces: Result(sum(faces), is_mishap(faces)), spread=spread, from_total=could_be)


COMBAT = "combat"
_WITH_MISHAPS = {total: with_mishaps(total) for total in (TOTAL, BOXCARS, EXPLODING)}


def hampering(character: Character, dice: int) -> Iterator[tuple[str, int]]:
    """Yields each thing that takes dice off a physical roll, and how many. The last die is always left."""
    causes = [("tripped", TRIP_DICE)] if character.stance.tripped else []
    for cause, cost in causes + [(one.name, one.hampers) for one in character.effects if one.hampers]:
        if (lost := min(cost, dice - 1)) > 0:
            yield cause, lost
            dice -= lost


def when_seriously_wounded(dice: int, contest: Contest) -> int:
    """The dice that are left of a roll, after all else has been counted."""
    return half(dice) if contest == "physical" else dice


def roll_for(
    character: Character,
    tactic: Tactic,
    settings: Settings,
    contest: Contest,
    purpose: str,
    *,
    lent: int = 0,
    vengeance: bool = False,
    extra: tuple[Term, ...] = (),
    use: Use | None = "melee",
) -> Roll:
    """The roll with its working. `extra` is dice from company or place; `use` is what a weapon would be used for."""
    cliche = tactic.cliche_of(character)
    level = character.level(cliche, contest)
    own = with_tools(level, cliche.tools)
    site = _site_dice(character, cliche, contest)
    added = (
        ("no tools", own - level),
        ("vengeance", own * (VENGEANCE_FACTOR - 1) if vengeance else 0),
        ("lent", lent),
        ("situation", character.stance.edge),
        ("advantage", ADVANTAGE_DICE if character.stance.advantage and contest == "physical" else 0),
        ("pump", pumped_dice(tactic.pump, double=cliche.double_pump and settings.double_pumps)),
        *[(character.cliche(id).name, 1) for id in tactic.boost],
        ("Lucky Shots", tactic.lucky),
        ("Questing Dice", tactic.questing),
        *_gear_dice(character, cliche, contest, use),
        ("site", site),
        ("bonus", tactic.bonus),
        *extra,
        (f"aim at {tactic.aim}", -AIM_COST[tactic.aim]) if tactic.aim else ("", 0),
    )
    terms, dice = [Term(cliche.name, level)], level
    for label, amount in added:
        if amount:
            terms.append(Term(label, amount))
            dice += amount
    if dice < 1 and site < 0 and not tactic.aim:
        terms.append(Term("at least one", 1 - dice))  # hostile ground must not leave them unable to defend
        dice = 1
    if dice < 1:
        cause = f"Aiming at the {tactic.aim}" if tactic.aim else "That"
        raise Refusal(f"{cause} would leave {character.name} no die to roll.")
    for cause, lost in hampering(character, dice) if contest == "physical" else ():
        terms.append(Term(cause, -lost))
        dice -= lost
    if character.seriously_wounded and (left := when_seriously_wounded(dice, contest)) < dice:
        terms.append(Term("Seriously Wounded", left - dice))
        dice = left
    limits.check(dice, limits.POOL, "dice in a pool")
    reading = reading_for(settings, combat=purpose == COMBAT)
    rolled = [cliche, *map(character.cliche, tactic.boost)] if character.effects else ()
    effects = tuple(filter(None, map(effect_id, rolled)))
    pool = Pool(dice, cliche.sides)
    return Roll(character.who, purpose, pool, reading, tuple(terms), about=effects, plus=tactic.plus, overt=True)


def opposed_roll(settings: Settings, who: Who | None, purpose: str, pool: Pool, *, combat: bool = False) -> Roll:
    """Builds one side's roll of dice that are no cliché's. House rules apply, but they make no Mishap."""
    return Roll(who, purpose, pool, _house_reading(settings, combat=combat) if pool.dice else TOTAL, overt=True)


def reading_for(settings: Settings, *, combat: bool = False) -> Reading:
    """How a cliché's dice are read."""
    reading = _house_reading(settings, combat=combat)
    return _WITH_MISHAPS.get(reading, reading) if settings.ironsides else reading


def _house_reading(settings: Settings, *, combat: bool) -> Reading:
    if combat and settings.highest_die:
        return HIGHEST
    if settings.best_of_set:
        return BEST_OF_SET
    return BOXCARS if settings.boxcars else EXPLODING if settings.exploding_dice else TOTAL


def _site_dice(character: Character, cliche: Cliche, contest: Contest) -> int:
    return (
        site_dice(character.devotion.footing, cliche.faith, spiritual_combat=contest == "spiritual")
        if cliche.faith
        else 0
    )


def _gear_dice(character: Character, cliche: Cliche, contest: Contest, use: Use | None) -> list[tuple[str, int]]:
    if not (character.gear and any(item.bonus for item in character.gear)):
        return []
    weapon = character.weapon_with(cliche, use) if use and contest == "physical" else None
    return [
        (item.name, item.bonus)
        for item in character.gear_in_use
        if item.serves in (None, cliche.id) and (item.weapon is None or item is weapon)
    ]
