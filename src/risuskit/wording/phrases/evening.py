"""The wording of talk, written dice, tables and counters."""

from risuskit.events import evening as events
from risuskit.wording.phrases.phrase import Phrase, Phrases

PHRASES: Phrases = {
    events.NARRATES: Phrase("narration", "{text}"),
    events.SAYS: Phrase("speech", "{who}: “{text}”"),
    events.REMARKS: Phrase("speech", "{name}, out of character: {text}"),
    events.WHISPERS: Phrase("whisper", "Whisper from {name}[, as {who},] to {to}: {text}"),
    events.CORRECTED: Phrase("aside", "(corrected)"),
    events.READ_AS: Phrase("working", "Read as {dice}: {values}[ = {total}]", "dice"),
    events.DRAWN: Phrase("headline", "{table}: {text}", "tables"),
    events.TABLE_SAVED: Phrase("headline", "The table {table} has {rows:row}, on {dice}.", "tables"),
    events.TABLE_REMOVED: Phrase("headline", "The table {table} is removed.", "tables"),
    events.TABLE_LACKING: Phrase("warning", "It draws from {table}, and there is no such table yet.", "tables"),
    events.ROWS_UNREACHED: Phrase(
        "warning", "{dice} reaches row {row} only with something added or taken away.", "tables"
    ),
    events.ASKED: Phrase("aside", "{question}"),
    events.ANSWERED: Phrase("headline", "{answer}", "oracle"),
    events.ORACLE_NEEDS: Phrase("working", "The first die says yes on {face} or more, which is {chance}.", "oracle"),
    events.COUNTER_IS["gm"]: Phrase("headline", "[{who}'s ]{counter} is {amount}, in secret.", "counter"),
    events.COUNTER_IS["sheet"]: Phrase("headline", "{who}'s {counter} is {amount}.", "counter"),
    events.COUNTER_IS["table"]: Phrase("headline", "{counter} is {amount}.", "counter"),
    **{
        kind: Phrase("headline", "The counter {counter} is removed[ from {who}].", "counter")
        for kind in events.COUNTER_REMOVED.values()
    },
    events.COUNTER_WAS: Phrase("aside", "Until now it was [{who}'s ]{counter}.", "counter"),
    events.CLOCK_FULL: Phrase("warning", "{counter} is full.", "counter"),
    events.SECRET_CLOCK_FULL: Phrase("warning", "{counter} is full.", "counter"),
    events.PAYS: Phrase("headline", "{who} pays {whom} {amount} {counter}.", "counter"),
    events.PAYS_IN_SECRET: Phrase("headline", "{who} pays {whom} {amount} {counter}, in secret.", "counter"),
    events.NOTES_ARE: Phrase("headline", "{who}'s notes are rewritten[: {text}]"),
    events.NOTES_ADDED: Phrase("headline", "On {who}'s sheet: {text}"),
    events.GM_NOTES_ADDED: Phrase("headline", "On {who}'s sheet: {text}"),
}
