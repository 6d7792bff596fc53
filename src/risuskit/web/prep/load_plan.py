"""Showing the GM what a load would do, with a tick for each item, and loading what is ticked."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from risuskit.commands.adventures.files import Load, LoadResult
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import run_and_render
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.differences import marked_differences


def offer(request: SeatRequest, load: Load, pictures: Sequence[bytes] = ()) -> str:
    """Renders the plan, or just loads if it is a first load with no questions, or has nothing to do."""
    planned = _planned(request, load, pictures)
    if not planned.plan or (planned.first and not any(item.is_question for item in planned.plan)):
        return run_and_render(request, load)
    return request.render(
        "prep/plan", planned=planned, load=msgspec.json.encode(load).decode(), marked=marked_differences
    )


def replan(request: SeatRequest) -> str:
    """Renders the plan's items again, since saying what has been renamed changes the rest."""
    return request.render("prep/plan_items", planned=_planned(request, _answered(request)), marked=marked_differences)


def load(request: SeatRequest) -> str:
    return run_and_render(request, _answered(request))


def _planned(request: SeatRequest, load: Load, pictures: Sequence[bytes] = ()) -> LoadResult:
    reply = request.seat_session.run(replace(load, preview=True), pictures=pictures)
    return msgspec.convert(reply.data, LoadResult)


def _answered(request: SeatRequest) -> Load:
    try:
        load = msgspec.json.decode(request.get("load"), type=Load)
    except msgspec.DecodeError as error:
        raise Refusal(f"That could not be read: {error}.") from None
    return replace(load, accept=tuple(request.get("accept").split()), reject=tuple(request.get("reject").split()))
