"""Making characters and scenes from a book, each with its mark."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign import scenes
from risuskit.campaign.books import MarkView, marks_in, places_of_scenes, things_at
from risuskit.campaign.entities import Book, Mark, MarkKind, Scene
from risuskit.campaign.prep import in_order, put_at
from risuskit.campaign.state import Campaign
from risuskit.commands.books.marks import are_alike, meet
from risuskit.commands.characters.roster import Add
from risuskit.commands.characters.stat_blocks import original_of
from risuskit.commands.parsing.lines import printable
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import TAKEN_HIDDEN
from risuskit.parts.character import Allegiance
from risuskit.parts.places import Place
from risuskit.readers.book.suggestions import FoundCharacter
from risuskit.readers.names import fold_title, numbered, shortened
from risuskit.readers.statblock.markup import literal
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.settings import Settings


def marks_at(campaign: Campaign, book: Book, kind: MarkKind, places: Sequence[Place]) -> list[Mark]:
    """Returns the marks of a kind that have these very places."""
    pages = {place.page for place in places}
    near = [one for one in marks_in(campaign, book) if not one.places or one.places[0].page in pages]
    kinds = ("character", "shelved") if kind in ("character", "shelved") else (kind,)
    return [one for one in near if one.kind in kinds and are_alike(one.places, places)]


def put_mark(
    campaign: Campaign, book: Book, kind: MarkKind, places: Sequence[Place], things: Sequence[int], picture: str = ""
) -> None:
    """Marks some places. It replaces a mark there that has nothing left, such as a dismissal."""
    campaign.drop(*[one for one in marks_at(campaign, book, kind, places) if not things_at(campaign, one)])
    campaign.put(Mark(campaign.new_id(), book.id, kind, tuple(places), tuple(things), picture))


def sheets_of(name: str, text: str, count: int = 1) -> list[Sheet]:
    """Reads a stat block whose name is apart from it. With no name, the text may be several whole ones."""
    heading = f"Name: {literal(' '.join(name.split()))}\n" if name.strip() else ""
    try:
        sheets = read_sheets(heading + (text if text.strip() or not heading else "Clichés: none"), 1 - bool(heading))
    except Refusal as refusal:
        raise Refusal(f"{shortened(name)}: {refusal}" if heading else str(refusal)) from None
    return [replace(sheet, count=count) if count > 1 else sheet for sheet in sheets]


def sheet_found(found: FoundCharacter, settings: Settings | None) -> Sheet:
    """Reads a suggestion, and refuses one that could not be made into a character under these rules."""
    sheet = sheets_of(printable(found.name), printable(found.text), found.count)[0]
    limits.check(sheet.count or 1, limits.CHARACTERS, "characters in a campaign")
    original_of(sheet, settings)
    return sheet


def make_characters(
    campaign: Campaign, ask: Dealer, sheets: list[Sheet], scene: int | None, side: Allegiance | None = None
) -> list[int]:
    """Makes characters whom the players do not see yet, unless they are heroes, and returns their ids."""
    if side == "hero":
        return Add(hero=True).bring_in(campaign, ask, None, sheets)
    is_staged = scene is not None and scene == campaign.staged
    ids = Add(side=side, secret=is_staged).bring_in(campaign, ask, (scene,) if scene else (), sheets)
    if is_staged:
        ask.tell(TAKEN_HIDDEN)
    return ids


def make_scene(campaign: Campaign, book: Book, place: Place, title: str, text: str, order: Sequence[Place]) -> Scene:
    """Makes a scene, among the book's others as the book has them. `order` has its page's headings as they are read."""
    limits.check(len(text), limits.TEXT, "characters of text")
    places = {id: one.place for id, one in places_of_scenes(campaign).items() if one.book == book.id}
    others = [(at, places[one.id]) for at, one in enumerate(in_order(campaign, Scene)) if one.id in places]
    titles = {fold_title(one.title) for one in campaign.all(Scene).values()}
    title = next(one for one in numbered(title) if fold_title(one) not in titles)
    scene = replace(scenes.new_scene(campaign, title), text=text.strip())
    campaign.put(scene)
    earlier = next((at for at, other in reversed(others) if _is_read_before(other, place, order)), None)
    if others and earlier != len(campaign.all(Scene)) - 2:  # or it is last, as it should be
        put_at(campaign, scene, others[0][0] if earlier is None else earlier + 1)
    return campaign.all(Scene)[scene.id]


def _is_read_before(one: Place, other: Place, order: Sequence[Place]) -> bool:
    if one.page != other.page:
        return one.page < other.page
    first, second = (next((at for at, known in enumerate(order) if meet([known], [p])), None) for p in (one, other))
    if first is not None and second is not None:
        return first <= second
    are_in_two_columns = one.right <= other.left or other.right <= one.left
    return one.left < other.left if are_in_two_columns else one.top <= other.top


def gather(campaign: Campaign, scene: int, marks: Iterable[MarkView | None]) -> list[Character]:
    """Puts those who were taken at these marks in a new scene, unless the GM has put them somewhere, and returns them."""
    ids = dict.fromkeys(id for mark in marks if mark and mark.kind == "character" for id in mark.things)
    gathered = [replace(campaign.characters[id], scenes=(scene,)) for id in ids if campaign.characters[id].scenes == ()]
    campaign.put(*gathered)
    return gathered
