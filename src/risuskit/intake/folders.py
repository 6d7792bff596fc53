"""Finding the files that an adventure names: in its folder, its zip or what was sent with it, and nowhere else."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path

from risuskit import limits

_DEEPEST = 4
"""How many folders down a file is looked for, when only its name is given."""


class Folder:
    """Files that were sent, by their paths, which have forward slashes. `here` is where among them the adventure is."""

    def __init__(self, files: Mapping[str, bytes], here: str = "") -> None:
        self.sent, self.here = files, here

    def read(self, path: str) -> bytes:
        return self.sent[path]

    def has(self, path: str) -> bool:
        return path in self.sent

    def listed(self) -> Iterable[str]:
        return self.sent

    def find(self, written: str) -> str | None:
        """Returns the path of the file that is meant, whatever its case and however its accents are spelled.

        Obsidian gives only the end of a path and a browser sends only the end of one, so one file that ends alike will do.
        """
        path = self._joined(written)
        if not self.is_outside(written) and self.has(path):
            return path
        alike = list(filter(self.has, self._by_name.get(_parts(path)[-1], [])))
        if same := [one for one in alike if _parts(one) == _parts(path)]:
            return same[0]
        given = [part for part in _parts(written) if part not in (".", "..")]
        ending_alike = [one for one in alike if all(map(str.__eq__, reversed(_parts(one)), reversed(given)))]
        beside = [one for one in ending_alike if one.startswith(f"{self.here}/")] or ending_alike
        return beside[0] if len(beside) == 1 else None

    def is_outside(self, written: str) -> bool:
        return bool(re.match(r"[/\\~]|\w+:(?! )", written)) or _parts(self._joined(written))[0] == ".."

    def _joined(self, written: str) -> str:
        return posixpath.normpath(posixpath.join(self.here, written.replace("\\", "/")))

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        for path in self.listed():
            if not is_clutter(path):
                paths.setdefault(_parts(path)[-1], []).append(path)
        return paths


class DiskFolder(Folder):
    """A folder of the host's. A link that leads out of it is not followed."""

    def __init__(self, folder: Path, read: Callable[[Path], bytes]) -> None:
        super().__init__({})
        self._root, self._read = folder.resolve(), read

    def read(self, path: str) -> bytes:
        return self._read(self._root / path)

    def has(self, path: str) -> bool:
        return not self._leads_out(path) and os.path.isfile(self._root / path)  # noqa: PTH113 (it never raises)

    def listed(self) -> Iterable[str]:
        return islice(self._walk(), limits.FILES)

    def is_outside(self, written: str) -> bool:
        return super().is_outside(written) or self._leads_out(self._joined(written))

    def _leads_out(self, path: str) -> bool:
        try:
            return not (self._root / path).resolve().is_relative_to(self._root)
        except (OSError, RuntimeError, ValueError):
            return True

    def _walk(self) -> Iterator[str]:
        """Yields what is in the folder, the nearest first."""
        folders = [""]
        for folder in folders:
            try:
                entries = list(os.scandir(self._root / folder))
            except OSError:
                continue
            for entry in entries:
                yield (path := folder + entry.name)
                if entry.is_dir(follow_symlinks=False) and path.count("/") < _DEEPEST and not is_clutter(path):
                    folders.append(f"{path}/")


def is_clutter(path: str) -> bool:
    """Whether a program left it there: a hidden file, macOS's copy of one's attributes, or Word's lock on one."""
    return any(part.startswith((".", "__MACOSX", "~$")) for part in path.split("/"))


def _parts(path: str) -> list[str]:
    return re.split(r"[/\\]", unicodedata.normalize("NFC", path).casefold())
