"""The server's sockets: its first, and one on the home network that the GM can open and close."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable

from risuskit.refusal import Refusal
from risuskit.web.server.addresses import LOOPBACK, Addresses, lan_addresses

USUAL_PORT = 7478
_SPARE_PORTS = 10
_EVERYWHERE = "0.0.0.0"


def listen(port: int | None, *, lan: bool = False) -> socket.socket:
    """Opens the port that was asked for, or else the usual one or the next free, so that links tend to last."""
    for candidate in [*range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS), 0] if port is None else [port]:
        try:
            _check_free(candidate)
            return _listener(_EVERYWHERE if lan else LOOPBACK, candidate)
        except OSError as error:
            reason = _reason(error)
    raise Refusal(f"Port {port or USUAL_PORT} cannot be used ({reason}). Try --port 0 for any that is free.")


def _check_free(port: int) -> None:
    """Checks that a port is free. macOS and Windows let one program hold it on loopback, and another elsewhere."""
    for address in (LOOPBACK, _EVERYWHERE):
        with socket.socket() as trial:
            if os.name == "posix":  # as `create_server` does, so that a port is free as soon as it is let go
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            trial.bind((address, port))


def _listener(address: str, port: int) -> socket.socket:
    listener = socket.create_server((address, port))
    # asyncio does this only for sockets of its own making. Without it, small replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _reason(error: OSError) -> str:
    return os.strerror(error.errno) if error.errno else str(error)


class Network:
    """Which of this computer's addresses the players are given, if any."""

    def __init__(self, addresses: Addresses, serve: Callable[[socket.socket, asyncio.Event], Awaitable[None]]) -> None:
        """`serve` answers on a socket until the event is set."""
        self._addresses, self._serve = addresses, serve
        self.is_always_open = bool(addresses.lan)
        """With `--lan` the first socket is on every address already."""
        self._open: tuple[asyncio.Future[None], asyncio.Event] | None = None
        self._changing = asyncio.Lock()

    async def open(self, address: str) -> None:
        if address not in lan_addresses():
            raise Refusal("This computer no longer has that address. Check its Wi-Fi, and choose again.")
        async with self._changing:
            if not (self.is_always_open or address == self._addresses.lan):
                try:
                    listener, stop = _listener(address, self._addresses.port), asyncio.Event()
                except OSError as error:
                    raise Refusal(f"{address} cannot be used ({_reason(error)}).") from None
                await self._stop()
                self._open = asyncio.ensure_future(self._serve(listener, stop)), stop
            self._addresses.lan = address

    async def close(self) -> None:
        async with self._changing:
            await self._stop()

    async def _stop(self) -> None:
        if self._open:
            (serving, stop), self._open, self._addresses.lan = self._open, None, ""
            stop.set()
            await serving
