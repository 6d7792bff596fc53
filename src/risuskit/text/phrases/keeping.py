"""Keeping the campaign: sheets, notes and corrections."""

from risuskit.text.phrases.phrase import Phrase

PHRASES = {
    "added": Phrase("headline", "{who} joins[: {sheet}]."),
    "removed": Phrase("headline", "{who} is removed."),
    "renamed": Phrase("headline", "{old} is now called {who}."),
    "set": Phrase("headline", "{who} is changed by hand[: {what}]."),
    "reason": Phrase("working", "{text}"),
    "new-cliche": Phrase("headline", "{who} gains a cliché[: {cliche}]."),
    "cliche-renamed": Phrase("headline", "{who} renames a cliché[: {old} is now {new}]."),
    "cliche-removed": Phrase("headline", "{who} loses a cliché[: {cliche}]."),
    "note": Phrase("headline", "Note {number}: {text}"),
    "note-removed": Phrase("headline", "Note {number} is removed."),
    "setting": Phrase("headline", "The rule {name} is now {value}."),
    "dice-dropped": Phrase("warning", "Dropped from [{who}'s roll for ]{purpose}[: {faces}]."),
    "given": Phrase("headline", "{who} gets {item}."),
    "dropped": Phrase("headline", "{who} drops {item}."),
    "handed": Phrase("headline", "{who} hands {item} to {whom}."),
    "wields": Phrase("headline", "{who} readies {item}."),
    "stows": Phrase("working", "{who} puts away {item}."),
    "dated": Phrase("aside", "{date}"),
    "waited": Phrase("headline", "After {duration}, it is {date}.", "clock"),
    "date-set": Phrase("headline", "It is {date}.", "clock"),
}
