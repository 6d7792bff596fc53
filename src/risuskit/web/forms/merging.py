"""Saving a form that was filled from something which may have changed since.

With each field goes a digest of what it first held, as `_was-NAME`. A field that was left alone takes the present value,
and one that both sides have changed is refused.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from risuskit.readers.names import untagged
from risuskit.refusal import Refusal
from risuskit.web.digest import digest
from risuskit.web.forms.labels import label_of
from risuskit.web.forms.reading import Values, as_values, last
from risuskit.web.server.seat_request import SeatRequest

_WAS = "_was-"


class Line(NamedTuple):
    """A line of what someone else has written, and whether the form's own text lacks it."""

    text: str
    differs: bool


class Clash(Refusal):
    """Someone else has changed the same fields. Sent again with `overwriting` as `_over`, the form replaces theirs."""

    def __init__(self, form: str, theirs: Mapping[str, list[Line]], overwriting: str) -> None:
        super().__init__("Not saved: this has changed since you opened it. Yours is still in its box.")
        self.form, self.theirs, self.overwriting = form, theirs, overwriting


def digests(present: Mapping[str, object]) -> dict[str, str]:
    return {name: digest(values) for name, values in as_values(present).items()}


def digests_in(sent: Values) -> dict[str, str]:
    return {name.removeprefix(_WAS): was for name in sent if name.startswith(_WAS) and (was := last(sent, name))}


def merged_values(
    request: SeatRequest, sent: Values, present: Mapping[str, object], labels: Mapping[str, str]
) -> Values:
    """What to save. Give the command the revision at which `present` was read, to catch a change that comes between."""
    values, now, clashing = dict(sent), as_values(present), []
    for name, was in digests_in(request.fields).items():
        if name not in now:
            continue
        mine = digest(sent.get(name, ()))
        if mine == was:
            values[name] = now[name]
        elif digest(now[name]) not in (was, mine):
            clashing.append(name)
    overwriting = " ".join(digest(now[name]) for name in clashing)
    # A request that comes a second time has only met its own change.
    if clashing and overwriting != request.get("_over") and not request.seat_session.has_run(request.id):
        theirs = {label_of(name, labels): _compared(now[name], sent.get(name, ())) for name in clashing}
        raise Clash(request.get("_form"), theirs, overwriting)
    return {name: given for name, given in values.items() if any(given)}


def _compared(theirs: Sequence[str], mine: Sequence[str]) -> list[Line]:
    their_lines, my_lines = (", ".join(map(untagged, values)).splitlines() for values in (theirs, mine))
    shared = {"", *my_lines}
    return [Line(text, differs=text not in shared) for text in their_lines]
