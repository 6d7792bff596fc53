"""What the bot has to say, before it is fitted to Discord's limits."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from risuskit.wording.report import Line

Verb = Literal["again", "reroll", "open", "pick", "type", "dice", "cancel", "add", "read"]


def custom_id(verb: Verb, *parts: object) -> str:
    """A button or dialog holds all that the bot needs to know of it, so it still works after a restart."""
    return ":".join([verb, *map(str, parts)])


class Button(NamedTuple):
    label: str
    id: str


class Post(NamedTuple):
    lines: Sequence[Line]
    buttons: Sequence[Button] = ()


class Dialog(NamedTuple):
    """It has one field."""

    id: str
    title: str
    label: str
    hint: str
    long: bool = False


class Outcome(NamedTuple):
    public: Sequence[Post] = ()
    """For the whole channel, so made only from what the watchers' seat sees."""
    private: Sequence[Post] = ()
    dialog: Dialog | None = None
    """Shown in place of the posts, unless it is too late for one."""

    @classmethod
    def aside(cls, text: str) -> "Outcome":
        return cls(private=[Post([Line("plain", text)])])
