"""The events of talk, written dice, tables and counters."""

from risuskit.events import EventKind

NARRATES = EventKind("narrates", seen="table", plain=("text",)).worded("narration", "{text}")
SAYS = EventKind("says", seen="heard", plain=("text",)).worded("speech", "{who}: “{text}”")
REMARKS = EventKind("remarks", seen="table", plain=("name", "text")).worded(
    "speech", "{name}, out of character: {text}"
)
WHISPERS = EventKind("whispers", seen="heard", plain=("name", "to", "text")).worded(
    "whisper", "Whisper from {name}[, as {who},] to {to}: {text}"
)
CORRECTED = EventKind("corrected", seen="table").aside("(corrected)")
READ_AS = EventKind("read-as", seen="table", plain=("dice", "values", "total")).working(
    "Read as {dice}: {values}[ = {total}]", "dice"
)
DRAWN = EventKind("drawn", seen="table", plain=("table", "text")).headline("{table}: {text}", "tables")
TABLE_SAVED = EventKind("table-saved", seen="gm").headline("The table {table} has {rows:row}, on {dice}.", "tables")
TABLE_REMOVED = EventKind("table-removed", seen="gm").headline("The table {table} is removed.", "tables")
TABLE_LACKING = EventKind("table-lacking", seen="gm").warning(
    "It draws from {table}, and there is no such table yet.", "tables"
)
ROWS_UNREACHED = EventKind("rows-unreached", seen="gm").warning(
    "{dice} reaches row {row} only with something added or taken away.", "tables"
)
ASKED = EventKind("asked", seen="table", plain=("question",)).aside("{question}")
ANSWERED = EventKind("answered", seen="table", plain=("answer",)).headline("{answer}", "oracle")
EITHER_OR = EventKind("either-or", seen="table").aside("If it is one or the other, a yes means the first.")
ORACLE_NEEDS = EventKind("oracle-needs", seen="table", plain=("face", "chance")).working(
    "The first die says yes on {face} or more, which is {chance}.", "oracle"
)
COUNTER_IS = {
    one: EventKind(f"counter-{one}", seen=one, plain=("counter", "amount")).headline(
        "[{who}'s ]{counter} is {amount}.", "counter"
    )
    for one in ("sheet", "table")
}
COUNTER_IS["gm"] = EventKind("counter-gm", seen="gm", part="story", plain=("counter", "amount")).headline(
    "[{who}'s ]{counter} is {amount}, in secret.", "counter"
)
COUNTER_REMOVED = {
    one: EventKind(f"counter-removed-{one}", seen=one, plain=("counter",)).headline(
        "The counter {counter} is removed[ from {who}].", "counter"
    )
    for one in ("gm", "sheet", "table")
}
COUNTER_WAS = EventKind("counter-was", seen="gm").aside("Until now it was [{who}'s ]{counter}.", "counter")
CLOCK_FULL = EventKind("clock-full", seen="table", plain=("counter",)).warning("{counter} is full.", "counter")
SECRET_CLOCK_FULL = EventKind("secret-clock-full", seen="gm", part="story").warning("{counter} is full.", "counter")
PAYS = EventKind("pays", seen="known", plain=("amount", "counter")).headline(
    "{who} pays {whom} {amount} {counter}.", "counter"
)
PAYS_IN_SECRET = EventKind("pays-in-secret", seen="gm", part="story").headline(
    "{who} pays {whom} {amount} {counter}, in secret.", "counter"
)
NOTES_ARE = EventKind("notes-are", seen="holder", part="silent", numbers=("text",)).headline(
    "{who}'s notes are rewritten[: {text}]"
)
NOTES_ADDED = EventKind("notes-added", seen="holder", numbers=("text",)).headline("On {who}'s sheet: {text}")
GM_NOTES_ADDED = EventKind("gm-notes-added", seen="gm", part="silent").headline("On {who}'s sheet: {text}")
