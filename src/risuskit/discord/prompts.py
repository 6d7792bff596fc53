"""Waiting questions as posts with buttons."""

from collections.abc import Sequence
from zlib import crc32

from risuskit.discord.posts import Button, Dialog, Post, custom_id, length
from risuskit.table.prompts import Prompt
from risuskit.wording.report import Line

LABEL = 80


def mark_of(option: str) -> str:
    """A short id for an option. Its text may be too long for a button's id, and its place depends on who looks."""
    return f"{crc32(option.encode()):x}"


def calls(prompts: Sequence[Prompt]) -> list[Post]:
    """The channel's posts for the watchers' prompts. These hold no options, so the button fetches the presser's own."""
    return [
        Post(
            [*same[0].story, *[Line("headline", prompt.text) for prompt in same]],
            [Button("Answer", custom_id("open", id))],
        )
        for id in dict.fromkeys(prompt.id for prompt in prompts)
        if (same := [prompt for prompt in prompts if prompt.id == id])
    ]


def questions(prompts: Sequence[Prompt], told: Sequence[Line] = ()) -> list[Post]:
    """One person's posts for their prompts. A story that they have just been `told` is not repeated."""
    posts = []
    for prompt in prompts:
        lines = [*(prompt.story if prompt.story != told else []), Line("headline", prompt.text)]
        if any(length(option) > LABEL for option in prompt.options):
            lines += [Line("plain", option) for option in prompt.options]
        posts.append(Post(lines, _buttons(prompt)))
        told = prompt.story
    return posts


def _buttons(prompt: Prompt) -> list[Button]:
    buttons = [
        Button(prompt.labels.get(option, option), custom_id("pick", prompt.id, mark_of(option)))
        for option in prompt.options
    ]
    if prompt.pool:
        buttons += [
            Button("Type my dice", custom_id("type", prompt.id)),
            Button("Roll for me", custom_id("dice", prompt.id)),
        ]
    if prompt.may_cancel and not prompt.cancelled:
        buttons.append(Button("Cancel the command", custom_id("cancel", prompt.id)))
    return buttons


def dice_dialog(prompt: Prompt) -> Dialog:
    hint = "Faces such as 6 4 4, a total such as =14, or nothing to have them rolled"
    return Dialog(custom_id("dice", prompt.id), f"Roll {prompt.pool}", prompt.text, hint)
