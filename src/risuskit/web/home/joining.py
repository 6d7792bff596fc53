"""The invitation: a name is swapped for a seat of one's own, or the GM is asked for an old one."""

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
from risuskit.web.server.gate import joined_seat, remember, send_to_seat
from risuskit.web.server.hosted_campaign import same_secret
from risuskit.web.server.rendering import render
from risuskit.web.server.requests import app_of, caller_of, form_of, in_thread
from risuskit.web.server.returning import SeatClaim

_CLAIM = "risus_claim"
_DEVICES = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "an Android device",
    "Windows": "a Windows computer",
    "Macintosh": "a Mac or iPad",
    "CrOS": "a Chromebook",
    "Linux": "a Linux computer",
}
"""By a word of the User-Agent header, whose own text is never shown to the GM."""


class _Newcomer(Struct, forbid_unknown_fields=True):
    name: str


def invitation_app(addresses: Addresses) -> Starlette:
    async def join_by_api(request: Request) -> Response:
        seat = await _new_seat(request, (await json_of(request, _Newcomer)).name)
        link = addresses.shared + caller_of(request).hosted.link(seat)
        return as_json({"id": seat.id, "name": seat.name, "link": link})

    posts = [Route("/", _join, methods=["POST"]), Route("/api/join", join_by_api, methods=["POST"])]
    return app_of([Route("/", _page), Route("/waiting", _still_waiting), *posts])


async def _page(request: Request) -> Response:
    caller, claim = caller_of(request), _claim_of(request)
    if seat := await _own_seat(request):
        return send_to_seat(request, caller.hosted, seat)
    if claim and not claim.answered:
        return HTMLResponse(render("home/waiting", base=caller.base, claim=claim))
    return await _form(request, "The GM did not let you in." if claim and not claim.granted else "")


async def _still_waiting(request: Request) -> Response:
    claim = _claim_of(request)
    return Response(status_code=204 if claim and not claim.answered else 205)


async def _join(request: Request) -> Response:
    caller, form = caller_of(request), await form_of(request)
    try:
        seat = await _own_seat(request)
        if claim := _claim_of(request):
            caller.hosted.claims.drop(claim)
        if not seat and "seat" in form:
            return await _ask_for(request, form["seat"])
        return send_to_seat(request, caller.hosted, seat or await _new_seat(request, form.get("name", "")))
    except Refusal as refusal:
        return await _form(request, shown_to(caller.seat, refusal), form.get("name", ""), 422)


async def _ask_for(request: Request, seat_id: str) -> Response:
    """Asks the GM for a seat, or with no id only goes back to the form."""
    caller = caller_of(request)
    response = RedirectResponse(caller.hosted.link(caller.seat), 303)
    if not seat_id:
        return response
    if not (seat := (await _old_seats(request)).get(seat_id)):
        raise Refusal("That seat is no longer at the table.")
    agent = request.headers.get("user-agent", "")
    device = next((name for word, name in _DEVICES.items() if word in agent), "an unknown device")
    claim = caller.hosted.claims.add(seat, caller.seat.secret, device)
    caller.hosted.nudge_gms()
    return remember(request, response, caller.base, claim.token, _CLAIM)


async def _new_seat(request: Request, name: str) -> Seat:
    hosted = caller_of(request).hosted
    seat = await in_thread(lambda: hosted.table.join(name))
    await hosted.acted()
    return seat


async def _old_seats(request: Request) -> dict[str, Seat]:
    """Those that can be asked for. A GM's holds every secret, which is too much to hang on one tap."""
    seats = await caller_of(request).hosted.seats()
    return {id: seat for id, seat in seats.items() if seat.role == "player" and seat.secret}


def _claim_of(request: Request) -> SeatClaim | None:
    caller, token = caller_of(request), request.cookies.get(_CLAIM, "")
    return next(
        (one for one in caller.hosted.claims.current(caller.seat.secret) if same_secret(token, one.token)), None
    )


async def _own_seat(request: Request) -> Seat | None:
    """The seat that this browser has joined as, or has been let back into."""
    seats, claim = await caller_of(request).hosted.seats(), _claim_of(request)
    if claim and (seat := seats.get(claim.seat.id)) and same_secret(claim.granted, seat.secret):
        return seat
    return joined_seat(request, seats)


async def _form(request: Request, problem: str, name: str = "", status: int = 200) -> Response:
    caller, seats = caller_of(request), await _old_seats(request)
    title = await in_thread(lambda: caller.hosted.table.title)
    html = render("home/join", base=caller.base, campaign=title, name=name, problem=problem, seats=seats.values())
    return remember(request, HTMLResponse(html, status), caller.base, caller.seat.secret)
