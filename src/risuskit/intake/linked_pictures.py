"""Finding the pictures that an adventure names, in its folder and nowhere else."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from risuskit import limits
from risuskit.readers.adventure.blocks import blocks_of, picture_in
from risuskit.refusal import Refusal

FileReader = Callable[[PurePosixPath], bytes | None]
"""Reads a file by its path from the adventure's folder."""


def prepared_picture(name: str, data: bytes) -> bytes:
    from risuskit.intake.pictures import prepared  # Pillow is slow to load, and most adventures have no picture

    limits.check(len(data), limits.FILE_BYTES, "bytes in a picture")
    return prepared(name, data)


def pictures_of(text: str, beside: FileReader) -> dict[str, bytes]:
    """The pictures that are there, by their paths as written."""
    return {
        path: prepared_picture(path, found) for path in _paths_in(text) if (found := beside(_inside(path))) is not None
    }


def in_folder(folder: Path, read: Callable[[Path], bytes]) -> FileReader:
    def beside(path: PurePosixPath) -> bytes | None:
        try:
            real = (folder / path).resolve()
            if not real.is_relative_to(folder.resolve()):  # by a link
                raise _outside(str(path))
            return read(real) if real.is_file() else None
        except (OSError, RuntimeError):
            return None

    return beside


def _paths_in(text: str) -> list[str]:
    """The paths of an adventure's pictures. Web addresses are left out, since nothing is fetched."""
    lines = (
        (line for block in blocks_of(text) if block.kind not in ("text", "comment") for line in block.text.split("\n"))
        if "![" in text
        else ()
    )
    paths = dict.fromkeys(found.path for line in lines if (found := picture_in(line)))
    limits.check(len(paths), limits.PICTURES, "pictures in an adventure")
    return [path for path in paths if not re.match("(?i)https?:|data:|//", path)]


def _inside(written: str) -> PurePosixPath:
    path = PurePosixPath(written.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or ":" in written or written.startswith("~") or "\0" in written:
        raise _outside(written)
    return path


def _outside(path: str) -> Refusal:
    return Refusal(
        f"The picture {path[: limits.NAME]} is outside the adventure's folder. Put it in there, and load it again."
    )
