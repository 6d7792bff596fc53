"""Spirits in a fight: melee, missiles, and what the end of a round does to them and to a chant."""

from msgspec.structs import replace

from risuskit import limits
from risuskit.dice.ask import Ask
from risuskit.dice.pool import Pool
from risuskit.events.magic import LOOKED_UP, ROW_TEXT
from risuskit.rules.character import Character
from risuskit.rules.combat.pools import hampering, opposed_roll
from risuskit.rules.random_tables import in_force, outcome_on
from risuskit.rules.settings import Settings
from risuskit.supplements.wizard_violence.events import (
    CHANT_BROKEN,
    CHANT_ENDS,
    CHANT_GOES_ON,
    LIGHT_BURNS,
    LOOSES,
    MELEE_HARMS,
)
from risuskit.supplements.wizard_violence.rules import tables
from risuskit.supplements.wizard_violence.rules.contests import SURGE, clash_outcome
from risuskit.supplements.wizard_violence.rules.harm import injury_roll, suffer

PERSON_DICE = 2
MIGHTY_FACTOR = 2


def melee_pool(fighter: Character) -> Pool:
    spirit = fighter.wizardry.spirit
    dice = min(limits.POOL, spirit.energy * (MIGHTY_FACTOR if spirit.mighty else 1)) if spirit else PERSON_DICE
    return Pool(dice - sum(lost for _, lost in hampering(fighter, dice)))


def melee(ask: Ask, settings: Settings, first: Character, second: Character, result: str = "") -> list[Character]:
    """Plays a melee. Wards stop only spells, so blows go straight to Injury rolls."""
    rolls = [opposed_roll(settings, one.who, "melee", melee_pool(one), combat=True) for one in (first, second)]
    mine, theirs = (rolled.value for rolled in ask.rolls(rolls))
    table = in_force(settings, tables.MELEE)
    harmed, rout = clash_outcome(table, mine - theirs)
    ask.tell(MELEE_HARMS[harmed], first.who, second.who, first=mine, second=theirs)
    row = table.row(abs(mine - theirs))
    ask.tell(LOOKED_UP[table.origin], first.who, second.who, table=table.spoken, outcome=row.outcome)
    if row.text:
        ask.tell(ROW_TEXT, first.who, second.who, text=row.text)
    return [
        injury_roll(ask, settings, suffer(ask, one, "injury") if rout else one, result=result)
        if harmed in ("both", place)
        else one
        for place, one in (("first", first), ("second", second))
    ]


def evasion(target: Character, hail: int) -> int:
    return (target.wizardry.spirit.evasion if target.wizardry.spirit else 0) + hail


def missile(
    ask: Ask, settings: Settings, shooter: Character, target: Character, hail: int, result: str = ""
) -> Character:
    """Plays a missile. A `result` is of the shot or, taking the hit for granted, of its Injury roll."""
    ask.tell(LOOSES, shooter.who, target.who)
    if result in tables.INJURY.outcomes:
        return injury_roll(ask, settings, target, result=result)
    hit = outcome_on(ask, settings, tables.MISSILE, shooter.who, evasion(target, hail), result) == "hit"
    return injury_roll(ask, settings, target) if hit else target


def round_ends(ask: Ask, character: Character) -> Character:
    chant, spirit = character.wizardry.chant, character.wizardry.spirit
    if chant is not None and character.out:
        ask.tell(CHANT_BROKEN, character.who)
        character = character.with_wizardry(chant=None)
    elif chant:
        ask.tell(CHANT_GOES_ON if chant > 1 else CHANT_ENDS, character.who, rounds=chant - 1)
        character = character.with_wizardry(chant=chant - 1)
    if spirit is None or character.helpless:
        return character
    if spirit.daimon and spirit.daimon.lit and spirit.untouchable:
        ask.tell(LIGHT_BURNS, character.who)
        spirit = replace(spirit, daimon=replace(spirit.daimon, burnt=spirit.daimon.burnt + 1))
    elif not spirit.bound:
        surge = ask.roll(character.who, "Energy", Pool(spirit.energy), SURGE).value
        spirit = replace(spirit, power=min(limits.POOL, spirit.power + surge))
    return character.with_wizardry(spirit=spirit)
