"""A few commands to choose among, and the form of the one that is chosen."""

from collections.abc import Mapping
from typing import NamedTuple

from risuskit.web.forms.handlers import asked_for
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.maker import Form, make
from risuskit.web.forms.reading import usable
from risuskit.web.server.seat_request import SeatRequest


class Bench(NamedTuple):
    choices: list[tuple[str, list[tuple[str, str]]]]
    """Under each heading, the commands that this seat may use, with their titles."""
    form: Form | None


def bench(request: SeatRequest, commands: Mapping[str, tuple[str, ...]], *, opened: bool = True) -> Bench:
    """If `opened`, it shows the first form when none was asked for."""
    allowed = {name: one for names in commands.values() for name in names if (one := usable(request, name))}
    if request.snapshot.seat.role not in ("gm", "player") or not allowed:
        return Bench([], None)
    asked, sent = asked_for(request)
    choices = [
        (heading, [(name, layout_of(name).title) for name in names if name in allowed])
        for heading, names in commands.items()
    ]
    chosen = allowed.get(asked) or (next(iter(allowed.values())) if opened else None)
    return Bench([choice for choice in choices if choice[1]], make(request, chosen, sent) if chosen else None)


class Offers:
    """Which buttons a page shows to its seat."""

    def __init__(self, request: SeatRequest) -> None:
        self._visit = request
        self._known: dict[str, bool] = {}

    def may(self, command: str, character: int | None = None) -> bool:
        """Whether to offer a button. The table checks again when it is pressed."""
        if command not in self._known:
            self._known[command] = usable(self._visit, command) is not None
        snapshot = self._visit.snapshot
        return self._known[command] and (character is None or snapshot.seat.role == "gm" or character in snapshot.mine)
