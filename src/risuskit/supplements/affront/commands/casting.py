"""Casting a spell."""

from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.fights import take_turn_to_cast_or_shoot
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.magic.spellcasting import Caster
from risuskit.commands.parsing.declare import Group, Purposeful
from risuskit.commands.parsing.names import bearers_named, one_character
from risuskit.dice.dealer import Dealer
from risuskit.refusal import Refusal
from risuskit.supplements.affront.commands.design import LASTS, Design
from risuskit.supplements.affront.rules import resolving
from risuskit.supplements.affront.rules.difficulty import (
    band,
)


class CastAffront(Purposeful, tag="affront"):
    """Cast a spell built from aspects.

    risus affront Merlin --name Fireball --on Troll --range ranged --damage maim --affront 2 --resist
    """

    tip = "`spell affront` prices it first."
    dice_order = "the spell, the caster's check, the Affront, the failure table, each resistance"

    caster: Caster
    design: Annotated[Design, Group()] = Design()

    player = "caster"
    builds = True

    def check_design(self, campaign: Campaign) -> None:
        self.design.check(campaign)

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        magician = one_character(campaign, self.caster)
        design, aimed = self.design.sized_up(campaign, magician), self.design.aimed  # before any fight that it starts
        victims = bearers_named(campaign, aimed.on) if design.is_hostile else []
        if not take_turn_to_cast_or_shoot(
            campaign, ask, magician, victims, secret=aimed.secret, prepared=design.concentration
        ):
            return {}
        attempt, targets = design.aimed.begin(campaign, self.caster)
        caster, spell = attempt.character, design.spell(campaign.settings)
        unnamed = "Summon Servant" if design.summons else "Unnamed Spell"
        effect = design.aimed.effect(campaign, caster, "affront", unnamed, LASTS[design.time])
        left = resolving.protecting(effect, design.protection, instant=design.instant)
        fitted = [(target, design.payload.fitted(left, target)) for target in targets]
        dispelled = design.dispelled(campaign)
        if design.harm and not design.aimed.on:
            raise Refusal("Say who the spell harms, with --on.")
        works = resolving.cast(campaign, ask, spell, attempt, effect)
        if works and dispelled:
            for bearer, old in dispelled:
                resolving.dispel(campaign, ask, spell, caster, bearer, old)
        elif works and design.summons:
            name, _ = FreeNames(campaign, in_view=True).take(resolving.being_called(effect))
            being = replace(effect, dice=design.payload.strength or design.summon)
            resolving.summon(campaign, ask, spell, caster, being, name)
        elif works:
            for target, landing in fitted:
                resolving.strike(campaign, ask, spell, caster, target, landing)
        return {"difficulty": spell.difficulty, "band": band(spell.difficulty), "works": works}
