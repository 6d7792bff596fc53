"""Keeping the campaign: sheets, notes and corrections."""

from risuskit.text.phrases.phrase import Phrase

PHRASES = {
    "added": Phrase("headline", "{who} joins[: {sheet}].", seen="known", numbers=("sheet",)),
    "removed": Phrase("headline", "{who} is removed.", seen="known"),
    "renamed": Phrase("headline", "{old} is now called {who}.", seen="known", plain=("old",)),
    "set": Phrase("headline", "{who} is changed by hand[: {what}]."),
    "reason": Phrase("working", "{text}"),
    "new-cliche": Phrase("headline", "{who} gains a cliché[: {cliche}].", seen="known", numbers=("cliche",)),
    "cliche-renamed": Phrase(
        "headline", "{who} renames a cliché[: {old} is now {new}].", seen="sheet", numbers=("old", "new")
    ),
    "cliche-removed": Phrase("headline", "{who} loses a cliché[: {cliche}].", seen="known", numbers=("cliche",)),
    "note": Phrase("headline", "Note[ {number}]: {text}", seen="known", plain=("text",)),
    "note-removed": Phrase("headline", "Note {number} is removed."),
    "setting": Phrase("headline", "The rule {name} is now {value}.", seen="table", plain=("name", "value")),
    "dice-dropped": Phrase("warning", "Dropped from [{who}'s roll for ]{purpose}[: {faces}]."),
    "given": Phrase("headline", "{who} gets {item}.", seen="known", numbers=("item",)),
    "dropped": Phrase("headline", "{who} drops {item}.", seen="known", numbers=("item",)),
    "handed": Phrase("headline", "{who} hands {item} to {whom}.", seen="known", numbers=("item",)),
    "wields": Phrase("headline", "{who} readies {item}.", seen="known", numbers=("item",)),
    "stows": Phrase("working", "{who} puts away {item}.", seen="known", numbers=("item",)),
    "dated": Phrase("aside", "{date}", seen="table", plain=("date",)),
    "waited": Phrase("headline", "After {duration}, it is {date}.", "clock", seen="table", plain=("duration", "date")),
    "date-set": Phrase("headline", "It is {date}.", "clock", seen="table", plain=("date",)),
    "hidden": Phrase("headline", "{who} is hidden from the players.", "secrets"),
    "revealed": Phrase("headline", "{who} appears.", "secrets", seen="known"),
    "numbers-hidden": Phrase("headline", "{who}'s numbers are hidden from the players.", "secrets", seen="known"),
    "numbers-revealed": Phrase("headline", "{who}'s numbers are shown.", "secrets", seen="known"),
    "effect-hidden": Phrase("headline", "{effect} on {who} is hidden from the players.", "secrets"),
    "effect-revealed": Phrase(
        "headline", "{who} turns out to have {effect}.", "secrets", seen="known", plain=("effect",)
    ),
    "note-hidden": Phrase("headline", "Note {number} is hidden from the players.", "secrets"),
    "entry-hidden": Phrase("headline", "Entry {number} is hidden from the players.", "secrets"),
    "entry-revealed": Phrase("headline", "Entry {number} is shown to the players.", "secrets"),
    "numbers-readied": Phrase(
        "headline", "{who} is still hidden. Once revealed, their numbers will be shown.", "secrets"
    ),
    "still-hidden": Phrase("warning", "{who} is still hidden, so the players see nothing yet.", "secrets"),
    "entry-revealed-in-full": Phrase(
        "headline", "Entry {number} is shown to the players, with its names and numbers.", "secrets"
    ),
    "makes-way": Phrase(
        "warning", "A player has taken the name {old}, so what you had hidden under it is now {new}.", "secrets"
    ),
    "hero": Phrase("headline", "{who} is a hero.", "secrets", seen="known"),
    "no-hero": Phrase("headline", "{who} is no longer a hero, and their numbers are hidden.", "secrets", seen="known"),
    "offered": Phrase("headline", "{who} is there for a player to take.", "secrets", seen="known"),
    "withdrawn": Phrase("headline", "{who} is no longer on offer.", "secrets", seen="known"),
}
