"""A real `risus serve` on loopback, and seats that ask of it what the play page does."""

import asyncio
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlencode, urlsplit

from websockets.asyncio.client import connect

from risuskit.hosting.data_folder import data_folder

PATIENCE = 30
"""Seconds."""


@contextmanager
def empty_data_folder():
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, HOME=home, XDG_DATA_HOME=home):
        assert data_folder().is_relative_to(home), "The data folder cannot be moved on this system."
        data_folder().mkdir(parents=True)
        yield data_folder()


@contextmanager
def serving(campaign):
    """Gives the server's process id and origin. Those in the data folder are served too."""
    env = os.environ | {"RISUS_CAMPAIGN": str(campaign)}
    command = [sys.executable, "-m", "risuskit", "serve", "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as server:
        try:
            yield server.pid, f"http://127.0.0.1:{json.loads(server.stdout.readline())['port']}"
        finally:
            server.terminate()


def megabytes(pid):
    """Resident, with its odds workers. Linux can count a shared page once; elsewhere it counts for each process."""
    rows = [line.split() for line in subprocess.check_output(["ps", "-Ao", "pid=,ppid=,rss="], text=True).splitlines()]
    sizes = {row[0]: int(row[2]) for row in rows if str(pid) in row[:2]}
    for one in sizes:
        with suppress(OSError):
            sizes[one] = int(Path(f"/proc/{one}/smaps_rollup").read_text().partition("Pss:")[2].split()[0])
    return sum(sizes.values()) * 1024 / 1e6


def basis_of(html):
    """What a pad's odds rest on."""
    found = re.search(r'data-basis="(\w+)"', html)
    return found[1] if found else ""


def text_of(answer):
    return (gzip.decompress(answer) if answer.startswith(b"\x1f\x8b") else answer).decode()


class BusyError(Exception):
    """The server has too many odds in hand."""


class Page:
    """Its HTTP is written by hand, since a full client would take more of the processor than the server does."""

    def __init__(self, origin, base, secret, picks=()):
        self.origin, self.base, self.cookie = origin, base, f"risus_seat={secret}"
        self.pad = {"pad": json.dumps({"first": picks[:1], "second": picks[1:]})} if picks else {}
        self.revision, self.heard_at = -1, 0.0
        self.places, self.placed_at = {}, 0.0
        self._basis = ""
        self.odds_ms = []
        """From asking for the pad until it has fresh odds; None if it was turned away."""
        self._heard, self._idle, self._chores = asyncio.Event(), [], {}

    async def request(self, path, fields=None):
        """The body as it was sent. A refusal would be quicker than the work, so it is an error."""
        address, body = urlsplit(self.origin), urlencode(fields or {})
        while self._idle and time.monotonic() - self._idle[-1][0] > 3:  # before the server hangs up on it
            self._idle.pop()[2].close()
        reader, writer = (
            self._idle.pop()[1:] if self._idle else await asyncio.open_connection(address.hostname, address.port)
        )
        writer.write(
            f"{'GET' if fields is None else 'POST'} {self.base}{path} HTTP/1.1\r\nHost: {address.netloc}\r\n"
            f"Origin: {self.origin}\r\nCookie: {self.cookie}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        answer = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        self._idle.append((time.monotonic(), reader, writer))
        if b"still being worked out" in answer:
            raise BusyError
        assert head.split()[1] == b"200", (path, answer)
        return answer

    async def open(self):
        address = f"ws{self.origin.removeprefix('http')}{self.base}live"
        headers = {"Cookie": self.cookie}
        self._socket = await connect(address, origin=self.origin, additional_headers=headers, proxy=None)
        self._listening = asyncio.create_task(self._listen())
        await self.hears(0)
        await self.rest()
        return self

    async def _listen(self):
        """As log.js and pad.js."""
        async for message in self._socket:
            news = json.loads(message)
            if "places" in news:
                self.places, self.placed_at = news["places"], time.perf_counter()
                self._heard.set()
            if "revision" in news:
                self.revision, self.heard_at = news["revision"], time.perf_counter()
                self._heard.set()
                if "entries" not in news:
                    self._start("log", lambda: self.request("ask/log", {}))
                if self.pad:
                    self._start("pad", self._replan)

    def _start(self, name, work):
        """One at a time of each kind."""
        if chore := self._chores.get(name):
            if not chore.done():
                return
            chore.result()
        self._chores[name] = asyncio.create_task(work())

    async def _replan(self):
        start = time.perf_counter()
        html = text_of(await self.request("ask/pad", self.pad | {"basis": self._basis}))
        if self._basis and self._basis == basis_of(html):
            return
        try:
            if 'id="ready-odds"' not in html:
                html = text_of(await self.request("ask/odds", self.pad))
            self._basis = basis_of(html)
        except BusyError:
            self.odds_ms.append(None)
            return
        self.odds_ms.append(1000 * (time.perf_counter() - start))

    async def hears(self, revision):
        async with asyncio.timeout(PATIENCE):
            while self.revision < revision:
                self._heard.clear()
                await self._heard.wait()
        return self.heard_at

    async def move(self, picture, who, at):
        await self._socket.send(json.dumps({"move": {"map": picture, "who": who, "at": at}}))

    async def sees(self, picture, who, at):
        async with asyncio.timeout(PATIENCE):
            while self.places[picture].get(str(who)) != at:
                self._heard.clear()
                await self._heard.wait()
        return self.placed_at

    async def rest(self):
        await asyncio.wait_for(asyncio.gather(*self._chores.values()), PATIENCE)

    async def close(self):
        await self._socket.close()
        await self._listening
        await self.rest()
        for _, _, writer in self._idle:
            writer.close()
