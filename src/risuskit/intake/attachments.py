"""An adventure or a picture, sent with its files or named by the host's path, made into a command."""

import zipfile
from collections.abc import Mapping, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.prep import name_of_picture
from risuskit.commands.adventures.arranging import SetPicture
from risuskit.commands.adventures.files import AdventureSource, Load
from risuskit.commands.parsing.declare import Command
from risuskit.intake.converting import markdown_of
from risuskit.intake.linked_pictures import FileReader, in_folder, pictures_of, prepared_picture
from risuskit.intake.pdf import is_pdf, lines_of
from risuskit.intake.unpacking import TEXT_ENDINGS, unzipped
from risuskit.readers.adventure.write import write_adventure
from risuskit.readers.document.draft import Draft, adventure_of, draft_of
from risuskit.refusal import Refusal


class CommandWithPictures(NamedTuple):
    command: Command
    pictures: Sequence[bytes] = ()
    """To be kept in the campaign, if the command goes through."""


def picture_parcel(command: SetPicture, name: str, data: bytes) -> CommandWithPictures:
    picture = prepared_picture(name, data)
    return CommandWithPictures(replace(command, file="", kept=name_of_picture(picture)), [picture])


def with_files(command: Command, files: Mapping[str, bytes]) -> CommandWithPictures:
    """Makes the files that were sent with a command part of it."""
    if isinstance(command, Load) and not command.text:
        return sent_together(command, files)
    if not isinstance(command, SetPicture) or len(files) != 1:
        raise Refusal("Send an adventure with its pictures, or one picture at a time.")
    return picture_parcel(command, *next(iter(files.items())))


def draft_in(name: str, data: bytes) -> Draft:
    return draft_of(lines_of(name, data), PurePosixPath(name.replace("\\", "/")).stem)


def adventure_parcel(load: Load, name: str, data: bytes, beside: FileReader) -> CommandWithPictures:
    encoding, load = load.source.encoding, replace(load, source=AdventureSource())
    if data.startswith(b"PK\3\4"):
        return sent_together(load, unzipped(name, data))
    if is_pdf(name, data):
        draft = draft_in(name, data)
        return CommandWithPictures(replace(load, text=write_adventure(adventure_of(draft)), doubt=tuple(draft.doubts)))
    text = markdown_of(name, data, encoding)
    pictures = pictures_of(text, beside)
    named = tuple(f"{name_of_picture(picture)}={path}" for path, picture in pictures.items())
    return CommandWithPictures(
        replace(load, text=text, picture=load.picture + named), [] if load.preview else list(pictures.values())
    )


def sent_together(load: Load, files: Mapping[str, bytes]) -> CommandWithPictures:
    """Finds the adventure among some files. A browser sends no folders, so pictures may go by name alone."""
    names = [name for name in files if name.lower().endswith(TEXT_ENDINGS)] if len(files) > 1 else list(files)
    names = [name for name in names if not name.lower().endswith(".txt")] or names
    if len(names) != 1:
        raise Refusal("Send one adventure at a time: a PDF, or a Markdown file with its pictures.")
    folder, by_name = PurePosixPath(names[0]).parent, {PurePosixPath(name).name: data for name, data in files.items()}
    return adventure_parcel(
        load, names[0], files[names[0]], lambda path: files.get(str(folder / path), by_name.get(path.name))
    )


def zipped(name: str, text: str, pictures: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(whole := BytesIO(), "w") as archive:
        for path, data in {name: text.encode(), **pictures}.items():
            archive.writestr(path, data)
    return whole.getvalue()


def bytes_at(path: Path, campaign: Path | None, most: int = limits.FILE_BYTES) -> bytes:
    """Reads a file. The open campaign is refused, since merely opening and closing it drops SQLite's locks."""
    try:
        if campaign and path.samefile(campaign):
            raise Refusal(f"{path} is the open campaign.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}.") from None
    if len(data) > most:
        raise Refusal(f"{path} is too large. The limit is {most:,} bytes.")
    return data


def adventure_at(load: Load, path: Path, campaign: Path | None) -> CommandWithPictures:
    read = partial(bytes_at, campaign=campaign)
    most = limits.ADVENTURE_BYTES if path.suffix.lower() == ".zip" else limits.FILE_BYTES
    return adventure_parcel(load, path.name, read(path, most=most), in_folder(path.parent, read))
