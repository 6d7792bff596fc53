"""One argument as one control."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import NODEFAULT

from risuskit import limits
from risuskit.commands.keeping.settings import switches
from risuskit.commands.magic.effects import THE_CASTER
from risuskit.commands.magic.spell_cliches import OR_ASK
from risuskit.commands.parsing.declare import Opt, Param, Query
from risuskit.readers.names import untagged
from risuskit.web.forms.labels import blank_of, hint_of, label_of, spoken
from risuskit.web.forms.layout import Either, Layout
from risuskit.web.forms.offers import Offer, matching_offer, named, offers_by_id
from risuskit.web.forms.reading import EITHER, AllowedCommand, Values
from risuskit.web.forms.recipes import recipes
from risuskit.web.forms.settings import switch_label
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import ids_in

Control = Literal[
    "tick", "number", "text", "prose", "select", "radios", "scale", "ticks", "selects", "several", "fixed"
]

_SPANS = ("1 hour", "1 day", "1 week", "1 month", "1 year")
_TIMES = ("duration", "shelf-life", "after", "lasts", "curse")
_OF_THE_TARGET = ("calling", "modifies", "cliche", "object")
_ASKED = "Asked as it is cast"
_FEW = 4
_MANY = 8
_FITS = 14
"""A placeholder of fewer letters than this fits in its box."""


@dataclass(frozen=True)
class Field:
    param: Param
    label: str
    hint: str
    control: Control
    values: Sequence[str]
    offers: Sequence[Offer]
    blank: str
    """What leaving it empty means, if that is anything but nothing."""
    granted: Sequence[str] = ()
    """The offers that hold already."""

    @property
    def name(self) -> str:
        return self.param.name

    @property
    def value(self) -> str:
        return " ".join(self.values)

    @property
    def usual(self) -> str:
        """What a blank stands for, where that is worth showing."""
        return self.blank if self.param.required or not self.param.default else str(self.param.default)

    @property
    def unchosen(self) -> str:
        return "Choose…" if self.param.required else self.blank or "None"

    @property
    def state(self) -> str:
        """The blank and the offers as one string. A page redraws the control when it changes."""
        return "|".join([self.blank, *map("=".join, self.offers)])

    @property
    def high(self) -> int | None:
        return None if self.param.opt.high == limits.NUMBER else self.param.opt.high


def field_for(
    request: SeatRequest, form: AllowedCommand, layout: Layout, param: Param, values: Values, *, keeps: bool
) -> Field:
    """The control for an argument. If it `keeps` its values, one that is not on offer is added to those that are."""
    if param.name in layout.required.split():
        param = param._replace(default=NODEFAULT)
    words = _offers(request, form, layout, param, values)
    control = _control(form, layout, param, words, values)
    given, kind = list(values.get(param.name, ())), param.opt.completes or ""
    if kind == "site" and control == "text" and any(map(ids_in, given)):
        control = "select"  # a site that a button chose keeps its id, which a box for typing would lose
    own, called = param.choices or param.opt.suggests, layout.choices.get(param.name, {})
    if param.path == ("under", "rule") or (form.name, param.name) == ("rule", "name"):
        called = {word: switch_label(word) for word in words}
    offers = [
        Offer(word, called.get(word) or (spoken(word) if own or (param.name == "what" and word.islower()) else word))
        for word in words
    ]
    if control in ("select", "selects", "radios", "ticks"):
        if kind and not own and param.name not in layout.by_name.split():
            offers = offers_by_id(request, kind, words, _owners(form, param, values) or ())
        found = [
            matching_offer(request, kind, value, offers)
            or (Offer(value, _ASKED if value == OR_ASK else untagged(value)) if keeps else None)
            for value in given
        ]
        picks = [pick for pick in found if pick]
        given, offers = [pick.value for pick in picks], list(dict.fromkeys([*offers, *picks]))
    elif kind:
        given = [untagged(value) for value in given]  # it is typed into, so a tag would show
    blank = _blank(request, form, layout, param, values)
    if (usual := layout.scales.get(param.name)) is not None:
        label, hint = label_of(param.name, layout.labels), layout.hints.get(param.name, "")
        return Field(param, label, hint, "scale", *_steps(offers, given, usual, blank), "")
    shows_blank = control in ("select", "selects", "ticks") or (control in ("text", "number") and len(blank) < _FITS)
    hint = hint_of(param, layout, with_default=not shows_blank)
    if control in ("text", "number") and not shows_blank:
        blank = ""
    elif control == "ticks" and blank:
        hint = f"{hint} With none ticked: {blank}.".lstrip()
    label, granted = label_of(param.name, layout.labels), layout.granted.get(param.name, ())
    return Field(param, label, hint, control, given, offers, blank, granted)


def _steps(offers: list[Offer], given: list[str], usual: str, blank: str) -> tuple[list[str], list[Offer]]:
    """A scale's value and its steps. The usual step is sent as a blank, so that choosing it sets nothing."""
    steps = [Offer("", one.shown) if one.value == usual else one for one in offers]
    return [one for one in given if one != usual], steps if usual else [Offer("", blank), *steps]


