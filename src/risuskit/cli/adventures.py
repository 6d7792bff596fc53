"""The commands whose files are more than text: adventures, PDFs and pictures."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict, replace

from risuskit import limits
from risuskit.cli.files import path_of, read_bytes, write_new
from risuskit.commands.adventures.arranging import SetPicture
from risuskit.commands.adventures.files import Load, WriteOut
from risuskit.commands.books.making import sheet_found
from risuskit.commands.characters.showing import ReadSheet
from risuskit.commands.parsing.declare import Command
from risuskit.commands.parsing.lines import printable
from risuskit.intake.attachments import (
    CommandWithPictures,
    adventure_at,
    adventure_parcel,
    bytes_at,
    picture_parcel,
)
from risuskit.intake.books import read_book
from risuskit.intake.folders import Folder
from risuskit.readers.book.suggestions import FoundCharacter
from risuskit.readers.names import shortened
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply
from risuskit.table.table import Table
from risuskit.wording.report import Line


def answer(table: Table, command: Command) -> Reply | None:
    """The reply to a command that reads a PDF's sheets or writes an adventure out, or None for any other."""
    if isinstance(command, ReadSheet):
        return _sheets_in_pdf(table, command.source.file)
    return _write_out(table, command) if isinstance(command, WriteOut) and command.file else None


def parcel_of(command: Command, campaign: Path | None) -> CommandWithPictures:
    if isinstance(command, SetPicture) and command.file:
        return picture_parcel(command, command.file, bytes_at(path_of(command.file), campaign))
    if not (isinstance(command, Load) and command.source.file):
        return CommandWithPictures(command)
    if command.text:
        raise Refusal("Give the text or a file of it, not both.")
    if command.source.file == "-":
        data = read_bytes("-", limits.FILE_BYTES // 4)
        return adventure_parcel(command, "The input", data, Folder({}))
    return adventure_at(command, path_of(command.source.file), campaign)


def _sheets_in_pdf(table: Table, name: str) -> Reply:
    """Lists the characters who are sure, as `sheet` does a paste's, and then the doubts."""
    findings, warning = read_book(name, bytes_at(path_of(name), table.path))
    blocks, doubts = [], []
    for one in findings.characters:
        if one.is_sure:
            with suppress(Refusal):
                blocks.append(write_sheet(sheet_found(one, None)))
                continue
        doubts.append(one)
    sheets = table.run(ReadSheet(text="\n\n".join(blocks))) if blocks else None
    lines = sheets.lines if sheets else [Line("aside", "No characters were found.")]
    lines += [Line("warning", f"Not sure, on page {one.places[0].page}: {_quoted(one)}") for one in doubts]
    lines += [Line("warning", warning)] if warning else []
    return Reply(lines, lambda: {"characters": sheets.data if sheets else [], "doubts": list(map(_as_json, doubts))})


def _quoted(doubt: FoundCharacter) -> str:
    return printable(shortened(": ".join(filter(None, [doubt.name, doubt.text]))))


def _as_json(doubt: FoundCharacter) -> dict[str, object]:
    return asdict(doubt) | {"places": [asdict(place) for place in doubt.places], "other_names": list(doubt.other_names)}


def _write_out(table: Table, command: WriteOut) -> Reply:
    """Writes an adventure and its pictures. A picture is named for its contents, so one already there is kept."""
    written, path = table.run(replace(command, file="")).data, path_of(command.file)
    write_new(path, written["text"])
    for file in written["pictures"]:
        if not (beside := path.with_name(file)).exists() and (data := table.seat_session().picture(beside.stem)):
            write_new(beside, data)
    return Reply([Line("headline", f"Written to {command.file}")], lambda: written | {"file": command.file})
