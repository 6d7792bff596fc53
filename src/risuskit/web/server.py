"""Listening on this machine, and stopping cleanly."""

import os
import signal
import socket
from collections.abc import Callable

import uvicorn

from risuskit.refusal import Refusal
from risuskit.table.table import Table
from risuskit.web.app import table_app
from risuskit.web.gate import Gate, Seat

HOST = "127.0.0.1"
USUAL_PORT = 7478


def listen(port: int | None) -> socket.socket:
    """A port that was asked for is had or refused. The usual one gives way to any that is free."""
    try:
        listener = socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        reason = os.strerror(error.errno) if error.errno else error
        raise Refusal(f"Port {port} cannot be used ({reason}). Try --port 0 for any that is free.") from None
    # asyncio does this only for sockets of its own making. Without it, small replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server:
    def __init__(self, table: Table, listener: socket.socket) -> None:
        port, gm = listener.getsockname()[1], Seat.new()
        self.gm_link = f"http://{HOST}:{port}{gm.link}"
        self._listener = listener
        # Browsers leave port 80 out of the Host header.
        hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}
        config = uvicorn.Config(
            Gate(table_app(table), [gm], hosts),
            log_level="warning",
            access_log=False,  # it would hold the secret
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=1024,  # the page only listens
            timeout_graceful_shutdown=3,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self, ready: Callable[[], None]) -> None:
        """Serve until Ctrl-C or SIGTERM, then return, so that the caller can close the table."""
        # uvicorn raises the signal again once it has stopped, which by default would kill the process.
        before = {number: signal.signal(number, self._stop) for number in (signal.SIGINT, signal.SIGTERM)}
        try:
            ready()
            self._uvicorn.run([self._listener])
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def _stop(self, *signal_and_frame: object) -> None:
        self._uvicorn.should_exit = True
