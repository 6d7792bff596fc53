"""The events of keeping the campaign: sheets, notes, the clock and secrets."""

from risuskit.events import EventKind

ADDED = EventKind("added", seen="known", numbers=("sheet",)).headline("{who} joins[: {sheet}].")
REMOVED = EventKind("removed", seen="known", private=("faith", "trappings")).headline("{who} is removed.")
RENAMED = EventKind("renamed", seen="known", plain=("old",)).headline("{old} is now called {who}.")
SET_BY_HAND = EventKind("set", seen="gm", part="silent").headline("{who} is changed by hand[: {what}].")
REASON = EventKind("reason", seen="gm").working("{text}")
NEW_CLICHE = EventKind("new-cliche", seen="known", numbers=("cliche",)).headline("{who} gains a cliché[: {cliche}].")
CLICHE_RENAMED = EventKind("cliche-renamed", seen="sheet", numbers=("old", "new")).headline(
    "{who} renames a cliché[: {old} is now {new}]."
)
CLICHE_REMOVED = EventKind("cliche-removed", seen="known", numbers=("cliche",)).headline(
    "{who} loses a cliché[: {cliche}]."
)
NOTED = EventKind("note", seen="known", plain=("text",)).headline("Note[ {number}]: {text}")
NOTE_REMOVED = EventKind("note-removed", seen="gm").headline("Note {number} is removed.")
PREFERENCE_SET = EventKind("preference-set", seen="gm", part="silent").headline("The setting “{name}” is now {value}.")
RULE_SET = EventKind("setting", seen="table", plain=("name", "value")).headline("The setting “{name}” is now {value}.")
TITLED = EventKind("titled", seen="table", plain=("name",)).headline("The campaign is now called {name}.")
DICE_DROPPED = EventKind("dice-dropped", seen="gm").warning("Dropped from [{who}'s roll for ]{purpose}[: {faces}].")
GIVEN = EventKind("given", seen="known", numbers=("item",)).headline("{who} gets {item}.")
DROPPED = EventKind("dropped", seen="known", numbers=("item",)).headline("{who} drops {item}.")
ALTERED = EventKind("gear-altered", seen="sheet", numbers=("old", "new")).headline(
    "{who}'s gear changes[: {old} is now {new}]."
)
HANDED = EventKind("handed", seen="known", numbers=("item",)).headline("{who} hands {item} to {whom}.")
WIELDS = EventKind("wields", seen="known", numbers=("item",)).headline("{who} readies {item}.")
STOWS = EventKind("stows", seen="known", numbers=("item",)).working("{who} puts away {item}.")
DATED = EventKind("dated", seen="table", plain=("date",)).aside("{date}")
WAITED = EventKind("waited", seen="table", plain=("duration", "date")).headline(
    "After {duration}, it is {date}.", "clock"
)
DATE_SET = EventKind("date-set", seen="table", plain=("date",)).headline("It is {date}.", "clock")
HIDDEN = EventKind("hidden", seen="gm", part="silent").headline("{who} is hidden from the players.", "secrets")
REVEALED = EventKind("revealed", seen="known").headline("{who} appears.", "secrets")
NUMBERS_HIDDEN = EventKind("numbers-hidden", seen="known", part="silent").headline(
    "{who}'s numbers are hidden from the players.", "secrets"
)
NUMBERS_REVEALED = EventKind("numbers-revealed", seen="known", part="silent").headline(
    "{who}'s numbers are shown.", "secrets"
)
EFFECT_HIDDEN = EventKind("effect-hidden", seen="gm", part="silent").headline(
    "{effect} on {who} is hidden from the players.", "secrets"
)
EFFECT_REVEALED = EventKind("effect-revealed", seen="known", plain=("effect",)).headline(
    "{who} turns out to have {effect}.", "secrets"
)
NOTE_HIDDEN = EventKind("note-hidden", seen="gm", part="silent").headline(
    "Note {number} is hidden from the players.", "secrets"
)
ENTRY_HIDDEN = EventKind("entry-hidden", seen="gm", part="silent").headline(
    "Entry {number} is hidden from the players.", "secrets"
)
ENTRY_REVEALED = EventKind("entry-revealed", seen="gm", part="silent").headline(
    "Entry {number} is shown to the players.", "secrets"
)
NUMBERS_READIED = EventKind("numbers-readied", seen="gm").headline(
    "{who} is still hidden. Once revealed, their numbers will be shown.", "secrets"
)
STILL_HIDDEN = EventKind("still-hidden", seen="gm").warning(
    "{who} is still hidden, so the players see nothing yet.", "secrets"
)
ENTRY_REVEALED_IN_FULL = EventKind("entry-revealed-in-full", seen="gm", part="silent").headline(
    "Entry {number} is shown to the players, with its names and numbers.", "secrets"
)
MAKES_WAY = EventKind("makes-way", seen="gm").warning(
    "The name {old} is now taken in the open, so what you had hidden under it is now {new}.", "secrets"
)
RENUMBERED = EventKind("renumbered", seen="gm", part="silent").aside(
    "Renumbered, so that no name counts anyone hidden: {names}.", "secrets"
)
MADE_HERO = EventKind("hero", seen="known", part="silent").headline("{who} is a hero.", "secrets")
NO_HERO = EventKind("no-hero", seen="known", part="silent").headline(
    "{who} is no longer a hero, and their numbers are hidden.", "secrets"
)
NO_HERO_BUT_OPEN = EventKind("no-hero-but-open", seen="known", part="silent").headline(
    "{who} is no longer a hero.", "secrets"
)
TAKES_SIDE = EventKind("side", seen="gm", part="silent").headline(
    "{who}'s side is {side}. Shown to the players: {shown}.", "secrets"
)
UNRATED = EventKind("unrated", seen="gm", part="silent").aside("{who} has no cliché yet.")
OFFERED = EventKind("offered", seen="known", part="silent").headline("{who} is there for a player to take.", "secrets")
WITHDRAWN = EventKind("withdrawn", seen="known", part="silent").headline("{who} is no longer on offer.", "secrets")
MAY_ADVANCE = EventKind("may-advance", seen="known").headline("{who} may advance.", "advancement")
HOW_TO_ROLL = EventKind("how-to-advance", seen="table").working("`improve` rolls each cliché in turn.")
HOW_TO_SPEND = EventKind("how-to-spend", seen="sheet").working(
    "Spend it with `improve --raise` or `improve --new NAME`."
)
DIE_RAISES = EventKind("die-raises", seen="sheet", numbers=("cliche",)).headline(
    "{who} puts the die into {cliche}.", "advancement"
)
DIE_STARTS = EventKind("die-starts", seen="sheet", numbers=("cliche",)).headline(
    "{who} starts a new cliché with the die: {cliche} (1).", "advancement"
)
HEALED_UNSEEN = EventKind("healed-unseen", seen="sheet").headline("{who} recovers.", "healing")
UNHURT = EventKind("unhurt", seen="gm").headline("{who} is not hurt.", "healing")
NOBODY_HURT = EventKind("nobody-hurt", seen="gm").headline("Nobody is hurt.", "healing")
