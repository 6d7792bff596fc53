"""What the home page, the invitation and the table share: reading a request, and working off the event loop."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from urllib.parse import parse_qs

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute

from risuskit.campaign.seats import HOST
from risuskit.hosting.workers import Workers
from risuskit.readers.names import untagged
from risuskit.refusal import FileTrouble, Refusal
from risuskit.web.forms.labels import with_labels
from risuskit.web.forms.merging import Clash
from risuskit.web.forms.remedies import buttons_for
from risuskit.web.server import limits
from risuskit.web.server.assets import ASSETS
from risuskit.web.server.file_errors import may_salvage, said_to, shown_to
from risuskit.web.server.hosted_campaign import Caller
from risuskit.web.server.rendering import render
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.server.undo_guard import Overtaken

T = TypeVar("T")
_LONGEST_HEADER = 100

# Not the loop's own pool, which is small and must stay free for the gate and the sockets.
_threads = ThreadPoolExecutor(limits.THREADS, "risus")


async def in_thread(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, work)


def caller_of(request: HTTPConnection) -> Caller:
    caller: Caller = request.scope["caller"]
    return caller


def base_of(request: HTTPConnection) -> str:
    return f"{request.scope['root_path']}/"


def campaign_of(request: HTTPConnection) -> str:
    """The key of the campaign that a request is about. Only the host may name one."""
    if "caller" in request.scope:
        return caller_of(request).hosted.key
    return request.query_params.get("open") or request.query_params.get("campaign", "")


def wants_page(request: HTTPConnection) -> bool:
    """Whether the request is for a whole page, and not a part for a script to put in place."""
    return request.headers.get("accept", "").startswith("text/html,")


async def fields_of(request: Request) -> dict[str, list[str]]:
    """Reads a request's fields. Starlette's own reader would also take uploads and spool them to disk."""
    sent = await request.body() if request.method == "POST" else request.scope["query_string"]
    try:
        return parse_qs(sent.decode(), keep_blank_values=True, max_num_fields=limits.FIELDS)
    except ValueError:
        raise Refusal("That form could not be read.") from None


async def form_of(request: Request) -> dict[str, str]:
    return {name: values[-1] for name, values in (await fields_of(request)).items()}


async def seat_request_of(request: Request, workers: Workers) -> SeatRequest:
    return seat_request_with(request, workers, await fields_of(request))


def seat_request_with(request: Request, workers: Workers, fields: Mapping[str, list[str]]) -> SeatRequest:
    caller = caller_of(request)
    return SeatRequest(
        seat_session=caller.seat_session,
        workers=workers,
        fields=fields,
        base=caller.base,
        seen=_revision(request, "risus-seen"),
        id=request.headers.get("risus-request", "")[:_LONGEST_HEADER],
        read=_revision(request, "risus-read"),
        is_host=caller.is_host,
    )


def _revision(request: Request, header: str) -> int | None:
    text = request.headers.get(header, "")
    return int(text) if text.isdecimal() and len(text) < 16 else None


def app_of(routes: Sequence[BaseRoute]) -> Starlette:
    """Builds an app from routes. It trusts whoever reaches it, so it belongs behind the `Gate`."""
    app = Starlette(
        routes=[*routes, ASSETS],
        middleware=[Middleware(GZipMiddleware, minimum_size=1400, compresslevel=5)],
        exception_handlers={Refusal: _refused, ClientDisconnect: _gone},
    )
    app.router.redirect_slashes = False  # behind a proxy it would send the browser to plain http
    return app


_TYPED = "/do/command"
"""Where commands are typed, and so may be spoken of."""


async def _refused(request: Request, refusal: Exception) -> Response:
    """Renders a refusal. htmx swaps an error in like any other answer, so it shows where the answer would have."""
    assert isinstance(refusal, Refusal)
    seat = caller_of(request).seat if "caller" in request.scope else HOST  # only the home page has no caller
    if "/api/" in request.scope["path"]:
        return JSONResponse({"error": said_to(seat, refusal)}, 429 if isinstance(refusal, limits.Busy) else 422)
    is_verbatim = request.scope["path"].endswith(_TYPED) or isinstance(refusal, FileTrouble)
    html = render(
        "home/refused" if wants_page(request) else "frame/refusal",
        message=shown_to(seat, refusal) if is_verbatim else with_labels(untagged(refusal.reason), {}),
        remedies=[] if is_verbatim else buttons_for(seat, refusal.remedies),
        base=base_of(request),
        entry=refusal.stamp if isinstance(refusal, Overtaken) else "",
        clash=refusal if isinstance(refusal, Clash) else None,
        trouble=isinstance(refusal, FileTrouble),
        salvage=campaign_of(request) if may_salvage(seat, refusal) else "",
    )
    return HTMLResponse(html, 422)


async def _gone(request: Request, disconnect: Exception) -> Response:
    return Response(status_code=204)
