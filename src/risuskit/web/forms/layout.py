"""What a declaration cannot say about its form: which fields belong together, and what to call them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from risuskit.campaign.views import CampaignView, CharacterView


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
    open_ended: str = ""
    """Arguments that take new names, or dice, as well as the names on offer."""
    by_name: str = ""
    """Arguments that take a cliché or a word of their own, and know a cliché only by its name."""
    also: Mapping[str, Callable[[CampaignView], Sequence[str]]] = field(default_factory=dict)
    """Arguments that are picked from a list, and what it holds beyond the names that they complete."""


@dataclass(frozen=True)
class Tab:
    """Some commands on one bench, over a panel that shows what they act on."""

    key: str
    title: str
    about: str
    commands: Mapping[str, tuple[str, ...]]
    """By the heading that they go under."""
    panel: str
    """A template: one of the shared ones, such as `forms/effects`, or `FOLDER/NAME` from a supplement's `templates`."""
    switch: str = ""
    """The one that must be on for its commands to work."""


def anyone(character: CharacterView) -> bool:
    return True
