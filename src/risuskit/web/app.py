"""A table's addresses. Each handler is a plain function from a `Visit` to HTML, run off the event loop."""

from importlib import import_module
from importlib.util import find_spec

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from risuskit.table.oracle import Oracle
from risuskit.web.addresses import Addresses
from risuskit.web.api import api_routes
from risuskit.web.seats import seat_routes
from risuskit.web.serving import app_of, guest_of, in_thread, visit_of
from risuskit.web.visit import Handler

_NAMES = ("pad", "desk", "forms", "lab", "lookup", "sheets")
_MODULES = [import_module(f"risuskit.web.{name}") for name in _NAMES if find_spec(f"risuskit.web.{name}")]


def _handlers(kind: str) -> list[tuple[str, Handler]]:
    found = [pair for module in _MODULES for pair in getattr(module, kind, {}).items()]
    assert len(dict(found)) == len(found), f"Two modules use one name in {kind}."
    return found


def table_app(oracle: Oracle, addresses: Addresses) -> Starlette:
    def asking(path: str, handler: Handler, method: str) -> Route:
        async def endpoint(request: Request) -> Response:
            guest, visit = guest_of(request), await visit_of(request, oracle)
            async with guest.room.asking[guest.seat.id]:
                if await request.is_disconnected():
                    raise ClientDisconnect  # a newer question has replaced it
                return HTMLResponse(await in_thread(lambda: handler(visit)))

        return Route(path, endpoint, methods=[method])

    def acting(path: str, handler: Handler) -> Route:
        async def endpoint(request: Request) -> Response:
            visit = await visit_of(request, oracle)
            html = await in_thread(lambda: handler(visit))
            await guest_of(request).room.acted()
            return HTMLResponse(html)

        return Route(path, endpoint, methods=["POST"])

    return app_of(
        [
            *[acting(f"/do/{name}", handler) for name, handler in _handlers("ACTIONS")],
            *[asking(f"/ask/{name}", handler, "POST") for name, handler in _handlers("QUESTIONS")],
            *[asking(f"/{name}", handler, "GET") for name, handler in _handlers("PAGES")],
            WebSocketRoute("/live", _live),
            *seat_routes(oracle, addresses),
            *api_routes(oracle),
        ]
    )


async def _live(socket: WebSocket) -> None:
    guest = guest_of(socket)
    await guest.room.follow(socket, guest.seat)
