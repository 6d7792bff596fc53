"""Casting each kind of spell."""

from contextlib import suppress
from typing import Annotated, get_args

from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Action, Group
from risuskit.commands.spellcasting import Caster
from risuskit.dice.ask import Choice
from risuskit.dice.dealer import Dealer
from risuskit.dice.every import Silent
from risuskit.parts.effects import Effect
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import lose_in_or_out
from risuskit.rules.effects import Bearer
from risuskit.rules.spellcasting import roll_spell
from risuskit.supplements.casting_call.commands import designs
from risuskit.supplements.casting_call.events import BACKLASHES
from risuskit.supplements.casting_call.rules.factors import MELEE, PERSONAL, Factors
from risuskit.supplements.casting_call.rules.spells import Backlash


class Cast(Action):
    caster: Caster
    design: designs.Design

    def check_design(self, campaign: Campaign) -> None:
        self.design.factors(campaign.settings)

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        design, factors = self.design, self.design.factors(campaign.settings)
        attempt, targets = design.aimed.begin(campaign, self.caster)
        if factors.reach == PERSONAL and [target.id for target in targets] != [attempt.character.id]:
            raise Refusal("At personal reach, a spell can only be cast on its caster.")
        usually = "scene" if factors.duration <= MELEE else "lasting"
        effect = design.aimed.effect(campaign, attempt.character, "casting call", design.title, usually)
        for target in targets:  # a spell that could not land is refused whatever the dice would say
            design.land(Silent(), target, effect, factors)
        caster, works = roll_spell(ask, campaign.settings, attempt, effect, factors.terms, factors.target_number)
        campaign.put(caster)
        if works:
            for target in targets:
                campaign.put(design.land(ask, campaign.bearer(target.id), effect, factors))
        else:
            campaign.put(self._backlash(ask, caster, attempt.tactic.cliche_of(attempt.character).id, effect, factors))
        return {"tn": factors.target_number, "works": works, **design.details()}

    def _backlash(self, ask: Dealer, caster: Character, cliche: int, effect: Effect, factors: Factors) -> Bearer:
        design, kinds = self.design, get_args(Backlash)
        backlash = design.backlash or kinds[ask.choose(Choice(None, "backlash", kinds, caster.who))]
        if backlash == "none":
            return caster
        ask.tell(BACKLASHES[backlash], caster.who)
        if backlash == "dice":
            return lose_in_or_out(caster, cliche, design.backlash_dice, "other")
        if backlash == "tools":
            return caster.with_cliche(replace(caster.cliche(cliche), tools="missing"))
        with suppress(Refusal):
            return design.land(ask, caster, effect, factors)
        return design.on_first_cliche().land(ask, caster, effect, factors)


class Transmute(Cast, tag="transmute"):
    """Turn an object into something else. It is touch and lasting unless told.

    risus transmute Merlin --pounds 250 --change similar-state --object rock --into cheese
    """

    rule_set = "Casting Call"

    design: Annotated[designs.Transmuting, Group()]

    player = "caster"


class ShiftShape(Cast, tag="shapeshift"):
    """Turn one cliché into another, which is lower until the spell ends.

    risus shapeshift Merlin --change same-type --into "Goblin Mage"
    """

    rule_set = "Casting Call"

    design: Annotated[designs.Shapeshifting, Group()]

    player = "caster"


class ControlBody(Cast, tag="body"):
    """Raise or lower a cliché for physical tasks, or heal dice lost to wounds.

    risus body Merlin --name Claws --by 2 --cliche brawler
    """

    rule_set = "Casting Call"

    design: Annotated[designs.BodyControl, Group()]

    player = "caster"


class ControlMind(Cast, tag="mind"):
    """Raise or lower a cliché for mental tasks, or heal dice lost in a mental contest.

    risus mind Merlin --on Meg --by 2 --heal
    """

    rule_set = "Casting Call"

    design: Annotated[designs.MindControl, Group()]

    player = "caster"


class Divine(Cast, tag="divine"):
    """Sense the past, the future or somewhere far. Its duration is how far off in time.

    risus divine Merlin --name "Who is in the tower?" --reach unknown --scope complex --impact average
    """

    rule_set = "Casting Call"

    design: Annotated[designs.Divining, Group()]

    player = "caster"


class Weave(Cast, tag="weave"):
    """Any other spell, from its five factors. One that is not given is 0.

    risus weave Merlin --name Shield --nature guarding --scope simple --duration melee --impact moderate --strength 2
    """

    rule_set = "Casting Call"

    design: Annotated[designs.Weaving, Group()]

    player = "caster"
