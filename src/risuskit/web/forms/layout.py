"""What a declaration cannot say about its form: which fields belong together, and what to call them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from risuskit.campaign.views import CharacterView


@dataclass(frozen=True)
class Layout:
    """Arguments that it leaves out are folded away, so a new one appears without being listed here."""

    title: str
    verb: str = ""
    """On the button, if not the title."""
    groups: Mapping[str, str] = field(default_factory=dict)
    """Each legend, and the names of its arguments with spaces between."""
    labels: Mapping[str, str] = field(default_factory=dict)
    starts: Mapping[str, str] = field(default_factory=dict)
    """What a fresh form holds, so that it shows some working at once."""
    suits: Callable[[CharacterView], bool] | None = None
    """Who to choose at first. Without it nobody is, since a hasty tap could then harm the wrong character."""
    scales: str = ""
    """Arguments that take a word, or a number within their bounds."""


@dataclass(frozen=True)
class Tab:
    """Some commands on one bench, over a panel that shows what they act on."""

    key: str
    title: str
    about: str
    commands: Mapping[str, tuple[str, ...]]
    """By the heading that they go under."""
    panel: str


def anyone(character: CharacterView) -> bool:
    return True
