"""The wording of keeping the campaign: sheets, notes, the clock and secrets."""

from risuskit.events import keeping as events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.ADDED: Phrase("headline", "{who} joins[: {sheet}]."),
    events.REMOVED: Phrase("headline", "{who} is removed."),
    events.RENAMED: Phrase("headline", "{old} is now called {who}."),
    events.SET_BY_HAND: Phrase("headline", "{who} is changed by hand[: {what}]."),
    events.REASON: Phrase("working", "{text}"),
    events.NEW_CLICHE: Phrase("headline", "{who} gains a cliché[: {cliche}]."),
    events.CLICHE_RENAMED: Phrase("headline", "{who} renames a cliché[: {old} is now {new}]."),
    events.CLICHE_REMOVED: Phrase("headline", "{who} loses a cliché[: {cliche}]."),
    events.NOTED: Phrase("headline", "Note[ {number}]: {text}"),
    events.NOTE_REMOVED: Phrase("headline", "Note {number} is removed."),
    events.RULE_SET: Phrase("headline", "The rule {name} is now {value}."),
    events.DICE_DROPPED: Phrase("warning", "Dropped from [{who}'s roll for ]{purpose}[: {faces}]."),
    events.GIVEN: Phrase("headline", "{who} gets {item}."),
    events.DROPPED: Phrase("headline", "{who} drops {item}."),
    events.HANDED: Phrase("headline", "{who} hands {item} to {whom}."),
    events.WIELDS: Phrase("headline", "{who} readies {item}."),
    events.STOWS: Phrase("working", "{who} puts away {item}."),
    events.DATED: Phrase("aside", "{date}"),
    events.WAITED: Phrase("headline", "After {duration}, it is {date}.", "clock"),
    events.DATE_SET: Phrase("headline", "It is {date}.", "clock"),
    events.HIDDEN: Phrase("headline", "{who} is hidden from the players.", "secrets"),
    events.REVEALED: Phrase("headline", "{who} appears.", "secrets"),
    events.NUMBERS_HIDDEN: Phrase("headline", "{who}'s numbers are hidden from the players.", "secrets"),
    events.NUMBERS_REVEALED: Phrase("headline", "{who}'s numbers are shown.", "secrets"),
    events.EFFECT_HIDDEN: Phrase("headline", "{effect} on {who} is hidden from the players.", "secrets"),
    events.EFFECT_REVEALED: Phrase("headline", "{who} turns out to have {effect}.", "secrets"),
    events.NOTE_HIDDEN: Phrase("headline", "Note {number} is hidden from the players.", "secrets"),
    events.ENTRY_HIDDEN: Phrase("headline", "Entry {number} is hidden from the players.", "secrets"),
    events.ENTRY_REVEALED: Phrase("headline", "Entry {number} is shown to the players.", "secrets"),
    events.NUMBERS_READIED: Phrase(
        "headline", "{who} is still hidden. Once revealed, their numbers will be shown.", "secrets"
    ),
    events.STILL_HIDDEN: Phrase("warning", "{who} is still hidden, so the players see nothing yet.", "secrets"),
    events.ENTRY_REVEALED_IN_FULL: Phrase(
        "headline", "Entry {number} is shown to the players, with its names and numbers.", "secrets"
    ),
    events.MAKES_WAY: Phrase(
        "warning", "The name {old} is now taken in the open, so what you had hidden under it is now {new}.", "secrets"
    ),
    events.RENUMBERED: Phrase("aside", "Renumbered, so that no name counts anyone hidden: {names}.", "secrets"),
    events.MADE_HERO: Phrase("headline", "{who} is a hero.", "secrets"),
    events.NO_HERO_BUT_OPEN: Phrase("headline", "{who} is no longer a hero.", "secrets"),
    events.NO_HERO: Phrase("headline", "{who} is no longer a hero, and their numbers are hidden.", "secrets"),
    events.TAKES_SIDE: Phrase("headline", "{who}'s side is {side}. Shown to the players: {shown}.", "secrets"),
    events.UNRATED: Phrase("aside", "{who} has no cliché yet."),
    events.OFFERED: Phrase("headline", "{who} is there for a player to take.", "secrets"),
    events.WITHDRAWN: Phrase("headline", "{who} is no longer on offer.", "secrets"),
}
