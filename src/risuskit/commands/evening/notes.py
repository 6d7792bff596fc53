"""The GM's notes. One that is shown to players is a handout."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.entities import Note
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import NoteView, view_notes
from risuskit.commands.parsing.declare import Action, Opt, Query, arg
from risuskit.commands.parsing.names import all_named, one_character, scene_named
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.events.evening import GM_NOTES_ADDED, NOTES_ADDED
from risuskit.events.keeping import NOTE_REMOVED, NOTED
from risuskit.events.prep import HANDED_OUT, HANDOUT_READS, NOTE_CHANGED
from risuskit.readers.names import tidy_name
from risuskit.readers.privacy import commented, open_text
from risuskit.readers.times import read_date, read_duration
from risuskit.refusal import Refusal
from risuskit.wording.report import Line, Report
from risuskit.wording.values import word_date


def note_numbered(campaign: Campaign, number: int) -> Note:
    for note in campaign.all(Note).values():
        if note.number == number:
            return note
    raise Refusal(f"There is no note {number}.")


def new_note(campaign: Campaign) -> Note:
    limits.check(len(campaign.all(Note)) + 1, limits.NOTES, "notes in a campaign")
    return Note(campaign.new_id(), campaign.new_note_number(), "")


def date_due(campaign: Campaign, typed: str) -> datetime:
    """Reads when something is due, from a date or from how long it is until then."""
    with suppress(Refusal):
        return campaign.clock.date(campaign.clock.after(read_duration(typed.lower().removeprefix("in "))))
    return read_date(typed)


def show_note(campaign: Campaign, ask: Ask, note: Note, to: Sequence[str]) -> None:
    """Shows a note to everyone, or to the players of some characters and any who have it already."""
    readers = all_named(campaign, to)
    if to and note.public:
        raise Refusal("Everyone sees that note already. Hide it first.")
    shown_to = tuple(dict.fromkeys([*note.shown_to, *[one.id for one in readers]])) if to else ()
    campaign.put(replace(note, public=not to, shown_to=shown_to))
    if note.title or to or note.picture:
        ask.tell(HANDED_OUT, title=note.title or None, to=", ".join(one.name for one in readers) or None, about=note.id)
        if text := open_text(note.text):  # once it is plain, there is no telling which parts are private
            from risuskit.readers.markdown import as_plain_text  # it is slow to import

            ask.tell(HANDOUT_READS, text=as_plain_text(text), about=note.id)
    else:
        ask.tell(NOTED, number=note.number, text=note.text, about=note.id)


class WriteNote(Action, tag="note"):
    """Write a note, or change one. It is the GM's until it is shown. `reveal --note` makes it a handout.

    risus note "The innkeeper is the smuggler."
    risus note "Forty pots of paint." --title "The bill" --to Ann
    risus note "The tide turns." --due "6 hours"
    risus note --remove 1
    """

    text: Annotated[tuple[str, ...], arg("What to remember. It may be Markdown.")] = ()
    remove: Annotated[int | None, Opt("The number of a note to remove.", gm=True)] = None
    public: Annotated[bool, Opt("The players see it too.")] = False
    on: Annotated[str, Opt("Write it on this character's sheet instead. A hero's player sees it too.", "character")] = (
        ""
    )
    title: Annotated[str, Opt("Its title.", gm=True)] = ""
    to: Annotated[tuple[str, ...], Opt("A character whose player sees it.", "character", gm=True, repeatable=True)] = ()
    due: Annotated[str, Opt("A date, or how long from now, when you are to be reminded of it.", gm=True)] = ""
    scene: Annotated[str, Opt("The scene that it goes with.", "scene", gm=True)] = ""
    edit: Annotated[int | None, Opt("The number of a note to change. Give - for a part to clear.", gm=True)] = None

    player = "on"

    def is_secret(self) -> bool:
        return not (self.public or self.on or self.to) or self.remove is not None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        text = " ".join(self.text).strip()
        if (self.remove is None) != bool(text or self.title or self.edit):
            raise Refusal("Give the text of a note, or --remove and its number.")
        if self.remove is not None:
            campaign.drop(note_numbered(campaign, self.remove))
            ask.tell(NOTE_REMOVED, number=self.remove)
        elif self.on:
            self._write_on_a_sheet(campaign, ask, text)
        else:
            campaign.put(note := self._written(campaign, text))
            if self.public or self.to:
                show_note(campaign, ask, note, () if self.public else self.to)
            elif self.edit:
                ask.tell(NOTE_CHANGED, number=self.edit)
            else:
                whole = ": ".join(filter(None, [commented(note.title), commented(text)]))
                ask.tell(NOTED, number=note.number, text=whole, about=note.id)

    def _write_on_a_sheet(self, campaign: Campaign, ask: Dealer, text: str) -> None:
        if self.title or self.to or self.due or self.scene or self.edit:
            raise Refusal("What is written --on a sheet is only text, with no title, date, scene or readers.")
        character = one_character(campaign, self.on)
        limits.check(len(character.notes) + len(text), limits.TEXT, "letters of notes on a character")
        notes = f"{character.notes}\n{text}".strip()
        if not open_text(notes).endswith(open_text(text)):  # a private part would run on into it
            notes = f"{commented(character.notes)}\n{text}"
        campaign.put(replace(character, notes=notes))
        ask.tell(
            NOTES_ADDED if character.hero else GM_NOTES_ADDED, character.who, text=" ".join(commented(text).split())
        )

    def _written(self, campaign: Campaign, text: str) -> Note:
        note = note_numbered(campaign, self.edit) if self.edit else new_note(campaign)
        if text:
            note = replace(note, text="" if text == "-" and self.edit else text)
        if self.title:
            note = replace(note, title="" if self.title == "-" else tidy_name(self.title))
        if self.due:
            note = replace(note, due=None if self.due == "-" else date_due(campaign, self.due))
        if self.scene:
            note = replace(note, scene=None if self.scene == "-" else scene_named(campaign, self.scene).id)
        return note


def _worded(note: NoteView) -> str:
    text = ": ".join(filter(None, [note.title, note.text]))
    if note.number is None:
        return text
    marks = [
        note.public and "public",
        note.shown_to and f"shown to {', '.join(note.shown_to)}",
        note.due and f"due {word_date(note.due)}",
    ]
    return f"{note.number}. {text}" + "".join(f" ({mark})" for mark in marks if mark)


class Notes(Query[list[NoteView]], tag="notes"):
    """List the notes.

    risus notes
    """

    def answer(self, campaign: Campaign) -> Report[list[NoteView]]:
        notes = view_notes(campaign)
        return Report(notes, [Line("plain", _worded(note)) for note in notes] or [Line("aside", "No notes.")])
