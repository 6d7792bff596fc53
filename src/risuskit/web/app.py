"""A table's addresses. Each handler is a plain function from a `SeatRequest` to HTML, run off the event loop."""

from contextlib import nullcontext

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Match, Route, WebSocketRoute
from starlette.types import Scope
from starlette.websockets import WebSocket

from risuskit.hosting.workers import Workers
from risuskit.web import book, forms, lab, prep
from risuskit.web.book.opening import book_routes
from risuskit.web.builder import handlers as builder
from risuskit.web.frame import buttons
from risuskit.web.home.campaigns import way_home
from risuskit.web.home.downloads import download_routes
from risuskit.web.home.inviting import invitation_routes
from risuskit.web.home.notices import draw_notices
from risuskit.web.home.players import player_routes
from risuskit.web.home.salvaging import salvage_routes
from risuskit.web.home.stopping import StopButton
from risuskit.web.play import page as play_page
from risuskit.web.play.advancing import handlers as advancing
from risuskit.web.play.cast import handlers as cast
from risuskit.web.play.log import entry_buttons, logbook
from risuskit.web.play.map import handlers as maps
from risuskit.web.play.pad import handlers as pad
from risuskit.web.play.pad import spells
from risuskit.web.play.player import handlers as player
from risuskit.web.play.scene import staging
from risuskit.web.play.talk import commands, talking, tray
from risuskit.web.prep.files import file_routes
from risuskit.web.questions import answering, calling
from risuskit.web.rules import page as rules_page
from risuskit.web.server.addresses import Addresses
from risuskit.web.server.api import api_routes
from risuskit.web.server.hosted_campaign import HostedCampaign
from risuskit.web.server.limits import PlayPriority
from risuskit.web.server.listening import Network
from risuskit.web.server.open_campaigns import OpenCampaigns
from risuskit.web.server.requests import app_of, caller_of, in_thread, seat_request_of
from risuskit.web.server.seat_request import Handler, Handlers, SeatRequest
from risuskit.web.server.undo_guard import is_on_top
from risuskit.web.sheet import handlers as sheet
from risuskit.web.sheet import printing
from risuskit.web.story import ending, notebook, recap
from risuskit.web.story import saving as story_saving

_PARTS = (
    advancing,
    answering,
    book,
    builder,
    buttons,
    calling,
    cast,
    commands,
    ending,
    entry_buttons,
    forms,
    lab,
    logbook,
    maps,
    notebook,
    pad,
    play_page,
    player,
    prep,
    printing,
    recap,
    rules_page,
    sheet,
    spells,
    staging,
    story_saving,
    talking,
    tray,
)
"""Each may have `PAGES`, `QUESTIONS` and `ACTIONS`: its handlers, by address."""


def _gathered(kind: str) -> Handlers:
    groups: list[Handlers] = [getattr(part, kind, {}) for part in _PARTS]
    joined = {name: handler for group in groups for name, handler in group.items()}
    assert len(joined) == sum(map(len, groups)), "Two modules use one name."
    return joined


PAGES, QUESTIONS, ACTIONS = map(_gathered, ("PAGES", "QUESTIONS", "ACTIONS"))


class _FixedRoute(Route):
    """A route whose path has no parameters. Each request is tried on a hundred, so it turns the others down quickly."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return super().matches(scope) if scope["path"].endswith(self.path) else (Match.NONE, {})


def table_app(
    open_campaigns: OpenCampaigns, workers: Workers, addresses: Addresses, network: Network, stop: StopButton
) -> Starlette:
    play = PlayPriority()

    def asking(path: str, handler: Handler, method: str) -> Route:
        async def endpoint(request: Request) -> Response:
            caller, seat_request = caller_of(request), await seat_request_of(request, workers)
            async with caller.hosted.asking[caller.seat.id]:
                await play.give_way()
                if await request.is_disconnected():
                    raise ClientDisconnect  # a newer question has replaced it
                return HTMLResponse(await in_thread(lambda: handler(seat_request)))

        return _FixedRoute(path, endpoint, methods=[method])

    def acting(path: str, handler: Handler) -> Route:
        async def endpoint(request: Request) -> Response:
            hosted, seat_request = caller_of(request).hosted, await seat_request_of(request, workers)
            # What is typed may be heavy odds, so it takes no turn.
            async with nullcontext() if handler is commands.command else play.taken():
                html, own, news = await in_thread(
                    lambda: (handler(seat_request), _own_revision(hosted, seat_request), hosted.draw())
                )
            for changed in news:
                changed.set()
            return HTMLResponse(html, headers=own)

        return _FixedRoute(path, endpoint, methods=["POST"])

    async def live(socket: WebSocket) -> None:
        caller = caller_of(socket)
        with stop.telling(socket):
            await caller.hosted.follow(socket, caller.seat, lambda: draw_notices(socket, network))

    return app_of(
        [
            *[acting(f"/do/{name}", handler) for name, handler in ACTIONS.items()],
            *[asking(f"/ask/{name}", handler, "POST") for name, handler in QUESTIONS.items()],
            *[asking(f"/{name}", handler, "GET") for name, handler in PAGES.items()],
            WebSocketRoute("/live", live),
            Route("/stop", stop.press, methods=["POST"]),
            *invitation_routes(workers, addresses, network),
            *player_routes(workers, addresses),
            way_home(workers),
            *download_routes(workers),
            *file_routes(workers),
            *book_routes(workers),
            *salvage_routes(open_campaigns),
            *api_routes(workers),
        ]
    )


def _own_revision(hosted: HostedCampaign, seat_request: SeatRequest) -> dict[str, str]:
    """The revision that a GM's action led to, unless someone else has played since. The page counts it as read."""
    if seat_request.on_top is None:
        return {}
    with hosted.table.held_still():
        is_own = is_on_top(seat_request.seat_session, seat_request.on_top)
        return {"Risus-Own": str(hosted.table.revision)} if is_own else {}
