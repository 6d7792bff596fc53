"""Who gets in. Every request passes here first, those for static files and sockets too."""

import re
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from risuskit.campaign.seats import Seat
from risuskit.limits import FILE_BYTES
from risuskit.refusal import Refusal
from risuskit.web.server import limits
from risuskit.web.server.addresses import Addresses
from risuskit.web.server.denied import NO_HOME, NO_KEY, NO_SEAT, WRONG_NAME, WRONG_PORT, Denied, notice_page
from risuskit.web.server.host_pass import HostPass
from risuskit.web.server.hosted_campaign import TURNED_AWAY, Caller, HostedCampaign, same_secret
from risuskit.web.server.live import UNSEATED
from risuskit.web.server.open_campaigns import OpenCampaigns
from risuskit.web.server.requests import wants_page

COOKIE = "risus_seat"
_HOME_COOKIE = "risus_home"
"""It opens nothing alone. It tells a GM's pages that this browser has opened the home link."""
_JOINED = "risus_joined"
"""Kept under the invitation's path, where the seat's own cookie is not sent."""
_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers allow. A phone that drops its session cookies must not lose its seat."""
_SEAT_PATH = re.compile(r"/at/([0-9a-f]{12})/([0-9a-z]{1,32})/(api/)?")
_FILE_BYTES = {"upload": limits.UPLOAD_BYTES, "book": FILE_BYTES}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # no-referrer would blank our own Origin header too
    "cross-origin-resource-policy": "same-origin",
}


class Apps(NamedTuple):
    """The applications behind the gate. Each trusts whoever reaches it."""

    home: ASGIApp
    invitation: ASGIApp
    table: ASGIApp
    outage: ASGIApp


def remember(request: HTTPConnection, response: Response, path: str, value: str, name: str = COOKIE) -> Response:
    """Sets a cookie, only under its own path, so that one browser can hold several seats."""
    secure = request.scope["origin"].startswith("https:")
    # Lax, because a Strict cookie is withheld after a link is followed from another site. No GET changes the game.
    response.set_cookie(name, value, _COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax")
    return response


def joined_seat(request: HTTPConnection, seats: dict[str, Seat]) -> Seat | None:
    """The seat that this browser took by an invitation, if its link still works."""
    id, _, secret = request.cookies.get(_JOINED, "").partition(".")
    seat = seats.get(id)
    return seat if seat and seat.role != "invite" and same_secret(secret, seat.secret) else None


def send_to_seat(request: HTTPConnection, hosted: HostedCampaign, seat: Seat) -> Response:
    """Redirects from an invitation to a seat, and remembers it there."""
    base = hosted.base(seat.id)
    response = remember(request, RedirectResponse(base, 303), base, seat.secret)
    return remember(request, response, hosted.base("invite"), f"{seat.id}.{seat.secret}", _JOINED)


class Gate:
    """Passes on what comes from a seat, with its `Caller` in the scope and its path as the root."""

    def __init__(self, apps: Apps, open_campaigns: OpenCampaigns, addresses: Addresses, host: HostPass) -> None:
        self._apps, self._open_campaigns, self._addresses, self._host = apps, open_campaigns, addresses, host
        self._requests, self._bad_links = limits.RateLimiter(limits.SEAT_RATE), limits.RateLimiter(limits.BAD_LINK_RATE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("content-security-policy", _POLICY)
                headers.setdefault("cache-control", "private, no-cache" if "etag" in headers else "no-store")
            await send(message)

        async with AsyncExitStack() as stay:
            try:
                app = await self._admit(HTTPConnection(scope), stay)
            except Denied as denied:
                if scope["type"] == "websocket":
                    await _turn_away(HTTPConnection(scope), denied, send)
                    return
                app = denied.response_to(HTTPConnection(scope))
            await app(scope, receive, send_guarded)

    async def _admit(self, request: HTTPConnection, stay: AsyncExitStack) -> ASGIApp:
        path = request.scope["path"]
        found = _SEAT_PATH.match(path)
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        bearer = token.strip() if found and found[3] and scheme.lower() == "bearer" else ""
        self._check_origin(request, needed=not (bearer or _reads(request)))
        if self._addresses.is_tunnelled(request) and (path == "/check" or "origin" in request.headers):
            self._addresses.is_tunnel_proven = True
            if path == "/check":
                return notice_page("It works", "This address leads to the table. You can close this page.")
        if path.startswith(self._host.base) and not self._addresses.is_tunnelled(request):
            return self._admit_host(request)
        if not found:
            raise self._bad_link(request)
        caller, trouble = await self._find(request, found[1], found[2], stay)
        swaps = _brings_link(request, caller.seat.secret) and not bearer
        if not (swaps or same_secret(bearer or request.cookies.get(COOKIE, ""), caller.seat.secret)):
            # An old invitation lets nobody new in, but is still the way back for those who joined by it.
            if (
                _reads(request)
                and not trouble
                and (seat := joined_seat(request, caller.hosted.last_seats))
                and path == caller.hosted.base("invite")
            ):
                return send_to_seat(request, caller.hosted, seat)
            raise self._bad_link(request)
        if not self._requests.spend(caller.base):
            raise Denied(429, "That is too many requests at once. Wait a moment, and try again.")
        # An invitation stays whole in the address bar, because a scanner's own browser may hand it on to another.
        if swaps and (caller.seat.role != "invite" or trouble):
            return _swap_for_cookie(request, caller.base, caller.seat.secret)
        gm_bytes = _FILE_BYTES.get(path.removeprefix(caller.base), limits.GM_BYTES)
        _check_size(request, gm_bytes if caller.seat.is_gm else limits.PLAYER_BYTES)
        request.scope.update(root_path=caller.base.rstrip("/"), caller=caller, trouble=trouble)
        if caller.home and (wants_page(request) or path.startswith(f"{caller.base}do/")):
            self._open_campaigns.note_played(caller.hosted.key)
        if trouble:
            return self._apps.outage
        return self._apps.invitation if caller.seat.role == "invite" else self._apps.table

    def _check_origin(self, request: HTTPConnection, *, needed: bool) -> None:
        """Refuses a request from another site. Browsers send cookies whoever asks, so only the Origin tells."""
        if self._addresses.is_misdirected(request):
            raise Denied(403, WRONG_PORT)
        if (own := self._addresses.origin_for(request)) is None:
            raise Denied(403, WRONG_NAME)
        if request.headers.get("origin", None if needed else own) != own:
            raise Denied(403, "Only the table's own page may ask that.")
        request.scope["origin"] = own

    def _admit_host(self, request: HTTPConnection) -> ASGIApp:
        host = self._host
        if _brings_link(request, host.secret):
            return remember(request, _swap_for_cookie(request, host.base, host.secret), "/at/", host.id, _HOME_COOKIE)
        if not same_secret(request.cookies.get(COOKIE, ""), host.secret):
            raise self._bad_link(request)
        _check_size(request, limits.EXPORT_BYTES)
        request.scope["root_path"] = host.base.rstrip("/")
        return self._apps.home

    async def _find(
        self, request: HTTPConnection, campaign: str, seat_id: str, stay: AsyncExitStack
    ) -> tuple[Caller, Refusal | None]:
        """Finds the caller, with the reason why the campaign cannot be read, if it cannot."""
        # A client that keeps guessing gets no file opened for it. A good link to an open table works regardless,
        # since a whole household may share the address.
        if self._open_campaigns.is_open(campaign) or self._bad_links.left(self._client(request)) >= 1:
            with suppress(Refusal):  # its reason would name a file, to someone not yet known
                hosted = await stay.enter_async_context(self._open_campaigns.enter(campaign))
                seats, trouble = await _seats_of(hosted)
                if seat := seats.get(seat_id):
                    return self._caller(request, hosted, seat), trouble
        raise self._bad_link(request, may_pass=COOKIE in request.cookies and not self._open_campaigns.is_open(campaign))

    def _caller(self, request: HTTPConnection, hosted: HostedCampaign, seat: Seat) -> Caller:
        # The client's address is not enough: a tunnel that adds no header may have been pointed at the host's port.
        at_home = seat.is_gm and same_secret(request.cookies.get(_HOME_COOKIE, ""), self._host.id)
        if not at_home or self._addresses.is_tunnelled(request):
            return Caller(hosted, seat)
        return Caller(hosted, seat, self._host.base, is_host=self._addresses.is_local(request))

    def _client(self, request: HTTPConnection) -> str:
        """Whose allowance a bad link is taken from. A tunnel's guests share one, since they could forge its headers."""
        if self._addresses.is_tunnelled(request):
            return "tunnel"
        return request.client.host if request.client else ""

    def _bad_link(self, request: HTTPConnection, *, may_pass: bool = False) -> Denied:
        """Returns the denial for a bad link. Its reason comes from the request alone, so it tells nothing of ours."""
        brings_nothing = not (
            COOKIE in request.cookies or "key" in request.query_params or "authorization" in request.headers
        )
        reason = NO_HOME if request.scope["path"].startswith("/home/") else NO_KEY if brings_nothing else NO_SEAT
        return Denied(403 if self._bad_links.spend(self._client(request)) else 429, reason, may_pass=may_pass)


