"""A quick tunnel of Cloudflare's, run by the `cloudflared` that the host has installed."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from risuskit.refusal import Refusal
from risuskit.web.server.addresses import LOOPBACK, read_url

START_SECONDS = 45
"""`cloudflared` itself waits 15 for an address, and then has to connect."""
_POLL_SECONDS, _WATCH_SECONDS = 0.2, 1
_MISSES = 3
"""`cloudflared` reconnects by itself, so a moment's loss is not worth a notice."""
_STALLED = (
    "The tunnel has lost its connection, so players in other homes are cut off. It keeps trying. "
    "Check that this computer is online."
)
_KEEPER = Path(__file__).with_name("tunnel_keeper.py")
_LONGEST_QUOTE = 300


def cloudflared() -> str | None:
    return shutil.which("cloudflared")


async def run_quick_tunnel(
    program: str, port: int, opened: Callable[[str], Awaitable[None]], report: Callable[[str], None]
) -> str:
    """Carries a public address, which `opened` is given, to a port until cancelled. If it fails, it returns why.

    `report` is told when it stalls, and is given nothing when it recovers.
    """
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        metrics, log = _free_port(), Path(folder, "log")
        keeper = _start(program, port, metrics, log)
        try:
            address = ""
            async with asyncio.timeout(START_SECONDS):
                while keeper.poll() is None and not (address := await asyncio.to_thread(_address_once_ready, metrics)):
                    await asyncio.sleep(_POLL_SECONDS)
            if not address:
                return f"The tunnel did not start. Check that this computer is online, and try again.{_last_words(log)}"
            await opened(address)
            misses = 0
            while keeper.poll() is None:
                was_stalled = misses >= _MISSES
                misses = 0 if await asyncio.to_thread(_address_once_ready, metrics) else misses + 1
                if was_stalled != (misses >= _MISSES):
                    report("" if was_stalled else _STALLED)
                await asyncio.sleep(_WATCH_SECONDS)
            return (
                "The tunnel has stopped, so players in other homes are cut off. Start another, and send them its link."
            )
        except TimeoutError:
            return f"The tunnel did not connect in {START_SECONDS} seconds. A firewall may be in its way, so try another network."
        finally:
            await asyncio.to_thread(keeper.communicate)  # this closes its input


def _start(program: str, port: int, metrics: int, log: Path) -> "subprocess.Popen[bytes]":
    # The host's own settings outrank --url, and could put some other service of theirs on the internet.
    settings = log.with_name("config.yml")
    settings.write_text("no-autoupdate: true\n", encoding="ascii")
    env = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    options = ["--config", str(settings), "--metrics", f"{LOOPBACK}:{metrics}", "--url", f"http://{LOOPBACK}:{port}"]
    command = [sys.executable, "-I", str(_KEEPER), program, "tunnel", "--no-autoupdate", *options]
    with log.open("wb") as said:
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=said, stderr=said, env=env)


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as trial:
        return int(trial.getsockname()[1])


def _address_once_ready(metrics: int) -> str:
    """The tunnel's address, or nothing so far. It has a name before it can carry anything."""

    def ask(path: str) -> tuple[int, bytes]:
        with closing(HTTPConnection(LOOPBACK, metrics, timeout=2)) as connection:
            connection.request("GET", path)
            answer = connection.getresponse()
            return answer.status, answer.read()

    with suppress(OSError, HTTPException, ValueError, LookupError, Refusal):
        if ask("/ready")[0] == 200:
            name = json.loads(ask("/quicktunnel")[1])["hostname"]
            return read_url(f"https://{name.removeprefix('https://')}")
    return ""


def _last_words(log: Path) -> str:
    last = log.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
    return f"\ncloudflared said: {last[:_LONGEST_QUOTE]}" if last else ""
