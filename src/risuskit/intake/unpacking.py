"""The files in a zip."""

import lzma
import zipfile
import zlib
from io import BytesIO

from risuskit import limits
from risuskit.refusal import Refusal

TEXT_ENDINGS = (".md", ".markdown", ".txt")


def unzipped(name: str, data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if not (one.is_dir() or one.filename.startswith("__MACOSX"))]
            limits.check(sum(one.file_size for one in members), limits.ADVENTURE_BYTES, "bytes in an adventure")
            files = {one.filename: archive.read(one) for one in members}
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, RuntimeError, EOFError, ValueError, OSError):
        raise Refusal(f"{name} is not a zip that can be read.") from None
    if not any(one.lower().endswith(TEXT_ENDINGS) and not files[one].startswith(b"PK") for one in files):
        raise Refusal(f"{name} has no Markdown file in it. Save a document as a PDF, and load that.")
    return {one: found for one, found in files.items() if not found.startswith(b"PK\3\4")}
