"""Casting each kind of spell."""

from typing import Annotated

from risuskit.campaign.fights import take_turn_to_cast_or_shoot
from risuskit.campaign.state import Campaign
from risuskit.commands.magic.spellcasting import Caster
from risuskit.commands.parsing.declare import Group, Purposeful
from risuskit.commands.parsing.names import bearers_named, one_character
from risuskit.dice.dealer import Dealer
from risuskit.supplements.casting_call.commands import designs
from risuskit.supplements.casting_call.rules.casting import cast, check_reach


class Cast(Purposeful):
    caster: Caster
    design: designs.Design

    def check_design(self, campaign: Campaign) -> None:
        self.design.factors(campaign.settings)

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        caster, aimed = one_character(campaign, self.caster), self.design.aimed
        victims = bearers_named(campaign, aimed.on) if self.design.is_hostile else []
        if not take_turn_to_cast_or_shoot(campaign, ask, caster, victims, secret=aimed.secret):
            return {}
        design, factors = self.design, self.design.factors(campaign.settings)
        attempt, targets = design.aimed.begin(campaign, self.caster)
        check_reach(factors, attempt.character, targets)
        works = cast(campaign, ask, design.spell(campaign, factors, attempt.character, targets), attempt, targets)
        return {"tn": factors.target_number, "works": works, **design.details()}


class Transmute(Cast, tag="transmute"):
    """Turn an object into something else. It is touch and lasting unless told.

    risus transmute Merlin --pounds 250 --change similar-state --object rock --into cheese
    """

    design: Annotated[designs.Transmuting, Group()]

    player = "caster"


class ShiftShape(Cast, tag="shapeshift"):
    """Turn one cliché into another, which is lower until the spell ends.

    risus shapeshift Merlin --change same-type --into "Goblin Mage"
    """

    design: Annotated[designs.Shapeshifting, Group()]

    player = "caster"


class ControlBody(Cast, tag="body"):
    """Raise or lower a cliché for physical tasks, or heal dice lost to wounds.

    risus body Merlin --name Claws --by 2 --cliche brawler
    """

    design: Annotated[designs.BodyControl, Group()]

    player = "caster"


class ControlMind(Cast, tag="mind"):
    """Raise or lower a cliché for mental tasks, or heal dice lost in a mental contest.

    risus mind Merlin --on Meg --by 2 --heal
    """

    design: Annotated[designs.MindControl, Group()]

    player = "caster"


class Divine(Cast, tag="divine"):
    """Sense the past, the future or somewhere far. Its duration is how far off in time.

    risus divine Merlin --name "Who is in the tower?" --reach unknown --scope complex --impact average
    """

    design: Annotated[designs.Divining, Group()]

    player = "caster"


class Weave(Cast, tag="weave"):
    """Any other spell, from its five factors. One that is not given is 0.

    risus weave Merlin --name Shield --nature guarding --scope ordinary --duration melee --impact moderate --strength 2
    """

    design: Annotated[designs.Weaving, Group()]

    player = "caster"
