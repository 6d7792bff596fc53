"""A few commands to choose among, and the form of the one that is chosen."""

from collections.abc import Mapping
from typing import NamedTuple

from risuskit.web.forms.handlers import asked_for
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.maker import Form, build_form
from risuskit.web.forms.reading import allowed_command
from risuskit.web.server.seat_request import SeatRequest


class CommandPicker(NamedTuple):
    choices: list[tuple[str, list[tuple[str, str]]]]
    """Under each heading, the commands that this seat may use, with their titles."""
    form: Form | None


def command_picker(
    request: SeatRequest, commands: Mapping[str, tuple[str, ...]], *, opened: bool = True
) -> CommandPicker:
    """The commands to offer, and the chosen form. If `opened`, that is the first when none was asked for."""
    allowed = {name: one for names in commands.values() for name in names if (one := allowed_command(request, name))}
    if request.snapshot.seat.role not in ("gm", "player") or not allowed:
        return CommandPicker([], None)
    asked, sent = asked_for(request)
    choices = [
        (heading, [(name, layout_of(name).title) for name in names if name in allowed])
        for heading, names in commands.items()
    ]
    chosen = allowed.get(asked) or (next(iter(allowed.values())) if opened else None)
    return CommandPicker(
        [choice for choice in choices if choice[1]], build_form(request, chosen, sent) if chosen else None
    )
