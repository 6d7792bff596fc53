"""The campaigns that a server offers. Each is opened when it is wanted, and closed once it is left alone."""

import asyncio
import hashlib
import os
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from risuskit.hosting.idle import IDLE_SECONDS, left_alone, sweep
from risuskit.readers.names import numbered
from risuskit.refusal import Refusal
from risuskit.table.restoring import Salvage
from risuskit.table.table import Table
from risuskit.web.server.hosted_campaign import HostedCampaign

MOST_IDLE = 16
"""An open campaign holds a file descriptor, and macOS allows only 256 by default."""
_SUFFIX = ".risus"
_LONGEST_STEM = 48
_LAST_OPENED = "last-opened"
_PUT_AWAY = "put-away"
_SALVAGED = "-salvaged"


def key_of(path: Path) -> str:
    """A campaign's part of an address: the same after a restart, and no clue to where the file is."""
    return hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:12]


def stem_for(name: str) -> str:
    """Makes a file's stem of letters, digits and single spaces or hyphens, so no name reaches another folder."""
    kept = "".join(one if one.isalnum() or one == "-" else "" if one in "'’" else " " for one in name)
    stem = " ".join(kept.split())[:_LONGEST_STEM].strip(" -") or "Campaign"
    is_windows_device = stem.upper().rstrip("0123456789¹²³") in ("CON", "PRN", "AUX", "NUL", "COM", "LPT")
    return f"{stem} campaign" if is_windows_device else stem


class Salvaged(NamedTuple):
    damaged: Path
    path: Path
    key: str
    saved: Salvage


class OpenCampaigns:
    def __init__(self, table: Table, folder: Path) -> None:
        """`table` is the first campaign. It stays open, so that a seeded run of dice is never restarted."""
        assert table.path
        self.folder, self._first_path = folder, table.path
        self.first = HostedCampaign(key_of(table.path), table)
        self._played = ""
        self._hosted = {self.first.key: self.first}
        self._opening = asyncio.Lock()
        self._salvaging = threading.Lock()
        self.salvaged: dict[str, Salvaged] = {}
        """The latest copy of each damaged campaign, by the damaged one's key."""

    def campaigns(self) -> dict[str, Path]:
        """Lists the files by key, wherever the first is. None is read, which would drop SQLite's locks on it."""
        others = sorted(self.folder.glob(f"*{_SUFFIX}"), key=lambda path: path.name.casefold())
        return {key_of(path): path for path in (self._first_path, *others) if path.is_file()}

    def last_opened(self) -> Path:
        """The campaign that the host last played, in this run or an earlier one, or else the first."""
        with suppress(OSError, ValueError, KeyError):
            if (key := (self.folder / _LAST_OPENED).read_text(encoding="ascii")) not in self.away():
                return self.campaigns()[key]
        return self._first_path

    def current(self) -> str:
        """The key of the campaign that the host is playing."""
        return self._played or key_of(self.last_opened())

    def note_played(self, key: str) -> None:
        """Makes a campaign the current one, and so brings it back if it was put away."""
        if key != self._played:
            self._played = key
            with suppress(OSError, Refusal):  # it is only a convenience
                (self.folder / _LAST_OPENED).write_text(key, encoding="ascii")
                self.put_away(key, away=False)

    def away(self) -> set[str]:
        """The keys of those that are put away. Their files stay where they are, so their links go on working."""
        try:
            return set((self.folder / _PUT_AWAY).read_text(encoding="ascii").split())
        except (OSError, ValueError):
            return set()

    def put_away(self, key: str, *, away: bool) -> None:
        before = self.away()
        after = before | {key} if away else before - {key}
        if away and key == self._played:
            self._played = ""
        try:
            if after != before:
                (self.folder / _PUT_AWAY).write_text("".join(f"{one}\n" for one in sorted(after)), encoding="ascii")
        except OSError as error:
            raise Refusal(f"{self.folder} cannot be used ({error.strerror}).") from None

    def make(self, name: str, maker: Callable[[Path], Table]) -> str:
        """Makes a new campaign, and returns its key."""
        path = self._free_path(name)
        maker(path).close()
        return key_of(path)

    def salvage(self, key: str) -> None:
        """Salvages a campaign into a copy in the folder, wherever the damaged file is, so that it is listed."""
        damaged = self.campaigns().get(key)
        if damaged is None:
            raise Refusal("That campaign is no longer here.")
        with self._salvaging:  # or two at once would choose the same name
            path = self._free_path(damaged.stem[: _LONGEST_STEM - len(_SALVAGED)] + _SALVAGED)
            saved = Table.salvage(damaged, path)
            self.salvaged[key] = Salvaged(damaged, path, key_of(path), saved)

    def _free_path(self, name: str) -> Path:
        """Returns an unused path for a name. One that is taken gets the next number."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            taken = {path.name.casefold().partition(_SUFFIX)[0] for path in self.folder.iterdir()}
        except OSError as error:
            raise Refusal(f"{self.folder} cannot be used ({error.strerror}).") from None
        stems = numbered(stem_for(name))
        return self.folder / (next(free for free in stems if free.casefold() not in taken) + _SUFFIX)

    def is_open(self, key: str) -> bool:
        return key in self._hosted

    @asynccontextmanager
    async def enter(self, key: str) -> AsyncIterator[HostedCampaign]:
        """A context in which the campaign is open. It is not closed while anyone is inside."""
        hosted = self._hosted.get(key) or await self._open(key)
        with hosted.occupancy.request():
            hosted.wake()
            yield hosted

    async def _open(self, key: str) -> HostedCampaign:
        async with self._opening:
            if key not in self._hosted:
                await self.close_idle()
                path = (await asyncio.to_thread(self.campaigns)).get(key)
                if path is None:
                    raise Refusal("That campaign is no longer here.")
                self._hosted[key] = HostedCampaign(key, await asyncio.to_thread(Table.open, path))
            return self._hosted[key]

    async def close_idle(self, after: float = IDLE_SECONDS) -> None:
        others = {key: hosted.occupancy for key, hosted in self._hosted.items() if hosted is not self.first}
        # All are forgotten before any waiting, so that nobody walks into one as it closes.
        done = [self._hosted.pop(key) for key in left_alone(others, after, MOST_IDLE)]
        await asyncio.gather(*[hosted.close() for hosted in done])

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(sweep(self.close_idle))
        try:
            yield
        finally:
            sweeping.cancel()
            await asyncio.gather(*[hosted.close() for hosted in self._hosted.values()])
