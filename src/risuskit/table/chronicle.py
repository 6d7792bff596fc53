"""Reading the whole journal at once: to write it out, or to count its dice."""

from collections.abc import Iterator
from datetime import date
from itertools import takewhile

from risuskit.campaign.seats import PUBLIC, Seat
from risuskit.commands.history import Journal, Stats
from risuskit.commands.naming import all_named
from risuskit.events import Rolled
from risuskit.odds.luck import luck_of
from risuskit.refusal import Refusal
from risuskit.table.history import entries
from risuskit.table.ledger import Ledger
from risuskit.table.reply import Reply
from risuskit.text.journal import write_journal
from risuskit.text.luck import word_luck
from risuskit.text.report import Line


def _nights(ledger: Ledger, wanted: int | None) -> dict[int, range]:
    """The entries of each game night, by its number. Whatever comes before the first `night` is the first."""
    starts = list(dict.fromkeys([1, *ledger.file.uses_of("night", ledger.head)]))
    nights = dict(enumerate(map(range, starts, [*starts[1:], ledger.head + 1]), 1))
    if wanted is None:
        return nights
    number = wanted if wanted > 0 else len(nights) + 1 + wanted
    if number not in nights:
        raise Refusal(f"The game nights so far run from 1 to {len(nights)}, and -1 is the latest.")
    return {number: nights[number]}


def journal(ledger: Ledger, seat: Seat, command: Journal) -> Reply:
    reader = PUBLIC if command.players else seat

    def night(number: int, span: range) -> tuple[str, list[list[Line]]]:
        told = list(takewhile(lambda entry: entry.number in span, entries(ledger, reader, before=span.stop)))[::-1]
        day = f" ({date.fromtimestamp(told[0].time)})" if told else ""
        marked = [[Line("aside", "Secret:")] * entry.secret + entry.lines for entry in told]
        return f"Game night {number}{day}", marked

    text = write_journal([night(*pair) for pair in _nights(ledger, command.night).items()], command.format)
    return Reply([Line("plain", line) for line in text.split("\n")], lambda: {"format": command.format, "text": text})


def stats(ledger: Ledger, seat: Seat, command: Stats) -> Reply:
    sight, spans = ledger.sight(seat), list(_nights(ledger, command.night).values())
    ids = {character.id for character in all_named(sight.campaign, command.who)}

    def rolls() -> Iterator[Rolled]:
        for entry in takewhile(lambda entry: entry.number >= spans[0].start, ledger.file.entries(spans[-1].stop - 1)):
            for event in sight.events(entry):
                theirs = not ids or (event.who is not None and event.who.id in ids)
                if isinstance(event, Rolled) and theirs and command.only in (None, "real" if event.real else "rolled"):
                    yield event

    luck = luck_of(rolls())
    return Reply([line for one in luck for line in word_luck(one)] or [Line("aside", "No dice yet.")], lambda: luck)
