"""Looking at characters, in the campaign or in a file."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated

from msgspec import Struct

from risuskit.campaign.building import objections, warnings_of
from risuskit.campaign.character_views import CharacterView, view_character
from risuskit.campaign.hooks import hooks_of
from risuskit.campaign.part_views import view_effect
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import CampaignView, view_campaign
from risuskit.commands.characters.free_names import FreeNames
from risuskit.commands.characters.stat_blocks import characters_from, check_nothing_rolled, read_stat_blocks
from risuskit.commands.keeping.files import NamedSource
from risuskit.commands.parsing.declare import Group, Opt, Query, arg
from risuskit.commands.parsing.names import one_character, some_characters
from risuskit.events import Happened
from risuskit.events.fights import OVER_BUDGET
from risuskit.readers.characters import one_line, sheet_of, word_cast
from risuskit.readers.statblock.read import read_sheets, read_unrated_group
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.creation import budget_of
from risuskit.rules.settings import Settings
from risuskit.wording.events import word
from risuskit.wording.phrases import counted
from risuskit.wording.report import Line, Report
from risuskit.wording.values import word_effect

Shown = CampaignView | CharacterView | list[CharacterView]


class Show(Query[Shown], tag="show"):
    """Show a character's sheet or, with no name, everyone at a glance.

    risus show Rudy --json
    """

    who: Annotated[str, arg("A character or group.", "side", hint="")] = ""

    reads_story = True

    def tells_turn(self) -> bool:
        return not self.who

    def answer(self, campaign: Campaign) -> Report[Shown]:
        if not self.who:
            return _at_a_glance(campaign)
        characters = some_characters(campaign, self.who)
        views = [view_character(character, campaign) for character in characters]
        return Report(views if len(views) > 1 else views[0], _sheets(campaign, characters))


class ReadSheet(Query[list[CharacterView]], tag="sheet"):
    """Read stat blocks and show what they say, touching no campaign.

    risus sheet party.txt --json
    risus sheet --text "Rudy: Ninja (3), Cajun Chef (3)"
    """

    source: Annotated[NamedSource, Group()] = NamedSource()
    text: Annotated[str, Opt("The stat blocks themselves.")] = ""

    ignores_campaign = True

    def answer(self, campaign: Campaign) -> Report[list[CharacterView]]:
        self.source.check_read()
        characters = [character for _, character in read_stat_blocks(self.text, FreeNames(), count(1).__next__, None)]
        return Report([view_character(character, campaign) for character in characters], _sheets(campaign, characters))


class BudgetView(Struct, frozen=True):
    name: str
    spent: int
    allowed: int
    unit: str
    warnings: list[str]

    @property
    def is_over(self) -> bool:
        return self.spent > self.allowed

    @property
    def left(self) -> str:
        """What there is still to spend, in words."""
        left, unit = self.allowed - self.spent, {"dice": "die", "points": "point"}[self.unit]
        return f"{counted(abs(left), unit)} {'left' if left > 0 else 'over'}" if left else f"All {self.unit} spent"


class Budget(Query[list[BudgetView]], tag="budget"):
    """Count stat blocks against the creation budget, adding nobody.

    risus budget "Rudy: Ninja (4), Cajun Chef (3), Poet [2]"
    """

    text: Annotated[str, arg("One or more stat blocks.")]

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[list[BudgetView]]:
        rows, lines = [], []
        for _, character in read_stat_blocks(self.text, FreeNames(), count(1).__next__, campaign.settings):
            row, warnings = _budget(character, campaign.settings)
            rows.append(row)
            lines += [Line("headline", f"{row.name}: {row.spent} {row.unit} of {row.allowed}"), *warnings]
        return Report(rows, lines)


class Preview(Query[list[tuple[CharacterView, BudgetView]]]):
    """For a page: stat blocks as `add` would take them, with the names that they would get. It counts their dice itself."""

    text: Annotated[str, arg("One or more stat blocks.")]
    sided: Annotated[bool, Opt("They are given a side, so a name needs no cliché.")] = False
    by_player: Annotated[bool, Opt("A player is adding them, so the warnings are what the GM would be asked.")] = False

    def answer(self, campaign: Campaign) -> Report[list[tuple[CharacterView, BudgetView]]]:
        from risuskit.commands.adventures.shelf import asked_for  # `show` need not wait for it

        text = found[0].text if (found := asked_for(campaign, self.text)) else self.text
        try:
            sheets = read_sheets(text)
        except Refusal:
            if not (self.sided and (unrated := read_unrated_group(text))):
                raise
            sheets = [unrated[0]]
        cast = characters_from(sheets, FreeNames(campaign, in_view=True), count(1).__next__, campaign.settings)
        previews = []
        for sheet, one in cast:
            faults = warnings_of(one, campaign.settings)
            if self.by_player:
                check_nothing_rolled(sheet)
                faults = [fault.event for fault in objections(one, campaign.settings)]
            budget = BudgetView(one.name, *budget_of(one, campaign.settings), beyond_the_count(faults))
            previews.append((view_character(one, campaign), budget))
        return Report(previews, [])


class BudgetOf(Query[BudgetView]):
    """For a page: how someone at the table stands against the creation budget."""

    who: Annotated[str, arg("The character.", "character")]

    def answer(self, campaign: Campaign) -> Report[BudgetView]:
        return Report(*_budget(one_character(campaign, self.who), campaign.settings))


def beyond_the_count(faults: Sequence[Happened]) -> list[str]:
    """Words the faults in a sheet, but for those that a count of its dice shows."""
    said = {kind.key for kind in OVER_BUDGET.values()}
    return [line.text for line in word([one for one in faults if one.what not in said])]


def _budget(character: Character, settings: Settings) -> tuple[BudgetView, list[Line]]:
    warnings = word(warnings_of(character, settings))
    return BudgetView(character.name, *budget_of(character, settings), [line.text for line in warnings]), warnings


def _side(campaign: Campaign, character: Character) -> list[str]:
    """Words their side, or nothing for a hero, or for a foe of whom nobody has said anything."""
    side, shown = campaign.side_of(character), campaign.shown_side_of(character)
    if character.hero or character.seems == "unknown" or (side, character.allegiance, shown) == ("foe", None, None):
        return []
    return [side if side == shown else f"{side}, shown as {shown}" if shown else f"{side}, side not shown"]


def _status(campaign: Campaign, character: Character) -> list[str]:
    marked = [character.cliche(id).name for id in character.stance.inappropriate]
    return [
        *_side(campaign, character),
        *character.conditions,
        *(view_character(character, campaign).seen_harm if character.veil is not None else []),
        *(["numbers hidden"] if character.veil is not None else ["hidden"] if character.secret else []),
        *(["walk-on"] if character.walk_on else [] if character.is_in(campaign.staged) else ["off stage"]),
        *([f"spare dice {character.stance.spare}"] if character.stance.spare else []),
        *[f"{one.name} {one.amount}, secret" for one in character.counters if one.secret],
        *[f"{name} is inappropriate" for name in marked],
        *[f"no tools for {cliche.name}" for cliche in character.shaped if cliche.tools != "ready"],
        *[status for hooks in hooks_of(character) for status in hooks.status(character)],
        *([f"at {campaign.bearer(footing.site).name}"] if (footing := character.devotion.footing) else []),
        *[word_effect(view_effect(character, effect, campaign.clock)) for effect in character.effects],
    ]


def _sheets(campaign: Campaign, characters: list[Character]) -> list[Line]:
    lines: list[Line] = []
    for character in characters:
        sheet = character.name if character.veil is not None else write_sheet(sheet_of(character))
        name, *rest = sheet.rstrip().split("\n")
        lines += [Line("plain", ""), Line("headline", name), *[Line("plain", line) for line in rest]]
        if status := _status(campaign, character):
            lines.append(Line("aside", f"As things stand: {'; '.join(status)}"))
        lines += [
            Line("aside", text) for hooks in hooks_of(character) for text in hooks.footnotes(character, campaign.clock)
        ]
    return lines[1:]


def _at_a_glance(campaign: Campaign) -> Report[CampaignView]:
    view, lines = view_campaign(campaign), []
    if view.scene:
        lines.append(Line("heading", view.scene.title))
    if view.fight:
        title = f"{view.fight.name}: " if view.fight.name else ""
        lines.append(
            Line("headline", f"{title}Round {view.fight.round} of a fight ({' and '.join(view.fight.contests)}).")
        )
        lines += [Line("working", f"At stake: {view.fight.stakes}")] if view.fight.stakes else []
        for pair in view.fight.pairs:
            first, second = (campaign.characters[id].name for id in (pair.first, pair.second))
            lines.append(Line("working", f"Between {first} and {second} it is {pair.contest}."))
        if view.fight.hail:
            lines.append(Line("working", f"Hail lies in {counted(view.fight.hail, 'layer')}."))
        lines += [Line("working", f"To come off at the end of the round: {spell}.") for spell in view.fight.spells]
    for slow in view.slow_contests:
        lines.append(
            Line(
                "working",
                f"Round {slow.round} of a slow contest ({slow.contest}): {', '.join(one.name for one in slow.members)}.",
            )
        )
    lines += [Line("plain", f"{one.name}: {one.amount}{' (secret)' if one.secret else ''}") for one in view.tracks]
    off_stage = campaign.off_stage()
    for character in [one for one in campaign.characters.values() if one.id not in off_stage]:
        status = "".join(f" · {condition}" for condition in _status(campaign, character))
        lines.append(
            Line(
                "aside" if character.out else "plain",
                ": ".join(filter(None, [character.name, one_line(character)])) + status,
            )
        )
    for team in view.teams:
        leader, *helpers = team.members
        vengeance = " · vengeance" if team.vengeance else ""
        lines.append(Line("aside", f"{team.name}: {leader} leads {', '.join(helpers)}{vengeance}"))
    if off_stage:
        waiting = word_cast((one.name, one.group) for one in view.characters if one.off_stage)
        lines.append(Line("aside", f"Off stage: {waiting}"))
    return Report(view, lines or [Line("aside", 'Nobody is here yet. Try: add "Rudy: Ninja (3), Cajun Chef (3)"')])
