"""What the bot has to say, and how it is fitted into Discord's messages as Markdown. Nothing is ever cut."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Literal, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from risuskit.commands.parsing.lines import printable
from risuskit.wording.report import Line, Row

Verb = Literal[
    "again", "reroll", "open", "pick", "type", "dice", "cancel", "add", "read", "advance", "improve", "approve"
]

MESSAGE = 2_000
BUTTONS = 25
MOST_MESSAGES = 3
"""A result that needs more is attached, so that it does not bury the channel."""
_FENCE = "```\n{}\n```"
_MARKUP = re.compile(r"[\\*_~|`\[\]<]|^[>#+-]|(?<=^\d)\.|(?<=^\d\d)\.")
_STYLES = {
    "heading": "### {}",
    "headline": "**{}**",
    "working": "> {}",
    "change": "> {}",
    "warning": "> *{}*",
    "aside": "-# {}",
    "narration": "*{}*",
    "whisper": "*{}*",
}
_UNSEEN = "\u200b"


def custom_id(verb: Verb, *parts: object) -> str:
    """The id of a button or dialog. It holds all that the bot needs to know, so it still works after a restart."""
    return ":".join([verb, *map(str, parts)])


class Button(NamedTuple):
    label: str
    id: str


class Attachment(NamedTuple):
    name: str
    data: bytes


class Post(NamedTuple):
    lines: Sequence[Line]
    buttons: Sequence[Button] = ()
    attachment: Attachment | None = None


class Dialog(NamedTuple):
    """A pop-up form with one text field."""

    id: str
    title: str
    label: str
    hint: str
    long: bool = False


class Response(NamedTuple):
    public: Sequence[Post] = ()
    """For the whole channel, so made only from what the watchers' seat sees."""
    private: Sequence[Post] = ()
    dialog: Dialog | None = None
    """Shown in place of the posts, unless it is too late for one."""

    @classmethod
    def aside(cls, text: str) -> "Response":
        return cls(private=[Post([Line("plain", text)])])


class Message(NamedTuple):
    text: str
    buttons: Sequence[Button] = ()
    file: bytes = b""
    file_name: str = "result.txt"


def length(text: str) -> int:
    """A text's length in UTF-16, the stricter of the two ways to count: an emoji may be two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def shortened(text: str, most: int) -> str:
    """Cuts a text to fit. It is for labels, whose whole text is given elsewhere."""
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def escaped(text: str) -> str:
    """Escapes Markdown and `@`. Mentions are turned off as well, but a name should not even look like one."""
    return _MARKUP.sub(r"\\\g<0>", text.strip()).replace("@", f"@{_UNSEEN}")


def messages(post: Post, file_limit: int) -> list[Message]:
    whole = printable("\n".join(map(str, post.lines)))
    if any(isinstance(line, Row) for line in post.lines):
        rows = whole.replace("`", f"`{_UNSEEN}").replace("@", f"@{_UNSEEN}").split("\n")
        texts = [_FENCE.format(text) for text in _packed(rows, MESSAGE - len(_FENCE))]
    else:
        texts = _packed([row for line in post.lines for row in _styled(line)], MESSAGE)
    if len(texts) > MOST_MESSAGES or any(length(text) > MESSAGE for text in texts):
        found = [Message("This is long, so it is attached.", file=part) for part in _files(whole, file_limit)]
    else:
        found = [Message(text) for text in texts or ["Done."]]
    if post.attachment:
        found[-1] = _with_attachment(found[-1], post.attachment, file_limit)
    first, *more = [post.buttons[at : at + BUTTONS] for at in range(0, len(post.buttons) or 1, BUTTONS)]
    return [*found[:-1], found[-1]._replace(buttons=first), *[Message("Or:", buttons) for buttons in more]]


def _with_attachment(message: Message, attachment: Attachment, file_limit: int) -> Message:
    """Attaches a file, zipped if it is too large as it is."""
    name, data = attachment
    if len(data) > file_limit:
        with ZipFile(zipped := BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.writestr(name, data)
        name, data = f"{name}.zip", zipped.getvalue()
    if len(data) > file_limit:
        return Message(f"That file is over this server's limit of {file_limit / 2**20:.0f} MB, even when it is zipped.")
    return message._replace(file=data, file_name=name)


def _styled(line: Line) -> Iterator[str]:
    for row in map(escaped, printable(line.text).split("\n")):
        yield row and _STYLES.get(line.kind, "{}").format(row)


def _packed(rows: Sequence[str], most: int) -> list[str]:
    texts: list[str] = []
    for row in rows:
        if texts and length(texts[-1]) + 1 + length(row) <= most:
            texts[-1] += f"\n{row}"
        elif row.strip():  # Discord refuses a blank message
            texts.append(row)
    return texts


def _files(text: str, most: int) -> Iterator[bytes]:
    rest = text.encode()
    while rest:
        part = rest[:most].decode(errors="ignore").encode()  # never half a character
        yield part
        rest = rest[len(part) :]
