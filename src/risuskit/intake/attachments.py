"""An adventure or a picture, sent with its files or named by the host's path, made into a command."""

import zipfile
from collections.abc import Mapping, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.prep import name_of_picture
from risuskit.commands.adventures.arranging import SetPicture
from risuskit.commands.adventures.files import AdventureSource, Load
from risuskit.commands.parsing.declare import Command
from risuskit.intake.books import loading_book
from risuskit.intake.converting import is_document
from risuskit.intake.documents import adventure_among, prepared_picture, read_document
from risuskit.intake.folders import DiskFolder, Folder
from risuskit.intake.pdf import is_pdf
from risuskit.intake.unpacking import Unzipped, is_zip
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


def adventure_parcel(load: Load, name: str, data: bytes, beside: Folder) -> CommandWithPictures:
    if is_zip(data) and not is_document(name, files := Unzipped(name, data)):
        name = adventure_among(files, name)
        data, beside = files[name], Folder(files, name.rpartition("/")[0])
    encoding, load = load.source.encoding, replace(load, source=AdventureSource())
    if is_pdf(name, data):
        return CommandWithPictures(*loading_book(load, name, data))
    text, pictures, left_out = read_document(name, data, encoding, beside)
    named = tuple(f"{name_of_picture(picture)}={path}" for path, picture in pictures.items())
    load = replace(load, text=text, picture=load.picture + named, left_out=tuple(left_out))
    return CommandWithPictures(load, [] if load.preview else list(pictures.values()))


def sent_together(load: Load, files: Mapping[str, bytes]) -> CommandWithPictures:
    name = adventure_among(files)
    return adventure_parcel(load, name, files[name], Folder(files, name.rpartition("/")[0]))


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
    most = limits.ADVENTURE_BYTES if path.suffix.lower() in (".zip", ".docx") else limits.FILE_BYTES
    return adventure_parcel(load, path.name, read(path, most=most), DiskFolder(path.parent, read))
