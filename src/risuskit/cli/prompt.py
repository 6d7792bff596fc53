"""The prompt, with history and completion."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory

from risuskit.cli.output import Output
from risuskit.cli.session import CliSession, is_goodbye, read_line
from risuskit.commands.keeping.history import Amend, Redo, Undo
from risuskit.commands.parsing.declare import Query
from risuskit.hosting.data_folder import data_folder
from risuskit.refusal import Refusal
from risuskit.wording.report import Line


class _Completer(Completer):
    def __init__(self, session: CliSession) -> None:
        self._session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor
        start, words = self._session.table_for(None).complete(line)
        return (Completion(word, start - len(line)) for word in words)


def prompt(session: CliSession) -> None:
    table = session.table_for(None)
    data_folder().mkdir(parents=True, exist_ok=True)
    history = FileHistory(data_folder() / "history")
    reader = PromptSession[str]("risus> ", history=history, completer=_Completer(session), complete_while_typing=False)
    session.output.lines(
        [Line("aside", f"{table.path or session.path} · `help` lists commands, Tab completes, `quit` leaves")]
    )
    seen = session.revision
    while True:
        try:
            typed = reader.prompt()
            if is_goodbye(typed):
                return
            if read := read_line(typed):
                command, json = read
                # The prompt does not show what others play, so their roll must not be the one that is undone.
                goes_back = isinstance(command, Undo | Redo | Amend)
                reply = session.run(command, asks=not json, seen=seen if goes_back else None)
                if not isinstance(command, Query):
                    seen = session.revision
                Output(json=json).show(reply)
        except Refusal as refusal:
            session.output.refuse(refusal)
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
