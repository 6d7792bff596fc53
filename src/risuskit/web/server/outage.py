"""What a seat gets in place of its table, while the campaign's file cannot be read."""

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from risuskit.web.home.salvaging import salvage_routes
from risuskit.web.server.file_errors import may_salvage, trouble_for, trouble_news
from risuskit.web.server.hosted_campaign import TURNED_AWAY
from risuskit.web.server.open_campaigns import OpenCampaigns
from risuskit.web.server.rendering import render
from risuskit.web.server.requests import app_of, base_of, caller_of, wants_page

_UNAVAILABLE = 503


def outage_app(open_campaigns: OpenCampaigns) -> Starlette:
    """Builds the app for an unreadable campaign: only Salvage, and the reason, which the gate passes as `trouble`."""
    app = app_of([*salvage_routes(open_campaigns), WebSocketRoute("/live", _tell_socket)])
    for no_such_route in (404, 405):
        app.add_exception_handler(no_such_route, _unavailable)
    return app


async def _unavailable(request: Request, error: Exception) -> Response:
    caller, trouble = caller_of(request), request.scope["trouble"]
    message = trouble_for(caller.seat, trouble)
    if "/api/" in request.scope["path"]:
        return JSONResponse({"error": message}, _UNAVAILABLE)
    html = render(
        "home/outage" if wants_page(request) else "frame/refusal",
        message=message,
        base=base_of(request),
        home=caller.home,
        trouble=True,
        salvage=caller.hosted.key if may_salvage(caller.seat, trouble) else "",
    )
    return HTMLResponse(html, _UNAVAILABLE, {"Risus-Trouble": "yes"})


async def _tell_socket(socket: WebSocket) -> None:
    """Opens a socket to say why the campaign cannot be read, since only an open one can."""
    await socket.accept()
    await socket.send_json(trouble_news(caller_of(socket).seat, socket.scope["trouble"]))
    await socket.close(TURNED_AWAY)
