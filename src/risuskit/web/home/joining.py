"""The invitation: a name is swapped for a seat of one's own."""

from msgspec import Struct
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from risuskit.campaign.seats import Seat
from risuskit.refusal import Refusal
from risuskit.web.server.addresses import Addresses
from risuskit.web.server.api import as_json, json_of
from risuskit.web.server.file_errors import shown_to
from risuskit.web.server.gate import remember
from risuskit.web.server.hosted_campaign import same_secret
from risuskit.web.server.rendering import render
from risuskit.web.server.requests import app_of, caller_of, form_of, in_thread

_JOINED = "risus_joined"
"""Kept under the invitation's path, where the seat's own cookie is not sent."""


class _Newcomer(Struct, forbid_unknown_fields=True):
    name: str


def invitation_app(addresses: Addresses) -> Starlette:
    async def join_by_api(request: Request) -> Response:
        seat = await _new_seat(request, (await json_of(request, _Newcomer)).name)
        link = addresses.shared + caller_of(request).hosted.link(seat)
        return as_json({"id": seat.id, "name": seat.name, "link": link})

    posts = [Route("/", _join, methods=["POST"]), Route("/api/join", join_by_api, methods=["POST"])]
    return app_of([Route("/", _page), *posts])


async def _page(request: Request) -> Response:
    seat = await _seat_already_taken(request)
    return _to_seat(request, seat) if seat else await _form(request)


async def _join(request: Request) -> Response:
    name = (await form_of(request)).get("name", "")
    try:
        return _to_seat(request, await _seat_already_taken(request) or await _new_seat(request, name))
    except Refusal as refusal:
        return await _form(request, name, shown_to(caller_of(request).seat, refusal))


async def _new_seat(request: Request, name: str) -> Seat:
    hosted = caller_of(request).hosted
    seat = await in_thread(lambda: hosted.table.join(name))
    await hosted.acted()
    return seat


async def _seat_already_taken(request: Request) -> Seat | None:
    id, _, secret = request.cookies.get(_JOINED, "").partition(".")
    seat = (await caller_of(request).hosted.seats()).get(id)
    return seat if seat and seat.role != "invite" and same_secret(secret, seat.secret) else None


async def _form(request: Request, name: str = "", problem: str = "") -> Response:
    caller = caller_of(request)
    title = await in_thread(lambda: caller.hosted.table.title)
    html = render("home/join", base=caller.base, campaign=title, name=name, problem=problem)
    return remember(request, HTMLResponse(html, 422 if problem else 200), caller.base, caller.seat.secret)


def _to_seat(request: Request, seat: Seat) -> Response:
    caller = caller_of(request)
    base = caller.hosted.base(seat.id)
    response = remember(request, RedirectResponse(base, 303), base, seat.secret)
    return remember(request, response, caller.base, f"{seat.id}.{seat.secret}", _JOINED)
