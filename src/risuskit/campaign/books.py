"""The books that a campaign keeps, and what has been taken from them."""

from msgspec import Struct

from risuskit.campaign.entities import Book, Mark, MarkKind, Note, OwnTable, Scene, Shelved
from risuskit.campaign.state import Campaign
from risuskit.parts.places import Place
from risuskit.rules.character import Character

Taken = Character | Shelved | Scene | OwnTable | Note
_MAKES: dict[MarkKind, type[Taken]] = {
    "character": Character,
    "shelved": Shelved,
    "scene": Scene,
    "table": OwnTable,
    "aloud": Scene,
    "handout": Note,
    "map": Scene,
    "portrait": Character,
    "introduction": Note,
}


class MarkView(Struct, frozen=True):
    id: int
    kind: MarkKind
    places: tuple[Place, ...]
    things: list[int]
    """The ids of what was made or added to. Text to read aloud and a map have their scene's."""
    name: str
    """What the first of those, or its group, is called now."""
    is_dismissed: bool
    note: int | None = None
    """The number of the note that was made, if one was."""


class BookView(Struct, frozen=True):
    id: int
    title: str
    digest: str
    """It is the same for the same PDF, in any campaign."""
    marks: list[MarkView]
    """Without those whose things have been removed."""


class BookPlace(Struct, frozen=True):
    book: int
    place: Place


def things_at(campaign: Campaign, mark: Mark) -> list[Taken]:
    """Returns what is left of the things that were taken at a mark."""
    known = campaign.all(_MAKES[mark.kind])
    things = [known[id] for id in mark.things if id in known]
    return [one for one in things if not mark.picture or isinstance(one, OwnTable) or one.picture == mark.picture]


def books_in(campaign: Campaign) -> list[Book]:
    return [book for book in campaign.all(Book).values() if not book.removed]


def marks_in(campaign: Campaign, book: Book) -> list[Mark]:
    return [mark for mark in campaign.all(Mark).values() if mark.book == book.id]


def called(thing: Taken) -> str:
    if isinstance(thing, Note):
        return thing.title or f"Note {thing.number}"
    return thing.title if isinstance(thing, Scene) else thing.table.name if isinstance(thing, OwnTable) else thing.name


def view_books(campaign: Campaign) -> list[BookView]:
    return [view_book(campaign, book) for book in books_in(campaign)]


def view_book(campaign: Campaign, book: Book) -> BookView:
    marks = [view_mark(campaign, mark) for mark in marks_in(campaign, book)]
    return BookView(book.id, book.title, book.digest, list(filter(None, marks)))


def view_mark(campaign: Campaign, mark: Mark) -> MarkView | None:
    """Returns None if all that was taken there has been removed."""
    if not (things := things_at(campaign, mark)):
        return None if mark.things else MarkView(mark.id, mark.kind, mark.places, [], "", True)
    first = things[0]
    name = first.group if isinstance(first, Character) and first.group and things[1:] else called(first)
    note = first.number if isinstance(first, Note) else None
    return MarkView(mark.id, mark.kind, mark.places, [one.id for one in things], name, False, note)


def places_of_scenes(campaign: Campaign) -> dict[int, BookPlace]:
    """Returns the place of each scene that was taken from a book, by its id."""
    books = {book.id for book in books_in(campaign)}
    marks = [one for one in campaign.all(Mark).values() if one.kind == "scene" and one.places and one.book in books]
    return {id: BookPlace(mark.book, mark.places[0]) for mark in marks for id in mark.things}
