"""What a book seems to hold. Each suggestion is for the GM to take, edit or dismiss."""

from msgspec import Struct

from risuskit.parts.places import Place


class FoundCharacter(Struct, frozen=True):
    places: tuple[Place, ...]
    """Of the name and the stat block, with a box for each column that they are in."""
    name: str
    text: str
    """Their stat block, less its name, as the stat-block reader takes it."""
    is_sure: bool
    """Otherwise it is a doubt: a rating that may be nobody's."""
    other_names: tuple[str, ...] = ()
    """The runners-up, best first."""
    count: int = 1


class FoundScene(Struct, frozen=True):
    place: Place
    """Of its heading."""
    title: str
    text: str
    """All its prose up to the next scene, as Markdown."""
    is_sure: bool
    cast: tuple[int, ...] = ()
    """Which of the book's characters stand under it, by their index."""


class Findings(Struct, frozen=True):
    """Each list is in the order of reading."""

    title: str
    characters: tuple[FoundCharacter, ...] = ()
    scenes: tuple[FoundScene, ...] = ()
    opening: str = ""
    """The prose before the first scene that is sure, as Markdown."""


class Selection(Struct, frozen=True):
    """What some words that the GM has picked out could be made into."""

    text: str
    """As Markdown."""
    title: str
    """Their heading, or else their first few words."""
    characters: tuple[FoundCharacter, ...] = ()
    table: str = ""
    """Their rows as the table reader takes them, if they look like a table."""
