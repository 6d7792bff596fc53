"""A running game. Every front end, and the library, plays through this."""

import os
import random
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Self

from risuskit.campaign.character_views import CharacterView, view_character
from risuskit.campaign.ids import KEY_BYTES
from risuskit.campaign.seats import HOST, Role, Seat
from risuskit.campaign.state import Campaign
from risuskit.campaign.views import CampaignView, view_campaign
from risuskit.commands.keeping.history import Log
from risuskit.commands.keeping.title import read_title
from risuskit.commands.parsing.catalogue import as_command, checked, find
from risuskit.commands.parsing.declare import Command, name_of
from risuskit.commands.parsing.names import one_character
from risuskit.commands.parsing.parser import C, loose_words, parse, words_of
from risuskit.dice.questions import Answer
from risuskit.readers.names import either
from risuskit.refusal import Refusal
from risuskit.rules.settings import PRESETS, Preset
from risuskit.store.file import CampaignFile
from risuskit.store.titles import title_in
from risuskit.table import play
from risuskit.table.command_methods import CommandMethods, Someone, Value
from risuskit.table.reply import LogEntry, Reply
from risuskit.table.session import Session

if TYPE_CHECKING:  # one command at a shell needs none of these, so they are loaded where they are used
    from risuskit.commands.parsing.completion import Completions
    from risuskit.paper.chronicle.page import Chronicle
    from risuskit.table.restoring import Salvage
    from risuskit.table.seat_session import SeatSession


def command_of(kind: type[C], arguments: Sequence[str | int], options: Mapping[str, object]) -> C:
    """A command whose options a user has named, checked just as a typed line is. Our own go through `checked`."""
    typed = [str(argument) for argument in arguments]
    values = {key.rstrip("_").replace("_", "-"): value for key, value in options.items()}
    if kind.raw:
        return parse(kind, [*typed, *loose_words(values)])
    words = words_of(kind, values)[len(name_of(kind).split()) :]
    return parse(kind, [*words, "--", *typed] if typed else words)


def die_from(seed: int | None) -> Callable[[int], int]:
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda sides: source.randrange(sides) + 1


def _key_from(seed: int | None) -> bytes:
    """The key for a campaign's ids. A seed makes them repeatable too, and takes nothing from its run of dice."""
    return os.urandom(KEY_BYTES) if seed is None else random.Random(f"ids {seed}").randbytes(KEY_BYTES)


