"""Taking everything that is sure from a book, as one entry."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from msgspec import DecodeError, json
from msgspec.structs import asdict, replace

from risuskit.campaign.books import view_book
from risuskit.campaign.entities import Book
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.files import LoadResult
from risuskit.commands.adventures.plan import Plan
from risuskit.commands.adventures.reporting import tell_load, tell_plan
from risuskit.commands.books.keeping import as_name, book_named, check_parts, kept_book
from risuskit.commands.books.making import gather, make_characters, make_scene, put_mark, sheet_found
from risuskit.commands.books.marks import is_sound
from risuskit.commands.books.standing import standing
from risuskit.commands.evening.notes import new_note
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.lines import printable
from risuskit.dice.dealer import Dealer
from risuskit.events import Happened
from risuskit.events.keeping import ADDED
from risuskit.events.prep import DOUBTED, LEFT_IN_THE_BOOK, NOTHING_FOUND, PARTLY_READ
from risuskit.readers.book.suggestions import Findings, FoundCharacter, FoundScene
from risuskit.readers.names import shortened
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
        after = standing(campaign, book, findings)
        if left := sum(mark is None for mark in (*after.characters, *after.scenes)):
            ask.tell(LEFT_IN_THE_BOOK, suggestions=counted(left, "suggestion"))
        return asdict(LoadResult(book.title, plan.items, is_first)) | {"book": None if self.preview else book.id}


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
        self._standing = standing(campaign, book, findings)
        self.made = Counter[str]()
        """How many of each noun."""
        self.faults: list[str] = []
        """Why each character that seemed sure could not be made."""

    def run(self) -> None:
        campaign, stood = self._campaign, self._standing
        for one in stood.implied:
            put_mark(campaign, self._book, one.kind, one.places, one.things)
        if not stood.was_loaded:
            self._take_opening()
        homes: dict[int, int] = {}
        for scene, mark in zip(self._findings.scenes, stood.scenes, strict=True):
            ids = mark.things if mark else self._take_scene(scene)
            homes |= {member: id for id in ids for member in scene.cast}  # so a room comes before its chapter
        had = {id for mark in stood.scenes if mark for id in mark.things}
        for at, (found, mark) in enumerate(zip(self._findings.characters, stood.characters, strict=True)):
            if mark and at in homes and homes[at] not in had:
                gather(campaign, homes[at], [mark])
            elif found.is_sure and not mark:
                self._take_character(found, homes.get(at))

    def _take_character(self, found: FoundCharacter, scene: int | None) -> None:
        try:
            sheet = sheet_found(found, self._campaign.settings)
        except Refusal as refusal:
            self.faults.append(f"page {found.places[0].page}. {refusal}")
            return
        if self._plan.decide("add", "character", found.name, in_file=str(sheet.count or "")):
            ids = make_characters(self._campaign, self._ask, [sheet], scene)
            put_mark(self._campaign, self._book, "character", found.places, ids)
            self.made["character"] += len(ids)

    def _take_opening(self) -> None:
        text, title = printable(self._findings.opening).strip(), self._book.title
        is_open = not any(mark.kind == "introduction" for mark in view_book(self._campaign, self._book).marks)
        if text and is_open and self._plan.decide("add", "introduction", title):
            self._campaign.put(note := replace(new_note(self._campaign), kind="introduction", title=title, text=text))
            put_mark(self._campaign, self._book, "introduction", (), [note.id])
            self.made["introduction"] += 1

    def _take_scene(self, found: FoundScene) -> list[int]:
        title = as_name(found.title, f"Page {found.place.page}")
        if not (found.is_sure and self._plan.decide("add", "scene", title)):
            return []
        order = [one.place for one in self._findings.scenes if one.place.page == found.place.page]
        scene = make_scene(self._campaign, self._book, found.place, title, printable(found.text), order)
        put_mark(self._campaign, self._book, "scene", [found.place], [scene.id])
        self.made["scene"] += 1
        return [scene.id]
