"""Wards and Injuries."""

from collections.abc import Sequence

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Choice
from risuskit.events import Who
from risuskit.events.fights import SEEN_WOUNDED
from risuskit.parts.wizardry import Ward
from risuskit.rules.character import Character
from risuskit.rules.random_tables import outcome_on
from risuskit.rules.settings import Settings
from risuskit.supplements.wizard_violence.events import ROUTED, SEEN_SPARED, UNTOUCHABLE, WARD_IS
from risuskit.supplements.wizard_violence.rules import tables
from risuskit.supplements.wizard_violence.rules.contests import warding_bonus


def _pick_ward(ask: Ask, owner: Character, forward: Sequence[str]) -> Ward:
    wards = owner.wizardry.wards
    if named := [ward for ward in wards if ward.name in forward]:
        return named[0]
    return wards[ask.choose(Choice(owner.who, "ward", tuple(ward.name for ward in wards)))]


def _break(ask: Ask, owner: Character, broken: Ward) -> Character:
    """Breaks a ward, which clears the fractures of every other."""
    ask.tell(WARD_IS["broken"], owner.who, ward=broken.name)
    return owner.with_wizardry(
        wards=tuple(replace(ward, fractures=0) for ward in owner.wizardry.wards if ward is not broken)
    )


def warding_roll(
    ask: Ask, settings: Settings, owner: Character, caster: Character, forward: Sequence[str] = ()
) -> Character:
    """Makes a Warding roll. Whatever it does to the ward, the spell is stopped."""
    ward = _pick_ward(ask, owner, forward)
    bonus = warding_bonus(caster.wizardry.rank, ward.fractures)
    outcome = outcome_on(ask, settings, tables.WARDING, owner.who, bonus, against=caster.who)
    if outcome == "broken":
        return _break(ask, owner, ward)
    ask.tell(WARD_IS[outcome], owner.who, ward=ward.name)
    cracked = replace(ward, fractures=ward.fractures + (outcome == "fractured"))
    return owner.with_wizardry(wards=tuple(cracked if one is ward else one for one in owner.wizardry.wards))


def injury_roll(
    ask: Ask, settings: Settings, victim: Character, bonus: int = 0, result: str = "", against: Who | None = None
) -> Character:
    wizardry = victim.wizardry
    if wizardry.spirit is None:
        table, bonus = tables.INJURY, bonus + tables.PER_INJURY * wizardry.injuries
    elif wizardry.spirit.untouchable:
        ask.tell(UNTOUCHABLE, victim.who)
        return victim
    else:
        table = tables.DAIMON if wizardry.spirit.daimon and not result else tables.SPIRIT_INJURY
    harm = outcome_on(ask, settings, table, victim.who, bonus, result, against=against)
    if harm == "fine":
        ask.tell(SEEN_SPARED, victim.who)
    return suffer(ask, victim, harm)


def suffer(ask: Ask, victim: Character, harm: str) -> Character:
    wizardry = victim.wizardry
    if harm == "fine" or (wizardry.spirit and wizardry.spirit.untouchable):
        return victim
    ask.tell(SEEN_WOUNDED, victim.who)
    if harm == "injury":
        return victim.with_wizardry(injuries=wizardry.injuries + 1)
    if wizardry.spirit:
        return victim.with_wizardry(spirit=replace(wizardry.spirit, downs=wizardry.spirit.downs + 1))
    return victim.with_wizardry(down=True)


def spell_strikes(
    ask: Ask, settings: Settings, victim: Character, caster: Character, forward: Sequence[str] = (), result: str = ""
) -> Character:
    """A Warding roll or, with no ward left, an Injury roll."""
    if victim.wizardry.wards:
        return warding_roll(ask, settings, victim, caster, forward)
    return injury_roll(ask, settings, victim, caster.wizardry.rank, result, caster.who)


def routed(ask: Ask, victim: Character, forward: Sequence[str]) -> Character:
    """Takes a ward, or deals an Injury, for losing a Clash by 3 or more, before anything is rolled."""
    ask.tell(ROUTED, victim.who, cost="a ward" if victim.wizardry.wards else "an Injury")
    return (
        _break(ask, victim, _pick_ward(ask, victim, forward))
        if victim.wizardry.wards
        else suffer(ask, victim, "injury")
    )


def after_the_fight(ask: Ask, settings: Settings, character: Character, result: str = "") -> Character:
    wizardry = character.wizardry
    if wizardry.down and not (wizardry.critical or character.dead):
        bonus = tables.PER_INJURY * wizardry.injuries
        outcome = outcome_on(ask, settings, tables.AFTER_THE_FIGHT, character.who, bonus, result)
        character = character.with_wizardry(down=outcome != "recovers", critical=outcome == "critical")
        character = replace(character, dead=outcome == "dead")
    if wizardry.chant is not None:
        character = character.with_wizardry(chant=None)
    if wizardry.spirit and wizardry.spirit.obedience != "none":
        character = character.with_wizardry(spirit=wizardry.spirit.with_obedience("none"))
    return character


def made_whole(character: Character) -> Character:
    if spirit := character.wizardry.spirit:
        spirit = replace(spirit, downs=0, lost=(), daimon=spirit.daimon and replace(spirit.daimon, burnt=0))
    return character.with_wizardry(injuries=0, down=False, critical=False, spirit=spirit)
