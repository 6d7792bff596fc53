"""An adventure as a flat list of pieces: the rules, and each stat block, table, scene, character, note and counter."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from risuskit.campaign.entities import LoadedPiece, Note, OwnTable, Scene, Shelved
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.fields import (
    EVERYONE,
    Fields,
    Thing,
    checksums,
    described_sites,
    fields_of,
    name_of,
    signature_of,
)
from risuskit.commands.adventures.sheets import PLACING
from risuskit.commands.adventures.shelf import sheet_from, shelf_of, shelve
from risuskit.commands.characters.stat_blocks import original_of
from risuskit.commands.evening.notes import date_due
from risuskit.commands.evening.random_tables import SaveTable
from risuskit.commands.keeping.settings import with_switch
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.parts.counter import Counter
from risuskit.readers.adventure.adventure import Adventure, Chapter, Member, WrittenNote
from risuskit.readers.names import fold, tidy_name
from risuskit.readers.statblock.sheet import Sheet, SheetCounter
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.settings import PRESETS, Settings, takes_a_word

Kind = Literal["rules", "shelf", "table", "scene", "cast", "note", "counter"]
TYPES: dict[Kind, type[Thing]] = {
    "rules": Settings,
    "shelf": Shelved,
    "table": OwnTable,
    "scene": Scene,
    "cast": Character,
    "note": Note,
    "counter": Counter,
}
"""In the order in which they are loaded, since each may refer to those before it."""
_EVERYONE = (EVERYONE, "all", "players", "the players")


@dataclass(eq=False)
class Piece:
    kind: Kind
    model: Thing
    """It alone, as the file has it, with no id."""
    token: str = ""
    """What its id comment says."""
    line: int = 0
    scenes: list["Piece"] = field(default_factory=list)
    """Those that it is written in."""
    as_written: Fields = field(default_factory=dict)
    """Fields that the model cannot hold, or whose value depends on when they are loaded."""
    lacks_picture: bool = False
    """The file names one that did not come with it."""
    sheet: Sheet | None = None
    is_reference: bool = False
    """It is copied from a stat block that only the campaign's shelf has, so the file says nothing of its sheet."""
    owner: "Piece | None" = None
    """For a sidekick, the character in whose stat block they are written."""
    readers: list[str] = field(default_factory=list)
    """The heroes whom a note is shown to."""

    key: str = ""
    """What the ledger knows it by."""
    mark: LoadedPiece | None = None
    """What it became when it was last loaded."""
    is_held: bool = False
    """It waits on a question, and nothing of it is loaded."""
    is_renamed: bool = False
    """The GM has said that it is its mark's thing, under a new name."""

    @property
    def name(self) -> str:
        return name_of(self.model)

    def fields(self, campaign: Campaign) -> Fields:
        fields = fields_of(campaign, self.model) | self.as_written
        return {name: value for name, value in fields.items() if value and self.speaks_of(name)}

    def signature(self, campaign: Campaign) -> frozenset[tuple[str, int]]:
        return signature_of(checksums(self.fields(campaign)))

    def speaks_of(self, name: str) -> bool:
        if self.is_reference and name.partition(" ")[0] not in (*PLACING, "name", "shelved"):
            return False
        return not (self.lacks_picture and name in ("picture", "caption"))


@contextmanager
def at_line(line: int, within: str = "") -> Iterator[None]:
    """Says where in the file a refusal arose."""
    try:
        yield
    except Refusal as refusal:
        refusal.reason = f"Line {line}{within}: {refusal.reason}" if line else refusal.reason
        raise


def preset_in(adventure: Adventure) -> Settings | None:
    return next(filter(None, map(_preset_named, adventure.rules)), None)


def _preset_named(rule: str) -> Settings | None:
    return next((one for name, one in PRESETS.items() if name == rule.lower().replace(" ", "-")), None)


def pieces_of(campaign: Campaign, adventure: Adventure, pictures: dict[str, str]) -> list[Piece]:
    """Cuts an adventure into pieces, rules first. `pictures` maps a path in the file to a picture's stored name."""
    return _Cutter(campaign, adventure, pictures).pieces()


