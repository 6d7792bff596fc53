"""A spell's difficulty, with its odds."""

from math import isclose
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit.campaign.state import Campaign
from risuskit.commands.magic.spellcasting import PriceSpell, TermView, itemised, rolled_with
from risuskit.commands.parsing.declare import Group
from risuskit.dice.ask import Roll
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings
from risuskit.supplements.affront.commands.design import Design
from risuskit.supplements.affront.odds import affront_odds
from risuskit.supplements.affront.rules.difficulty import (
    band,
)
from risuskit.wording.report import Chance, Line, Report, percent, possible


def _first_resistance(
    campaign: Campaign, settings: Settings, design: Design, caster: Character
) -> tuple[Roll, int] | None:
    """The first resistance roll that play would make, and its number. Targets that play refuses are refused."""
    for target in design.aimed.known_targets(campaign, caster):
        design.payload.cliche_on(target)
    spell = design.spell(settings)
    resisting = design.resisting(campaign, caster, spell)
    rolls = [spell.resistance.attempt(one).roll(settings, "resistance") for one in resisting]
    return (rolls[0], spell.resistance.target_number) if rolls else None


class AffrontPrice(Struct, frozen=True):
    """A spell's difficulty, then its `AffrontOdds`."""

    difficulty: int
    by_aspects: int
    band: str
    terms: list[TermView]
    affront: int
    fizzles: float
    works: float
    tires: float
    fails: float
    lands: float

    def chances(self) -> list[Chance]:
        outcomes = possible(
            Chance("Works", self.works),
            Chance("Works, and tires", self.tires),
            Chance("Fizzles", self.fizzles),
            Chance("Backfires", self.fails, feared=True),
        )
        unresisted = isclose(self.lands, self.works + self.tires)
        return outcomes if unresisted else outcomes + possible(Chance("Gets past resistance", self.lands))


class PriceAffront(PriceSpell[AffrontPrice], tag="spell affront"):
    """A spell's difficulty and band, with the chance of each outcome.

    risus spell affront --range area --time scene --transformation 1 --concentration
    risus spell affront --range ranged --damage deadly --affront 2 --caster 3d6
    """

    design: Annotated[Design, Group()] = Design()

    def answer(self, campaign: Campaign) -> Report[AffrontPrice]:
        settings = self.under.settings(campaign)
        caster = self.magician(campaign, settings)
        design = self.design.sized_up(campaign, caster)
        terms = design.terms(settings)
        difficulty, (items, lines) = sum(term.amount for term in terms), itemised(terms)
        resistance = _first_resistance(campaign, settings, design, caster)
        odds = affront_odds(settings, design.aimed.attempt(caster), difficulty, design.affront, resistance)
        outcomes = {
            "works": odds.works,
            "works and tires": odds.tires,
            "backfires": odds.fails,
            "fizzles": odds.fizzles,
        }
        chances = ", ".join(f"{outcome} {percent(chance)}" for outcome, chance in outcomes.items() if chance)
        against = f"against Affront {design.affront}" if design.affront else "with no Affront"
        rolled = rolled_with(design.aimed.attempt(caster), settings)
        lines += [Line("working", f"Cast with {rolled}")] if rolled else []
        lines += [Line("working", f"{caster.name}, {against}: {chances}")]
        if resistance and (resister := resistance[0].who):
            lines.append(Line("working", f"It gets past {resister.name}'s resistance too: {percent(odds.lands)}"))
        elif (design.resist or design.resist_tn) and (design.aimed.on or design.summon):
            lines.append(Line("aside", "Nobody that it reaches gets a resistance roll."))
        elif design.resist or design.resist_tn:
            lines.append(Line("aside", "Name a target for the chance of getting past their resistance."))
        by_aspects = sum(term.amount for term in replace(design, difficulty=None).terms(settings))
        also = f" (its aspects add up to {by_aspects})" if by_aspects != difficulty else ""
        data = AffrontPrice(difficulty, by_aspects, band(difficulty), items, design.affront, *odds)
        price = f"Difficulty {difficulty}: {band(difficulty)}"
        return Report(data, [Line("headline", price + also), *lines], data.chances(), footnote=rolled, price=price)
