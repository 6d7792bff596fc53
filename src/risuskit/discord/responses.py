"""Delivering a response to Discord: in time, and to the right people."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from io import BytesIO
from typing import Any

import aiohttp
import discord

from risuskit.discord.channels import DiscordUser
from risuskit.discord.posts import Button, Dialog, Message, Post, Response, messages, shortened
from risuskit.discord.prompts import LABEL
from risuskit.discord.requests import InteractionInfo
from risuskit.refusal import Refusal

PATIENCE = 1.0
"""Seconds before an answer is deferred. Discord allows three, and the network needs its share."""
_TITLE, _HINT, _LONG_TEXT = 45, 100, 4_000
_PARTING_SECONDS = 5
_log = logging.getLogger(__name__)
_under_way: set[asyncio.Task[Any]] = set()


def person_of(user: discord.User | discord.Member) -> DiscordUser:
    return DiscordUser(str(user.id), user.display_name)


def call_of(interaction: discord.Interaction) -> InteractionInfo:
    if interaction.channel_id is None:
        raise Refusal("That only works in a channel.")
    return InteractionInfo(
        interaction.channel_id, person_of(interaction.user), str(interaction.id), interaction.guild_id is None
    )


async def answer(
    interaction: discord.Interaction, work: Callable[[InteractionInfo], Awaitable[Response]], patience: float = PATIENCE
) -> None:
    if answering := asyncio.current_task():
        _under_way.add(answering)
        answering.add_done_callback(_under_way.discard)
    task = asyncio.create_task(_outcome(interaction, work))
    await asyncio.wait([task], timeout=patience)
    try:
        if deferred := not task.done():
            # Privacy is fixed by the first answer, and what this one will hold is not known yet.
            await interaction.response.defer(ephemeral=True, thinking=True)
        outcome = await task
        if outcome.dialog and not deferred:
            await show_dialog(interaction, outcome.dialog)
        else:
            await _deliver(interaction, outcome, deferred)
    except (discord.HTTPException, aiohttp.ClientError) as error:
        _log.warning("Discord did not take an answer (%s). Whatever was played is in the campaign's log.", error)
        await task


async def finish_answers() -> None:
    """Waits for the answers under way before the bot stops, so that a roll which has been played is also told."""
    if _under_way:
        await asyncio.wait(_under_way, timeout=_PARTING_SECONDS)


async def _outcome(
    interaction: discord.Interaction, work: Callable[[InteractionInfo], Awaitable[Response]]
) -> Response:
    try:
        return await work(call_of(interaction))
    except Refusal as refusal:
        return Response.aside(str(refusal))
    except Exception:
        _log.exception("A command failed.")
        return Response.aside("Something went wrong in the bot. `/risus log` shows whether your command was played.")


async def _deliver(interaction: discord.Interaction, outcome: Response, deferred: bool) -> None:
    def fitted(posts: Sequence[Post]) -> list[Message]:
        return [message for post in posts for message in messages(post, interaction.filesize_limit)]

    # A log can run to megabytes, and laying that out would hold up every channel.
    every = (*outcome.private, *outcome.public)
    is_long = sum(len(post.lines) for post in every) > 200 or any(post.attachment for post in every)
    private, public = [
        await asyncio.to_thread(fitted, posts) if is_long else fitted(posts)
        for posts in (outcome.private, outcome.public)
    ]
    placeholder = not private and (deferred or not public)
    # Private first: the channel may be able to read what was typed for a first answer that is public.
    queue = [(one, True) for one in ([Message("Done.")] if placeholder else private)] + [(one, False) for one in public]
    (first, is_private), *rest = queue
    if deferred:
        await interaction.edit_original_response(**_fields(first, files="attachments"))
    else:
        await interaction.response.send_message(**_fields(first), ephemeral=is_private, suppress_embeds=True)
    for message, is_private in rest:
        await interaction.followup.send(**_fields(message), ephemeral=is_private, suppress_embeds=True)


def _fields(message: Message, files: str = "files") -> dict[str, Any]:
    fields: dict[str, Any] = {"content": message.text, "allowed_mentions": discord.AllowedMentions.none()}
    if message.buttons:
        fields["view"] = _view(message.buttons)
    if message.file:
        fields[files] = [discord.File(BytesIO(message.file), message.file_name)]
    return fields


def _view(buttons: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        view.add_item(discord.ui.Button(label=shortened(button.label, LABEL), custom_id=button.id))
    view.stop()  # so that the library does not keep it: presses are told apart by their ids alone
    return view


async def show_dialog(interaction: discord.Interaction, dialog: Dialog) -> None:
    modal = discord.ui.Modal(title=shortened(dialog.title, _TITLE), custom_id=dialog.id)
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph if dialog.long else discord.TextStyle.short,
        required=dialog.long,
        max_length=_LONG_TEXT,
    )
    label, hint = shortened(dialog.label, _TITLE), shortened(dialog.hint, _HINT)
    modal.add_item(discord.ui.Label(text=label, description=hint, component=field))
    modal.stop()
    await interaction.response.send_modal(modal)