def _with_sides(model: Thing, member: Member) -> Character:
    """Gives a character their sides, which are the same in every scene, wherever the file writes them."""
    assert isinstance(model, Character)
    for was, now in ((model.allegiance, member.side), (model.seems, member.seems)):
        if was and now and was != now:
            raise Refusal(
                f"{member.name} is marked both {was} and {now}.",
                Remedy("Keep one, and use {} when they change.", "side"),
            )
    return replace(model, allegiance=member.side or model.allegiance, seems=member.seems or model.seems)


class _Cutter:
    def __init__(self, campaign: Campaign, adventure: Adventure, pictures: dict[str, str]) -> None:
        self._campaign, self._adventure, self._pictures = campaign, adventure, pictures
        self._pieces: list[Piece] = []
        self._shelf = {fold(one.name): one for one in adventure.shelf}
        self._own_shelf = shelf_of(campaign)
        self._met: dict[str, Piece] = {}
        """Those who have been written out so far, by folded name and by token."""
        self._counters: set[str] = set()

    def pieces(self) -> list[Piece]:
        adventure, opening = self._adventure, self._adventure.opening
        self._add_rules_and_tables()
        for member in adventure.shelf:
            self._add_stat_block(member)
        for member in adventure.heroes:
            self._add_member(member, None, is_hero=True)
        if opening.text or opening.picture:
            title, token = opening.title or "Introduction", opening.id.partition("..")[2]
            note = WrittenNote(title, opening.text, picture=opening.picture, shown_to=opening.shown_to, id=token)
            self._add_note(note, None, "introduction")
        self._add_contents(opening, None)
        sites = described_sites(adventure.scenes)
        for chapter in adventure.scenes:
            model = Scene(0, tidy_name(chapter.title), chapter.text, caption=chapter.caption)
            site = chapter.site and sites[fold(chapter.site.name)]
            scene = Piece("scene", model, chapter.id, as_written={"site": site})
            self._add_contents(chapter, self._add(scene, chapter.picture))
        written_out = {(fold(one.name), *one.scenes) for one in self._pieces if one.kind == "cast" and not one.owner}
        pieces = [one for one in self._pieces if not (one.owner and (fold(one.name), *one.scenes) in written_out)]
        return sorted(pieces, key=lambda piece: list(TYPES).index(piece.kind))

    def _add(self, piece: Piece, picture: str = "") -> Piece:
        if picture in self._pictures:
            piece.model = replace(piece.model, **{"picture": self._pictures[picture]})
        piece.lacks_picture = bool(picture) and picture not in self._pictures
        self._pieces.append(piece)
        return piece

    def _add_rules_and_tables(self) -> None:
        """Adds the rules and the random tables. A table that replaces a stand-in is one of the rules."""
        settings, names = PRESETS[self._campaign.settings.preset], set()
        for rule in [rule for rule in self._adventure.rules if not _preset_named(rule)]:
            name, _, value = rule.lower().replace("=", " ").rpartition(" ")
            has_value = value in ("on", "off") or value.isdecimal() or takes_a_word(name)
            settings, _ = with_switch(settings, name, value) if has_value else with_switch(settings, rule, "on")
        for table in self._adventure.tables:
            if fold(table.name) in names:
                raise Refusal(f"Line {table.line}: There are two tables called {table.name}.")
            names.add(fold(table.name))
            with at_line(table.line, f", in the table {table.name}"):
                SaveTable(table.name, table.text, public=table.public).save(
                    scratch := Campaign([settings]), DefaultsAsk()
                )
            settings = scratch.settings
            for own in scratch.all(OwnTable).values():
                self._add(Piece("table", replace(own, id=0), table.id, table.line))
        token = self._adventure.opening.id.partition("..")[0]
        self._add(Piece("rules", settings, token, as_written={"date": self._adventure.date}))

    def _add_stat_block(self, member: Member) -> None:
        assert member.sheet
        with at_line(member.line):
            if self._shelf[fold(member.name)] is not member:
                raise Refusal(f"{member.name} is on the shelf twice.")
            model = replace(shelve(Campaign(), member.sheet, None), id=0)
        self._add(Piece("shelf", model, member.id, member.line), member.picture)

    def _add_contents(self, chapter: Chapter, scene: Piece | None) -> None:
        for member in chapter.cast:
            self._add_member(member, scene)
        for note in chapter.notes:
            self._add_note(note, scene, "handout" if note.is_handout else "note")
        for counter in chapter.counters:
            self._add_counter(counter, chapter, scene, is_secret=False)
        for counter in chapter.secret_counters:
            self._add_counter(counter, chapter, None, is_secret=True)

    def _add_member(self, member: Member, scene: Piece | None, *, is_hero: bool = False) -> None:
        name = fold(member.name)
        earlier, shelved, own = self._met.get(name), self._shelf.get(name), self._own_shelf.get(name)
        earlier = self._met.get(member.id, earlier)
        is_repeated = (
            earlier and not member.count and member.id in ("", earlier.token) and member.sheet in (None, earlier.sheet)
        )
        if earlier and is_repeated and (scene not in earlier.scenes if scene else earlier.scenes):
            earlier.scenes += [scene] if scene else []
            with at_line(member.line):
                earlier.model = _with_sides(earlier.model, member)
            return
        source = member if member.sheet else shelved
        sheet = source.sheet if source else sheet_from(own) if own else earlier.sheet if earlier else None
        with at_line(member.line):
            model = self._character(member, sheet and replace(sheet, count=None), is_hero=is_hero)
        piece = Piece("cast", model, member.id, member.line, [scene] if scene else [], sheet=sheet)
        piece.is_reference = not (source or earlier)
        piece.as_written = {"count": member.count, "shelved": not member.sheet and not earlier}
        if own and piece.is_reference:
            piece.model = replace(model, picture=own.picture)
        self._add(piece, member.picture or (source.picture if source else ""))
        if member.sheet:
            self._met |= dict.fromkeys(filter(None, [name, member.id]), piece)
        # A download has a stat block for each sidekick who is still in play.
        for ally in sheet.sidekicks if sheet and not member.id else ():
            model = self._character(replace(member, side=None, seems=None), ally, is_hero=is_hero)
            sidekick = self._add(Piece("cast", model, "", member.line, piece.scenes, sheet=ally, owner=piece))
            sidekick.as_written, sidekick.is_reference = {"count": member.count}, piece.is_reference

    def _character(self, member: Member, sheet: Sheet | None, *, is_hero: bool) -> Character:
        model = original_of(sheet, self._campaign.settings) if sheet else Character(0, member.name)
        secret = {fold(name) for name in member.secret_counters}
        model = replace(
            model,
            secret=member.secret,
            shown=False if member.numbers_hidden else member.numbers_shown or None,
            counters=tuple(replace(one, secret=fold(one.name) in secret) for one in model.counters),
        )
        if is_hero:
            return model.as_hero()
        return _with_sides(replace(model, npc=True, scenes=() if member.off_stage else None), member)

    def _add_note(
        self, note: WrittenNote, scene: Piece | None, kind: Literal["note", "handout", "introduction"]
    ) -> None:
        is_public = any(fold(name) in _EVERYONE for name in note.shown_to)
        due = date_due(self._campaign, note.due) if note.due else None
        model = Note(0, None, note.text, is_public, note.title, due=due, kind=kind)
        piece = Piece("note", model, note.id, scenes=[scene] if scene else [], as_written={"due": note.due})
        piece.readers = [] if is_public else note.shown_to
        self._add(piece, note.picture)

    def _add_counter(self, written: SheetCounter, chapter: Chapter, scene: Piece | None, *, is_secret: bool) -> None:
        """Adds a counter. One that is written again in a later scene is the same counter."""
        if written.value < 0:
            raise Refusal(f"The counter {written.name} cannot be negative.")
        if fold(written.name) not in self._counters:
            self._counters.add(fold(written.name))
            model = Counter(0, written.name, written.value, written.most, secret=is_secret or scene is not None)
            self._add(Piece("counter", model, chapter.counter_ids.get(written.name, ""), 0, [scene] if scene else []))