async def _seats_of(hosted: HostedCampaign) -> tuple[dict[str, Seat], Refusal | None]:
    try:
        return await hosted.seats(), None
    except Refusal as trouble:
        return hosted.last_seats, trouble


async def _turn_away(socket: HTTPConnection, denied: Denied, send: Send) -> None:
    """Closes a socket. One whose seat is gone is opened first to be told so, or its page would knock for ever."""
    lapsed = (denied.status, denied.reason) == (403, NO_SEAT) and COOKIE in socket.cookies
    if lapsed:
        await send({"type": "websocket.accept"})
    await send({"type": "websocket.close", "code": UNSEATED if lapsed else TURNED_AWAY})


def _reads(request: HTTPConnection) -> bool:
    return request.scope.get("method") in ("GET", "HEAD")


def _brings_link(request: HTTPConnection, secret: str) -> bool:
    return _reads(request) and same_secret(request.query_params.get("key", ""), secret)


def _swap_for_cookie(request: HTTPConnection, base: str, secret: str) -> Response:
    """Redirects with the link's secret in a cookie, which takes it out of the address bar."""
    rest = urlencode([(name, value) for name, value in request.query_params.multi_items() if name != "key"])
    path = request.scope["path"]
    return remember(request, RedirectResponse(f"{path}?{rest}" if rest else path, 303), base, secret)


def _check_size(request: HTTPConnection, most: int) -> None:
    """Refuses a body that is too large. The HTTP server holds it to its stated length, so that is enough."""
    if "transfer-encoding" in request.headers:
        raise Denied(411, "A request must state its length.")
    if int(request.headers.get("content-length", 0)) > most:
        raise Denied(413, f"That is too much at once. The limit is {most:,} bytes.")
