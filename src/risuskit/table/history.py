"""Going back over the journal: undo, redo, amend, again, and reading it."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.differences import differences
from risuskit.campaign.seats import Seat
from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Action, Shorthand
from risuskit.commands.history import Log
from risuskit.commands.lines import split
from risuskit.commands.parser import overlaid
from risuskit.events import for_the_gm
from risuskit.refusal import Refusal
from risuskit.table.ledger import Ledger
from risuskit.table.reply import LogEntry, Reply
from risuskit.text.names import fold, folded
from risuskit.text.phrases.phrase import counted
from risuskit.text.report import Line
from risuskit.text.wording import word

_MOST_SEARCH_WORDS = 20


def travel(ledger: Ledger, steps: int, *, back: bool) -> Reply:
    verb, done = ("undo", "Undone") if back else ("redo", "Redone")
    head, campaign = ledger.head, ledger.campaign
    numbers = range(head, head - steps, -1) if back else range(head + 1, head + steps + 1)
    recalled = list(takewhile(bool, map(ledger.file.recall, numbers)))
    if len(recalled) < steps:
        amount = f"only {counted(len(recalled), 'command')}" if recalled else "nothing"
        raise Refusal(f"There {'are' if len(recalled) > 1 else 'is'} {amount} to {verb}.")
    commands = []
    for entry, trace in filter(None, recalled):
        campaign.apply(change.reversed() if back else change for change in trace.changes)
        commands.append(entry.line)
    changes = campaign.take_changes()
    ledger.move(head - steps if back else head + steps, changes)
    lines = [Line("headline", f"{done}: {_shortened(line)}") for line in commands]
    head = ledger.head
    return Reply(
        lines + word(for_the_gm(differences(changes, campaign.fight))), lambda: {done.lower(): commands, "entry": head}
    )


def action_of(ledger: Ledger, words: Sequence[str]) -> Action:
    command = read_command(words)
    if isinstance(command, Shorthand):
        command = command.expand(ledger.campaign)
    if not isinstance(command, Action):
        raise Refusal("Only a command that changes the campaign can stand in the journal.")
    return command


def amended(ledger: Ledger, changes: Sequence[str]) -> Action:
    last = ledger.file.recall(ledger.head)
    if last is None:
        raise Refusal("There is nothing to amend.")
    if not changes:
        raise Refusal("Say what to change, as in: amend --pump 1")
    if not changes[0].startswith("--"):
        return action_of(ledger, changes)
    return overlaid(replace(action_of(ledger, split(last[0].line)), dice=""), changes)


def repeated(ledger: Ledger, changes: Sequence[str], seat: Seat) -> Action:
    """Each seat repeats its own last roll."""
    entry = ledger.file.last_repeatable(ledger.head, seat.id)
    if entry is None:
        raise Refusal("There is no roll or attack to repeat.")
    return overlaid(replace(action_of(ledger, split(entry.line)).repeated(), dice=""), changes)


def entries(ledger: Ledger, seat: Seat, search: Sequence[str] = (), before: int | None = None) -> Iterator[LogEntry]:
    """Newest first, as this seat may read them."""
    wanted, sight = [fold(word) for word in search], ledger.sight(seat)
    limits.check(len(wanted), _MOST_SEARCH_WORDS, "words in a search")
    limits.check(max(map(len, wanted), default=0), limits.NAME, "letters in a search word")
    for entry in ledger.file.entries(ledger.head if before is None else min(ledger.head, before - 1), wanted):
        events = sight.events(entry)
        lines = word(events, whole=seat.is_gm)
        command = entry.line if seat.is_gm or entry.seat == seat.id else ""
        # The index holds the GM's wording, so a player's search is tried again on what they can see.
        if seat.is_gm or (lines and _holds(wanted, command, lines)):
            by = ledger.seats[entry.seat].name if entry.seat in ledger.seats else ""
            yield LogEntry(
                entry.number, entry.time, command, lines, by, seat.is_gm and sight.is_secret(entry), list(events)
            )


def _holds(wanted: Sequence[str], command: str, lines: Sequence[Line]) -> bool:
    text = folded(" ".join([command, *[line.text for line in lines]])) if wanted else ""
    return all(word in text for word in wanted)


def last_entries(ledger: Ledger, seat: Seat, log: Log) -> list[LogEntry]:
    """Oldest first."""
    return list(islice(entries(ledger, seat, log.search, log.before), log.last))[::-1]


def read_log(ledger: Ledger, seat: Seat, log: Log) -> Reply:
    found = last_entries(ledger, seat, log)
    lines = [
        line
        for entry in found
        for line in (
            Line("aside", f"#{entry.number} {_shortened(entry.command)}".rstrip() + " (secret)" * entry.secret),
            *entry.lines,
        )
    ]
    nothing = Line("aside", "Nothing in the log matches." if log.search else "The log is empty.")
    return Reply(lines or [nothing], lambda: [entry.data for entry in found])


def _shortened(line: str) -> str:
    line = " ".join(line[:400].split())
    return line if len(line) <= 120 else f"{line[:119]}…"
