"""One run of `risus`, from its arguments to its exit status."""

import errno
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from io import TextIOWrapper

from risuskit.cli.output import Output
from risuskit.cli.session import CliSession, take_global_options
from risuskit.commands.keeping.files import Discord, Play, Serve
from risuskit.commands.parsing.catalogue import read_command
from risuskit.commands.parsing.declare import Command
from risuskit.refusal import Refusal

_LONG_RUN_GARBAGE = 5_000
"""Objects between collections for a server, where a quick start matters less than a short pause."""


def run(words: Sequence[str]) -> int:
    try:
        common, words = take_global_options(words)
        if words == ["--version"]:
            print(f"risuskit {_version()}")
            return 0
        with closing(CliSession(common, Output(json=common.json))) as session:
            _start(session, read_command(words or ["help"]))
    except Refusal as refusal:
        Output().refuse(refusal)
        return 2
    return 0


def _version() -> str:
    import tomllib
    from importlib.metadata import PackageNotFoundError, version
    from pathlib import Path

    try:
        return version("risuskit")
    except PackageNotFoundError:  # start.py runs it from the downloaded folder, without installing it
        return str(
            tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))["project"]["version"]
        )


def _start(session: CliSession, command: Command) -> None:
    # The prompt and the server are slow to import, and a roll needs neither.
    if isinstance(command, Serve | Discord):
        gc.set_threshold(_LONG_RUN_GARBAGE)
    if isinstance(command, Play):
        from risuskit.cli.play import play

        play(session, command)
    elif isinstance(command, Serve):
        from risuskit.cli.serve import serve

        serve(session, command)
    elif isinstance(command, Discord):
        from risuskit.cli.discord import run_bot

        run_bot(session, command)
    else:
        interactive = sys.stdin.isatty() and sys.stdout.isatty() and not session.output.json
        session.output.show(session.run(command, asks=interactive))


def _is_a_closed_pipe(error: OSError) -> bool:
    """Whether the reader has gone, as in `risus log | head`. Windows calls it an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    )


def run_program() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # or the classic console shows the codes for colours
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = 130
    except OSError as error:
        if not _is_a_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    return status
