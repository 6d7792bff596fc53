"""What Invite opens over any page: the code and the link, and letting phones on the Wi-Fi join."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route

from risuskit.commands.keeping.seating import ChangeSeat
from risuskit.hosting.workers import Workers
from risuskit.refusal import Refusal
from risuskit.web.home.players import SeatLink, require_seat_manager
from risuskit.web.server.addresses import Addresses, is_public, lan_addresses
from risuskit.web.server.listening import Network
from risuskit.web.server.requests import in_thread, seat_request_of


def invitation_routes(workers: Workers, addresses: Addresses, network: Network) -> list[BaseRoute]:
    async def invitation(request: Request, done: str = "", problem: str = "") -> Response:
        hosted, seat_request = require_seat_manager(request).hosted, await seat_request_of(request, workers)
        may_share = addresses.is_local(request)

        def draw() -> str:
            seat = hosted.table.link("invite")
            return seat_request.render(
                "home/invitation",
                invitation=SeatLink(seat, addresses.shared + hosted.link(seat)),
                local=not (addresses.lan or addresses.url),
                network=network if may_share else None,
                address=addresses.lan,
                addresses=lan_addresses() if may_share else [],
                is_public=is_public,
                done=done,
                problem=problem,
            )

        return HTMLResponse(await in_thread(draw), 422 if problem else 200)

    async def renew(request: Request) -> Response:
        hosted, seat_request = require_seat_manager(request).hosted, await seat_request_of(request, workers)
        await in_thread(lambda: seat_request.run(ChangeSeat("invite", renew=True)))
        await hosted.acted()
        return await invitation(request, "This is a new invitation. The old one no longer works.")

    async def share(request: Request) -> Response:
        require_seat_manager(request)
        seat_request = await seat_request_of(request, workers)
        try:
            if not addresses.is_local(request):
                raise Refusal("That can be changed only at the computer that runs the table.")
            await (network.close() if seat_request.get("shut") else network.open(seat_request.get("address")))
        except Refusal as refusal:
            return await invitation(request, problem=str(refusal))
        return await invitation(request)

    return [
        Route("/invitation", invitation),
        Route("/invitation", renew, methods=["POST"]),
        Route("/network", share, methods=["POST"]),
    ]
