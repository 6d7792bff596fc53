"""Setting someone's age."""

from typing import Annotated

from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.dice.dealer import Dealer
from risuskit.limits import YEARS, check
from risuskit.parts.time import Clock
from risuskit.readers.names import tidy_name
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.supplements.ironsides.commands.wounds import Several, living
from risuskit.supplements.ironsides.events import (
    AGE_LEVEL,
    AGE_PLANNED,
    AGE_SET,
    AGED_BY,
)
from risuskit.supplements.ironsides.rules.ageing import (
    UNSTATED_AGE,
    age_of,
    aged_by,
    given_level,
    given_years,
    with_age,
)


class SetAge(Action, tag="age"):
    """Give someone's age, or add to it. They make every Age check that they pass over.

    risus age Werner 44
    risus age Werner --by 10
    risus age Werner --level 1 --name "Stiff Joints"
    """

    who: Several
    years: Annotated[int | None, arg("Their age.", high=YEARS)] = None
    by: Annotated[
        int | None, Opt(f"Years to add. Someone of no stated age starts from {UNSTATED_AGE}.", high=YEARS)
    ] = None
    no_checks: Annotated[bool, Opt("Make no checks.", gm=True)] = False
    level: Annotated[int | None, Opt("Set their Age level by hand.", high=100, gm=True)] = None
    name: Annotated[str, Opt("What their Age is called, as a Calling.")] = ""
    next: Annotated[int | None, Opt("The age at which their next level comes.", high=YEARS, gm=True)] = None

    player = "who"
    edits_sheet = True

    def run(self, campaign: Campaign, ask: Dealer) -> dict[str, object]:
        if (self.years, self.by, self.level, self.next) == (None,) * 4 and not self.name:
            raise Refusal(
                "Give an age, or --by, --level, --name or --next.", Remedy("{} says how old someone is.", "show")
            )
        for character in living(campaign, self.who):
            character = self._aged(campaign.clock, ask, character)
            campaign.put(character)
        return {"next_level": age_of(character).next_level}

    def _aged(self, clock: Clock, ask: Dealer, character: Character) -> Character:
        if self.name:
            character = with_age(character, name=tidy_name(self.name))
        if self.name or self.level is not None:
            level = character.age_level if self.level is None else self.level
            ask.tell(AGE_LEVEL, character.who, name=age_of(character).name, level=level)
        if self.years is not None:
            ask.tell(AGE_SET, character.who, years=self.years)
            # A level given with the age already accounts for the years lived.
            checks = not self.no_checks and self.level is None
            unplanned = character if self.level is None else with_age(character, level=0)
            character = given_years(ask, unplanned, self.years, clock, checks=checks)
        if self.level is not None:
            character = given_level(ask, character, self.level)
        if self.by and not character.dead:
            ask.tell(AGED_BY, character.who, years=self.by)
            years = age_of(character).years
            years = (UNSTATED_AGE if years is None else years) + self.by
            check(years, YEARS, "years of age")
            if self.no_checks:
                character = given_years(ask, character, years, clock, checks=False)
            else:
                character = aged_by(ask, character, self.by, clock)
        if self.next is not None:
            age = age_of(character)
            if not age.level or age.years is None or self.next <= age.years:
                raise Refusal("--next is a later age, for someone who has an age and an Age level.")
            ask.tell(AGE_PLANNED, character.who)
            character = with_age(character, next_level=self.next)
        return character
