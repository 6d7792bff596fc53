"""Adventures and pictures that are named by their paths. Only the host may name one."""

from functools import partial
from pathlib import Path

from risuskit import limits
from risuskit.commands.adventures.files import Load
from risuskit.intake.parcels import Parcel, adventure_parcel, in_folder
from risuskit.refusal import Refusal


def bytes_at(path: Path, campaign: Path | None, most: int = limits.FILE_BYTES) -> bytes:
    """Merely opening and closing a connected campaign drops SQLite's locks, so that is refused."""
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


def adventure_at(load: Load, path: Path, campaign: Path | None) -> Parcel:
    read = partial(bytes_at, campaign=campaign)
    most = limits.ADVENTURE_BYTES if path.suffix.lower() == ".zip" else limits.FILE_BYTES
    return adventure_parcel(load, path.name, read(path, most=most), in_folder(path.parent, read))
