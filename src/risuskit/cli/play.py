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
        for batch in _batches_of(session, read_text(command.script or "-", command.encoding, 20 * limits.TEXT)):
            replies, refused = _run_batch(session, batch)
            if session.output.json:
                documents += [reply.data for reply in replies]
            else:
                _show(batch, replies)
            if refused:
                raise refused
    finally:
        if session.output.json:
            session.output.document(documents)


def _batches_of(session: CliSession, text: str) -> Iterator[list[ScriptLine]]:
    """A script's commands, in runs that may share a transaction. All before a line that cannot be read are given."""
    batch: list[ScriptLine] = []
    for number, line in enumerate(text.split("\n"), 1):
        if is_goodbye(line):
            break
        try:
            read = read_line(line)
        except Refusal as refusal:
            yield batch
            raise Refusal(f"Line {number}: {refusal}") from None
        if read is None:
            continue
        step = ScriptLine(number, *read)
        if batch and (len(batch) == BATCH or not (session.is_open and _may_share(batch[0]) and _may_share(step))):
            yield batch
            batch = []
        batch.append(step)
    yield batch


def _may_share(step: ScriptLine) -> bool:
    """Whether a line may share a transaction. Questions can be slow and host commands change files, so they may not."""
    return not isinstance(step.command, (HostCommand, Query, Shorthand))


def _run_batch(session: CliSession, batch: list[ScriptLine]) -> tuple[list[Reply], Refusal | None]:
    """Runs commands until one is refused, and returns their replies once they are on disk."""
    replies: list[Reply] = []
    with session.table_for(batch[0].command).batch() if len(batch) > 1 else nullcontext():
        for step in batch:
            try:
                replies.append(session.run(step.command))
            except Refusal as refusal:
                return replies, Refusal(f"Line {step.number}: {refusal}")
    return replies, None


def _show(batch: list[ScriptLine], replies: list[Reply]) -> None:
    if any(step.json for step in batch):
        for step, reply in zip(batch, replies, strict=False):
            Output(json=step.json).show(reply)
    elif replies:
        Output().lines([line for reply in replies for line in reply.lines])
