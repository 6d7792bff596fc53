"""What Invite opens over any page: the code and the link, the ways to share the table, and letting players back in."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from risuskit.commands.keeping.seating import ChangeSeat
from risuskit.hosting.workers import Workers
from risuskit.refusal import Refusal
from risuskit.web.home.notices import draw_notices
from risuskit.web.home.players import SeatLink, require_seat_manager
from risuskit.web.server.addresses import Addresses, is_public, lan_addresses, read_pasted
from risuskit.web.server.hosted_campaign import Caller
from risuskit.web.server.listening import Network
from risuskit.web.server.quick_tunnel import cloudflared
from risuskit.web.server.requests import in_thread, seat_request_of
from risuskit.web.server.seat_request import SeatRequest

_Change = Callable[[Caller, SeatRequest], Awaitable[str]]
"""It returns what to say of it, if anything."""


def invitation_routes(workers: Workers, addresses: Addresses, network: Network) -> list[BaseRoute]:
    async def invitation(request: Request, done: str = "", problem: str = "") -> Response:
        caller, seat_request = require_seat_manager(request), await seat_request_of(request, workers)
        where = seat_request.get("where") if caller.is_host else ""
        is_far = where == "far" if where else bool(addresses.tunnel or network.is_quick or network.tunnel_failure)
        is_far = is_far and (caller.is_host or bool(addresses.tunnel))
        if is_far and caller.is_host:
            await network.open_tunnel_port()
        notices = draw_notices(request, None)

        def draw() -> str:
            seat, start = caller.hosted.table.link("invite"), addresses.tunnel if is_far else addresses.nearby
            return seat_request.render(
                "home/invitation",
                invitation=SeatLink(seat, start + caller.hosted.link(seat)),
                is_far=is_far,
                own=addresses,
                network=network if caller.is_host else None,
                addresses=lan_addresses() if caller.is_host else [],
                is_public=is_public,
                has_cloudflared=is_far and bool(cloudflared()),
                notices=notices,
                done=done,
                problem=problem,
            )

        return HTMLResponse(await in_thread(draw), 422 if problem else 200)

    def posted(path: str, change: _Change) -> Route:
        async def endpoint(request: Request) -> Response:
            caller, seat_request = require_seat_manager(request), await seat_request_of(request, workers)
            try:
                done = await change(caller, seat_request)
            except Refusal as refusal:
                return await invitation(request, problem=str(refusal))
            finally:
                caller.hosted.nudge_gms()
            return await invitation(request, done)

        return Route(path, endpoint, methods=["POST"])

    async def share(caller: Caller, request: SeatRequest) -> str:
        if not caller.is_host:
            raise Refusal(
                "That can be changed only at the computer that runs the table, in the browser that it opened."
            )
        if request.get("dismiss"):
            network.tunnel_failure = ""
        elif request.get("quick"):
            await network.start_quick_tunnel()
        elif request.get("stop"):
            await network.use_tunnel("")
        elif "public" in request.fields:
            await network.use_tunnel(read_pasted(request.get("public")))
        else:
            await (network.close_wifi() if request.get("shut") else network.open_wifi(request.get("address")))
        return ""

    return [
        Route("/invitation", invitation),
        posted("/invitation", _renew),
        posted("/network", share),
        posted("/returning", _answer),
    ]


async def _renew(caller: Caller, request: SeatRequest) -> str:
    await in_thread(lambda: request.run(ChangeSeat("invite", renew=True)))
    await caller.hosted.acted()
    return "This is a new invitation. The old one no longer works."


async def _answer(caller: Caller, request: SeatRequest) -> str:
    """Lets a returning player in, or turns them away."""
    hosted, admitted = caller.hosted, request.get("admit")
    claim = next((one for one in hosted.waiting_claims() if one.id == (admitted or request.get("refuse"))), None)
    if claim is None:
        raise Refusal("They are no longer waiting.")
    async with hosted.answering:
        if claim.answered:
            return ""
        if admitted:
            # The old link is renewed: it lies in a browser that may be lost, under an address that may be another's now.
            await in_thread(lambda: request.run(ChangeSeat(claim.seat.id, renew=True)))
            claim.granted = (await in_thread(lambda: hosted.table.link(claim.seat.id))).secret
        for one in hosted.waiting_claims():
            one.answered = one is claim or bool(admitted and one.seat.id == claim.seat.id)
    await hosted.acted()
    return ""
