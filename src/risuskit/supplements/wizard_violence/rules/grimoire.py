"""The rituals, and the eight effects of the 9th Sigil, on one target at a time."""

from risuskit.dice.ask import Ask
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.dice.pool import Pool
from risuskit.parts.effects import Effect, Whereabouts
from risuskit.parts.spell import LIGHTNING_ROLLS, STAR_ROLLS, DeclaredSpell, SigilEffect
from risuskit.parts.time import DAY, HOUR, MINUTE, Clock
from risuskit.parts.wizardry import MOST_WARDS, Ward
from risuskit.rules.carrying import part_with
from risuskit.rules.character import Character
from risuskit.rules.effects import lay, lift
from risuskit.rules.random_tables import outcome_on
from risuskit.rules.settings import Settings
from risuskit.supplements.wizard_violence.events import (
    CAUGHT,
    CHANT_BEGINS,
    NO_CURSES,
    NO_REGALIA,
    OBJECT_IS,
    RITES,
    WARD_LOWERED,
    WARDED,
)
from risuskit.supplements.wizard_violence.rules.harm import spell_strikes
from risuskit.supplements.wizard_violence.rules.tables import OBJECT

_ROLLS = {"lightning": LIGHTNING_ROLLS, "stars": STAR_ROLLS, "earthquake": 1, "hurricane": 1, "banishing": 1}
CARRIES: dict[SigilEffect, Whereabouts] = {"hurricane": "away", "waterspout": "aloft"}
HAMPERS: dict[SigilEffect, int] = {"earthquake": 1, "elements": 2}
"""The dice that being thrown down or held costs, which is our ruling."""
_REGALIA = ("ring", "pendant")
SUNSET = 18 * HOUR
NIGHT = 12 * HOUR


def begin_chant(ask: Ask, magician: Character) -> Character:
    rounds = ask.roll(magician.who, "rounds of chanting", Pool(1)).value
    ask.tell(CHANT_BEGINS, magician.who, rounds=rounds)
    ask.tell(RITES["chant"], magician.who)
    words = [word for item in magician.gear for word in item.name.casefold().split()]
    if not all(any(word.startswith(thing) for word in words) for thing in _REGALIA):
        ask.tell(NO_REGALIA, magician.who)
    return magician.with_wizardry(chant=rounds)


def next_sunrise(clock: Clock) -> int:
    """Returns when a rite that waits for the next sunset is over."""
    date = clock.date(clock.now)
    of_day = date.hour * HOUR + date.minute * MINUTE + date.second
    return clock.now + (SUNSET - of_day) % DAY + NIGHT


def work(ask: Ask, settings: Settings, spell: DeclaredSpell, caster: Character, target: Character) -> Character:
    if spell.kind == "malqu":
        return _burn_off_curses(ask, target)
    if spell.kind == "destroy":
        return _destroy(ask, settings, spell, target)
    if spell.kind == "elements" and spell.deed == "block":
        return _block(ask, spell, target)
    before = target
    rolls = _ROLLS.get(spell.kind, int(spell.kind == "elements" and spell.deed == "strike"))
    if (spirit := target.wizardry.spirit) and spirit.untouchable and not target.wizardry.wards:
        rolls = min(rolls, 1)  # nothing is rolled, so say why only once
    for _ in range(rolls):
        target = spell_strikes(ask, settings, target, caster, spell.wards, spell.result)
    if spell.mark is None or (spell.kind == "hurricane" and not _put_down(before, target)):
        return target
    return _catch(ask, target, spell.mark)


def _catch(ask: Ask, target: Character, mark: Effect) -> Character:
    """Returns a target caught by the Sigil. Someone who is thrown down twice is no further down."""
    if target.untouchable:
        return target
    ask.tell(CAUGHT, target.who, state=mark.name.lower())
    return target if any(effect.name == mark.name for effect in target.effects) else lay(DefaultsAsk(), target, mark)


def _put_down(before: Character, after: Character) -> bool:
    old, new = before.wizardry, after.wizardry
    return new.spirit.downs > old.spirit.downs if old.spirit and new.spirit else new.down


def _burn_off_curses(ask: Ask, magician: Character) -> Character:
    curses = [effect for effect in magician.effects if effect.is_curse_on(magician.id)]
    if not curses:
        ask.tell(NO_CURSES, magician.who)
    for curse in curses:
        magician = lift(ask, magician, curse)
    return magician


def _destroy(ask: Ask, settings: Settings, spell: DeclaredSpell, holder: Character) -> Character:
    outcome = outcome_on(ask, settings, OBJECT, holder.who, result=spell.result)
    ask.tell(OBJECT_IS[outcome], holder.who, thing=spell.thing)
    carried = [item for item in holder.gear if item.name == spell.thing]
    return part_with(holder, carried[0]) if carried and outcome == "trashed" else holder


def _block(ask: Ask, spell: DeclaredSpell, sheltered: Character) -> Character:
    """Makes an element that blocks into one more ward for the scene, which is our ruling."""
    name, wards = f"Wall of {spell.thing}", sheltered.wizardry.wards
    others = [ward for ward in wards if not (ward.name == name and ward.scene)]
    if len(others) >= MOST_WARDS or any(ward.name == name for ward in others):
        return sheltered  # a passing wall must not push out a ward that lasts
    ask.tell(WARDED, sheltered.who, ward=name)
    return sheltered.with_wizardry(wards=(Ward(name, scene=True), *others))


def walls_fall(ask: Ask, sheltered: Character) -> Character:
    wards = sheltered.wizardry.wards
    if not (walls := [ward for ward in wards if ward.scene]):
        return sheltered
    for wall in walls:
        ask.tell(WARD_LOWERED, sheltered.who, ward=wall.name)
    return sheltered.with_wizardry(wards=tuple(ward for ward in wards if not ward.scene))
