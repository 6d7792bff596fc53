"""The files in a zip, under the names that they had. Each is unpacked only when it is wanted."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from risuskit import limits
from risuskit.refusal import Refusal

_NAME_IS_UTF8 = 0x800
_SMALL = 5_000_000
"""In bytes, a file that may have been packed as tightly as it likes."""


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


class Unzipped(Mapping[str, bytes]):
    """A zip's files by their paths. Those of a zip in it, as Notion makes, stand where that zip does."""

    def __init__(self, name: str, data: bytes) -> None:
        self._name, self._size = name, 0
        self._members: dict[str, tuple[ZipFile, ZipInfo]] = {}
        self._add(data, "")
        for path in [path for path in self._members if path.lower().endswith(".zip")]:
            if is_zip(inner := self[path]):
                self._add(inner, path[: path.rfind("/") + 1])
            del self._members[path]

    def __getitem__(self, path: str) -> bytes:
        archive, member = self._members[path]
        if member.file_size > max(_SMALL, limits.SWELLING * member.compress_size):
            raise Refusal(f"{self._name} swells to {member.file_size:,} bytes when it is unpacked, which is too much.")
        # Only these can be stopped at the size that the zip gives, which may be a lie.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or member.flag_bits & 1:
            raise Refusal(
                f"{self._name} has a password, or is packed in an unusual way. Unpack it, and load what is in it."
            )
        with self._reading(), archive.open(member) as file:
            return file.read(member.file_size + 1)

    def __contains__(self, path: object) -> bool:
        return path in self._members

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def size_of(self, path: str) -> int:
        return self._members[path][1].file_size

    def _add(self, data: bytes, folder: str) -> None:
        with self._reading():
            archive = ZipFile(BytesIO(data))
        self._size += sum(member.file_size for member in archive.infolist())
        limits.check(self._size, limits.ADVENTURE_BYTES, "bytes in an adventure")
        limits.check(len(self) + len(archive.infolist()), limits.FILES, "files in a zip")
        for member in archive.infolist():
            if not (path := _path_of(member)).endswith("/"):
                self._members[folder + path] = archive, member

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
            raise Refusal(f"{self._name} is damaged, and cannot be unpacked. Save or download it again.") from None


def _path_of(member: ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & _NAME_IS_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            path = path.encode("cp437").decode()
    return path.replace("\\", "/").removeprefix("./").lstrip("/")
