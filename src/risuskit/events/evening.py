"""What is told of talk, written dice, tables and counters, and who may see it."""

from risuskit.events import EventKind, Seen

NARRATES = EventKind("narrates", seen="table", plain=("text",))
SAYS = EventKind("says", seen="heard", plain=("text",))
REMARKS = EventKind("remarks", seen="table", plain=("name", "text"))
WHISPERS = EventKind("whispers", seen="heard", plain=("name", "to", "text"))
CORRECTED = EventKind("corrected", seen="table")
READ_AS = EventKind("read-as", seen="table", plain=("dice", "values", "total"))
DRAWN = EventKind("drawn", seen="table", plain=("table", "text"))
TABLE_SAVED = EventKind("table-saved", seen="gm", private=("table", "rows", "dice"))
TABLE_REMOVED = EventKind("table-removed", seen="gm", private=("table",))
TABLE_LACKING = EventKind("table-lacking", seen="gm", private=("table",))
ROWS_UNREACHED = EventKind("rows-unreached", seen="gm", private=("dice", "row"))
ASKED = EventKind("asked", seen="table", plain=("question",))
ANSWERED = EventKind("answered", seen="table", plain=("answer",))
ORACLE_NEEDS = EventKind("oracle-needs", seen="table", plain=("face", "chance"))
_SEEN: tuple[Seen, ...] = ("gm", "sheet", "table")
COUNTER_IS = {one: EventKind(f"counter-{one}", seen=one, plain=("counter", "amount")) for one in _SEEN}
COUNTER_REMOVED = {one: EventKind(f"counter-removed-{one}", seen=one, plain=("counter",)) for one in _SEEN}
COUNTER_WAS = EventKind("counter-was", seen="gm", private=("counter",))
CLOCK_FULL = EventKind("clock-full", seen="table", plain=("counter",))
SECRET_CLOCK_FULL = EventKind("secret-clock-full", seen="gm", private=("counter",))
PAYS = EventKind("pays", seen="known", plain=("amount", "counter"))
PAYS_IN_SECRET = EventKind("pays-in-secret", seen="gm", private=("amount", "counter"))
NOTES_ARE = EventKind("notes-are", seen="sheet", numbers=("text",))
NOTES_ADDED = EventKind("notes-added", seen="sheet", numbers=("text",))
GM_NOTES_ADDED = EventKind("gm-notes-added", seen="gm", private=("text",))
