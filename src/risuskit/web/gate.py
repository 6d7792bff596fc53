"""Who gets in. Every request passes here first, those for static files and sockets too."""

import secrets
from collections.abc import Collection
from typing import NamedTuple, Self

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 4_000_000
"""Room for the longest paste that the table takes, once a form has encoded it."""

_COOKIE = "risus_seat"
_NO_SEAT = "This table needs its link. Open the one that `risus serve` printed: it is new each time."
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),  # no-referrer would blank our own Origin header too
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]


class Seat(NamedTuple):
    """A place at the table. Its cookie is sent only under its own path, so one browser can hold several,
    and a server on another port of this machine is never sent it by chance."""

    id: str
    secret: str

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_urlsafe(9), secrets.token_urlsafe(32))

    @property
    def root(self) -> str:
        return f"/at/{self.id}"

    @property
    def link(self) -> str:
        return f"{self.root}/?key={self.secret}"

    def opens_to(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.secret.encode())


class Gate:
    """Passes on what comes from a seat, with that seat in the scope and its path as the root."""

    def __init__(self, app: ASGIApp, seats: Collection[Seat], hosts: Collection[str]) -> None:
        self._app, self._hosts = app, hosts
        self._seats = {seat.id: seat for seat in seats}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        outcome = self._admit(HTTPConnection(scope))
        if isinstance(outcome, Seat):
            await self._app({**scope, "root_path": outcome.root, "seat": outcome}, receive, send_guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await outcome(scope, receive, send_guarded)

    def _admit(self, request: HTTPConnection) -> Seat | Response:
        headers, reads = request.headers, request.scope.get("method") in ("GET", "HEAD")
        host = headers.get("host", "")
        if host not in self._hosts:
            return PlainTextResponse("This table does not go by that name.", 403)
        own = f"http://{host}"
        if headers.get("origin", own if reads else None) != own:
            return PlainTextResponse("Only the table's own page may ask that.", 403)
        seat = self._seats.get(request.scope["path"].removeprefix("/at/").partition("/")[0])
        if seat and reads and seat.opens_to(request.query_params.get("key", "")):
            return _seated(seat)
        if not (seat and seat.opens_to(request.cookies.get(_COOKIE, ""))):
            return PlainTextResponse(_NO_SEAT, 403)
        # The HTTP server holds a body to its stated length, so that is all there is to check.
        if "transfer-encoding" in headers:
            return PlainTextResponse("A request must state its length.", 411)
        if int(headers.get("content-length", 0)) > MOST_BYTES:
            return PlainTextResponse("That is too much at once. Send it in parts.", 413)
        return seat


def _seated(seat: Seat) -> Response:
    """Swap the link for a cookie, which takes the secret out of the address bar."""
    response = RedirectResponse(f"{seat.root}/", 303)
    # Lax, because a Strict cookie is withheld after a link is followed from another site. No GET changes anything.
    response.set_cookie(_COOKIE, seat.secret, path=f"{seat.root}/", httponly=True, samesite="lax")
    return response
