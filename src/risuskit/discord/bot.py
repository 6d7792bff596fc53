"""The connection to Discord, from login to Ctrl-C."""

import asyncio
import gc
import logging
import re
import signal
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from risuskit.discord import slash
from risuskit.discord.requests import BotRequests
from risuskit.discord.responses import answer, finish_answers
from risuskit.hosting.idle import sweep
from risuskit.refusal import Refusal

_AUTHENTICATION_FAILED = 4004
_log = logging.getLogger(__name__)


class RejectedToken(Refusal):
    pass


class TokenRedactor(logging.Formatter):
    """Keeps tokens out of the log, tracebacks and all: the bot's, and those in the addresses of interactions."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record).replace(self._token, "[token]")
        return re.sub(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+", r"\1[token]", text)


class Bot(discord.Client):
    def __init__(self, requests: BotRequests, announce: Callable[[str, str], None]) -> None:
        # Interactions need no intent at all. The library wants this one, which is not privileged.
        intents = discord.Intents(guilds=True)
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None)
        self._requests = requests
        self._announce: Callable[[str, str], None] | None = announce
        self._tree: discord.app_commands.CommandTree = discord.app_commands.CommandTree(self)
        slash.declare(self._tree, requests)

    async def setup_hook(self) -> None:
        await self._tree.sync()
        gc.freeze()  # or each full collection walks every module, and play stops meanwhile

    async def on_connect(self) -> None:
        if self._announce and self.application_id:
            invite = discord.utils.oauth_url(self.application_id, permissions=discord.Permissions(attach_files=True))
            self._announce(str(self.user), invite)
            self._announce = None

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Mapping[str, Any] = interaction.data or {}
        id = data["custom_id"]
        typed = "".join(row.get("component", {}).get("value") or "" for row in data.get("components", ()))
        if id.partition(":")[0] == "add":
            await slash.run(self._requests, interaction, slash.pasted(id, typed))
        else:
            await answer(interaction, lambda call: self._requests.press(call, id, typed))


def run(token: str, requests: BotRequests, announce: Callable[[str, str], None]) -> None:
    """Runs the bot until Ctrl-C or SIGTERM. `announce` is given its name and the address that adds it to a server."""
    handler = logging.StreamHandler()
    handler.setFormatter(TokenRedactor(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(_serve(token, requests, announce))
    except Exception as error:  # nothing may reach Python's own traceback, which would not hide the token
        raise _refusal_for(error) from None


def _refusal_for(error: Exception) -> Refusal:
    closed = error.code if isinstance(error, discord.ConnectionClosed) else None
    if isinstance(error, discord.LoginFailure) or closed == _AUTHENTICATION_FAILED:
        return RejectedToken("Discord rejected the token.")
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return Refusal(
            "Discord's certificate cannot be checked. Python may have no root certificates: on macOS, run "
            "Install Certificates.command, in Python's folder under Applications. Check this computer's date too."
        )
    if isinstance(error, aiohttp.ClientConnectionError | TimeoutError):
        return Refusal("Discord cannot be reached. Check this computer's connection, and start again.")
    _log.error("The bot failed.", exc_info=error)
    return Refusal("The bot has stopped, for the reason above. Everything that was played is saved.")


async def _serve(token: str, requests: BotRequests, announce: Callable[[str, str], None]) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    try:
        async with Bot(requests, announce) as bot:
            tasks = [
                asyncio.create_task(one) for one in (bot.start(token), sweep(requests.channels.close_idle), stop.wait())
            ]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await finish_answers()
            for task in done:
                task.result()
    finally:
        await requests.close()
