"""What a declaration cannot say about its form: which fields belong together, and what to call them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.campaign.views import CampaignView
from risuskit.parts.gear import Item
from risuskit.web.forms.reading import Values
from risuskit.web.server.seat_request import SeatRequest


class Edits(NamedTuple):
    """How a form that changes something comes to open on its present values."""

    subject: str
    """The arguments that say what is changed."""
    present: Callable[[SeatRequest, Values], Mapping[str, object]]
    """The other arguments as they stand, or nothing if there is no such thing yet."""
    only_suggests: bool = False
    """They are likely choices, and nothing that saving the form would overwrite."""


class Either(NamedTuple):
    """Ticks that exclude each other, which a form shows as one choice. A group lists it as `EITHER`."""

    label: str
    neither: str
    """What choosing none of them is called."""
    names: str
    hint: str = ""


@dataclass(frozen=True)
class Layout:
    """How one command's form is arranged and worded. Arguments that no group lists are folded away."""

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
    open_ended: str = ""
    """Arguments that take new names, or dice, as well as the names on offer."""
    single: str = ""
    """Arguments that could take several names, but take only one as the form stands."""
    by_name: str = ""
    """Arguments that take a cliché or a word of their own, and know a cliché only by its name."""
    also: Mapping[str, Callable[[CampaignView], Sequence[str]]] = field(default_factory=dict)
    """Arguments that are picked from a list, and what it holds beyond the names that they complete."""
    only: Mapping[str, Callable[[CampaignView], Sequence[str]]] = field(default_factory=dict)
    """Arguments that are picked from a list, and all that it holds."""
    about: str = ""
    """Replaces the command's own description, where that would not do on a page."""
    hints: Mapping[str, str] = field(default_factory=dict)
    blanks: Mapping[str, str] = field(default_factory=dict)
    """What leaving an argument blank means, if not what its `Opt` says."""
    choices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Arguments that are picked from a list: each value, and what it is called."""
    scales: Mapping[str, str] = field(default_factory=dict)
    """Those of the `choices` that are steps of a scale, each with the step that a blank stands for, if any does."""
    rare: tuple[str, ...] = ()
    """The legends of those groups that are folded away too."""
    left_out: str = ""
    """Arguments that only say again what another does. One that has a value is shown all the same."""
    irrelevant: str = ""
    """Arguments that mean nothing to whoever acts or is aimed at. They are not shown, and their values are dropped."""
    granted: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For an argument with several ticks: those that hold already, and cannot be taken off."""
    either: Either | None = None
    required: str = ""
    """Arguments that the command refuses to do without, though its parser lets them be left out."""
    assumes: Mapping[str, str] = field(default_factory=dict)
    """What is sent for a blank in editing something, where the command would take that for no change."""
    cast_with: Callable[[ClicheView], bool] = lambda cliche: True
    """Whether a cliché that is chosen on the pad could serve."""
    gear: Callable[[Item], bool] | None = None
    """Which gear to offer, if not all."""
    edits: Edits | None = None
    changing: "Layout | None" = None
    """The layout when the form is opened on something that exists. Its subject is then fixed, so it can make no copy."""
    unticked: Mapping[str, str] = field(default_factory=dict)
    """For a tick that opens ticked: the argument that taking it off stands for."""
    is_long: Callable[[str, Values], bool] = lambda name, values: name == "text"
    """Whether an argument takes several lines."""
    given: Mapping[str, "Layout"] = field(default_factory=dict)
    """Arguments that make another thing of the command, and the layout once one of them has a value."""
    fitted: Callable[["Layout", CampaignView, Values], "Layout"] | None = None
    """Fits it to what the form holds, such as who acts. The page redraws the fields when that changes them."""
    measured: str = ""
    """The one of its `starts` that is left empty while a map with a scale is up."""

    def without(self, needless: Mapping[str, object]) -> "Layout":
        """Leaves out each of those arguments whose condition holds."""
        return replace(self, irrelevant=" ".join([self.irrelevant, *filter(needless.get, needless)]))


@dataclass(frozen=True)
class Tab:
    """A tab of the magic page: some commands, over a panel that shows what they act on."""

    key: str
    title: str
    about: str
    commands: Mapping[str, tuple[str, ...]]
    """By the heading that they go under. Those after the first are in menus."""
    panel: str
    """A template: one of the shared ones, such as `forms/effects`, or `FOLDER/NAME` from a supplement's `templates`."""


def with_changing(layout: Layout, title: str, **differences: Any) -> Layout:
    """Adds a `changing` layout, for a form that would make something new if its subject were retyped."""
    return replace(layout, changing=replace(layout, title=title, **differences))


def anyone(character: CharacterView) -> bool:
    return True
