"""The commands that load an adventure, and write one out."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from risuskit import limits
from risuskit.campaign.entities import Loaded
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.gathering import gathered
from risuskit.commands.adventures.ledger import shelf_names
from risuskit.commands.adventures.loading import Loader
from risuskit.commands.adventures.plan import Item, Plan
from risuskit.commands.adventures.reporting import tell_load, tell_plan
from risuskit.commands.adventures.shelf import shelf_of
from risuskit.commands.keeping.files import Source
from risuskit.commands.parsing.declare import Action, Group, Opt, Query, arg
from risuskit.dice.dealer import Dealer
from risuskit.events import Happened
from risuskit.events.documents import (
    EMBED_LEFT_OUT,
    ENCODING_GUESSED,
    PAGE_LEFT_OUT,
    PICTURE_OUTSIDE,
    PICTURE_UNREADABLE,
)
from risuskit.events.evening import TABLE_LACKING
from risuskit.events.prep import DOUBTED, PICTURE_MISSING, RULES_KEPT
from risuskit.readers.adventure.adventure import Adventure
from risuskit.readers.adventure.embeds import is_on_the_web
from risuskit.readers.adventure.members import doubts_in
from risuskit.readers.adventure.read import read_adventure
from risuskit.readers.adventure.write import write_adventure
from risuskit.readers.decoding import ENCODINGS
from risuskit.refusal import Refusal
from risuskit.wording.report import Line, Report

_WARNINGS = (RULES_KEPT.key, TABLE_LACKING.key)
"""What a preview passes on from its trial load."""
_LEFT_OUT = {"unreadable": PICTURE_UNREADABLE, "outside": PICTURE_OUTSIDE, "page": PAGE_LEFT_OUT}
_read_once = lru_cache(maxsize=1)(read_adventure)
"""A page previews a load, plans it again at each answer, and then plays it. Nothing changes what was read."""


class AdventureSource(Source, frozen=True):
    file: Annotated[str, arg("A PDF, a Word, Markdown or HTML file or a zip, or - for standard input.", "file")] = ""


class LoadResult(Struct, frozen=True):
    """What a load did, or would do."""

    title: str
    plan: list[Item]
    first: bool
    """The campaign had not loaded this adventure before."""


class Load(Action, tag="load"):
    """Load an adventure: its scenes, heroes, shelf, tables, counters, handouts and rules. It can be undone.

    Loading it again brings what only the file has changed, and heals nobody. Anything else is a question, with a code,
    and is left alone until you accept or reject it. A PDF is kept as a book, and whatever is sure in it is taken.

    risus load eel-market.md
    risus load eel-market.md --preview
    risus load eel-market.md --accept all
    risus load adventure.pdf
    """

    source: Annotated[AdventureSource, Group()] = AdventureSource()
    text: Annotated[str, Opt("The adventure itself.")] = ""
    preview: Annotated[bool, Opt("Only list what it would do, and change nothing.")] = False
    accept: Annotated[
        tuple[str, ...], Opt("The code of an item to take from the file, or all for every question.", repeatable=True)
    ] = ()
    reject: Annotated[
        tuple[str, ...], Opt("The code of an item to keep as it is, or all for every question.", repeatable=True)
    ] = ()
    picture: Annotated[
        tuple[str, ...], Opt("NAME=PATH: a picture that the campaign has, for a path in the text.", repeatable=True)
    ] = ()
    left_out: Annotated[
        tuple[str, ...],
        Opt("WHY=PATH: a file to warn of, as unreadable, outside, page or an encoding.", repeatable=True),
    ] = ()

    may_be_idle = True
    reads_ahead = True
    dice_order = "each rolled number of characters, from the top"

    def read_ahead(self, campaign: Campaign) -> Adventure:
        self.source.check_read()
        return _read_once(self.text, frozenset({*shelf_of(campaign), *shelf_names(campaign.all(Loaded).values())}))

    def run(self, campaign: Campaign, ask: Dealer) -> Mapping[str, object]:
        pictures = {path: name for name, _, path in (pair.partition("=") for pair in self.picture)}
        if not (self.preview or all(map(campaign.has_picture, pictures.values()))):
            raise Refusal("The campaign has no such picture.")
        adventure = self.read_ahead(campaign)
        plan, title = Plan(self.accept, self.reject), adventure.opening.title or "The adventure"
        dealer = Dealer(lambda sides: 1) if self.preview else ask
        loading = Loader(campaign.copy() if self.preview else campaign, dealer, plan)
        loading.run(adventure, pictures)
        if self.preview:
            tell_plan(ask, title, plan.items)
            ask.events += [one for one in dealer.events if isinstance(one, Happened) and one.what in _WARNINGS]
        else:
            plan.check_answers()
            tell_load(ask, title, plan.items, loading.made)
        for text in doubts_in(adventure) if any(one.accepted for one in plan.items) else ():
            ask.tell(DOUBTED, text=text)
        warnings = {path: PICTURE_MISSING for path in adventure.pictures() if path not in pictures}
        warnings |= {path: PICTURE_MISSING if is_on_the_web(path) else EMBED_LEFT_OUT for path in adventure.unplaced}
        for why, _, path in (pair.partition("=") for pair in self.left_out):
            if why in ENCODINGS:
                ask.tell(ENCODING_GUESSED, path=path[: limits.NAME], encoding=ENCODINGS[why])
            else:
                warnings[path] = _LEFT_OUT.get(why, PICTURE_MISSING)
        for path, warning in warnings.items():
            ask.tell(warning, path=path[: limits.NAME])
        return asdict(LoadResult(title, plan.items, loading.is_first))


class WrittenAdventure(Struct, frozen=True):
    text: str
    pictures: list[str]
    """The files that it names. Each is a picture's name in the campaign, and an ending."""


class WriteOut(Query[WrittenAdventure], tag="adventure"):
    """Write the campaign's prep out as an adventure, which loads back the same. Everyone in it is unhurt.

    risus adventure
    risus adventure eel-market.md
    """

    file: Annotated[str, arg("Where to, with its pictures beside it. By default it is printed.", "file")] = ""

    watcher = False

    def answer(self, campaign: Campaign) -> Report[WrittenAdventure]:
        if self.file:
            raise Refusal("Only the command line can write a file. The Prep page has it to download.")
        text = write_adventure(adventure := gathered(campaign))
        return Report(WrittenAdventure(text, adventure.pictures()), [Line("plain", text.rstrip())])
