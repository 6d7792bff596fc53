"""Showing the GM what a load would do, with a tick for each item, and loading what is ticked."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from risuskit.commands.adventures.files import Load, Planned
from risuskit.refusal import Refusal
from risuskit.web.replies import told
from risuskit.web.server.seat_request import Visit
from risuskit.wording.differences import marked_differences


def offer(visit: Visit, load: Load, pictures: Sequence[bytes] = ()) -> str:
    """The plan, or else the load itself if it is a first one with no questions, or has nothing to do."""
    planned = _planned(visit, load, pictures)
    if not planned.plan or (planned.first and not any(item.is_question for item in planned.plan)):
        return told(visit, load)
    return visit.render(
        "prep/plan", planned=planned, load=msgspec.json.encode(load).decode(), marked=marked_differences
    )


def replan(visit: Visit) -> str:
    """The items again, since saying what has been renamed changes the rest."""
    return visit.render("prep/plan_items", planned=_planned(visit, _answered(visit)), marked=marked_differences)


def load(visit: Visit) -> str:
    return told(visit, _answered(visit))


def _planned(visit: Visit, load: Load, pictures: Sequence[bytes] = ()) -> Planned:
    reply = visit.sitting.run(replace(load, preview=True), pictures=pictures)
    return msgspec.convert(reply.data, Planned)


def _answered(visit: Visit) -> Load:
    try:
        load = msgspec.json.decode(visit.get("load"), type=Load)
    except msgspec.DecodeError as error:
        raise Refusal(f"That could not be read: {error}.") from None
    return replace(load, accept=tuple(visit.get("accept").split()), reject=tuple(visit.get("reject").split()))
