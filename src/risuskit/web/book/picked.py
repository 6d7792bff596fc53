"""What the GM has picked out on a page, and the command that would make each kind of thing of it."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.campaign.views import SceneView
from risuskit.commands.books.making import sheets_of
from risuskit.commands.books.marks import meet, read_places, write_places
from risuskit.commands.books.taking import Kind, Take, take_command
from risuskit.commands.parsing.lines import read_number
from risuskit.limits import NUMBER
from risuskit.parts.places import Place
from risuskit.readers.book.passages import places_of
from risuskit.readers.book.selection import selection_of
from risuskit.readers.book.suggestions import FoundScene, Selection
from risuskit.readers.names import tagged
from risuskit.readers.statblock.markup import literal
from risuskit.refusal import Refusal
from risuskit.web.book.opening import Reading, book_of, reading
from risuskit.web.server.seat_request import SeatRequest

_BARE, _SPARSE = 0.05, 0.15
"""The share of a box that words cover. Below the first it is a picture, though its labels may read as a table."""
_SMALL = 0.12
"""The share of its page below which an upright picture is more likely a portrait than a map."""
_HEADING_WORDS, _STAT_BLOCK_WORDS = 6, 60


class Picked(NamedTuple):
    book: Reading
    places: tuple[Place, ...]
    selection: Selection
    kinds: list[Kind]
    """What it could become, the likeliest first."""
    scene: SceneView | None
    """The one that it would go in."""

    def command(self, kind: Kind) -> Take:
        """Returns the command as it is first offered. A picture is cut only when it is run."""
        chosen, command = self.selection, take_command(kind, self.book.kept.id, self.places, self.book.findings)
        if self.scene and kind not in ("scene", "table", "portrait"):
            command = replace(command, scene=tagged(self.scene.title, self.scene.id))
        match kind, chosen.characters:
            case "character", [who]:
                return replace(command, name=who.name, text=who.text, count=who.count)
            case "character", [_, *_]:
                heads = [_as_typed(who.name) + (f" x{who.count}" if who.count > 1 else "") for who in chosen.characters]
                blocks = [f"Name: {head}\n{who.text}" for head, who in zip(heads, chosen.characters, strict=True)]
                return replace(command, text="\n\n".join(blocks))
            case "character" | "aloud", _:
                return replace(command, text=chosen.text)
            case "table", _:
                return replace(command, name=chosen.title, text=chosen.table or chosen.text)
            case "scene", _:
                heading = self._heading()
                return replace(command, name=heading.title if heading else chosen.title, text=self._prose(heading))
            case "handout", _ if not self.is_picture:
                return replace(command, name=chosen.title, text=chosen.text)
        return command

    @property
    def is_picture(self) -> bool:
        return self.kinds[0] in ("map", "portrait")

    def _heading(self) -> FoundScene | None:
        return next((one for one in self.book.findings.scenes if meet([one.place], self.places)), None)

    def _prose(self, heading: FoundScene | None) -> str:
        """A heading that is picked by itself brings all that stands under it."""
        is_alone = heading and len(self.selection.text.split()) <= len(heading.title.split()) + _HEADING_WORDS
        return heading.text if heading and is_alone else self.selection.text


def picked(request: SeatRequest) -> Picked:
    """Reads what was picked: a suggestion, a run of words from `first` to `last`, or else the box that is `at`."""
    book, places = reading(request, book_of(request)), read_places(request.get("at"))
    if not places:
        raise Refusal("Drag a box on the page first.")
    scene = next((one for one in request.snapshot.view.scenes if str(one.id) == request.get("open")), None)
    if request.get("suggested"):
        return _suggested(request, book, scene)
    page = book.pdf.page(places[0].page)
    words = [word for line in page.lines for word in line]
    if request.get("first"):
        first, last = (read_number(request.get(end), "A word's number", 0, NUMBER, int) for end in ("first", "last"))
        if not (words := words[first : last + 1]):
            raise Refusal("There are no such words on that page.")
        places, selection, inked = places_of(words), selection_of(words, page), 1.0
    else:
        selection = book.pdf.selection(places[0])
        inked = sum(word.place.area for word in words if places[0].holds(word.place)) / places[0].area
    box = places[0]
    is_portrait = box.bottom - box.top >= box.right - box.left and box.area < _SMALL * page.width * page.height
    pictures: list[Kind] = ["portrait", "map"] if is_portrait else ["map", "portrait"]
    headings = zip(book.findings.scenes, book.standing.scenes, strict=True)
    has_heading = any(meet([one.place], places) for one, mark in headings if mark is None)
    has_words = bool(selection.text.strip())
    # What a scan says can be typed beside it, and a scene that is made there has its place in the book.
    kinds: list[Kind] = _for_words(selection, has_heading) if has_words else ["scene", "character"]
    is_picture = not has_words or inked < (_BARE if selection.characters or selection.table else _SPARSE)
    kinds = [*pictures, "handout", *kinds] if is_picture else [*kinds, *pictures]
    return Picked(book, places, selection, list(dict.fromkeys(kinds)), scene)


def _as_typed(name: str) -> str:
    """Returns a name as a stat block has it, with marks round it only if it would otherwise be misread."""
    with suppress(Refusal):
        if sheets_of("", f"Name: {name}\nClichés: Cook (1)") == sheets_of(name, "Clichés: Cook (1)"):
            return name
    return literal(name)


def _for_words(selection: Selection, has_heading: bool) -> list[Kind]:
    length = len(selection.text.split())
    likely: dict[Kind, object] = {
        "table": selection.table,
        "scene": has_heading and not (selection.characters and length <= _STAT_BLOCK_WORDS),
        "character": any(one.is_sure or length <= _STAT_BLOCK_WORDS for one in selection.characters),
        "aloud": length > _HEADING_WORDS,
    }
    first = [kind for kind, is_likely in likely.items() if is_likely]
    return [*first, "scene", "handout", "character", "aloud", "table"]


def _suggested(request: SeatRequest, book: Reading, scene: SceneView | None) -> Picked:
    book.pdf.wait()
    book, wanted = reading(request, book.kept), (request.get("suggested"), request.get("at"))
    one = next((one for one in book.suggestions() if (one.kind, write_places(one.places)) == wanted), None)
    if one is None:
        raise Refusal("Nothing is suggested there. Drag a box round it instead.")
    if one.mark and one.mark.things and not request.seat_session.has_run(request.id):
        raise Refusal(f"{one.mark.name} has been taken from there already.")
    if isinstance(one.found, FoundScene):
        return Picked(book, one.places, Selection("", one.name), ["scene"], None)
    index = book.findings.characters.index(one.found)
    headings = zip(book.findings.scenes, book.standing.scenes, strict=True)
    above = [mark.things[0] for heading, mark in headings if mark and mark.things and index in heading.cast]
    scene = next((home for home in request.snapshot.view.scenes if home.id in above[-1:]), scene)
    return Picked(book, one.places, Selection(one.found.text, one.name, (one.found,)), ["character"], scene)
