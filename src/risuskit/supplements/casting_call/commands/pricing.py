"""The target number of each kind of spell, with the caster's chance."""

from typing import Annotated

from msgspec import UNSET, Struct, UnsetType

from risuskit.campaign.state import Campaign
from risuskit.commands.magic.spellcasting import PriceSpell, TermView, itemised, rolled_with
from risuskit.commands.parsing.declare import Group
from risuskit.odds.rolls import success
from risuskit.rules.spellcasting import SPELL
from risuskit.supplements.casting_call.commands import designs
from risuskit.wording.report import Chance, Line, Report, percent, possible


class SpellPrice(Struct, frozen=True):
    tn: int
    terms: list[TermView]
    success: float
    dice_lost: int | UnsetType = UNSET
    """For a shapeshift."""


class Price(PriceSpell[SpellPrice]):
    design: designs.Design

    def answer(self, campaign: Campaign) -> Report[SpellPrice]:
        settings = self.under.settings(campaign)
        factors, caster = self.design.factors(settings), self.magician(campaign, settings)
        self.design.check_castable(campaign, factors, caster)
        chance = success(self.design.aimed.attempt(caster).roll(settings, SPELL), factors.target_number)
        (items, lines), details = itemised(factors.terms), self.design.details()
        lines += [Line("working", f"{what.replace('_', ' ').capitalize()}: {value}") for what, value in details.items()]
        rolled = rolled_with(self.design.aimed.attempt(caster), settings)
        lines += [Line("working", f"Cast with {rolled}")] if rolled else []
        lines += [Line("working", f"{caster.name} casts it: {percent(chance)}")]
        data = SpellPrice(factors.target_number, items, chance, **details)
        price, chances = f"Target number {factors.target_number}", possible(Chance("Succeeds", chance))
        return Report(data, [Line("headline", price), *lines], chances, footnote=rolled, price=price)


class PriceTransmutation(Price, tag="spell transmute"):
    """Price a transmutation. It is touch and lasting unless told.

    risus spell transmute --pounds 250 --change similar-state
    """

    design: Annotated[designs.Transmuting, Group()]


class PriceShapeshift(Price, tag="spell shapeshift"):
    """Price a shapeshift.

    risus spell shapeshift --change same-type --reach personal --duration melee
    """

    design: Annotated[designs.Shapeshifting, Group()]


class PriceBodyControl(Price, tag="spell body"):
    """Price a spell of Body Control.

    risus spell body --by 2 --reach personal --duration melee
    """

    design: Annotated[designs.BodyControl, Group()]


class PriceMindControl(Price, tag="spell mind"):
    """Price a spell of Mind Control.

    risus spell mind --by -1 --reach touch --duration lasting
    """

    design: Annotated[designs.MindControl, Group()]


class PriceDivination(Price, tag="spell divine"):
    """Price a divination.

    risus spell divine --reach unknown --scope complex --duration lasting --impact average
    """

    design: Annotated[designs.Divining, Group()]


class PriceWeave(Price, tag="spell weave"):
    """Price any spell from its five factors.

    risus spell weave --reach touch --scope 2 --duration melee --nature attacking --impact average
    """

    design: Annotated[designs.Weaving, Group()]
