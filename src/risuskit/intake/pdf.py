"""Reading a PDF in a process of its own, which can be stopped, and whose crash harms nothing."""

import subprocess
import sys

from msgspec import json

from risuskit import limits
from risuskit.readers.document.printed import PrintedLine
from risuskit.refusal import Refusal


def is_pdf(name: str, data: bytes) -> bool:
    return b"%PDF-" in data[:1024].split(b"\n#")[0] or name.lower().endswith(".pdf")


def lines_of(name: str, data: bytes) -> list[PrintedLine]:
    limits.check(len(data), limits.FILE_BYTES, "bytes in a PDF")
    worker = [sys.executable, "-P", "-m", "risuskit.intake.pdf_worker"]
    try:
        done = subprocess.run(worker, input=data, capture_output=True, timeout=limits.PDF_SECONDS, check=True)
    except subprocess.TimeoutExpired:
        raise Refusal(f"{name} takes more than {limits.PDF_SECONDS} seconds to read, which is the limit.") from None
    except subprocess.CalledProcessError:
        raise Refusal(f"{name} could not be read. It may be damaged, or need too much memory.") from None
    answer: list[PrintedLine] | str = json.decode(done.stdout, type=list[PrintedLine] | str)
    if isinstance(answer, str):
        raise Refusal(f"{name} {answer}")
    return answer
