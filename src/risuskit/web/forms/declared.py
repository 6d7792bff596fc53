"""What a supplement adds to the pages. Each fills in a `Forms`, and the pages know it only through that."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar, cast

from msgspec import Struct

from risuskit import supplements
from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.campaign.views import CampaignView
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.parsing.declare import Action, Query
from risuskit.hosting.workers import PATIENCE
from risuskit.refusal import Refusal
from risuskit.table.seat_session import SeatSession, SeatSnapshot
from risuskit.web.forms.layout import Layout, Tab
from risuskit.web.forms.reading import Values
from risuskit.web.server.seat_request import SeatRequest

T = TypeVar("T")

OddsQuestions = Callable[[SeatRequest, Values], Iterable[tuple[str, str]]]
"""From what a form holds: each title, and the command line whose answer goes under it."""


class PricingCommand(NamedTuple):
    """The command that prices a form, given the same values."""

    command: str
    assumes: Mapping[str, Sequence[str]] = {}
    """Values for the arguments that the form leaves blank."""
    caster_is_argument: bool = False
    """It takes the caster by position, instead of in `--caster`."""


class TimePane(NamedTuple):
    """A part of the time page."""

    preset: str
    """It is shown only under these rules."""
    commands: tuple[str, ...]
    template: str
    values: Callable[[SeatRequest], Mapping[str, object]]
    """Returns the values that the template needs."""
    rest_matters: bool = False


class SheetOffer(NamedTuple):
    """A button on a sheet or in its menu, for something that makes sense just now."""

    verb: str
    """A command with the character's name left out."""
    label: str
    argument: str = ""
    """If given, it opens the command's form with the character in this argument."""
    in_menu: bool = False
    gm: bool = False
    warning: str = ""
    """What is asked first, if it costs more than its label says."""


class Sitter(NamedTuple):
    """The character whose sheet is being drawn, as one seat sees them."""

    who: CharacterView
    snapshot: SeatSnapshot
    seat_session: SeatSession

    @property
    def view(self) -> CampaignView:
        return self.snapshot.view

    @property
    def can_be_built(self) -> bool:
        """Whether the seat may say what is settled when a character is made."""
        is_theirs = self.who.id in self.snapshot.mine and self.who.fresh
        return not self.who.dead and (self.snapshot.seat.role == "gm" or is_theirs)

    @property
    def others(self) -> list[CharacterView]:
        """Everyone else who is here and able."""
        return [one for one in self.view.characters if not (one.id == self.who.id or one.off_stage or one.helpless)]

    @property
    def helpers(self) -> list[CharacterView]:
        """Those of the `others` that the seat may act for."""
        return [one for one in self.others if self.snapshot.seat.role == "gm" or one.id in self.snapshot.mine]

    def ask(self, query: Query[T]) -> T | None:
        """The answer to a quick question, or None if it is refused. A player's own sheet is drawn at every change."""
        with suppress(Refusal):
            if prepared := self.seat_session.prepared_query(query):
                return cast(T, prepared.answer(PATIENCE).data)
        return None


class SheetPart(NamedTuple):
    """A supplement's part of a character's sheet."""

    template: str
    """It is given the sheet's `id`, `who`, `gm`, `may_act` and `editing`, and as `own` what `values` returned."""
    values: Callable[[Sitter], object]
    """Returns plain data, by which equal sheets share a drawing, or None if there is nothing to show."""


class ShotOptions(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, rename={"with_": "with"}):
    """What the pad holds of a shot, besides who shoots at whom."""

    range: int | None = None
    """If it was typed."""
    with_: str = ""
    """The weapon, if not the one in hand."""
    long_arm: bool = False
    rifled: bool = False
    braced: bool = False
    aimed: bool = False
    larger: int = 0
    smaller: int = 0
    engaged: bool = False


class PadShot(NamedTuple):
    shooter: str
    target: str
    shot: ShotOptions
    how: Rolling


class Shooting(NamedTuple):
    """How the pad's shot becomes a command, and back."""

    plan: Callable[[PadShot], tuple[Action, Query[object]]]
    """Returns the command, and the question that gives its odds."""
    read: Callable[[Action], PadShot | None]


