"""The table's addresses. Each is a plain function from a form to HTML, run off the event loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext, suppress
from urllib.parse import parse_qsl

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from risuskit.refusal import Refusal
from risuskit.table.table import Table
from risuskit.web import desk, pad
from risuskit.web.live import Feed
from risuskit.web.pages import render

Handler = Callable[[Table, pad.Form], str]

QUESTIONS: dict[str, Handler] = {
    "sides": pad.sides,
    "odds": pad.odds,
    "preview": desk.preview,
    "completions": desk.completions,
    "log": desk.log,
}
ACTIONS: dict[str, Handler] = {
    "roll": pad.roll,
    "add": desk.add,
    "heal": desk.heal,
    "command": desk.command,
    **{line: desk.button(line) for line in ("again", "undo", "redo", "end")},
}
_MOST_FIELDS = 100


def table_app(table: Table) -> Starlette:
    """It trusts whoever reaches it, so it belongs behind a `Gate`."""
    feed = Feed(table)
    # Odds are asked at every keystroke and cannot be interrupted. They must not take all the threads.
    thinking = asyncio.Semaphore(2)

    async def page(request: Request) -> Response:
        picture = await feed.picture()
        title = table.path.stem if table.path else "scratch"
        return HTMLResponse(await asyncio.to_thread(render, "table", picture=picture, title=title))

    def route(path: str, handler: Handler, *, acts: bool) -> Route:
        async def endpoint(request: Request) -> Response:
            form = await _form(request)
            async with thinking if handler is pad.odds else nullcontext():
                if not acts and await request.is_disconnected():
                    raise ClientDisconnect  # a newer question has replaced it
                html = await asyncio.to_thread(handler, table, form)
            if acts:
                with suppress(Refusal):  # the action is done, and must not look refused
                    await feed.picture()
            return HTMLResponse(html)

        return Route(path, endpoint, methods=["POST"])

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        watching = asyncio.create_task(feed.watch())
        yield
        watching.cancel()

    routes = [
        Route("/", page),
        *[route(f"/ask/{name}", handler, acts=False) for name, handler in QUESTIONS.items()],
        *[route(f"/do/{name}", handler, acts=True) for name, handler in ACTIONS.items()],
        WebSocketRoute("/live", feed.follow),
        Mount("/static", StaticFiles(packages=[("risuskit.web", "static")])),
    ]
    return Starlette(routes=routes, lifespan=lifespan, exception_handlers={Refusal: _refused, ClientDisconnect: _gone})


async def _form(request: Request) -> pad.Form:
    """Not Starlette's reader, which would also take uploads and spool them to disk."""
    try:
        return dict(parse_qsl((await request.body()).decode(), max_num_fields=_MOST_FIELDS))
    except ValueError:
        raise Refusal("That form could not be read.") from None


async def _refused(request: Request, refusal: Exception) -> Response:
    """htmx swaps an error in like any other answer, so a refusal shows where the answer would have."""
    return HTMLResponse(render("refusal", message=str(refusal)), 422)


async def _gone(request: Request, disconnect: Exception) -> Response:
    return Response(status_code=204)
