"""The GM's page of seats and links. It holds what no player may see."""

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
from risuskit.web.server.addresses import LOOPBACK, Addresses, is_public, lan_addresses
from risuskit.web.server.gate import remember
from risuskit.web.server.hosted_campaign import Caller
from risuskit.web.server.listening import Network
from risuskit.web.server.requests import caller_of, in_thread, seat_request_of
from risuskit.web.server.seat_request import SeatRequest

_DONE = {
    "renew": "The link is renewed, and the old one no longer works.",
    "remove": "The seat is removed. To keep them from joining again, renew the invitation too.",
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


def seat_routes(workers: Workers, addresses: Addresses, network: Network) -> list[BaseRoute]:
    def is_the_host(request: Request) -> bool:
        """Whether the request is from this computer. Behind a proxy all seem to be, so none is trusted."""
        return not addresses.url and request.client is not None and request.client.host == LOOPBACK

    async def page(request: Request, seat_request: SeatRequest | None = None, problem: str = "") -> Response:
        caller, seen = require_seat_manager(request), seat_request or await seat_request_of(request, workers)
        choice = network if is_the_host(request) else None
        html = await in_thread(lambda: _draw(caller, seen, addresses, choice, problem))
        return HTMLResponse(html, 422 if problem else 200)

    async def let_in(request: Request) -> Response:
        caller, seat_request = require_seat_manager(request), await seat_request_of(request, workers)
        try:
            if not is_the_host(request):
                raise Refusal("That can be changed only at the computer that runs the table.")
            await (network.close() if seat_request.get("shut") else network.open(seat_request.get("address")))
        except Refusal as refusal:
            return await page(request, seat_request, str(refusal))
        return RedirectResponse(f"{caller.base}seats", 303)

    async def change(request: Request) -> Response:
        caller, seat_request = require_seat_manager(request), await seat_request_of(request, workers)
        try:
            await in_thread(lambda: _change(seat_request))
        except Refusal as refusal:
            return await page(request, seat_request, untagged(str(refusal)))
        await caller.hosted.acted()
        done = next(
            (f"?done={word}" for word in _DONE if seat_request.get(word)), f"#seat-{quote(seat_request.get('seat'))}"
        )
        response = RedirectResponse(f"{caller.base}seats{done}", 303)
        if (
            seat_request.get("renew")
            and seat_request.get("seat") == caller.seat.id
            and (own := (await caller.hosted.seats()).get(caller.seat.id))
        ):
            remember(request, response, caller.base, own.secret)  # whoever renews their own link keeps their seat
        return response

    return [
        Route("/seats", page),
        Route("/seats", change, methods=["POST"]),
        Route("/network", let_in, methods=["POST"]),
    ]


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


def _draw(
    caller: Caller, seat_request: SeatRequest, addresses: Addresses, network: Network | None, problem: str
) -> str:
    """Renders the Seats page. `network` is given if this page may change it."""
    hosted = caller.hosted
    standing = {id: hosted.table.link(id) for id in ("invite", "watch", "gm")}
    seats = standing | {seat.id: seat for seat in hosted.table.seats()}
    tickets = {id: SeatLink(seat, addresses.shared + hosted.link(seat)) for id, seat in seats.items()}
    return seat_request.render(
        "home/seats",
        base=seat_request.base,
        tickets=tickets,
        players=[view for view in seat_request.snapshot.seats if view.id in tickets and view.id not in standing],
        local=not (addresses.lan or addresses.url),
        network=network,
        address=addresses.lan,
        addresses=lan_addresses() if network else [],
        is_public=is_public,
        done=_DONE.get(seat_request.get("done"), ""),
        problem=problem,
    )
