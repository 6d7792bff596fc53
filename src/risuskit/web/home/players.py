"""The Players page, with everyone's link. It holds what no player may see."""

from typing import NamedTuple
from urllib.parse import quote

import segno
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from risuskit.campaign.seats import Seat
from risuskit.commands.keeping.seating import ChangeSeat
from risuskit.commands.parsing.access import check_access
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.hosting.workers import Workers
from risuskit.readers.names import untagged
from risuskit.refusal import Refusal
from risuskit.web.server.addresses import Addresses
from risuskit.web.server.gate import remember
from risuskit.web.server.hosted_campaign import Caller
from risuskit.web.server.requests import caller_of, in_thread, seat_request_of
from risuskit.web.server.seat_request import SeatRequest

_DONE = {
    "renew": "The link is renewed, and the old one no longer works.",
    "remove": "The player is removed. To keep them from joining again, renew the invitation too.",
}
"""A change is followed by a redirect, so that reloading never repeats it. Its address only picks one of these."""


class SeatLink(NamedTuple):
    seat: Seat
    link: str

    @property
    def code(self) -> Markup:
        """The link as a QR code, black on white in any theme, as cameras expect."""
        code = segno.make_qr(self.link, error="l")
        return Markup(code.svg_inline(omitsize=True, light="#fff", border=3, svgclass=None, lineclass=None))


def player_routes(workers: Workers, addresses: Addresses) -> list[BaseRoute]:
    async def page(request: Request, problem: str = "") -> Response:
        caller, seat_request = require_seat_manager(request), await seat_request_of(request, workers)
        html = await in_thread(lambda: _draw(caller, seat_request, addresses, problem))
        return HTMLResponse(html, 422 if problem else 200)

    async def change(request: Request) -> Response:
        caller, seat_request = require_seat_manager(request), await seat_request_of(request, workers)
        try:
            await in_thread(lambda: _change(seat_request))
        except Refusal as refusal:
            return await page(request, untagged(str(refusal)))
        await caller.hosted.acted()
        done = next((f"?done={word}" for word in _DONE if seat_request.get(word)), "")
        response = RedirectResponse(f"{caller.base}seats{done}#seat-{quote(seat_request.get('seat'))}", 303)
        if (
            seat_request.get("renew")
            and seat_request.get("seat") == caller.seat.id
            and (own := (await caller.hosted.seats()).get(caller.seat.id))
        ):
            remember(request, response, caller.base, own.secret)  # whoever renews their own link keeps their seat
        return response

    return [Route("/seats", page), Route("/seats", change, methods=["POST"])]


def require_seat_manager(request: Request) -> Caller:
    """Returns the caller if they may change the seats, since they could then give themselves any link."""
    caller = caller_of(request)
    check_access(caller.seat, ChangeSeat(name=caller.seat.id))
    return caller


def _change(seat_request: SeatRequest) -> None:
    name, role = seat_request.get("seat"), unparsed(seat_request.get("role"))
    give, take = tuple(seat_request.all("give")), tuple(seat_request.all("take"))
    make_hero, renew, remove = (bool(seat_request.get(flag)) for flag in ("make_hero", "renew", "remove"))
    change = ChangeSeat(name, give=give, take=take, role=role, make_hero=make_hero, renew=renew, remove=remove)
    seat_request.run(checked(change))


def _draw(caller: Caller, seat_request: SeatRequest, addresses: Addresses, problem: str) -> str:
    hosted = caller.hosted
    standing = {id: hosted.table.link(id) for id in ("watch", "gm")}
    seats = standing | {seat.id: seat for seat in hosted.table.seats()}
    return seat_request.render(
        "home/players",
        base=seat_request.base,
        links={id: SeatLink(seat, addresses.shared + hosted.link(seat)) for id, seat in seats.items()},
        players=[view for view in seat_request.snapshot.seats if view.id in seats and view.id not in standing],
        local=not (addresses.lan or addresses.url or addresses.tunnel),
        done=_DONE.get(seat_request.get("done"), ""),
        problem=problem,
    )
