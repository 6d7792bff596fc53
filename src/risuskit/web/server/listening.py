"""The server's sockets: its first, and those for the home network and a tunnel, which the host opens and closes."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from risuskit.refusal import Refusal
from risuskit.web.server.addresses import LOOPBACK, Addresses, is_public, lan_addresses
from risuskit.web.server.quick_tunnel import cloudflared, run_quick_tunnel

USUAL_PORT = 7478
_SPARE_PORTS = 10
_TUNNEL_PORT = USUAL_PORT + _SPARE_PORTS
_EVERYWHERE = "0.0.0.0"
_LAST_WIFI = "last-wifi"

Serve = Callable[[socket.socket, asyncio.Event], Awaitable[None]]
"""Answers on a socket until the event is set."""


def listen(port: int | None, *, lan: bool = False, usual: int | None = None) -> socket.socket:
    """Opens the port that was asked for, or else the usual one or the next free, so that links tend to last."""
    usual = usual or USUAL_PORT
    for candidate in [*range(usual, usual + _SPARE_PORTS), 0] if port is None else [port]:
        try:
            _check_free(candidate)
            return _listener(_EVERYWHERE if lan else LOOPBACK, candidate)
        except OSError as error:
            reason = _reason(error)
    raise Refusal(f"Port {port or usual} cannot be used ({reason}). Try --port 0 for any that is free.")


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


class _Serving:
    """One socket at a time, or none. Leaving a socket ends every connection that came by it."""

    def __init__(self, serve: Serve) -> None:
        self._serve = serve
        self._open: tuple[asyncio.Future[None], asyncio.Event] | None = None
        self._changing = asyncio.Lock()

    async def move_to(self, listener: socket.socket | None) -> None:
        async with self._changing:
            if self._open:
                serving, stop = self._open
                stop.set()
                await asyncio.shield(serving)
            stop = asyncio.Event()
            self._open = (asyncio.ensure_future(self._serve(listener, stop)), stop) if listener else None


class Network:
    """The ways by which players reach the table. Only the host opens one, and none outlasts the server."""

    def __init__(self, addresses: Addresses, serve: Serve, folder: Path) -> None:
        self._addresses, self._last_wifi = addresses, folder / _LAST_WIFI
        self.is_always_open = bool(addresses.lan)
        """With `--lan` the first socket is on every address already."""
        self.wifi_offer = "" if addresses.lan else self._wifi_to_offer()
        """The address to open again, if phones were let in last time and the host has not yet answered."""
        self.tunnel_failure = ""
        self._wifi, self._tunnelled = _Serving(serve), _Serving(serve)
        self._tunnel_socket: socket.socket | None = None
        self._quick: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()

    def _wifi_to_offer(self) -> str:
        try:
            last = self._last_wifi.read_text(encoding="ascii")
        except (OSError, ValueError):
            return ""
        private = [address for address in lan_addresses() if not is_public(address)]
        return last if last in private else next(iter(private), "")

    async def open_wifi(self, address: str) -> None:
        if address not in lan_addresses():
            raise Refusal("This computer no longer has that address. Check its Wi-Fi, and choose again.")
        async with self._changing:
            if not (self.is_always_open or address == self._addresses.lan):
                try:
                    listener = _listener(address, self._addresses.port)
                except OSError as error:
                    raise Refusal(f"{address} cannot be used ({_reason(error)}).") from None
                await self._wifi.move_to(listener)
                with suppress(OSError):  # it is only a convenience
                    self._last_wifi.write_text(address, encoding="ascii")
            self._addresses.lan, self.wifi_offer = address, ""

    async def close_wifi(self) -> None:
        if self.is_always_open:
            return
        async with self._changing:
            self._addresses.lan = self.wifi_offer = ""
            with suppress(OSError):
                self._last_wifi.unlink()
            await self._wifi.move_to(None)

    @property
    def is_quick(self) -> bool:
        """Whether a quick tunnel is starting or running."""
        return bool(self._quick and not self._quick.done())

    async def open_tunnel_port(self) -> None:
        """It is held from then on, so that a tunnel which is left running leads to no other program."""
        if not self._tunnel_socket:
            self._tunnel_socket = listen(None, usual=_TUNNEL_PORT)
            self._addresses.tunnel_port = self._tunnel_socket.getsockname()[1]
            await self._answer_to("")

    async def use_tunnel(self, origin: str) -> None:
        """Answers to the address of a tunnel that the host runs, or to none. Any quick tunnel is stopped."""
        async with self._changing:
            await self._stop_quick()
            await self.open_tunnel_port()
            self.tunnel_failure = ""
            await self._answer_to(origin)

    async def start_quick_tunnel(self) -> None:
        if not (program := cloudflared()):
            raise Refusal("cloudflared is not installed on this computer.")
        async with self._changing:
            if not self.is_quick:
                await self.open_tunnel_port()
                self.tunnel_failure, self._quick = "", asyncio.create_task(self._run_quick(program))

    async def _run_quick(self, program: str) -> None:
        def report(trouble: str) -> None:
            self.tunnel_failure = trouble

        try:
            report(await run_quick_tunnel(program, self._addresses.tunnel_port, self._answer_to, report))
        except OSError as error:
            report(f"The tunnel did not start ({_reason(error)}).")
        await self._answer_to("")

    async def _stop_quick(self) -> None:
        if self._quick:
            self._quick.cancel()
            await asyncio.wait([self._quick])

    async def _answer_to(self, origin: str) -> None:
        """Changes the tunnel's address, and drops whoever came by the last."""
        assert self._tunnel_socket
        self._addresses.tunnel, self._addresses.is_tunnel_proven = origin, self.is_quick
        await self._tunnelled.move_to(self._tunnel_socket.dup())

    async def close(self) -> None:
        await self._stop_quick()
        await asyncio.gather(self._tunnelled.move_to(None), self._wifi.move_to(None))
        if self._tunnel_socket:
            self._tunnel_socket.close()
