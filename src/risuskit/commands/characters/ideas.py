"""Help for someone who is making a hero: clichés to choose from, or a whole hero."""

from collections.abc import Sequence
from hashlib import blake2b
from itertools import cycle
from typing import Annotated

from risuskit import limits, supplements
from risuskit.campaign.state import Campaign
from risuskit.commands.evening.drawing import tables_of
from risuskit.commands.parsing.declare import Query, arg
from risuskit.readers.statblock.sheet import Sheet, SheetCliche
from risuskit.readers.statblock.words import fold
from risuskit.readers.statblock.write import write_sheet
from risuskit.readers.tables.people import FOLK
from risuskit.readers.tables.shipped import CLICHES, HOOKS, rows_of
from risuskit.rules.core.growth import DIE, budget
from risuskit.rules.settings import Settings
from risuskit.wording.report import Line, Report

OWN_LIST = "Clichés"
"""The table that takes the place of our list. Like any table, players know of it only if it is public."""
_SPREAD = (4, 3, 2, 2)


def ideas_in(campaign: Campaign) -> tuple[str, ...]:
    if own := tables_of(campaign).get(fold(OWN_LIST)):
        return tuple({fold(row.text): row.text for row in own.rows if row.text}.values())
    people = supplements.people_of(campaign.settings.preset)
    return rows_of(people.CLICHES if people else CLICHES)


class Ideas(Query[tuple[str, ...]], tag="ideas"):
    """List clichés for a new hero: the rows of the campaign's public table called Clichés, or else ours.

    risus ideas
    """

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[tuple[str, ...]]:
        ideas = ideas_in(campaign)
        return Report(ideas, [Line("plain", idea) for idea in ideas])


class Surprise(Query[Sheet], tag="surprise"):
    """Make up a hero who keeps to the campaign's budget, adding nobody.

    risus surprise 42
    """

    number: Annotated[int, arg("Any number. Each gives a different hero.")] = 1

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[Sheet]:
        ideas, folk = self._shuffled(ideas_in(campaign))[: limits.CLICHES], FOLK[campaign.settings.names]
        sheet = Sheet(
            " ".join(self._shuffled(rows_of(names))[0] for names in (folk.forenames, folk.surnames)),
            tuple(map(SheetCliche, ideas, _ratings(campaign.settings))),
            hooks=(self._shuffled(rows_of(HOOKS))[0],),
        )
        return Report(sheet, [Line("plain", line) for line in write_sheet(sheet).splitlines()])

    def _shuffled(self, words: Sequence[str]) -> list[str]:
        """Orders words by the number alone, since a query has no dice."""
        return sorted(words, key=lambda word: blake2b(f"{self.number} {word}".encode()).digest())


def _ratings(settings: Settings) -> list[int]:
    """Shares out all the dice of a hero with a Hook, the highest first."""
    _, allowed, unit = budget(
        (), settings.creation_points, hook=True, tale=False, lucky_shots=0, questing_dice=0, sidekick_dice=0
    )
    left, ratings = allowed // DIE if unit == "points" else allowed, []
    for share in cycle(_SPREAD):
        if not left:
            break
        ratings.append(min(left, max(1, share + settings.creation_cap - _SPREAD[0])))
        left -= ratings[-1]
    return sorted(ratings, reverse=True)
