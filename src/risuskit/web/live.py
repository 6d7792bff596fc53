"""Keeping open pages up to date, whoever changes the campaign."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

from risuskit.campaign.views import CampaignView
from risuskit.refusal import Refusal
from risuskit.table.table import Table
from risuskit.web.pages import render

POLL_SECONDS = 0.05
HEARTBEAT_SECONDS = 2
"""live.js gives up on a connection that misses three."""


class Picture(NamedTuple):
    """The parts of the page that follow the campaign, as HTML."""

    revision: int
    status: str
    cards: dict[str, str]
    """By element id, in order."""

    @classmethod
    def of(cls, revision: int, view: CampaignView) -> "Picture":
        teams = {name: team for team in view.teams for name in team.members}
        cards = {f"card-{who.id}": render("card", who=who, team=teams.get(who.name)) for who in view.characters}
        return cls(revision, render("status", view=view), cards)

    def news_since(self, old: "Picture | None") -> dict[str, object]:
        """Everything for a page that has just connected, and nothing at all as a heartbeat."""
        if old and old.revision == self.revision:
            return {}
        cards = {id: html for id, html in self.cards.items() if not old or old.cards.get(id) != html}
        return {"order": list(self.cards), "cards": cards, "status": self.status}


class Feed:
    """Draws each revision once. A socket is sent the difference from what it last had, so a slow one skips ahead."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._latest: Picture | None = None
        self._drawing = asyncio.Lock()
        self._listeners: set[asyncio.Event] = set()

    async def picture(self) -> Picture:
        async with self._drawing:
            picture = await asyncio.to_thread(self._draw)
            if picture is not self._latest:
                self._latest = picture
                for listener in self._listeners:
                    listener.set()
            return picture

    def _draw(self) -> Picture:
        # The revision is read first: a change between the two reads is then drawn again, and never missed.
        revision = self._table.revision
        if self._latest and self._latest.revision == revision:
            return self._latest
        return Picture.of(revision, self._table.view())

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if self._listeners:
                with suppress(Refusal):  # the file may be busy for a moment
                    await self.picture()

    async def follow(self, socket: WebSocket) -> None:
        await socket.accept()
        pushing = asyncio.create_task(self._push(socket))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            pushing.cancel()

    async def _push(self, socket: WebSocket) -> None:
        changed, sent = asyncio.Event(), None
        self._listeners.add(changed)
        try:
            while True:
                changed.clear()
                picture = await self.picture()
                await socket.send_json(picture.news_since(sent))
                sent = picture
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await changed.wait()
        except (WebSocketDisconnect, Refusal):
            pass  # with no heartbeat the page shows itself dropped, and tries again
        finally:
            self._listeners.discard(changed)