def either_field(either: Either, ticks: Sequence[Field]) -> Field:
    """One choice in place of several ticks."""
    param = Param((EITHER,), EITHER, str, (), None, "", Opt(""))
    offers = [Offer("", either.neither), *[Offer(tick.name, tick.label) for tick in ticks]]
    chosen = [tick.name for tick in ticks if tick.values]
    return Field(param, either.label, either.hint, "radios", chosen[:1], offers, "")


def fixed_field(param: Param, values: Values) -> Field:
    """A hidden field, whose value is sent back unchanged."""
    return Field(param, "", "", "fixed", values.get(param.name, ()), (), "")


def _blank(request: SeatRequest, form: AllowedCommand, layout: Layout, param: Param, values: Values) -> str:
    """What leaving it empty means, naming the caster or the cliché once the form has one."""
    blank, view = blank_of(param, layout), request.snapshot.view
    if param.name in layout.blanks:
        return blank
    if param.opt.blank == THE_CASTER and (casters := named(view, values.get("caster", ()))):
        return f"{casters[0].name} (the caster)"
    if param.path[-1] == "using" and not blank:
        owners = named(view, (_owners(form, param, values) or ())[:1])
        in_use = [cliche for one in owners[:1] for cliche in one.cliches if cliche.active]
        if in_use and owners[0].has_faith:  # which some commands roll unasked and some do not
            return "Whichever suits"
        return f"{in_use[0].name} (in use)" if in_use else "The one in use"
    return blank


def _control(form: AllowedCommand, layout: Layout, param: Param, offers: Sequence[str], values: Values) -> Control:
    many = param.arity is not None and param.name not in layout.single.split()
    if param.type is bool:
        return "tick"
    if param.name in layout.choices and not param.choices:
        return "radios" if param.name in layout.scales else "select"
    if param.path == ("under", "rule"):
        return "ticks"
    if param.type in (int, float):
        return "several" if many else "number"
    if param.choices:
        return (
            "ticks"
            if many
            else "radios"
            if len(param.choices) <= _FEW and param.default is not None and param.name not in layout.blanks
            else "select"
        )
    if param.name in layout.also:
        return "select"
    # A question may be about stat blocks that are in no campaign.
    supposes = issubclass(form.kind, Query) and not form.kind.needs_campaign and param.opt.completes != "spell"
    if param.opt.completes and not supposes and param.name not in layout.open_ended.split():
        return ("selects" if len(offers) > _MANY else "ticks") if many else "select"
    if layout.is_long(param.name, values):
        return "prose"
    return "several" if many and (param.opt.completes or not param.opt.positional) else "text"


def _offers(request: SeatRequest, form: AllowedCommand, layout: Layout, param: Param, values: Values) -> Sequence[str]:
    if param.name in layout.choices:
        return list(layout.choices[param.name])
    actor = "caster" if form.name == "cast" else form.kind.player
    own = request.snapshot.seat.characters if param.name == actor and request.snapshot.seat.role == "player" else None
    if param.name in layout.only:
        return [
            one for one in dict.fromkeys(layout.only[param.name](request.snapshot.view)) if own is None or one in own
        ]
    if param.name in _TIMES:
        may_be_endless = param.name in ("lasts", "curse") or form.name == "effect"
        return (*_SPANS, "scene", "lasting") if may_be_endless else _SPANS
    if param.path == ("under", "rule"):
        return [switch.name for switch in switches() if switch.bears_on_odds]
    also = layout.also[param.name](request.snapshot.view) if param.name in layout.also else ()
    if not (param.choices or param.opt.suggests or param.opt.completes):
        return also
    if param.opt.completes == "spell":
        return [recipe.name for recipe in recipes(request)]
    if param.opt.completes == "seat":
        return [seat.name for seat in request.snapshot.seats]
    if own is not None:
        return own
    if param.opt.completes == "bearer":
        also = tuple(dict.fromkeys(one.group for one in request.snapshot.view.characters if one.group))
    owners = _owners(form, param, values)
    if param.opt.completes == "gear" and layout.gear:
        carriers = named(request.snapshot.view, (owners or ())[:1])
        return list(dict.fromkeys(item.name for one in carriers for item in one.gear if layout.gear(item)))
    return also if owners == () else [*request.seat_session.names(param, owners[0] if owners else ""), *also]


def _owners(form: AllowedCommand, param: Param, values: Values) -> tuple[str, ...] | None:
    """Whose clichés or gear to offer, the foremost first: nobody's until they are chosen, and None for everyone's."""
    if param.opt.completes not in ("cliche", "gear"):
        return None
    if param.path[0] == "tactics" or param.name == "without" or "all" in values:
        return None
    people = [one.name for one in form.params if one.opt.completes in ("character", "side", "bearer")]
    people.sort(key=lambda name: name != "caster")
    if param.name.startswith("foe-") or (form.name, param.name) == ("hand", "for"):
        return tuple(reversed(values.get("on" if "on" in people else people[1], ()))) if people[1:] else None
    if param.name in _OF_THE_TARGET and "on" in values:
        return tuple(values["on"])
    return tuple(reversed(values.get(people[0], ()))) if people else None
