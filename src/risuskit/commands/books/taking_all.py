"""Taking everything that is sure from a book, as one entry."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import DecodeError, json
from msgspec.structs import asdict, replace

from risuskit.campaign.books import view_book
from risuskit.campaign.entities import Book
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.files import LoadResult
from risuskit.commands.adventures.plan import Plan
from risuskit.commands.adventures.reporting import tell_load, tell_plan
from risuskit.commands.books.earlier_loads import earlier_load
from risuskit.commands.books.keeping import as_name, book_named, check_parts, kept_book
from risuskit.commands.books.making import gather, make_characters, make_scene, put_mark, sheet_found
from risuskit.commands.books.marks import is_sound, standing
from risuskit.commands.evening.notes import new_note
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.lines import printable
from risuskit.dice.dealer import Dealer
from risuskit.events import Happened
from risuskit.events.keeping import ADDED
from risuskit.events.prep import DOUBTED, LEFT_IN_THE_BOOK, NOTHING_FOUND, PARTLY_READ
from risuskit.readers.book.suggestions import Findings
from risuskit.readers.names import shortened, tagged
from risuskit.readers.statblock.sheet import Sheet
from risuskit.refusal import Refusal
from risuskit.wording.phrases import counted


class TakeAll(Action, tag="take-all"):
    """Take every character and scene that is sure from a book, but for those taken or dismissed already.

    The Prep page has a button for it, and `load` does it with a PDF. Both work out what was found.

    risus take-all Eels --found "{""title"": ""Eels""}" --preview
    """

    book: Annotated[str, arg("The book's title.", hint="")]
    found: Annotated[str, Opt("What was found in it, as JSON.")]
    part: Annotated[
        tuple[str, ...], Opt("For a new book: a part of its PDF that was sent with it.", repeatable=True)
    ] = ()
    warning: Annotated[str, Opt("Why some of the book could not be read, to pass on.")] = ""
    preview: Annotated[bool, Opt("Only list what it would take, and change nothing.")] = False
    accept: Annotated[tuple[str, ...], Opt("The code of an item to take, as all are by default.", repeatable=True)] = ()
    reject: Annotated[tuple[str, ...], Opt("The code of an item to leave in the book.", repeatable=True)] = ()

    may_be_idle = True

    def is_secret(self) -> bool:
        return True

    def run(self, campaign: Campaign, ask: Dealer) -> Mapping[str, object]:
        findings, plan = _read_findings(self.found), Plan(self.accept, self.reject)
        if self.preview:
            campaign, dealer = campaign.copy(), Dealer(lambda sides: 1)
        else:
            check_parts(campaign, self.part)
            dealer = ask
        book = kept_book(campaign, dealer, self.book, self.part) if self.part else book_named(campaign, self.book)
        is_first, taker = not view_book(campaign, book).marks, _Taker(campaign, dealer, book, findings, plan)
        taker.run()
        # The count stands for a line about each of what may be hundreds.
        ask.events[:] = [one for one in ask.events if not (isinstance(one, Happened) and one.what == ADDED.key)]
        if self.preview:
            tell_plan(ask, book.title, plan.items)
        else:
            plan.check_answers()
            tell_load(ask, book.title, plan.items, taker.made)
        if self.warning:
            ask.tell(PARTLY_READ, text=self.warning)
        if not (findings.characters or findings.scenes):
            ask.tell(NOTHING_FOUND)
        for fault in taker.faults:
            ask.tell(DOUBTED, text=shortened(fault))
        after = standing(findings, view_book(campaign, book).marks)
        if left := sum(mark is None for mark in (*after.characters, *after.scenes)):
            ask.tell(LEFT_IN_THE_BOOK, suggestions=counted(left, "suggestion"))
        return asdict(LoadResult(book.title, plan.items, is_first)) | {"book": None if self.preview else book.id}


def taking_all(book: int, findings: Findings) -> TakeAll:
    return TakeAll(tagged("Book", book), write_findings(findings))


def write_findings(findings: Findings) -> str:
    """Writes findings for `take-all`, without the words of the doubts, which the journal has no need to keep."""
    characters = tuple(
        replace(one, name=printable(one.name), text=printable(one.text), other_names=())
        if one.is_sure
        else replace(one, name="", text="", other_names=())
        for one in findings.characters
    )
    scenes = tuple(replace(one, text=printable(one.text) if one.is_sure else "") for one in findings.scenes)
    return json.encode(replace(findings, characters=characters, scenes=scenes)).decode()


def _read_findings(text: str) -> Findings:
    try:
        findings = json.decode(text, type=Findings)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(f"What was found could not be read: {shortened(str(error))}.") from None
    places = [*[one.place for one in findings.scenes], *[place for one in findings.characters for place in one.places]]
    has_cast = all(0 <= at < len(findings.characters) for one in findings.scenes for at in one.cast)
    if not (has_cast and all(map(is_sound, places)) and all(one.places for one in findings.characters)):
        raise Refusal("What was found names a place or a character that cannot be.")
    return findings


class _Taker:
    """Takes a book's opening, then its scenes, and then its characters into those."""

    def __init__(self, campaign: Campaign, ask: Dealer, book: Book, findings: Findings, plan: Plan) -> None:
        self._campaign, self._ask, self._book, self._findings, self._plan = campaign, ask, book, findings, plan
        self._marks = view_book(campaign, book).marks
        self._standing = standing(findings, self._marks)
        self.made = Counter[str]()
        """How many of each noun."""
        self.faults: list[str] = []
        """Why each character that seemed sure could not be made."""

    def run(self) -> None:
        campaign, findings, sheets = self._campaign, self._findings, self._open_sheets()
        titles = {
            at: as_name(one.title, f"Page {one.place.page}")
            for at, one in enumerate(findings.scenes)
            if not self._standing.scenes[at]
        }
        earlier = earlier_load(campaign, self._book, findings.title or self._book.title, sheets, titles)
        if not earlier.is_found:
            self._take_opening()
        homes: dict[int, int] = {}
        for at, scene in enumerate(findings.scenes):
            mark = self._standing.scenes[at]
            ids: Sequence[int] = mark.things if mark else ()
            if at in earlier.scenes:
                put_mark(campaign, self._book, "scene", [scene.place], ids := earlier.scenes[at].ids)
            elif not mark and scene.is_sure and self._plan.decide("add", "scene", titles[at]):
                ids = [self._take_scene(at, titles[at])]
            homes |= {member: id for id in ids for member in scene.cast}  # so a room comes before its chapter
        had = {id for mark in self._standing.scenes if mark for id in mark.things}
        for member, home in homes.items():
            if home not in had:
                gather(campaign, home, [self._standing.characters[member]])
        for at, sheet in sheets.items():
            found = findings.characters[at]
            if known := earlier.characters.get(at):
                put_mark(campaign, self._book, known.kind, found.places, known.ids)
            elif self._plan.decide("add", "character", found.name, in_file=str(sheet.count or "")):
                ids = make_characters(campaign, self._ask, [sheet], homes.get(at))
                put_mark(campaign, self._book, "character", found.places, ids)
                self.made["character"] += len(ids)

    def _open_sheets(self) -> dict[int, Sheet]:
        sheets = {}
        for at, one in enumerate(self._findings.characters):
            if one.is_sure and not self._standing.characters[at]:
                try:
                    sheets[at] = sheet_found(one, self._campaign.settings)
                except Refusal as refusal:
                    self.faults.append(f"page {one.places[0].page}. {refusal}")
        return sheets

    def _take_opening(self) -> None:
        text, title = printable(self._findings.opening).strip(), self._book.title
        is_open = not any(mark.kind == "introduction" for mark in self._marks)
        if text and is_open and self._plan.decide("add", "introduction", title):
            self._campaign.put(note := replace(new_note(self._campaign), kind="introduction", title=title, text=text))
            put_mark(self._campaign, self._book, "introduction", (), [note.id])
            self.made["introduction"] += 1

    def _take_scene(self, at: int, title: str) -> int:
        found = self._findings.scenes[at]
        order = [one.place for one in self._findings.scenes if one.place.page == found.place.page]
        scene = make_scene(self._campaign, self._book, found.place, title, printable(found.text), order)
        put_mark(self._campaign, self._book, "scene", [found.place], [scene.id])
        self.made["scene"] += 1
        return scene.id
