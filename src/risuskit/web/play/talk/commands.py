"""Commands that are typed in the box."""

from contextlib import suppress

from risuskit.commands.parsing.catalogue import every_command, find
from risuskit.commands.parsing.declare import docstring_of, params_of
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import run_and_render
from risuskit.web.server.seat_request import Handlers, SeatRequest

MOST_OFFERS = 40


def command(request: SeatRequest) -> str:
    return run_and_render(request, request.get("line").strip() or "help")


def completions(request: SeatRequest) -> str:
    line = request.get("line")
    start, words = request.seat_session.complete(line)
    abouts = _abouts(line[:start].split())
    offers = [(word, abouts.get(word, "").partition(". ")[0].removesuffix(".")) for word in words[:MOST_OFFERS]]
    return request.render("play/talk/completions", stem=line[:start], offers=offers)


def _abouts(before: list[str]) -> dict[str, str]:
    """What each command or option that could follow these words does."""
    if before[:1] == ["help"]:
        before = before[1:]
    abouts = {}
    for name, kind in every_command().items():
        *first, last = name.split()
        if first == before:
            abouts[last] = docstring_of(kind)[0]
    if before:
        with suppress(Refusal):
            abouts |= {f"--{param.name}": param.opt.about for param in params_of(find(before)[0])}
    return abouts


QUESTIONS: Handlers = {"completions": completions}
ACTIONS: Handlers = {"command": command}
