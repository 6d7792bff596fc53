"""Real processes that start in a millisecond: forks of this one, which must have no campaign connected."""

import os
import resource
import signal
import sys
import traceback
from pathlib import Path

from risuskit.cli.main import run

NOBODY = 65534


class Child:
    """Calls `work` with its output in pipes, and exits with what that returns."""

    def __init__(self, work):
        (out, to_out), (err, to_err) = os.pipe(), os.pipe()
        self.pid = os.fork()
        if self.pid == 0:
            status = 70
            try:
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(120)
                sys.stdin = Path(os.devnull).open()  # noqa: SIM115
                sys.stdout, sys.stderr = (os.fdopen(end, "w", 1, encoding="utf-8") for end in (to_out, to_err))
                status = work() or 0
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(status)
        os.close(to_out)
        os.close(to_err)
        self.out, self._err = (os.fdopen(end, encoding="utf-8") for end in (out, err))

    def finish(self):
        """Its status, the output not yet read, and its errors."""
        with self.out, self._err:
            out, err = self.out.read(), self._err.read()
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1]), out, err

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)
        return self.finish()


def command(path, *words):
    return run([*map(str, words), "--campaign", str(path)])


def forked(path, *words, first=lambda: None):
    """One command in a process of its own, which calls `first` beforehand."""

    def work():
        first()
        return command(path, *words)

    return Child(work).finish()


def message_of(done):
    """The one plain message of a refusal."""
    status, _, err = done
    assert (status, len(err.splitlines())) == (2, 1), done
    return err


def room_for(size):
    """No file may grow past so many bytes."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def unprivileged():
    """Root may write to anything."""
    if os.getuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)


def at_once(count, work):
    """Children that all begin `work(number)` at the same moment."""
    gate, opener = os.pipe()
    children = [Child(lambda who=who: os.read(gate, 1) and work(who)) for who in range(count)]
    os.write(opener, b"x" * count)
    os.close(gate)
    os.close(opener)
    return children


def succeed(children):
    assert [child.finish()[::2] for child in children] == [(0, "")] * len(children)


def die_while_saving(path):
    """Leaves the file half written, and its journal beside it: the system ends the process as the file first grows."""

    def first():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        room_for(path.stat().st_size)()

    assert forked(path, "note", "word " * 20_000, first=first)[0] == -signal.SIGXFSZ
    assert Path(f"{path}-journal").exists()
