"""A running game. Every front end, and the library, plays through this."""

import os
import random
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Self

from risuskit.campaign.seats import HOST, Role, Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import CampaignView, CharacterView, view_campaign, view_character
from risuskit.commands.catalogue import find, read_command
from risuskit.commands.declare import Command, Query, Shorthand
from risuskit.commands.history import Log
from risuskit.commands.lines import split
from risuskit.commands.naming import one_character
from risuskit.commands.parser import loose_words, parse, words_of
from risuskit.dice.questions import CHOICES, NOTHING, Answer, Undecided
from risuskit.refusal import Refusal
from risuskit.rules.settings import PRESETS, Preset
from risuskit.store.file import CampaignFile
from risuskit.table import dispatch, seating
from risuskit.table.ledger import Ledger
from risuskit.table.referee import Turn
from risuskit.table.reply import LogEntry, Reply
from risuskit.text.names import either

if TYPE_CHECKING:  # one command at a shell needs none of these, so they are loaded where they are used
    from risuskit.commands.completion import Completions
    from risuskit.table.sitting import Sitting

Value = str | int | float | bool | Sequence[str] | Sequence[int] | None


def command_of(name: str, /, *arguments: str, **options: Value) -> Command:
    """A command from Python values, checked just as a typed line is."""
    kind, _ = find(name.split())
    values = {key.rstrip("_").replace("_", "-"): value for key, value in options.items()}
    if kind.raw:
        return parse(kind, [*arguments, *loose_words(values)])
    words = words_of(kind, values)[len(name.split()) :]
    return parse(kind, [*words, "--", *arguments] if arguments else words)


def die_from(seed: int | None) -> Callable[[int], int]:
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda sides: source.randrange(sides) + 1


