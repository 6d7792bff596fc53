"""One magician against one target: uncontested spells, Counters, Clashes and commands."""

from collections.abc import Callable

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Choice
from risuskit.dice.pool import Pool
from risuskit.parts.spell import DeclaredSpell, Defence
from risuskit.rules.character import Character
from risuskit.rules.combat.pools import opposed_roll
from risuskit.rules.effects import lay
from risuskit.rules.settings import Settings
from risuskit.supplements.wizard_violence.events import (
    CLASH_HARMS,
    COMMAND_IS,
    COUNTER_FAILS,
    COUNTERS,
    HEXES,
    NO_ANSWERS,
    RANK_GAP,
)
from risuskit.supplements.wizard_violence.rules import contests
from risuskit.supplements.wizard_violence.rules.contests import SPELL_DICE
from risuskit.supplements.wizard_violence.rules.harm import routed, spell_strikes
from risuskit.supplements.wizard_violence.rules.tables import CLASH
from risuskit.supplements.wizard_violence.rules.targets import can_contest

CONTEST = "contest the spell"
_DEFENCES: tuple[Defence, ...] = ("none", "counter", "clash")

Landing = Callable[[Ask, Settings, DeclaredSpell, Character, Character], Character]
"""What a spell does to a target that it reaches, given its caster."""


def contested(
    ask: Ask, settings: Settings, spell: DeclaredSpell, caster: Character, target: Character, lands: Landing
) -> list[Character]:
    """Plays a contested spell, and returns the caster and the target afterwards."""
    defence: Defence = "none"
    if can_contest(target):
        choice = Choice(target.who, CONTEST, _DEFENCES, against=caster.who, spell=spell.name)
        defence = spell.defence or _DEFENCES[ask.choose(choice)]
    if defence == "clash":
        return _clash(ask, settings, spell, caster, target, lands)
    if defence == "counter" and _counter(ask, settings, spell, caster, target):
        return [caster, target]
    if spell.kind == "hex":
        ask.tell(HEXES, caster.who, target.who, spell=spell.name, about=spell.mark.id if spell.mark else None)
    return [caster, lands(ask, settings, spell, caster, target)]


def hex_lands(ask: Ask, settings: Settings, spell: DeclaredSpell, caster: Character, target: Character) -> Character:
    spirit, curse = target.wizardry.spirit, spell.mark
    if curse and not target.wizardry.wards and not (spirit and spirit.untouchable):
        if curse.modifies and curse.modifies not in [cliche.id for cliche in target.callings]:
            curse = replace(curse, modifies=None, dice=0)  # the cliché has gone since the spell was declared
        return lay(ask, target, curse)
    return spell_strikes(ask, settings, target, caster, spell.wards, spell.result)


def _counter(ask: Ask, settings: Settings, spell: DeclaredSpell, caster: Character, target: Character) -> bool:
    answers = spell.answers
    if answers is None:
        answers = sum(
            ask.choose(Choice(None, question, ("no", "yes"), target.who, against=caster.who, spell=spell.name))
            for question in contests.QUESTIONS
        )
    attack, defence = ask.rolls(
        [
            opposed_roll(settings, caster.who, "the spell", SPELL_DICE),
            opposed_roll(settings, target.who, "the Counter", Pool(answers)),
        ]
    )
    bonus = contests.counter_bonus(caster.wizardry.rank, target.wizardry.rank)
    countered = contests.is_countered(attack.value + bonus, defence.value)
    what = COUNTERS if countered else COUNTER_FAILS
    ask.tell(what, target.who, caster.who, spell=spell.name, defence=defence.value, attack=attack.value + bonus)
    _tell_gap(ask, caster, bonus, target)
    if not answers:
        ask.tell(NO_ANSWERS, target.who)
    return countered


def _tell_gap(ask: Ask, magician: Character, bonus: int, rival: Character | None = None) -> None:
    """A gap tells of the rival's Rank too, so it is hidden with the numbers of either."""
    if bonus:
        ask.tell(RANK_GAP, magician.who, rival.who if rival else None, bonus=f"{bonus:+}")


def _clash(
    ask: Ask, settings: Settings, spell: DeclaredSpell, caster: Character, target: Character, lands: Landing
) -> list[Character]:
    pairs = ((caster, target), (target, caster))
    bonuses = [contests.clash_bonus(one.wizardry.rank, other.wizardry.rank) for one, other in pairs]
    rolled = ask.rolls([opposed_roll(settings, one.who, "the Clash", SPELL_DICE) for one in (caster, target)])
    mine, theirs = (result.value + bonus for result, bonus in zip(rolled, bonuses, strict=True))
    harmed, rout = contests.clash_outcome(CLASH, mine - theirs)
    ask.tell(CLASH_HARMS[harmed], caster.who, target.who, first=mine, second=theirs)
    for (one, other), bonus in zip(pairs, bonuses, strict=True):
        _tell_gap(ask, one, bonus, other)
    if harmed in ("both", "first"):
        caster = routed(ask, caster, spell.wards) if rout else caster
        result = "" if spell.kind == "destroy" else spell.result  # which is the object's
        caster = spell_strikes(ask, settings, caster, target, spell.wards, result)
    if harmed in ("both", "second"):
        target = lands(ask, settings, spell, caster, routed(ask, target, spell.wards) if rout else target)
    return [caster, target]


def command(ask: Ask, settings: Settings, caster: Character, target: Character) -> Character:
    spirit = target.wizardry.spirit
    if spirit is None:
        return target
    order, will = ask.rolls(
        [
            opposed_roll(settings, caster.who, "the command", SPELL_DICE),
            opposed_roll(settings, target.who, "Energy", Pool(spirit.energy)),
        ]
    )
    total = order.value + caster.wizardry.rank
    grade = contests.command_grade(total - will.value)
    ask.tell(COMMAND_IS[grade], caster.who, target.who, total=total, energy=will.value)
    _tell_gap(ask, caster, caster.wizardry.rank)
    if grade == "ignored":
        return target
    return target.with_wizardry(spirit=spirit.with_obedience("mighty" if grade == "mighty" else "obeys"))
