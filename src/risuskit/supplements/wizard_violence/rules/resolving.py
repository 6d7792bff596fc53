"""Wizard Violence's spells taking effect, at once or at the end of their round."""

from msgspec.structs import replace

from risuskit.campaign.entities import Fight
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.parts.spell import DeclaredSpell
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings
from risuskit.supplements.wizard_violence.events import (
    CASTER_FALLEN,
    CASTER_LEFT,
    HAIL_LIES,
    NOBODY_PRESENT,
    RITES,
    TARGET_GONE,
    WORKS_SPELL,
)
from risuskit.supplements.wizard_violence.rules import duels, grimoire
from risuskit.supplements.wizard_violence.rules.targets import as_a_spirit, as_they_were, is_beyond_harm


def resolve(campaign: Campaign, ask: Ask, spell: DeclaredSpell) -> None:
    """Makes a declared spell take effect. A slow one is lost if its caster has fallen."""
    caster = campaign.characters.get(spell.caster)
    if caster is None:
        ask.tell(CASTER_LEFT, spell=spell.name)
        return
    if caster.out:
        ask.tell(CASTER_FALLEN, caster.who, spell=spell.name)
        return
    if spell.kind not in ("hex", "command"):
        ask.tell(WORKS_SPELL, caster.who, spell=spell.name)
    if spell.kind in RITES:
        ask.tell(RITES[spell.kind], caster.who)
    if spell.kind == "hail" and campaign.fight:
        campaign.put(replace(campaign.fight, hail=campaign.fight.hail + 1))
        ask.tell(HAIL_LIES, layers=campaign.fight.hail)
    elif not spell.targets:
        ask.tell(NOBODY_PRESENT, caster.who)
    for id in spell.targets:
        caster, target = campaign.characters[spell.caster], campaign.characters.get(id)
        if caster.out:  # a Clash with an earlier target felled them
            ask.tell(CASTER_FALLEN, caster.who, spell=spell.name)
            return
        if target is None or is_beyond_harm(target):
            ask.tell(TARGET_GONE, caster.who, target.who if target else None, spell=spell.name, about=id)
        else:
            campaign.put(*_reach(ask, campaign.settings, spell, caster, target))


def _reach(ask: Ask, settings: Settings, spell: DeclaredSpell, caster: Character, target: Character) -> list[Character]:
    """Applies a spell to one target, and returns those whom it has changed."""
    if spell.kind == "hex":
        return duels.contested(ask, settings, spell, caster, target, duels.hex_lands)
    if spell.kind == "command":
        return [as_they_were(duels.command(ask, settings, caster, as_a_spirit(target)), target)]
    if target.id == caster.id or spell.deed == "block":
        return [grimoire.work(ask, settings, spell, caster, target)]
    if spell.kind == "banishing":
        caster, spirit = duels.contested(ask, settings, spell, caster, as_a_spirit(target), grimoire.work)
        return [caster, as_they_were(spirit, target)]
    return duels.contested(ask, settings, spell, caster, target, grimoire.work)


def resolve_all(campaign: Campaign, ask: Ask, fight: Fight) -> None:
    """Resolves the waiting spells at the end of the round, in the order declared."""
    for spell in fight.spells:
        with ask.using(spell.rolled):
            resolve(campaign, ask, spell)
