"""Changing a sheet where it stands: from what one of editing.html's controls sent, to an ordinary command."""

import re
from base64 import b64decode
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import get_args

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.commands.adventures.arranging import SetPicture
from risuskit.commands.characters.showing import BudgetOf, beyond_the_count
from risuskit.commands.keeping.settings import ShowRules
from risuskit.commands.parsing.declare import Command, params_of
from risuskit.commands.parsing.lines import read_number
from risuskit.intake.attachments import picture_parcel
from risuskit.limits import DIE_SIZES, POOL
from risuskit.parts.character import TEXTS
from risuskit.parts.gear import Piece, Use
from risuskit.refusal import Refusal
from risuskit.web.forms.merging import merged_values
from risuskit.web.forms.reading import Values, as_values, last, require_command
from risuskit.web.frame.replies import draw_reply, draw_sheet_reply
from risuskit.web.server.limits import GM_BYTES, PLAYER_BYTES
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import ids_in, tag

_BESIDE_A_PICTURE = 5_000
"""Bytes for the rest of its form."""
_RATED = re.compile(r"[(\[]\s*\d+(d\d+)?\s*[)\]]\s*$")


def for_editing(request: SeatRequest, who: CharacterView) -> dict[str, object]:
    """What the templates need besides, while a sheet is being edited."""
    is_gm = request.snapshot.seat.role == "gm"
    return {
        "editing": True,
        "may": (lambda name, *tries: True) if is_gm else partial(_may, request),
        "view": request.snapshot.view,
        "rules": request.ask(ShowRules()),
        "budget": _dice_left(request, who) if who.fresh else [],
        "die_sizes": [(sides, f"d{sides}") for sides in DIE_SIZES],
        "weapons": get_args(Use),
        "pieces": get_args(Piece),
        "picture_room": (GM_BYTES if is_gm else PLAYER_BYTES) - _BESIDE_A_PICTURE,
    }


def _dice_left(request: SeatRequest, who: CharacterView) -> list[str]:
    """What a new hero has still to spend, and then whatever else keeps them waiting for the GM."""
    return [request.ask(BudgetOf(tag(who))).left, *beyond_the_count(who.objections)]


def _may(request: SeatRequest, name: str, *tries: Mapping[str, object]) -> bool:
    """Whether to offer a control: the table would take one of these uses of it."""
    for values in tries:
        with suppress(Refusal):
            if request.seat_session.may(_command(request, name, as_values(values))):
                return True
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
        sent = {**sent, field: merged.get(field, [request.get("_blank")])}
    if "_picture" in sent and not request.get("remove"):
        return _portray(request)
    command = _command(request, request.get("_command"), sent)
    return draw_sheet_reply(request, command, request.run(command, for_page=True))


def _portray(request: SeatRequest) -> str:
    who, data = tag(_owner(request, request.fields)), b""
    if not request.seat_session.may(SetPicture(who, remove=True)):  # before the file is opened
        raise Refusal("That picture is not yours to change.")
    with suppress(ValueError):
        data = b64decode(request.get("_picture"))
    command, pictures = picture_parcel(SetPicture(who), "That file", data)
    reply = request.seat_session.run(command, request=request.id, pictures=pictures, for_page=True)
    return draw_reply(request, command, reply)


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
    elif name == "cliche" and (dice := last(sent, "_dice")) and not _RATED.search(last(sent, "cliche")):
        values["cliche"] = [f"{last(sent, 'cliche')} ({dice})"]
    return allowed.command(values)


def _for_set(who: CharacterView, sent: Values) -> Values:
    """`set` takes a cliché only by name, takes all the Hooks at once, and takes a blank to clear a text."""
    what, value = last(sent, "what"), last(sent, "value")
    if what == "hooks":
        at = _place(sent)
        value = " ; ".join(one.replace(";", "\\;") for one in [*who.hooks[:at], value, *who.hooks[at + 1 :]] if one)
    elif cliche := next((one for one in who.cliches if one.id in ids_in(what)), None):
        what, value = cliche.name, value or _rating(cliche, sent)
    return {"what": [what], "value": [value]}


def _rating(cliche: ClicheView, sent: Values) -> str:
    """A control changes one part of a rating, and the rest stays as it is by now."""
    count = read_number(last(sent, "_dice") or str(cliche.dice), "Its dice", 0, POOL, int)
    dice = f"{count}d{last(sent, '_sides') or cliche.sides}"
    is_double = last(sent, "_pump") == "on" if last(sent, "_pump") else cliche.double_pump
    return f"[{dice}]" if is_double else f"({dice})"
