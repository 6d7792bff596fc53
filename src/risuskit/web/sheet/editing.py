"""Changing a sheet where it stands: from what one of editing.html's controls sent, to an ordinary command."""

from collections.abc import Mapping

from risuskit.campaign.character_views import CharacterView
from risuskit.commands.parsing.declare import Command, params_of
from risuskit.parts.character import TEXTS
from risuskit.refusal import Refusal
from risuskit.web.forms.merging import merged_values
from risuskit.web.forms.reading import Values, as_values, last, require_command
from risuskit.web.frame.replies import run_and_render
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import ids_in


def may(request: SeatRequest, name: str, values: Mapping[str, object]) -> bool:
    """Whether to offer a control. The table decides, by the checks that it makes when the control is used."""
    if request.snapshot.seat.role == "gm":
        return True
    try:
        return request.seat_session.may(_command(request, name, as_values(values)))
    except Refusal:
        return False


def edit(request: SeatRequest) -> str:
    """Runs a control's command. A box is refused only if its own value has changed since the typing began."""
    sent: Values = request.fields
    field, request.seen = request.get("_field"), None
    if field:
        present = _text_now(request)
        if present is not None:
            request.seen = request.snapshot.revision
        now = {field: request.get("_now") if present is None else present}
        merged = merged_values(request, sent, now, {field: "This"})
        sent = {**sent, field: merged.get(field, [""])}
    return run_and_render(request, _command(request, request.get("_command"), sent))


def _owner(request: SeatRequest, sent: Values) -> CharacterView:
    ids = ids_in(last(sent, "who"))
    if who := next((one for one in request.snapshot.view.characters if one.id in ids), None):
        return who
    raise Refusal("That character has left the table.")


def _text_now(request: SeatRequest) -> str | None:
    """The text that a box would replace. It is read here, since a page that is behind must not lose anyone's writing."""
    what = request.get("what")
    if request.get("_command") != "set" or what not in TEXTS:
        return None
    text = getattr(_owner(request, request.fields), what)
    return text if isinstance(text, str) else "".join(text[_place(request.fields) :][:1])


def _place(sent: Values) -> int:
    """Which of their Hooks is meant. Without `_at` it is a new one, after the rest."""
    at = last(sent, "_at")
    return int(at) if at.isdecimal() and len(at) < 6 else 10**6


def _command(request: SeatRequest, name: str, sent: Values) -> Command:
    allowed = require_command(request, name)
    if any(last(sent, one.name) for one in params_of(allowed.kind) if one not in allowed.params):
        raise Refusal("That is for the GM to say.")
    values = allowed.values(sent)
    if name == "set":
        values |= _for_set(_owner(request, sent), sent)
    elif name == "cliche" and (dice := last(sent, "_dice")):
        values["cliche"] = [f"{last(sent, 'cliche')} ({dice})"]
    return allowed.command(values)


def _for_set(who: CharacterView, sent: Values) -> Values:
    """`set` takes a cliché only by name, takes all the Hooks at once, and takes a blank to clear a text."""
    what, value = last(sent, "what"), last(sent, "value")
    if what == "hooks":
        at = _place(sent)
        value = "; ".join(filter(None, [*who.hooks[:at], value.strip(), *who.hooks[at + 1 :]]))
    return {"what": [next((one.name for one in who.cliches if one.id in ids_in(what)), what)], "value": [value]}
