"""The GM's notes."""

from typing import Annotated

from risuskit.campaign.entities import Note
from risuskit.campaign.state import Campaign
from risuskit.commands.declare import Action, Opt, Query, arg
from risuskit.dice.dealer import Dealer
from risuskit.refusal import Refusal
from risuskit.text.report import Line, Report


class WriteNote(Action, tag="note"):
    """Write a note. It goes in the log, and stays in `notes` until it is removed.

    risus note "The innkeeper is the smuggler."
    risus note --remove 1
    """

    text: Annotated[tuple[str, ...], arg("What to remember.")] = ()
    remove: Annotated[int | None, Opt("The number of a note to remove.")] = None
    public: Annotated[bool, Opt("The players see it too.")] = False

    def is_secret(self) -> bool:
        return not self.public

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        notes, text = campaign.all(Note), " ".join(self.text).strip()
        if (self.remove is None) != bool(text):
            raise Refusal("Give the text of a note, or --remove and its number.")
        if text:
            note = Note(max(notes, default=0) + 1, text, self.public)
            campaign.put(note)
            ask.tell("note", number=note.id, text=text)
        elif self.remove and self.remove in notes:
            campaign.drop(notes[self.remove])
            ask.tell("note-removed", number=self.remove)
        else:
            raise Refusal(f"There is no note {self.remove}.")


class Notes(Query, tag="notes"):
    """List the notes.

    risus notes
    """

    def answer(self, campaign: Campaign) -> Report:
        notes = campaign.all(Note).values()
        lines = [Line("plain", f"{note.id}. {note.text}" + " (public)" * note.public) for note in notes]
        return Report(
            [{"number": note.id, "text": note.text, "public": note.public} for note in notes],
            lines or [Line("aside", "No notes.")],
        )
