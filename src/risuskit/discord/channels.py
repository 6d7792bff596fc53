"""Each channel's campaign: opened when it is wanted, and closed once it is left alone."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from risuskit.campaign.seats import PUBLIC, Role, Seat
from risuskit.commands.keeping.files import New
from risuskit.hosting.idle import IDLE_SECONDS, Occupancy, left_alone
from risuskit.refusal import FileTrouble, Refusal
from risuskit.table.table import Table

MOST_IDLE = 60
"""An open campaign holds a file descriptor, and macOS allows only 256 by default."""


class DiscordUser(NamedTuple):
    account: str
    name: str

    def seat_at(self, table: Table) -> Seat | None:
        """The user's seat, if they have one. Looking on takes none, so a busy channel does not fill the table."""
        return next((seat for seat in table.seats() if seat.account == self.account), None)

    def join(self, table: Table, role: Role = "player") -> Seat:
        with suppress(Refusal):  # a nickname need not be fit for a seat
            return self.seat_at(table) or table.join(self.name, account=self.account, role=role)
        return table.join("Player", account=self.account, role=role)


class Channel:
    """One channel's campaign. `open` and `start` block, and are called with `turn` held."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.table: Table | None = None
        self.turn = asyncio.Lock()
        """Commands take turns, so that each is told as it stood when it was played."""
        self.occupancy = Occupancy()

    def open(self) -> None:
        if not self.table and self.path.exists():
            table = Table.open(self.path)
            table.link(PUBLIC.id)
            self.table = table

    def start(self, gm: DiscordUser, new: New) -> None:
        if self.table:
            self.table.seats()  # if its file has gone, that is the thing to say
            raise Refusal("This channel has a campaign already. Start another in a new channel or thread.")
        with Table.new(
            rules=new.rules, title=new.title
        ) as table:  # seated first, so that no file is ever without its GM
            gm.join(table, "gm")
            table.backup(self.path)
        self.open()

    def without_folder(self, trouble: FileTrouble) -> str:
        """The message with only the file's name. Where the host keeps its files is not the channel's business."""
        return f"{self.path.name} {trouble.fault}"


class Channels:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._channels: dict[int, Channel] = {}

    @asynccontextmanager
    async def enter(self, id: int) -> AsyncIterator[Channel]:
        """Yields the channel with this id, and keeps it open meanwhile."""
        if id not in self._channels:
            # Named by number alone: a channel can be renamed, and nobody's text gets into a path.
            self._channels[id] = Channel(self._folder / f"discord-{id:d}.risus")
        channel = self._channels[id]
        with channel.occupancy.request():
            yield channel

    async def close_idle(self, after: float = IDLE_SECONDS) -> None:
        places = {id: channel.occupancy for id, channel in self._channels.items()}
        await self._close(left_alone(places, after, MOST_IDLE, favour=lambda id: bool(self._channels[id].table)))

    async def close(self) -> None:
        await self._close(list(self._channels))

    async def _close(self, ids: list[int]) -> None:
        # All are forgotten before any waiting, so that nobody walks into one as it closes.
        tables = [table for id in ids if (table := self._channels.pop(id).table)]
        await asyncio.gather(*[asyncio.to_thread(table.close) for table in tables])