class Building(NamedTuple):
    """Someone in the builder, as a supplement's step sees them."""

    request: SeatRequest
    fields: Mapping[str, Sequence[str]]
    cliches: Mapping[str, ClicheView]
    """Each by the value that stands for it in a field."""
    is_gm: bool
    is_pasting: bool
    """Stat blocks are added as they were pasted, so a step's `numbers` and `kit` are not asked for."""

    def all(self, name: str) -> list[str]:
        return [value for value in self.fields.get(name, ()) if value]

    def ticked(self, name: str) -> list[ClicheView]:
        return [cliche for key, cliche in self.cliches.items() if key in self.all(name)]


class BuilderStep(NamedTuple):
    """A part of the builder. Its template is given `building`, and its `values` as `step`."""

    template: str
    values: Callable[[Building], Mapping[str, object]]
    options: Callable[[Building], Sequence[str]] = lambda building: ()
    """What it adds to the command `add`."""
    numbers: Sequence[str] = ()
    """Those of a stat block that it asks for, each in a field of that name."""
    kit: Sequence[str] = ()
    """The gear that it offers, in the field `kit`."""


class Forms(NamedTuple):
    """All that one supplement adds. A command that it leaves out still has a form, made from its declaration."""

    # Forms, by command
    layouts: Mapping[str, Layout] = {}
    titles: Mapping[str, str] = {}
    """For those with no layout of their own, and for its lesser switches."""
    priced_by: Mapping[str, PricingCommand] = {}
    odds: Mapping[str, OddsQuestions] = {}
    """The odds of the forms that no one command prices."""

    # The magic page
    tabs: Sequence[Tab] = ()
    """These come before the shared tabs, and lead with a form."""
    late_tabs: Sequence[Tab] = ()
    """These come after, and open no form until one is asked for."""
    effect_commands: Sequence[str] = ()
    """Commands to offer on the tab of effects."""
    effect_buttons: Sequence[str] = ()
    """Templates, drawn beside each effect in play."""

    # Other pages
    stock_suits: Mapping[str, Callable[[CharacterView], bool]] = {}
    """By stock spell, those to whom the pad offers it, if that is not all who can cast its kind."""
    pad_forms: Callable[[CharacterView, CharacterView | None], Sequence[str]] = lambda caster, target: ()
    """The kinds of magic that the pad offers a caster, as commands."""
    pad_shot: Callable[[CampaignView], Shooting | None] = lambda view: None
    """How the pad shoots, if this campaign has rules for it."""
    prompt_odds: Mapping[str, Callable[[SeatRequest, CharacterView, CharacterView], Mapping[str, str]]] = {}
    """By a question's purpose: the odds of each answer, given who answers and whom."""
    sheet_offers: Callable[[CampaignView, CharacterView], Sequence[SheetOffer]] = lambda view, character: ()
    """For the GM, and for the character's own player."""
    sheet_part: SheetPart | None = None
    builder: Sequence[BuilderStep] = ()
    time_panes: Sequence[TimePane] = ()


def supplement_forms() -> list[Forms]:
    return [one.load("forms").FORMS for one in supplements.installed()]


def parts_of_sheet(sitter: Sitter) -> list[tuple[str, object]]:
    """The template and the values of each supplement that has something to show of a character."""
    declared = [forms.sheet_part for forms in supplement_forms() if forms.sheet_part]
    parts = [(part.template, part.values(sitter)) for part in declared]
    return [part for part in parts if part[1] is not None]


def shooting_in(view: CampaignView) -> Shooting | None:
    return next(filter(None, [forms.pad_shot(view) for forms in supplement_forms()]), None)


def forms_in_play(view: CampaignView) -> list[Forms]:
    """The `Forms` of each supplement that this campaign plays with."""
    return [one.load("forms").FORMS for one in supplements.installed() if one.is_offered(view.rules, view.magic)]


def titles_left_out(view: CampaignView) -> set[str]:
    return {one.title for one in supplements.installed() if not one.is_offered(view.rules, view.magic)}
