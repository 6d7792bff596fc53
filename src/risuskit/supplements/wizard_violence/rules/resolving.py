"""Wizard Violence's spells taking effect, at once or at the end of their round."""

from msgspec.structs import replace

from risuskit.campaign.entities import Fight
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.parts.declared import Declared
from risuskit.supplements.wizard_violence.events import (
    CASTER_FALLEN,
    CASTER_LEFT,
    HAIL_LIES,
    NOBODY_PRESENT,
    SPELL_LOST,
    TARGET_GONE,
    WORKS_SPELL,
)
from risuskit.supplements.wizard_violence.rules import duels, grimoire
from risuskit.supplements.wizard_violence.rules.targets import is_beyond_harm


def resolve(campaign: Campaign, ask: Ask, spell: Declared) -> None:
    """A slow spell is lost if its caster falls before it comes off."""
    caster = campaign.characters.get(spell.caster)
    if caster is None or caster.out:
        ask.tell(CASTER_FALLEN if caster else CASTER_LEFT, caster.who if caster else None, spell=spell.name)
        return
    if spell.kind not in ("hex", "command"):
        ask.tell(WORKS_SPELL, caster.who, spell=spell.name)
    if spell.kind == "hail" and campaign.fight:
        campaign.put(replace(campaign.fight, hail=campaign.fight.hail + 1))
        ask.tell(HAIL_LIES, layers=campaign.fight.hail)
    elif not spell.targets:
        ask.tell(NOBODY_PRESENT, caster.who)
    for id in spell.targets:
        caster, target = campaign.characters[spell.caster], campaign.characters.get(id)
        if spell.kind == "hex" and caster.out:  # a Clash with an earlier target felled them
            ask.tell(CASTER_FALLEN, caster.who, spell=spell.name)
            return
        if target is None or is_beyond_harm(target):
            ask.tell(TARGET_GONE, caster.who, target.who if target else None, spell=spell.name)
        elif spell.kind == "hex":
            campaign.put(*duels.hex(ask, campaign.settings, spell, caster, target))
        elif spell.kind == "command":
            campaign.put(duels.command(ask, caster, target))
        else:
            campaign.put(grimoire.work(ask, campaign.settings, spell, caster.wizardry.rank, target))


def resolve_all(campaign: Campaign, ask: Ask, fight: Fight) -> None:
    """At the end of the round, in the order declared."""
    for spell in fight.spells:
        resolve(campaign, ask, spell)


def lose_all(ask: Ask, fight: Fight) -> None:
    for spell in fight.spells:
        ask.tell(SPELL_LOST, spell=spell.name)
