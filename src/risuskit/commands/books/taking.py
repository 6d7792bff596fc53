"""Taking one thing from a book, or dismissing a suggestion."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.books import called, things_at, view_book
from risuskit.campaign.entities import Book, Mark, MarkKind, OwnTable, Scene
from risuskit.campaign.state import Campaign
from risuskit.commands.adventures.arranging import PrepTarget, SetPicture
from risuskit.commands.adventures.shelf import shelf_of, shelve
from risuskit.commands.books.keeping import as_name, book_named
from risuskit.commands.books.making import gather, make_characters, make_scene, marks_at, put_mark, sheets_of
from risuskit.commands.books.marks import answers, meet, of_kind, read_places, write_places
from risuskit.commands.evening.drawing import tables_of
from risuskit.commands.evening.notes import new_note
from risuskit.commands.evening.random_tables import SaveTable
from risuskit.commands.parsing.declare import Action, Opt, arg
from risuskit.commands.parsing.names import scene_named, some_characters
from risuskit.commands.scenes.staging import Prep, tell_places
from risuskit.dice.dealer import Dealer
from risuskit.events.prep import ALOUD_ADDED, DISMISSED, HANDOUT_MADE, REOPENED, SHELVED, TAKEN
from risuskit.events.scenes import SCENE_MADE
from risuskit.parts.character import Allegiance
from risuskit.parts.places import Place
from risuskit.readers.book.suggestions import Findings
from risuskit.readers.characters import name_of
from risuskit.readers.names import fold, numbered, tagged, tidy_name
from risuskit.readers.privacy import commented, open_text
from risuskit.readers.statblock import words
from risuskit.refusal import Refusal

Kind = Literal["character", "scene", "table", "aloud", "handout", "map", "portrait"]


class Take(Action, tag="take"):
    """Make something from a place in a book, and mark the place. The Prep page does this when you tap or drag there.

    Players see none of it, but for a hero or a portrait of someone in view, until you stage or show it.

    risus take character Eels --at 3:72,90,300,140 --name Lamprey --text "Forger (5)" --scene Quay
    risus take scene Eels --at 2:72,60,300,80 --dismiss
    """

    kind: Annotated[Kind, arg("What to make. Text to read aloud is added to a scene, and a map is a scene's picture.")]
    book: Annotated[str, arg("The book's title.", hint="")]
    at: Annotated[str, Opt("One or more boxes, each as PAGE:LEFT,TOP,RIGHT,BOTTOM, in points from the top left.")]
    name: Annotated[str, Opt("Its name or title.")] = ""
    text: Annotated[str, Opt("Its stat block, its rows or its words.")] = ""
    picture: Annotated[str, Opt("A picture that the campaign has, by the name that JSON gives it.")] = ""
    scene: Annotated[str, Opt("The scene that it goes in. A character with none waits off stage.", "scene")] = ""
    new_scene: Annotated[str | None, Opt("Make that scene first, with this as its text.")] = None
    side: Annotated[Allegiance | None, Opt("A character's side. A hero is in every scene.")] = None
    count: Annotated[int, Opt("How many of the character there are.", low=1, high=limits.CHARACTERS)] = 1
    shelf: Annotated[bool, Opt("The character goes on the shelf instead.")] = False
    who: Annotated[str, Opt("Whose portrait it is.", "side")] = ""
    roll: Annotated[str, Opt("A table's dice, if its rows do not tell.")] = ""
    cast: Annotated[
        tuple[str, ...], Opt("The boxes of someone under a scene's heading, who joins it if taken.", repeatable=True)
    ] = ()
    order: Annotated[str, Opt("The boxes of the headings on a scene's page, in the order of reading.")] = ""
    once: Annotated[bool, Opt("Refuse if one has been taken from those very boxes already.")] = False
    dismiss: Annotated[bool, Opt("Make nothing, and put away the suggestion there.")] = False
    reopen: Annotated[bool, Opt("Bring back the suggestion that was dismissed there.")] = False

    def is_secret(self) -> bool:
        return self.side != "hero"

    def run(self, campaign: Campaign, ask: Dealer) -> Mapping[str, object]:
        book, places = book_named(campaign, self.book), read_places(self.at)
        if not places or (self.dismiss and self.reopen):
            raise Refusal("Give a place with --at, and only one of --dismiss and --reopen.")
        limits.check(len(self.text), limits.TEXT, "characters of text")
        if self.picture and not campaign.has_picture(self.picture):
            raise Refusal("The campaign has no such picture.")
        if self.reopen:
            self._reopen(campaign, book, places)
            ask.tell(REOPENED, title=book.title, page=places[0].page)
            return {"things": []}
        for mark in marks_at(campaign, book, self.kind, places) if self.once else ():
            for thing in things_at(campaign, mark):
                raise Refusal(f"{called(thing)} has been taken from there already.")
        if self.new_scene is not None:
            Prep(self.scene, text=self.new_scene, new=True).run(campaign, ask)
        things = [] if self.dismiss else self._made(campaign, ask, book, places[0])
        kind: MarkKind = "shelved" if self.kind == "character" and self.shelf and things else self.kind
        put_mark(campaign, book, kind, places, things, self.picture if kind in ("map", "portrait") else "")
        ask.tell(TAKEN if things else DISMISSED, title=book.title, page=places[0].page)
        return {"things": things}

    def _reopen(self, campaign: Campaign, book: Book, places: Sequence[Place]) -> None:
        dismissals = [one for one in of_kind(view_book(campaign, book).marks, self.kind) if one.is_dismissed]
        [mark] = answers([places], dismissals)
        if mark is None:
            raise Refusal("Nothing has been dismissed there.")
        campaign.drop(campaign.all(Mark)[mark.id])

    def _made(self, campaign: Campaign, ask: Dealer, book: Book, place: Place) -> list[int]:
        """Makes the thing, and returns the ids of what it made or added to."""
        match self.kind:
            case "character":
                return self._shelved(campaign, ask) if self.shelf else self._characters(campaign, ask)
            case "scene":
                return [self._scene(campaign, ask, book, place)]
            case "table":
                return [self._table(campaign, ask)]
            case "aloud":
                return [self._aloud(campaign, ask)]
            case "handout":
                return [self._handout(campaign, ask)]
            case "map" | "portrait":
                return self._pictured(campaign, ask)

    def _characters(self, campaign: Campaign, ask: Dealer) -> list[int]:
        if not (self.text.strip() or self.side):
            raise Refusal("Give them a cliché, such as Smuggler (3), or choose their side.")
        scene = scene_named(campaign, self.scene).id if self.scene and self.side != "hero" else None
        ids = make_characters(campaign, ask, sheets_of(self.name, self.text, self.count), scene, self.side)
        if self.side != "hero":
            tell_places(campaign, ask, [campaign.characters[id] for id in ids], by_name=False)
        return ids

    def _shelved(self, campaign: Campaign, ask: Dealer) -> list[int]:
        ids = []
        for sheet in sheets_of(self.name, self.text):
            name = next(one for one in numbered(name_of(sheet)) if fold(one) not in shelf_of(campaign))
            ids.append(shelve(campaign, replace(sheet, name=name), None).id)
            ask.tell(SHELVED, name=name)
        return ids

    def _scene(self, campaign: Campaign, ask: Dealer, book: Book, place: Place) -> int:
        title = as_name(self.name, f"Page {place.page}")
        scene = make_scene(campaign, book, place, title, self.text, read_places(self.order))
        ask.tell(SCENE_MADE, title=scene.title)
        marks = of_kind(view_book(campaign, book).marks, "character")
        tell_places(campaign, ask, gather(campaign, scene.id, answers(list(map(read_places, self.cast)), marks)))
        return scene.id

    def _table(self, campaign: Campaign, ask: Dealer) -> int:
        tables, before = tables_of(campaign), set(campaign.all(OwnTable))
        name = next(one for one in numbered(tidy_name(self.name)) if words.fold(one) not in tables)
        SaveTable(name, self.text, roll=self.roll).save(campaign, ask)
        [id] = campaign.all(OwnTable).keys() - before
        return id

    def _into(self, campaign: Campaign) -> Scene:
        if not self.scene:
            raise Refusal("Choose the scene that it goes in.")
        return scene_named(campaign, self.scene)

    def _aloud(self, campaign: Campaign, ask: Dealer) -> int:
        if not self.text.strip():
            raise Refusal("There are no words there to read aloud.")
        scene, lines = self._into(campaign), self.text.strip().splitlines()
        quotation = "\n".join(f"> {line.removeprefix('>').strip()}".rstrip() for line in lines)
        text = f"{scene.text}\n\n{quotation}".strip()
        if not open_text(text).endswith(open_text(quotation)):  # a private part would run on into it
            text = f"{commented(scene.text)}\n\n{quotation}"
        limits.check(len(text), limits.TEXT, "characters of text")
        campaign.put(replace(scene, text=text))
        ask.tell(ALOUD_ADDED, title=scene.title)
        return scene.id

    def _handout(self, campaign: Campaign, ask: Dealer) -> int:
        if not (self.text.strip() or self.picture):
            raise Refusal("A handout needs words or a picture.")
        note = replace(
            new_note(campaign),
            kind="handout",
            title=as_name(self.name, "Handout"),
            text=self.text.strip(),
            picture=self.picture,
            scene=scene_named(campaign, self.scene).id if self.scene else None,
        )
        campaign.put(note)
        ask.tell(HANDOUT_MADE, title=note.title)
        return note.id

    def _pictured(self, campaign: Campaign, ask: Dealer) -> list[int]:
        if not self.picture:
            raise Refusal(f"A {self.kind} needs a picture.")
        if self.kind == "map":
            scene = self._into(campaign)
            SetPicture(of=PrepTarget(self.scene), kept=self.picture).run(campaign, ask)
            return [scene.id]
        if not self.who:
            raise Refusal("Choose whose portrait it is.")
        SetPicture(self.who, kept=self.picture).run(campaign, ask)
        return [one.id for one in some_characters(campaign, self.who)]


def take_command(kind: Kind, book: int, places: Sequence[Place], findings: Findings) -> Take:
    """Begins the command that takes some places, for a front end to `replace` its words and choices into.

    It holds what the findings say of a scene: who is under its heading, and how its page is read.
    """
    command = Take(kind, tagged("Book", book), write_places(places))
    if kind != "scene" or not places:
        return command
    cast = [findings.characters[at] for one in findings.scenes if meet([one.place], places) for at in one.cast]
    order = [one.place for one in findings.scenes if one.place.page == places[0].page]
    return replace(command, cast=tuple(write_places(one.places) for one in cast), order=write_places(order))
