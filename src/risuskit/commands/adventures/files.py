"""The commands that load an adventure, and write one out."""

from typing import Annotated

from msgspec import Struct

from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.gathering import gathered
from risuskit.commands.adventures.loading import Loading
from risuskit.commands.declare import Action, Group, Opt, Query, arg
from risuskit.commands.files import Source
from risuskit.commands.shelf import shelf_of
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import DOUBTED
from risuskit.refusal import Refusal
from risuskit.text.adventure.read import read_adventure
from risuskit.text.adventure.write import write_adventure
from risuskit.text.report import Line, Report


class AdventureSource(Source, frozen=True):
    file: Annotated[str, arg("A Markdown file, a PDF or a zip, or - for standard input.", "file")] = ""


class Load(Action, tag="load"):
    """Load an adventure: its scenes, heroes, shelf, tables, counters, handouts and rules. It can be undone.

    Loading it again brings what has changed in it, and heals nobody.

    risus load eel-market.md
    risus load adventure.pdf
    """

    source: Annotated[AdventureSource, Group()] = AdventureSource()
    text: Annotated[str, Opt("The adventure itself.")] = ""
    picture: Annotated[
        tuple[str, ...], Opt("NAME=PATH: a picture that the campaign has, for a path in the text.", repeatable=True)
    ] = ()
    doubt: Annotated[tuple[str, ...], Opt("A line of a PDF to list as not read.", repeatable=True)] = ()

    may_be_idle = True
    dice_order = "each rolled number of characters, from the top"

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        self.source.check_read()
        pictures = {path: name for name, _, path in (pair.partition("=") for pair in self.picture)}
        if not all(map(campaign.has_picture, pictures.values())):
            raise Refusal("The campaign has no such picture.")
        Loading(campaign, ask, read_adventure(self.text, shelf_of(campaign)), pictures).run()
        for text in self.doubt:
            ask.tell(DOUBTED, text=text)


class Written(Struct, frozen=True):
    text: str
    pictures: list[str]
    """The files that it names. Each is a picture's name in the campaign, and an ending."""


class WriteOut(Query[Written], tag="adventure"):
    """Write the campaign's prep out as an adventure, which loads back the same. Everyone in it is unhurt.

    risus adventure
    risus adventure eel-market.md
    """

    file: Annotated[str, arg("Where to, with its pictures beside it. By default it is printed.", "file")] = ""

    watcher = False

    def answer(self, campaign: Campaign) -> Report[Written]:
        if self.file:
            raise Refusal("Only the command line can write a file. The Prep page has it to download.")
        text = write_adventure(adventure := gathered(campaign))
        return Report(Written(text, adventure.pictures()), [Line("plain", text.rstrip())])
