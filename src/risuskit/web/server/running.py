"""Serving, and stopping cleanly."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn

from risuskit.table.table import Table
from risuskit.web.app import table_app
from risuskit.web.book.opening import OPEN_BOOKS
from risuskit.web.home.campaigns import home_app
from risuskit.web.home.joining import invitation_app
from risuskit.web.home.stopping import StopButton
from risuskit.web.server.addresses import LOOPBACK, Addresses
from risuskit.web.server.gate import Apps, Gate
from risuskit.web.server.host_pass import HostPass
from risuskit.web.server.hosted_campaign import HostedCampaign
from risuskit.web.server.limits import LimitedWorkers
from risuskit.web.server.listening import Network
from risuskit.web.server.open_campaigns import OpenCampaigns, key_of
from risuskit.web.server.outage import outage_app

_OPEN_FILES = 10_240
"""The most that every macOS allows."""


def _allow_open_files() -> None:
    """Raises the limit on open files. Each campaign and page takes at least one, and macOS starts with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class _NetworkServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        yield  # the first has them


class Server:
    def __init__(
        self, table: Table, folder: Path, listener: socket.socket, addresses: Addresses, host: HostPass
    ) -> None:
        """It serves `table`, and the campaigns in `folder`."""
        self._listener, self._open_campaigns, self._workers = listener, OpenCampaigns(table, folder), LimitedWorkers()
        self._network, self._addresses, self._host = Network(addresses, self._serve_also, folder), addresses, host
        self.links = self.links_of(table)
        self._open_campaigns.first.read_seats()
        apps = Apps(
            home_app(self._open_campaigns),
            invitation_app(addresses),
            table_app(self._open_campaigns, self._workers, addresses, self._network, StopButton(self._stop)),
            outage_app(self._open_campaigns),
        )
        config = uvicorn.Config(
            Gate(apps, self._open_campaigns, addresses, host),
            lifespan="off",
            log_level="warning",
            access_log=False,  # it would hold the secrets
            server_header=False,
            proxy_headers=bool(addresses.url),  # or every client of the proxy would share one allowance
            forwarded_allow_ips=LOOPBACK,
            ws="websockets-sansio",
            ws_max_size=1024,  # a page sends only moves and pings
            ws_per_message_deflate=False,  # it costs each socket far more memory than its small updates save
            timeout_graceful_shutdown=3,
        )
        self._uvicorn = uvicorn.Server(config)

    def links_of(self, table: Table) -> dict[str, str]:
        assert table.path
        hosted, addresses = HostedCampaign(key_of(table.path), table), self._addresses
        return {
            "gm": addresses.own + hosted.link(table.link("gm")),
            "watch": addresses.shared + hosted.link(table.link("watch")),
            "invite": addresses.shared + hosted.link(table.link("invite")),
            "home": addresses.own + self._host.link,
        }

    def last_opened(self) -> Path:
        return self._open_campaigns.last_opened()

    def link_to(self, campaign: Path) -> str:
        """Returns a link to a campaign by way of the home page, so that the browser can get back there."""
        return f"{self.links['home']}&open={key_of(campaign)}"

    def run(self, ready: Callable[[], None]) -> None:
        """Serve until Ctrl-C, SIGTERM or Stop the table, then close every campaign and return."""
        # uvicorn raises the signal again once it has stopped, which by default would kill the process.
        before = {number: signal.signal(number, self._stop) for number in (signal.SIGINT, signal.SIGTERM)}
        try:
            _allow_open_files()
            gc.freeze()  # or each full collection walks every module, and play stops meanwhile
            ready()
            # Windows' usual loop closes the listening socket for good if a phone resets as it is being accepted.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(self._serve())
        finally:
            self._workers.close()
            OPEN_BOOKS.close()
            for number, handler in before.items():
                signal.signal(number, handler)

    async def _serve(self) -> None:
        async with self._open_campaigns.running():
            await self._uvicorn.serve([self._listener])
            await self._network.close()

    async def _serve_also(self, listener: socket.socket, stop: asyncio.Event) -> None:
        second = _NetworkServer(self._uvicorn.config)
        serving = asyncio.create_task(second.serve([listener]))
        await stop.wait()
        while not (second.started or serving.done()):  # stopped sooner, an older uvicorn leaves its socket open
            await asyncio.sleep(0.01)
        second.should_exit = True
        await serving

    def _stop(self, *signal_and_frame: object) -> None:
        self._uvicorn.should_exit = True
