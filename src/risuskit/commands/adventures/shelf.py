"""The shelf: stat blocks that are not in play, and the fresh copies that come from it."""

from functools import cache
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits, supplements
from risuskit.campaign.entities import Shelved
from risuskit.campaign.prep import in_order
from risuskit.campaign.state import Campaign
from risuskit.commands.keeping.files import Source
from risuskit.commands.parsing.declare import Action, Group, Opt, Query, arg
from risuskit.commands.parsing.meanings import pick
from risuskit.dice.dealer import Dealer
from risuskit.dice.notation import read_formula
from risuskit.events.prep import COUNT_ROLLED, SHELVED, UNSHELVED
from risuskit.readers.characters import character_of, ironsides_field, name_of, one_line
from risuskit.readers.names import fold, folded
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import Refusal
from risuskit.rules.any_dice import roll_formula
from risuskit.wording.report import Line, Report

STOCK = 0
"""The id of a stat block that comes with the preset, and is not stored."""


def shelf_of(campaign: Campaign) -> dict[str, Shelved]:
    """Returns the shelf's stat blocks by folded name. A player knows of none."""
    return {fold(one.name): one for one in in_order(campaign, Shelved) if one.id not in campaign.unseen}


@cache
def _stock(preset: str) -> dict[str, Shelved]:
    people = supplements.people_of(preset)
    sheets = read_sheets(people.BESTIARY) if people else []
    return {fold(name_of(sheet)): Shelved(STOCK, name_of(sheet), write_sheet(sheet)) for sheet in sheets}


def bestiary_of(campaign: Campaign) -> dict[str, Shelved]:
    """Returns the shelf, and then those that come with the preset, unless the shelf has one of the same name."""
    shelf = shelf_of(campaign)
    return shelf | {key: one for key, one in _stock(campaign.settings.preset).items() if key not in shelf}


def shelved_named(campaign: Campaign, typed: str) -> Shelved:
    if (stock := bestiary_of(campaign).get(fold(typed))) and stock.id == STOCK:
        raise Refusal(f"{stock.name} comes with the rules. Shelve a stat block of that name to take its place.")
    return pick(typed, [(one.name, one.id, one) for one in shelf_of(campaign).values()], "stat block on the shelf")


def sheet_from(shelved: Shelved) -> Sheet:
    return read_sheets(shelved.text)[0]


def shelve(campaign: Campaign, sheet: Sheet, old: Shelved | None) -> Shelved:
    sheet = replace(sheet, name=name_of(sheet), count=None)
    _summary(sheet)  # which refuses whatever no campaign could take
    limits.check(len(campaign.all(Shelved)) + (old is None), limits.SHELF, "stat blocks on the shelf")
    shelved = replace(old or Shelved(campaign.new_id(), "", ""), name=name_of(sheet), text=write_sheet(sheet))
    campaign.put(shelved)
    return shelved


def _summary(sheet: Sheet) -> str:
    return one_line(character_of(sheet, 0, ironsides=ironsides_field(sheet) is not None))


def rolled_count(ask: Dealer, name: str, count: str) -> int | None:
    """Reads a count such as `3` or `2d6`, or None from nothing. Dice always bring at least one."""
    if count.isdecimal() and len(count) < 10 and int(count):
        return int(count)
    if not count:
        return None
    if count.isdecimal():
        raise Refusal(f"{name} x{count[:20]} is out of range. A count is from 1 to {limits.CHARACTERS:,}.")
    ask.take_lone_numbers_as_totals()
    total = max(1, roll_formula(ask, read_formula(count), "dice for how many", public=False)[0])
    ask.tell(COUNT_ROLLED, name=name, dice=count, count=total)
    return total


def asked_for(campaign: Campaign, typed: str) -> tuple[Shelved, str] | None:
    """Returns the shelved stat block that is typed and the count that goes with it, if it is one."""
    shelf, plain = bestiary_of(campaign), folded(typed)
    if "\n" in typed.strip() or not any(name in plain for name in shelf):
        return None
    from risuskit.readers.adventure.members import reference_in  # slow to load, and most stat blocks name none

    found = reference_in(typed, shelf)
    return (shelf[fold(found[0])], found[1]) if found else None


def from_the_shelf(campaign: Campaign, ask: Dealer, typed: str) -> tuple[Sheet, str] | None:
    """Returns the sheet and the picture of the shelved stat block that is typed, if it is one."""
    if not (found := asked_for(campaign, typed)):
        return None
    shelved, count = found
    return replace(sheet_from(shelved), count=rolled_count(ask, shelved.name, count)), shelved.picture


class Shelve(Action, tag="shelve"):
    """Put stat blocks on the shelf, in place of any with the same names.

    risus shelve "Porter: Heavy Lifter (3), Sulker (2)"
    risus shelve --remove Porter
    """

    tip = '`add "Porter x2d6"` takes fresh copies.'
    text: Annotated[str, arg("One or more stat blocks.")] = ""
    source: Annotated[Source, Group()] = Source()
    replacing: Annotated[str, Opt("The one whose place the first of them takes, under any name.", "shelved")] = ""
    remove: Annotated[str, Opt("One to take off the shelf. Its copies stay.", "shelved")] = ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        self.source.check_read()
        if bool(self.remove) == bool(self.text.strip()):
            raise Refusal("Give some stat blocks, or --remove and a name.")
        if self.remove:
            campaign.drop(removed := shelved_named(campaign, self.remove))
            ask.tell(UNSHELVED, name=removed.name)
            return
        shelf, replaced = shelf_of(campaign), shelved_named(campaign, self.replacing) if self.replacing else None
        for sheet in read_sheets(self.text):
            key = fold(name_of(sheet))
            if replaced and shelf.get(key, replaced) != replaced:
                raise Refusal(f"{shelf[key].name} is on the shelf already.")
            shelf[key], replaced = shelve(campaign, sheet, replaced or shelf.get(key)), None
            ask.tell(SHELVED, name=shelf[key].name)


class ShelvedView(Struct, frozen=True):
    id: int
    """0 for one that comes with the rules."""
    name: str
    summary: str
    text: str
    picture: str


class ShowShelf(Query[list[ShelvedView]], tag="shelf"):
    """List the stat blocks on the shelf, and any that come with the rules.

    risus shelf
    """

    watcher = False

    def answer(self, campaign: Campaign) -> Report[list[ShelvedView]]:
        shelf = bestiary_of(campaign).values()
        views = [ShelvedView(one.id, one.name, _summary(sheet_from(one)), one.text, one.picture) for one in shelf]
        lines = [Line("plain", f"{one.name}: {one.summary}") for one in views]
        return Report(views, lines or [Line("aside", "The shelf is empty.")])
