"""What the GM can do to an entry."""

from risuskit.commands.keeping.secrets import Hide, Reveal, Subject
from risuskit.commands.parsing.catalogue import read_command, unparsed
from risuskit.commands.parsing.lines import split
from risuskit.web.frame.replies import run_and_render, run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest


def _entry(request: SeatRequest) -> Subject:
    return Subject(entry=unparsed(request.get("entry")))


def amend(request: SeatRequest) -> str:
    """Amends the last entry. A roll whose faces are unchanged is left for the amendment to fit to its pool."""
    faces, were = request.fields.get("faces", []), request.fields.get("were", [])
    groups = [now if now.split() != was.split() else "?" for now, was in zip(faces, were, strict=False)]
    dice = [f"--dice={' / '.join(groups)}"] if set(groups) - {"?"} else []
    words = split(request.get("line"))
    at = words.index("--") if "--" in words else len(words)
    return run_and_render(request, read_command(["amend", *words[:at], *dice, *words[at:]]))


ACTIONS: Handlers = {
    "amend": amend,
    "hide": lambda request: run_checked(request, Hide(_entry(request))),
    "reveal": lambda request: run_checked(request, Reveal(_entry(request))),
    "reveal-in-full": lambda request: run_checked(request, Reveal(_entry(request), in_full=True)),
}
