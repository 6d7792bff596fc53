"""One run of `risus`: which campaign is open, and the commands that only the host may carry out."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from shlex import quote
from typing import NamedTuple

import msgspec

from risuskit import limits
from risuskit.campaign.seats import HOST
from risuskit.cli.files import check_not_in_use, free_path, path_of, read_text, with_files_read, write_new
from risuskit.cli.output import Output, as_ascii, progress_bar
from risuskit.commands.keeping.files import (
    Backup,
    Export,
    HostCommand,
    New,
    Restore,
    Salvage,
    Source,
    WriteChronicle,
)
from risuskit.commands.parsing.catalogue import read_command
from risuskit.commands.parsing.declare import Command, name_of
from risuskit.commands.parsing.lines import read_number, split
from risuskit.dice.questions import Answer, Undecided
from risuskit.hosting.data_folder import default_campaign
from risuskit.readers.names import match
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply
from risuskit.table.table import Table
from risuskit.wording.report import Line


class GlobalOptions(NamedTuple):
    campaign: str | None = None
    seed: int | None = None
    json: bool = False


def take_global_options(words: Sequence[str]) -> tuple[GlobalOptions, list[str]]:
    """Separates --campaign, --seed and --json from the other words. They may stand anywhere."""
    common, rest, remaining = GlobalOptions(), [], iter(words)
    for word in remaining:
        name, joined, value = word.partition("=")
        if word == "--":
            rest += [word, *remaining]
        elif word == "--json":
            common = common._replace(json=True)
        elif name in ("--campaign", "--seed"):
            value = value if joined else next(remaining, "")
            if not value:
                raise Refusal(f"{name} needs a value.")
            if name == "--seed":
                common = common._replace(seed=read_number(value, name, -(limits.NUMBER**2), limits.NUMBER**2, int))
            else:
                common = common._replace(campaign=value)
        else:
            rest.append(word)
    return common, rest


def is_goodbye(line: str) -> bool:
    return line.strip() in ("quit", "exit")


def read_line(line: str) -> tuple[Command, bool] | None:
    """The command on a line and whether it wants JSON, or None for a blank or a comment."""
    if not line.strip() or line.lstrip().startswith("#"):
        return None
    common, words = take_global_options(split(line))
    if common.campaign or common.seed is not None:
        raise Refusal("--campaign and --seed go on `risus play` itself, not on one of its lines.")
    return read_command(words), common.json


def _exporting(path: Path) -> str:
    return f"$env:RISUS_CAMPAIGN = '{path}'" if os.name == "nt" else f"export RISUS_CAMPAIGN={quote(str(path))}"


def _has_more_than_text(command: Command) -> bool:
    name, source = name_of(type(command)), getattr(command, "source", Source())
    return name in ("load", "picture", "adventure") or (name == "sheet" and source.file.lower().endswith(".pdf"))


class CliSession:
    def __init__(self, common: GlobalOptions, output: Output) -> None:
        self.output, self.seed = output, common.seed
        self._named = common.campaign or os.environ.get("RISUS_CAMPAIGN")
        self._table: Table | None = None
        self._is_watched = sys.stderr.isatty()

    @property
    def is_named(self) -> bool:
        return bool(self._named)

    @property
    def path(self) -> Path:
        return path_of(self._named) if self._named else default_campaign()

    def run(self, command: Command, *, asks: bool = False, seen: int | None = None) -> Reply:
        if isinstance(command, HostCommand):
            return self._as_host(command)
        table = self.table_for(command)
        pictures: Sequence[bytes] = ()
        if _has_more_than_text(command):
            from risuskit.cli import adventures  # a roll need not wait for the readers

            if answer := adventures.answer(table, command):
                return answer
            command, pictures = adventures.parcel_of(command, self._connected)
        command = with_files_read(command, self._connected)
        reply = self._played(table, command, asks, seen, pictures)
        if table is self._table or not table.revision:
            return reply
        try:
            table.backup(self.prepared_path())
        except Refusal:
            if not self._exists():
                raise
            # Another process started it first. Nothing has been printed, so play the command there instead.
            return self._played(self.table_for(command), command, asks, None, pictures)
        self._table = Table.open(self.path)
        self._table.roll_with(table)
        reply.lines.insert(0, Line("aside", f"This starts the default campaign: {self.path}"))
        return reply

    def _as_host(self, command: HostCommand) -> Reply:
        match command:
            case New():
                return self._new(command)
            case Restore():
                return self._restore(command)
            case Export():
                return self._export(command)
            case WriteChronicle():
                return self._chronicle(command)
            case Backup():
                return self._backup(command)
            case Salvage():
                return self._salvage(command)
        raise Refusal("That cannot be run from a script or the prompt.")

    @property
    def _connected(self) -> Path | None:
        return self._table.path if self._table else None

    def _exists(self) -> bool:
        try:
            return self.path.exists()
        except OSError as error:
            raise Refusal(f"{self.path}: {error.strerror}.") from None

    def _played(self, table: Table, command: Command, asks: bool, seen: int | None, pictures: Sequence[bytes]) -> Reply:
        answers: list[Answer] = []
        shown = 0
        while True:
            try:
                with progress_bar() if self._is_watched else nullcontext():
                    return table.run(command, answers, asks=asks, seen=seen, pictures=pictures)
            except Undecided as undecided:
                from risuskit.cli.output import decide

                answers, shown = decide(undecided, self.output, shown), len(undecided.events)

    def table_for(self, command: Command | None) -> Table:
        """The campaign, opened on first use. Until the default one exists, a scratch table stands in for it."""
        if command and command.ignores_campaign:
            return Table.new()
        if self._table is None:
            optional = command and not command.needs_campaign
            if not (self._exists() or (self._named and not optional)):
                return Table.new(seed=self.seed)
            self._table = Table.open(self.path, self.seed)
        return self._table

    @property
    def revision(self) -> int | None:
        return self._table.revision if self._table else None

    @property
    def is_open(self) -> bool:
        return self._table is not None

    def prepared_path(self) -> Path:
        """Where a new campaign goes when no file is named for it."""
        if not self._named:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise Refusal(f"{self.path.parent} cannot be made: {error.strerror}.") from None
        return self.path

    def _new(self, new: New) -> Reply:
        if new.scratch and new.file:
            raise Refusal("A scratch campaign has no file.")
        path = None if new.scratch else self._path_for(new.file)
        return self._move_to(Table.new(path, new.rules, self.seed, title=new.title), "New")

    def _restore(self, restore: Restore) -> Reply:
        check_not_in_use(restore.export, self._connected)
        if restore.export.lower().endswith(".risus") and path_of(restore.export).is_file():
            raise Refusal(
                f"That is a campaign, not an export. Open it as it is, with --campaign {quote(restore.export)}"
            )
        text = read_text(restore.export, restore.encoding, limits.EXPORT, tidy=False)
        return self._move_to(Table.restore(text, self._path_for(restore.file), self.seed), "Restored")

    def _salvage(self, salvage: Salvage) -> Reply:
        if self._table and not self._connected:
            raise Refusal("This campaign has no file, so there is none to salvage.")
        damaged = self._connected or self.path
        path = (
            path_of(salvage.file)
            if salvage.file
            else free_path(damaged.parent / f"{damaged.stem}-salvaged{damaged.suffix}")
        )
        saved = Table.salvage(damaged, path)
        moved = self._move_to(Table.open(path, self.seed), "Salvaged")
        lines = [moved.lines[0], *saved.lines(), *moved.lines[1:]]
        return Reply(lines, lambda: moved.data | msgspec.structs.asdict(saved))

    def _path_for(self, file: str) -> Path:
        return path_of(file) if file else self.prepared_path()

    def _move_to(self, table: Table, made: str) -> Reply:
        self.close()
        self._table, path, rules = table, table.path, table.view().rules
        lines = [Line("headline", f"{made} {rules} campaign: {path or 'not saved'}")]
        if path and path.absolute() != self.path.absolute():
            lines.append(Line("aside", f"Later commands use it after: {_exporting(path)}"))
        return Reply(lines, lambda: {"campaign": path and str(path), "rules": rules})

    def _export(self, export: Export) -> Reply:
        text = self.table_for(export).export()
        if not export.file:
            return Reply([Line("plain", as_ascii(text.rstrip()))], lambda: msgspec.Raw(text.encode()))
        write_new(path_of(export.file), text)
        return Reply([Line("headline", f"Exported to {export.file}")], lambda: {"export": export.file})

    def _chronicle(self, command: WriteChronicle) -> Reply:
        table, seat = self.table_for(command), HOST.id
        if command.seat:
            players = [(one.name, one.id) for one in table.seats() if one.role == "player"]
            seat = match(command.seat, players, "player")
        chronicle = table.seat_session(seat).chronicle(command.night)
        path = path_of(command.file) if command.file else free_path(Path(chronicle.name))
        write_new(path, chronicle.html)
        lines = [Line("headline", f"The chronicle is in {path}"), *[Line("aside", one) for one in chronicle.remarks]]
        return Reply(lines, lambda: {"chronicle": str(path), "remarks": chronicle.remarks})

    def _backup(self, backup: Backup) -> Reply:
        table = self.table_for(backup)
        if backup.file:
            path = path_of(backup.file)
        elif table.path:
            path = table.path.with_stem(f"{table.path.stem}-{time.strftime('%Y-%m-%d-%H%M%S')}")
        else:
            raise Refusal("This campaign has no file yet, so name one for its backup.")
        table.backup(path)
        return Reply([Line("headline", f"Backed up to {path}")], lambda: {"backup": str(path)})

    def close(self) -> None:
        if self._table:
            self._table.close()
