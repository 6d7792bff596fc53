"""`risus play`: a script, or the prompt."""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from typing import NamedTuple

from risuskit import limits
from risuskit.cli.files import read_text
from risuskit.cli.output import Output
from risuskit.cli.session import CliSession, is_goodbye, read_line
from risuskit.commands.keeping.files import HostCommand, Play
from risuskit.commands.parsing.declare import Command, Query, Shorthand
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply

BATCH = 200
"""Commands committed together. Each batch holds the write lock, so it is kept to a blink."""


class ScriptLine(NamedTuple):
    number: int
    command: Command
    json: bool


def play(session: CliSession, command: Play) -> None:
    if not command.script and sys.stdin.isatty() and not session.output.json:
        from risuskit.cli.prompt import prompt

        prompt(session)
        return
    documents: list[object] = []
    try:
        for step, reply in _run_script(session, read_text(command.script or "-", command.encoding, 20 * limits.TEXT)):
            if session.output.json:
                documents.append(reply.data)
            else:
                Output(json=step.json).show(reply)
    finally:
        if session.output.json:
            session.output.document(documents)


def _run_script(session: CliSession, text: str) -> Iterator[tuple[ScriptLine, Reply]]:
    """Runs a script's lines, and yields each reply once its command is on disk."""
    batch: list[ScriptLine] = []
    for number, line in enumerate(text.split("\n"), 1):
        if is_goodbye(line):
            break
        try:
            read = read_line(line)
        except Refusal as refusal:
            yield from _run_batch(session, batch)
            raise Refusal(f"Line {number}: {refusal}") from None
        if read is None:
            continue
        step = ScriptLine(number, *read)
        if batch and (len(batch) == BATCH or not (session.is_open and _batches(batch[0]) and _batches(step))):
            yield from _run_batch(session, batch)
            batch = []
        batch.append(step)
    yield from _run_batch(session, batch)


def _batches(step: ScriptLine) -> bool:
    """Whether a line may share a transaction. Questions can be slow and host commands change files, so they may not."""
    return not isinstance(step.command, HostCommand | Query | Shorthand)


def _run_batch(session: CliSession, batch: list[ScriptLine]) -> Iterator[tuple[ScriptLine, Reply]]:
    done: list[tuple[ScriptLine, Reply]] = []
    refused = None
    with session.table_for(batch[0].command).batch() if len(batch) > 1 else nullcontext():
        for step in batch:
            try:
                done.append((step, session.run(step.command)))
            except Refusal as refusal:
                refused = Refusal(f"Line {step.number}: {refusal}")
                break
    yield from done
    if refused:
        raise refused
