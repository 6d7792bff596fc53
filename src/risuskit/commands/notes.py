"""The GM's notes."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.entities import Note
from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Action, Opt, Query, arg
from risuskit.commands.naming import one_character
from risuskit.dice.dealer import Dealer
from risuskit.events.evening import GM_NOTES_ADDED, NOTES_ADDED
from risuskit.events.keeping import NOTE_REMOVED, NOTED
from risuskit.refusal import Refusal
from risuskit.text.report import Line, Report


def note_numbered(campaign: Campaign, number: int) -> Note:
    for note in campaign.all(Note).values():
        if note.number == number:
            return note
    raise Refusal(f"There is no note {number}.")


def _worded(note: Note) -> str:
    if note.number is None:
        return note.text
    return f"{note.number}. {note.text} (public)" if note.public else f"{note.number}. {note.text}"


class WriteNote(Action, tag="note"):
    """Write a note. It goes in the log, and stays in `notes` until it is removed.

    risus note "The innkeeper is the smuggler."
    risus note --remove 1
    """

    text: Annotated[tuple[str, ...], arg("What to remember.")] = ()
    remove: Annotated[int | None, Opt("The number of a note to remove.", gm=True)] = None
    public: Annotated[bool, Opt("The players see it too.")] = False
    on: Annotated[str, Opt("Write it on this character's sheet instead. A hero's is open to all.", "character")] = ""

    player = "on"

    def is_secret(self) -> bool:
        return not (self.public or self.on) or self.remove is not None

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        text = " ".join(self.text).strip()
        if (self.remove is None) != bool(text):
            raise Refusal("Give the text of a note, or --remove and its number.")
        if self.on and text:
            character = one_character(campaign, self.on)
            limits.check(len(character.notes) + len(text), limits.TEXT, "letters of notes on a character")
            campaign.put(replace(character, notes=f"{character.notes}\n{text}".strip()))
            ask.tell(NOTES_ADDED if character.hero else GM_NOTES_ADDED, character.who, text=" ".join(text.split()))
        elif self.remove is None:
            note = Note(campaign.new_id(), campaign.new_note_number(), text, self.public)
            campaign.put(note)
            ask.tell(NOTED, number=note.number, text=text, about=note.id)
        else:
            campaign.drop(note_numbered(campaign, self.remove))
            ask.tell(NOTE_REMOVED, number=self.remove)


class NoteView(Struct, frozen=True):
    number: int | None
    text: str
    public: bool


class Notes(Query[list[NoteView]], tag="notes"):
    """List the notes.

    risus notes
    """

    def answer(self, campaign: Campaign) -> Report[list[NoteView]]:
        notes = campaign.all(Note).values()
        lines = [Line("plain", _worded(note)) for note in notes]
        return Report(
            [NoteView(note.number, note.text, note.public) for note in notes],
            lines or [Line("aside", "No notes.")],
        )
