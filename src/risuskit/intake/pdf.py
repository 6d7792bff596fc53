"""Reading a PDF in a process of its own, which can be stopped, and whose crash harms nothing."""

import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, TypeVar

from msgspec import Raw, msgpack

from risuskit import limits
from risuskit.refusal import Refusal

T = TypeVar("T")


def is_pdf(name: str, data: bytes) -> bool:
    return b"%PDF-" in data[:1024].split(b"\n#")[0] or name.lower().endswith(".pdf")


class Stopped(Refusal):
    """A PDF's process crashed, or took too long and was ended."""


class PdfProcess:
    """A process that holds one PDF open, as a `Document` of pdf_process.py. It takes one question at a time."""

    def __init__(self, name: str, data: bytes) -> None:
        limits.check(len(data), limits.FILE_BYTES, "bytes in a PDF")
        self.name = name
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "risuskit.intake.pdf_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self._process.stdin and self._process.stdout
        self._questions, self._answers = self._process.stdin, self._process.stdout
        try:
            self.sizes = self._exchange(list[tuple[float, float]], data, msgpack.encode(("sizes", ())))
        except BaseException:
            self.close()
            raise

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def ask(self, kind: type[T], question: str, *arguments: object) -> T:
        return self._exchange(kind, msgpack.encode((question, arguments)))

    def _exchange(self, kind: type[T], *messages: bytes) -> T:
        late = threading.Event()

        def give_up() -> None:
            late.set()
            self.kill()

        timer = threading.Timer(limits.PDF_SECONDS, give_up)
        timer.daemon = True
        timer.start()
        try:
            for message in messages:
                send(self._questions, message)
            fault, answer = msgpack.decode(receive(self._answers), type=tuple[str, Raw])
        except (EOFError, OSError, ValueError):
            self.close()
            if late.is_set():
                why = f"takes more than {limits.PDF_SECONDS} seconds to read, which is the limit."
            else:
                why = "could not be read. It may be damaged, or need too much memory."
            raise Stopped(f"{self.name} {why}") from None
        finally:
            timer.cancel()
        if fault:
            raise Refusal(f"{self.name} {fault}")
        return msgpack.decode(answer, type=kind)

    def kill(self) -> None:
        """Ends the process. Another thread may be waiting for its answer."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.wait()
        self._answers.close()
        with suppress(OSError):
            self._questions.close()


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(4))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(header := pipe.read(4))
    if len(header) < 4 or len(message := pipe.read(length)) < length:
        raise EOFError
    return message
