"""Stop the table, in the host's menu."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from risuskit.refusal import Refusal
from risuskit.web.server.requests import caller_of

STOPPED = 4002
"""The close code by which live.js knows that the table was stopped on purpose."""
_GOODBYE_SECONDS = 1


class StopButton:
    """Tells every open page, of any campaign, and then stops the server as Ctrl-C would."""

    def __init__(self, stop_server: Callable[[], None]) -> None:
        self._stop_server, self._sockets = stop_server, set[WebSocket]()

    @contextmanager
    def telling(self, socket: WebSocket) -> Iterator[None]:
        self._sockets.add(socket)
        try:
            yield
        finally:
            self._sockets.discard(socket)

    async def press(self, request: Request) -> Response:
        if not caller_of(request).is_host:
            raise Refusal("The table can be stopped only at the computer that runs it.")
        with suppress(TimeoutError):  # a sleeping phone must not keep it running
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await asyncio.gather(*[one.close(STOPPED) for one in self._sockets], return_exceptions=True)
        self._stop_server()
        return Response(status_code=204)
