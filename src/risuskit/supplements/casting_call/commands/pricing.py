"""The target number of each kind of spell, with the caster's chance."""

from typing import Annotated

from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Group
from risuskit.commands.spellcasting import PriceSpell, itemised
from risuskit.odds.rolls import success
from risuskit.rules.spellcasting import SPELL
from risuskit.supplements.casting_call.commands import designs
from risuskit.text.report import Line, Report, percent


class Price(PriceSpell):
    design: designs.Design

    def answer(self, campaign: Campaign) -> Report:
        settings = self.under.settings(campaign)
        factors, caster = self.design.factors(settings), self.magician(campaign, settings)
        self.design.check_castable(campaign, factors, caster)
        chance = success(self.design.aimed.attempt(caster).roll(settings, SPELL), factors.target_number)
        (items, lines), details = itemised(factors.terms), self.design.details()
        lines += [Line("working", f"{what.replace('_', ' ').capitalize()}: {value}") for what, value in details.items()]
        lines += [Line("working", f"{caster.name} casts it: {percent(chance)}")]
        data = {"tn": factors.target_number, "terms": items, "success": chance, **details}
        return Report(data, [Line("headline", f"Target number {factors.target_number}"), *lines])


class PriceTransmutation(Price, tag="spell transmute"):
    """Casting Call: price a transmutation. It is touch and lasting unless told.

    risus spell transmute --pounds 250 --change similar-state
    """

    design: Annotated[designs.Transmuting, Group()]


class PriceShapeshift(Price, tag="spell shapeshift"):
    """Casting Call: price a shapeshift.

    risus spell shapeshift --change same-type --reach personal --duration melee
    """

    design: Annotated[designs.Shapeshifting, Group()]


class PriceBodyControl(Price, tag="spell body"):
    """Casting Call: price a spell of Body Control.

    risus spell body --by 2 --reach personal --duration melee
    """

    design: Annotated[designs.BodyControl, Group()]


class PriceMindControl(Price, tag="spell mind"):
    """Casting Call: price a spell of Mind Control.

    risus spell mind --by -1 --reach touch --duration lasting
    """

    design: Annotated[designs.MindControl, Group()]


class PriceDivination(Price, tag="spell divine"):
    """Casting Call: price a divination.

    risus spell divine --reach unknown --scope complex --duration lasting --impact average
    """

    design: Annotated[designs.Divining, Group()]


class PriceWeave(Price, tag="spell weave"):
    """Casting Call: price any spell from its five factors.

    risus spell weave --reach touch --scope 2 --duration melee --nature attacking --impact average
    """

    design: Annotated[designs.Weaving, Group()]
