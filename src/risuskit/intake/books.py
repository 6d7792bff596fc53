"""A PDF, read to its end and made into the command that keeps it and takes what is sure."""

from pathlib import PurePosixPath

from msgspec.structs import replace

from risuskit.commands.adventures.files import Load
from risuskit.commands.books.keeping import as_name, keep_command
from risuskit.commands.books.taking_all import TakeAll, write_findings
from risuskit.intake.open_book import OpenBook
from risuskit.readers.book.suggestions import Findings


def read_book(name: str, data: bytes) -> tuple[Findings, str]:
    """Returns what a PDF seems to hold, and a warning if some of it could not be read."""
    with OpenBook(name, data) as book:
        return book.wait(), book.warning


def loading_book(load: Load, name: str, data: bytes) -> tuple[TakeAll, list[bytes]]:
    """Returns the command that stands for a load of a PDF, and the parts of the book to send with it."""
    findings, warning = read_book(name, data)
    kept, parts = keep_command(as_name(findings.title, PurePosixPath(name.replace("\\", "/")).stem), data)
    command = TakeAll(kept.book, write_findings(findings), part=kept.part, warning=warning, preview=load.preview)
    command = replace(command, accept=load.accept, reject=load.reject, dice=load.dice)
    return command, [] if load.preview else parts
