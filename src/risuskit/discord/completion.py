"""Completion for slash commands, from what the typist's seat may see."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

import discord
from discord.app_commands import Choice

from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.declare import params_of
from risuskit.discord.posts import length
from risuskit.discord.requests import BotRequests
from risuskit.discord.responses import call_of
from risuskit.readers.names import begins, fold
from risuskit.refusal import Refusal
from risuskit.table.seat_session import SeatSession

CHOICES, CHOICE = 25, 100
_PATIENCE = 2.0
"""Seconds. Suggestions cannot be deferred, so late ones are dropped."""
Suggester = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def names(requests: BotRequests, command: str, argument: str, owner: str = "") -> Suggester:
    """A completer for one argument. `owner` is the slash command's option that says whose clichés are wanted."""
    [param] = [one for one in params_of(find(command.split())[0]) if one.name == argument]

    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        whose = str(getattr(interaction.namespace, owner, None) or "")
        return await _choices(
            requests,
            interaction,
            lambda seat_session: [name for name in seat_session.names(param, whose) if begins(fold(typed), fold(name))],
        )

    return suggest


def lines(requests: BotRequests, prefix: str = "") -> Suggester:
    """A completer for a command line. A choice replaces all that was typed, so each is the whole line."""

    def completed(seat_session: SeatSession, line: str) -> list[str]:
        start, words = seat_session.complete(prefix + line)
        return [((prefix + line)[:start] + word).removeprefix(prefix) for word in words]

    def onward(seat_session: SeatSession, line: str) -> list[str]:
        found = completed(seat_session, line)
        # A word that is finished leads on to the next, without waiting for a space.
        return found + completed(seat_session, f"{line} ") if line in found else found

    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await _choices(requests, interaction, lambda seat_session: onward(seat_session, typed))

    return suggest


async def _choices(
    requests: BotRequests, interaction: discord.Interaction, words: Callable[[SeatSession], Sequence[str]]
) -> list[Choice[str]]:
    try:
        found = await asyncio.wait_for(asyncio.shield(requests.suggest(call_of(interaction), words)), _PATIENCE)
    except (Refusal, TimeoutError):
        return []
    return [Choice(name=word, value=word) for word in found if 0 < length(word) <= CHOICE][:CHOICES]
