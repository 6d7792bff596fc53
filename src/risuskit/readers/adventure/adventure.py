"""An adventure as it is written, before any of it is in a campaign."""

import re

from msgspec import Struct

from risuskit.parts.character import NpcAllegiance
from risuskit.parts.sites import Site
from risuskit.readers.statblock.sheet import Sheet, SheetCounter

VERBATIM, END_VERBATIM = "<!-- text -->", "<!-- end of text -->"
"""Between these, whatever looks like a stat block or a heading is only text."""
ID = re.compile(r" ?<!-- ?id: ?([\w.,-]+?) ?-->")
"""What a download puts on the first line of each thing."""
FENCE = "risus"
"""A fenced block with this label holds stat blocks, whatever they look like."""


class Member(Struct):
    """A stat block or, with no `sheet`, the name of one that is on the shelf or in an earlier scene."""

    name: str
    sheet: Sheet | None = None
    count: str = ""
    """A number or dice."""
    secret: bool = False
    off_stage: bool = False
    """Before the first scene, this is so unless they are marked `Every scene:`."""
    picture: str = ""
    line: int = 0
    id: str = ""
    """Here and in the other parts, what a download's `<!-- id: 7 -->` says."""
    numbers_hidden: bool = False
    numbers_shown: bool = False
    secret_counters: list[str] = []
    """The names of those of the sheet's counters that are secret."""
    side: NpcAllegiance | None = None
    seems: NpcAllegiance | None = None


class WrittenNote(Struct):
    """A note or a handout."""

    title: str
    text: str = ""
    is_handout: bool = False
    picture: str = ""
    shown_to: list[str] = []
    due: str = ""
    id: str = ""


class Chapter(Struct):
    """A scene, or all that stands before the first."""

    title: str = ""
    text: str = ""
    picture: str = ""
    caption: str = ""
    cast: list[Member] = []
    counters: list[SheetCounter] = []
    secret_counters: list[SheetCounter] = []
    notes: list[WrittenNote] = []
    shown_to: list[str] = []
    id: str = ""
    counter_ids: dict[str, str] = {}
    """By the counter's name."""
    site: Site | None = None


class WrittenTable(Struct):
    name: str
    text: str
    public: bool = False
    line: int = 0
    id: str = ""


class Adventure(Struct):
    opening: Chapter
    rules: list[str] = []
    date: str = ""
    heroes: list[Member] = []
    shelf: list[Member] = []
    tables: list[WrittenTable] = []
    scenes: list[Chapter] = []
    unplaced: list[str] = []
    """The paths of what it embeds, but which is not a picture, is on the web, or is in a table or a quotation."""

    def pictures(self) -> list[str]:
        """Returns the paths of the adventure's pictures as they are written, each once."""
        chapters = [self.opening, *self.scenes]
        things: list[Chapter | Member | WrittenNote] = [*chapters, *self.heroes, *self.shelf]
        for chapter in chapters:
            things += [*chapter.cast, *chapter.notes]
        return list(dict.fromkeys(one.picture for one in things if one.picture))
