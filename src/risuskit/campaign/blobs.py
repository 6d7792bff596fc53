"""The bytes that a campaign keeps apart from its entities. Each blob is a picture, or a part of a book."""

from collections.abc import Iterable
from io import BytesIO

from risuskit.campaign.prep import name_of_picture

# A book is known by the names of its parts, so these three are part of the stored format.
_PART_BYTES = 2**20
_PART_HEADER = b"Part of a book\n"
_PART_PREFIX = "book-"


def name_of_blob(data: bytes) -> str:
    return (_PART_PREFIX if data.startswith(_PART_HEADER) else "") + name_of_picture(data)


def size_of_picture(data: bytes) -> tuple[int, int]:
    from PIL import Image  # it is slow to import, and few commands look at a picture

    with Image.open(BytesIO(data)) as image:
        return image.size


def parts_of_book(data: bytes) -> list[bytes]:
    """Cuts a PDF into parts, each small enough to be written or read between two rolls."""
    return [_PART_HEADER + data[at : at + _PART_BYTES] for at in range(0, len(data), _PART_BYTES)]


def book_from(parts: Iterable[bytes]) -> bytes:
    whole = BytesIO()
    for part in parts:
        whole.write(part.removeprefix(_PART_HEADER))
    return whole.getvalue()


def is_part_of_book(name: str) -> bool:
    """Whether a name is a part's. A player who has the same PDF can work those out, so none may pass for a picture's."""
    return name.startswith(_PART_PREFIX)
