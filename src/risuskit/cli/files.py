"""Files named on the command line."""

import os
import sys
from contextlib import suppress
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import BinaryIO

from msgspec.structs import replace

from risuskit import disk, limits
from risuskit.commands.keeping.files import Source
from risuskit.commands.parsing.declare import Command
from risuskit.commands.parsing.lines import printable
from risuskit.readers.decoding import ENCODINGS, text_of_file
from risuskit.refusal import Refusal

_BYTES_A_CHARACTER = 4
_PIECE = 1 << 20


def _a_little_over(stream: BinaryIO, most: int) -> bytes:
    """Reads a little more than `most` bytes, in pieces: asking for all at once would set aside that memory."""
    return b"".join(islice(iter(partial(stream.read, _PIECE), b""), most // _PIECE + 1))


def path_of(name: str) -> Path:
    """The path with `~` expanded. Unlike `Path.expanduser`, this takes `~nobody` as a plain name."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def free_path(wanted: Path) -> Path:
    """The path itself or, if it is taken, the first free one with a number added."""
    paths = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def check_not_in_use(name: str, campaign: Path | None) -> None:
    """Refuses the open campaign, by any name: merely opening and closing it drops SQLite's locks."""
    if campaign is None or name == "-":
        return
    with suppress(OSError):
        if path_of(name).samefile(campaign):
            raise Refusal(f"{name} is the open campaign, not a text file.")


def read_bytes(name: str, limit: int = limits.TEXT) -> bytes:
    """Reads a file, or standard input for `-`. `limit` is in characters."""
    most = limit * _BYTES_A_CHARACTER
    try:
        if name == "-":
            data = _a_little_over(sys.stdin.buffer, most)
        else:
            with path_of(name).open("rb") as file:
                data = _a_little_over(file, most)
    except OSError as error:
        raise Refusal(f"{name}: {error.strerror}.") from None
    if len(data) > most:
        raise Refusal(f"{name} is too long: the limit is {limit:,} characters.")
    return data


def read_text(name: str, encoding: str, limit: int = limits.TEXT, *, tidy: bool = True) -> str:
    text, guess = text_of_file(name, read_bytes(name, limit), encoding)
    if guess:  # apart from the reply, which may be JSON
        taken = f"{'The input' if name == '-' else printable(name)} was read as {ENCODINGS[guess]}"
        print(f"{taken}. If its letters look wrong, name another encoding with --encoding.", file=sys.stderr)
    return printable(text.replace("\f", "\n").replace("\v", "\n")) if tidy else text


def write_new(path: Path, text: str | bytes) -> None:
    """Writes a new file, never over an existing one. If it cannot all be written, none of it is left."""
    try:
        path.touch(0o600, exist_ok=False)
    except OSError as error:
        taken = isinstance(error, FileExistsError)
        why = "already exists, and is never overwritten" if taken else f"cannot be made: {error.strerror}"
        raise Refusal(f"{path} {why}.") from None
    try:
        with path.open("wb") as file:
            file.write(text if isinstance(text, bytes) else text.encode())
            file.flush()
            disk.sync(file.fileno())
    except OSError as error:
        path.unlink()
        raise Refusal(f"{path}: {error.strerror}.") from None


def with_files_read(command: Command, campaign: Path | None) -> Command:
    """Swap a file for its text, so that the command itself touches no file."""
    source, text = getattr(command, "source", None), getattr(command, "text", "")
    if not isinstance(source, Source) or not source.file:
        return command
    if text:
        raise Refusal("Give the text or a file of it, not both.")
    check_not_in_use(source.file, campaign)
    read = {"text": read_text(source.file, source.encoding), "source": type(source)()}
    return replace(command, **read)