class Table(CommandMethods):
    """One campaign, open for play. Threads may share it, and other processes may use its file meanwhile.

    Every method raises `Refusal` for what cannot be done, and then nothing has changed.
    """

    def __init__(self, file: CampaignFile, seed: int | None = None) -> None:
        self._file = file
        self._session = Session(file, die_from(seed), _key_from(seed))
        self._shown: set[tuple[int, str]] = set()

    @classmethod
    def new(
        cls,
        path: str | os.PathLike[str] | None = None,
        rules: Preset = "risus",
        seed: int | None = None,
        *,
        magic: Collection[str] | None = None,
        title: str = "",
    ) -> Self:
        """Make a campaign, never over an existing file. With no path it lives in memory.

        `magic` names the kinds to play with, by their switches. By default they are the preset's.
        """
        if rules not in PRESETS:
            raise Refusal(f'The presets are {either(list(PRESETS))}, not "{rules}".')
        settings = PRESETS[rules] if magic is None else PRESETS[rules].with_only(magic)
        return cls(CampaignFile.scratch([settings, read_title(title)] if title else [settings]), seed)._saved_as(
            path, seed
        )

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

    @property
    def title(self) -> str:
        """The campaign's name: the one that it was given, or else its file's."""
        with self._session.transaction(write=False):
            return self._session.title

    @staticmethod
    def title_at(path: str | os.PathLike[str]) -> str:
        """The name of the campaign in a file, which is not upgraded or changed, and need not be one that opens."""
        return title_in(Path(path))

    def run(
        self,
        command: str | Command,
        answers: Sequence[Answer] = (),
        *,
        asks: bool = False,
        seen: int | None = None,
        pictures: Sequence[bytes] = (),
    ) -> Reply:
        """Run a command line, as typed but without the word `risus`. It is on disk before this returns.

        Open choices take their defaults or, with `asks`, raise `Undecided`: run it again with the `answers`.
        `seen` is the `revision` on which it was chosen: if what it concerns has changed since, it is refused.
        """
        command = as_command(command)
        return play.run(
            self._session, HOST.id, command, play.RunOptions(asks=asks, answers=answers, seen=seen, pictures=pictures)
        )

    def do(self, name: str, /, *arguments: str | int, **options: Value) -> Reply:
        """Run a command with no quoting to get right: `table.do("attack", "Rudy", "Monster", pump=2)`."""
        return self.run(command_of(find(name.split())[0], arguments, options))

    def load(
        self,
        path: str | os.PathLike[str],
        *,
        preview: bool = False,
        accept: Iterable[str] = (),
        reject: Iterable[str] = (),
        encoding: str = "",
    ) -> Reply:
        """Load an adventure: a Word, Markdown or HTML file with the pictures in its folder, a zip of those, or a PDF.

        A PDF is kept as a book, and whatever is sure in it is taken. `encoding` overrules the guess at a text's.

        The reply's `data["plan"]` lists each item, with the code that `accept` and `reject` know it by.
        """
        from risuskit.commands.adventures.files import AdventureSource, Load
        from risuskit.intake.attachments import adventure_at

        load = Load(AdventureSource(encoding=encoding), preview=preview, accept=tuple(accept), reject=tuple(reject))
        command, pictures = adventure_at(load, Path(path), self.path)
        return self.run(command, pictures=pictures)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Commit everything run inside as one: faster, and all or nothing if an exception leaves the block."""
        with self._session.transaction(write=True):
            yield

    @contextmanager
    def held_still(self) -> Iterator[None]:
        """Read one revision for the whole block. Going to the file once costs far less than for each read."""
        with self._session.transaction(write=False):
            yield

    def character(self, name: Someone) -> CharacterView:
        """A view of one character as they are now."""
        campaign = self._snapshot()
        view = view_character(one_character(campaign, self._word(name)), campaign)
        self._shown.add((view.id, view.name))
        return view

    def view(self) -> CampaignView:
        """Everyone and everything, as it stands."""
        view = view_campaign(self._snapshot())
        self._shown.update((one.id, one.name) for one in view.characters)
        return view

    def _gave(self, view: CharacterView) -> bool:
        return (view.id, view.name) in self._shown

    def log(self, *search: str, last: int = 20, before: int | None = None) -> list[LogEntry]:
        """The last entries that hold every search word, oldest first."""
        log = checked(Log(search, last=last, before=before))
        return self.seat_session().log(*log.search, last=log.last, before=log.before)

    def complete(self, line: str) -> "Completions":
        return self.seat_session().complete(line)

    @property
    def revision(self) -> int:
        """A count that moves whenever the campaign does, whoever changed it. It is cheap enough to poll."""
        with self._session.transaction(write=False):
            return self._session.position.revision

    @property
    def revisions(self) -> tuple[int, int]:
        """The GM's revision, and the one that players are told, which no secret moves."""
        with self._session.transaction(write=False):
            return self._session.position.revision, self._session.position.noticed

    @property
    def rewritten(self) -> int:
        """The last revision that changed the log other than by adding to it."""
        with self._session.transaction(write=False):
            return self._session.position.rewritten

    def time_of(self, entry: int) -> float:
        """When the entry with this number was made."""
        with self._session.transaction(write=False):
            return self._session.time_of(entry)

    @property
    def outside_changes(self) -> int:
        """A count of the times that something else was seen to write or replace the file, whatever its revision."""
        return self._file.outside_changes

    @property
    def moves(self) -> int:
        """A count of the figures that have been moved through this table, which no revision counts."""
        return self._session.moves

    def seat_session(self, seat: str = HOST.id) -> "SeatSession":
        """The table from one seat, by its id: only what it may see, and only what it may do."""
        from risuskit.table.seat_session import SeatSession

        return SeatSession(self._session, seat)

    def link(self, seat: str) -> Seat:
        """A seat with its secret, by its id. Every table has `gm`, `watch` and `invite`."""
        from risuskit.table.seats import linked

        with self._session.transaction(write=True):
            return linked(self._session, seat)

    def join(self, name: str, *, account: str = "", role: Role = "player") -> Seat:
        """A new seat. One with an `account` needs no secret, and is the same seat each time."""
        from risuskit.table.seats import join

        with self._session.transaction(write=True):
            return join(self._session, name, account, role)

    def seats(self) -> list[Seat]:
        """Every seat with its secret, so for the host's eyes only."""
        with self._session.transaction(write=False):
            return list(self._session.seats.values())

    def chronicle(self, night: int | None = None) -> "Chronicle":
        """The campaign as one HTML page, with only what every player may see. `night` tells only that game night."""
        return self.seat_session().chronicle(night)

    def export(self) -> str:
        """The whole campaign as JSON, without its seats. What was confided to a seat is left to its heroes."""
        from risuskit.store.export import write_export
        from risuskit.table.seats import left_to_heroes

        with self._session.lock:
            copy = self._file.snapshot()
        with closing(copy), copy.transaction(write=False):
            entities = list(copy.entities())
            journal = left_to_heroes(copy.journal(), copy.company(), Campaign(entities))
            return "".join(write_export(entities, journal, copy.position().horizon, copy.blobs()))

    @classmethod
    def restore(cls, text: str, path: str | os.PathLike[str] | None = None, seed: int | None = None) -> Self:
        """A campaign from its export, never over an existing file."""
        from risuskit.table.restoring import restored

        return cls(restored(text), seed)._saved_as(path, seed)

    @staticmethod
    def salvage(damaged: str | os.PathLike[str], path: str | os.PathLike[str]) -> "Salvage":
        """Write what is sound of a campaign to a new file, never over an existing one. It need not be one that opens."""
        from risuskit.table.restoring import salvage

        return salvage(Path(damaged), Path(path))

    def backup(self, path: str | os.PathLike[str]) -> None:
        """Write a whole copy, never over an existing file."""
        with self._session.lock:
            if self._session.in_transaction:
                raise Refusal("A backup cannot be taken in the middle of a batch.")
            copy = self._file.snapshot()
        with closing(copy):
            copy.save_as(Path(path))

    def roll_with(self, other: "Table") -> None:
        """Carry on with another table's run of dice."""
        self._session.die = other._session.die

    def close(self) -> None:
        with self._session.lock:
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _snapshot(self) -> Campaign:
        """A copy of the campaign, which can be read with no lock held."""
        with self._session.transaction(write=False):
            return self._session.campaign.copy()