class Table:
    """One campaign, open for play. Threads may share it, and other processes may use its file meanwhile.

    Every method raises `Refusal` for what cannot be done, and then nothing has changed.
    """

    def __init__(self, file: CampaignFile, seed: int | None = None) -> None:
        self._file = file
        self._ledger = Ledger(file, die_from(seed))
        self._lock = threading.RLock()
        self._within_transaction = False
        self._replies: dict[tuple[str, str], Reply] = {}

    @classmethod
    def new(cls, path: str | os.PathLike[str] | None = None, rules: Preset = "risus", seed: int | None = None) -> Self:
        """Make a campaign, never over an existing file. With no path it lives in memory."""
        if rules not in PRESETS:
            raise Refusal(f'The presets are {either(list(PRESETS))}, not "{rules}".')
        return cls(CampaignFile.scratch([PRESETS[rules]]), seed)._saved_as(path, seed)

    def _saved_as(self, path: str | os.PathLike[str] | None, seed: int | None) -> Self:
        if path is None:
            return self
        with self:
            self.backup(path)
        return self.open(path, seed)

    @classmethod
    def open(cls, path: str | os.PathLike[str], seed: int | None = None) -> Self:
        """Open a campaign. A `seed` makes its dice repeatable; without one they come from the system."""
        return cls(CampaignFile.open(Path(path)), seed)

    @property
    def path(self) -> Path | None:
        return self._file.path

    def run(self, command: str | Command, answers: Sequence[Answer] = (), *, asks: bool = False) -> Reply:
        """Run a command line, as typed but without the word `risus`. It is on disk before this returns.

        Open choices take their defaults or, with `asks`, raise `Undecided`: run it again with the `answers`.
        """
        if isinstance(command, str):
            command = read_command(split(command))
        if isinstance(command, Shorthand):
            command = command.expand(self._snapshot())
        if isinstance(command, Query):
            return Reply.of(command.answer(self._snapshot()))
        with self._transaction(write=not dispatch.only_reads(command)) as ledger:
            host = ledger.seat(HOST.id)
            turn = Turn(host, answers, CHOICES if asks else NOTHING)
            return dispatch.perform(ledger, dispatch.permitted(ledger, command, host), turn, waits=False)

    def do(self, name: str, /, *arguments: str, **options: Value) -> Reply:
        """Run a command with no quoting to get right: `table.do("attack", "Rudy", "Monster", pump=2)`."""
        return self.run(command_of(name, *arguments, **options))

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Commit everything run inside as one: faster, and all or nothing if an exception leaves the block."""
        with self._transaction(write=True):
            yield

    def character(self, name: str) -> CharacterView:
        campaign = self._snapshot()
        return view_character(one_character(campaign, name), campaign.clock)

    def view(self) -> CampaignView:
        """Everyone and everything, as it stands."""
        return view_campaign(self._snapshot())

    def log(self, *search: str, last: int = 20, before: int | None = None) -> list[LogEntry]:
        """The last entries that hold every search word, oldest first."""
        log = command_of("log", *search, last=last, before=before)
        assert isinstance(log, Log)
        return self.sitting().log(*log.search, last=log.last, before=log.before)

    def complete(self, line: str) -> "Completions":
        return self.sitting().complete(line)

    @property
    def revision(self) -> int:
        """Moves whenever the campaign does, whoever changed it. It is cheap enough to poll."""
        with self._transaction(write=False) as ledger:
            return ledger.revision

    @property
    def outside_changes(self) -> int:
        """Moves once something else is seen to have written or replaced the file, even with one of the same revision."""
        return self._file.outside_changes

    def sitting(self, seat: str = HOST.id) -> "Sitting":
        """The table from one seat, by its id: only what it may see, and only what it may do."""
        from risuskit.table.sitting import Sitting

        return Sitting(self._transaction, seat, self._replies)

    def link(self, seat: str) -> Seat:
        """A seat with its secret, by its id. Every table has `gm`, `watch` and `invite`."""
        with self._transaction(write=True) as ledger:
            return seating.linked(ledger, seat)

    def join(self, name: str, *, account: str = "", role: Role = "player") -> Seat:
        """A new seat. One with an `account` needs no secret, and is the same seat each time."""
        with self._transaction(write=True) as ledger:
            return seating.join(ledger, name, account, role)

    def seats(self) -> list[Seat]:
        """With their secrets, so for the host's eyes only."""
        with self._transaction(write=False) as ledger:
            return list(ledger.seats.values())

    def export(self) -> str:
        """The whole campaign as JSON, without its seats."""
        from risuskit.store.export import write_export

        with self._lock:
            copy = self._file.snapshot()
        with closing(copy), copy.transaction(write=False):
            return "".join(write_export(copy.position()[0], copy.entities(), copy.journal()))

    @classmethod
    def restore(cls, text: str, path: str | os.PathLike[str] | None = None, seed: int | None = None) -> Self:
        """A campaign from its export, never over an existing file."""
        from risuskit.table.restoring import restored

        return cls(restored(text), seed)._saved_as(path, seed)

    def backup(self, path: str | os.PathLike[str]) -> None:
        """Write a whole copy, never over an existing file."""
        with self._lock:
            if self._within_transaction:
                raise Refusal("A backup cannot be taken in the middle of a batch.")
            copy = self._file.snapshot()
        with closing(copy):
            copy.save_as(Path(path))

    def roll_with(self, other: "Table") -> None:
        """Carry on with another table's run of dice."""
        self._ledger.die = other._ledger.die

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _snapshot(self) -> Campaign:
        """Odds can be slow, so questions read a copy and hold no lock."""
        with self._transaction(write=False) as ledger:
            return ledger.campaign.copy()

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[Ledger]:
        with self._lock:
            if self._within_transaction:
                yield self._ledger
                return
            self._within_transaction, refused_cleanly = True, False
            try:
                with self._file.transaction(write=write):
                    self._ledger.catch_up()
                    revision = self._ledger.revision
                    try:
                        yield self._ledger
                    except (Refusal, Undecided):
                        refused_cleanly = self._ledger.revision == revision
                        raise
            except BaseException:
                if not refused_cleanly:  # what is in memory may be ahead of the file
                    self._ledger.forget()
                    self._replies.clear()
                raise
            finally:
                self._within_transaction = False
