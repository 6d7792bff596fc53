"""A command's declaration as a whole form for one seat: the main fields first, and the rest folded away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from risuskit.commands.parsing.declare import Param, Query, dice_order_of, docstring_of
from risuskit.commands.parsing.help import first_sentence
from risuskit.readers.names import untagged
from risuskit.web.digest import digest
from risuskit.web.forms.fields import Field, either_field, field_for, fixed_field
from risuskit.web.forms.labels import with_labels
from risuskit.web.forms.layout import Layout
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.merging import digests_in
from risuskit.web.forms.pricing import has_working
from risuskit.web.forms.reading import EITHER, AllowedCommand, Values, as_values, last, with_either_ticked
from risuskit.web.forms.recipes import NEW, system_of
from risuskit.web.forms.saved_casting import casting_layout, narrowed, spell_in
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import ids_in

_SHORT = 6
"""A form with no more fields than this shows them all."""
_EXTRA_DICE = ("pump", "lucky", "questing", "quest", "bonus", "plus", "boost")
_FOLDS = ("Extra dice", "The other side’s dice", "More options", "Real dice")


@dataclass(frozen=True)
class Form:
    command: str
    title: str
    verb: str
    about: str
    dice_order: str
    groups: list[tuple[str, list[Field]]]
    folds: list[tuple[str, list[Field]]]
    works: bool
    """It has working, odds or an answer to show beside it."""
    asks: bool
    """It is a query, and changes nothing."""
    saves: bool
    saved: str
    """The spell from the book that it is editing, if any."""
    known_by: Sequence[str]
    subject: str
    """What it is changing."""
    renewed: list[str]
    """The fields that have just been filled with that thing's present values."""
    was: dict[str, str]
    """A digest of what each field was filled with."""
    is_changing: bool
    """It was opened on something that exists, and can change nothing else."""
    corrects: str
    """The stamp of the entry that it plays again, if any."""

    @property
    def id(self) -> str:
        return "form-" + self.command.replace(" ", "-")

    @property
    def fields(self) -> list[Field]:
        return [field for _, fields in (*self.groups, *self.folds) for field in fields]

    @property
    def values(self) -> Values:
        """The fields' values, less any that is no longer on offer, such as the last caster's cliché."""
        return with_either_ticked({field.name: field.values for field in self.fields if field.values})

    @property
    def shape(self) -> str:
        """A digest of which fields there are, and of their words. A page redraws them all when it changes."""
        return digest(
            [
                f"{one.name} {one.label} {one.hint} {one.granted} {one.param.required} {one.control == 'fixed'}"
                for one in self.fields
            ]
        )


def layout_for(name: str, values: Values, *, is_changing: bool) -> Layout:
    layout = layout_of(name)
    if is_changing and layout.changing:
        return replace(layout.changing, hints={**layout.hints, **layout.changing.hints})
    return next((other for name, other in layout.given.items() if name in values), layout)


def _names_something(request: SeatRequest, command: AllowedCommand, values: Values) -> bool:
    changing = layout_of(command.name).changing
    return bool(changing and changing.edits and changing.edits.present(request, values))


def build_form(request: SeatRequest, command: AllowedCommand, sent: Values, *, fresh: bool = True) -> Form:
    values: Values = command.values(sent)
    corrects = last(sent, "_corrects")
    fresh = fresh and not corrects  # the entry's values are all that it starts with
    is_changing = _names_something(request, command, values) if fresh else bool(last(sent, "_changing"))
    layout, saved = layout_for(command.name, values, is_changing=is_changing), last(sent, "_saved")
    if recipe := spell_in(request, command, values):
        command, layout = narrowed(command, recipe), replace(layout, suits=layout_of(recipe.command).suits)
        values = command.values(values)
    if fresh:
        values = _starts(request, command, layout, are_wanted=saved in ("", NEW)) | dict(values)
    present, was = {}, {} if fresh else digests_in(sent)
    if layout.edits and not corrects and (fresh or subject_of(layout, values) != last(sent, "_subject")):
        present = dict(as_values(layout.edits.present(request, values)))
        long = [one.name for one in command.params if layout.is_long(one.name, values)]
        for name in long:
            if name in was and name in values and digest(values[name]) != was[name]:
                present.pop(name, None)  # it has been typed, perhaps while the name passed through another thing's
        values = command.values({**values, **present, **(command.values(sent) if fresh else {})})
        if not layout.edits.only_suggests:
            was = dict.fromkeys(long, digest(())) | was | {name: digest(one) for name, one in present.items()}
    if recipe:
        layout = casting_layout(request, recipe, values)
    if layout.fitted:
        layout = layout.fitted(layout, request.snapshot.view, values)
    if not (saved or corrects):  # those show all that they were given
        values = {name: given for name, given in values.items() if name not in layout.irrelevant.split()}
    fixed = layout.edits.subject.split() if is_changing and layout.edits else []
    fields = {
        param.name: fixed_field(param, values)
        if param.name in fixed or (recipe and param.name == "spell")
        else field_for(request, command, layout, param, values, keeps=bool(saved))
        for param in command.params
        if param.name in values
        or (_applies(request, command, layout, param) and not (saved and param.opt.circumstance is True))
    }
    subject = subject_of(layout, {name: field.values for name, field in fields.items()})
    fields = _without_needless_choices(request, command, layout, fields)
    groups = [
        (legend, [fields.pop(name) for name in names.split() if name in fields])
        for legend, names in (layout.groups or {"": _main(list(fields.values()))}).items()
    ]
    groups[0][1].extend(fields.pop(name) for name in list(fields) if fields[name].param.required or name in fixed)
    folds = [group for group in groups if group[0] in layout.rare]
    groups = [group for group in groups if group[0] not in layout.rare]
    folds += [(fold, _ticks_last([one for one in fields.values() if _fold(one) == fold])) for fold in _FOLDS]
    return Form(
        command=command.name,
        title=f"{layout.title}: {untagged(last(values, fixed[-1]))}" if fixed else layout.title,
        verb="Correct it" if corrects else layout.verb or layout.title,
        about=_about(command, layout),
        dice_order=dice_order_of(command.kind),
        groups=[(legend, members if layout.groups else _ticks_last(members)) for legend, members in groups if members],
        folds=[fold for fold in folds if fold[1]],
        works=has_working(command),
        asks=issubclass(command.kind, Query),
        saves=system_of(command.name) is not None and request.snapshot.seat.role in ("gm", "player"),
        saved=saved,
        known_by=sent.get("known-by", ()),
        subject=subject,
        renewed=list(present),
        was=was,
        is_changing=is_changing,
        corrects=corrects,
    )


def _without_needless_choices(
    request: SeatRequest, command: AllowedCommand, layout: Layout, fields: dict[str, Field]
) -> dict[str, Field]:
    """Makes one choice of the ticks that exclude each other, and asks no player which of their one hero casts."""
    actor = fields.get("caster" if command.name == "cast" else command.kind.player or "")
    if layout.suits and request.snapshot.seat.role == "player" and actor and actor.values and len(actor.offers) == 1:
        fields = fields | {actor.name: replace(actor, control="fixed")}
    ticks = [fields[name] for name in layout.either.names.split() if name in fields] if layout.either else []
    if not (layout.either and ticks):
        return fields
    return {name: one for name, one in fields.items() if one not in ticks} | {
        EITHER: either_field(layout.either, ticks)
    }


def subject_of(layout: Layout, values: Values) -> str:
    """A key for what the form edits: its id where it has one, so that renaming it does not change the key."""
    given = [last(values, name) for name in layout.edits.subject.split()] if layout.edits else []
    return " ".join(",".join(map(str, sorted(ids_in(one)))) or one for one in given).strip()


def summary(command: AllowedCommand) -> str:
    return first_sentence(_about(command, layout_of(command.name)))


def _about(command: AllowedCommand, layout: Layout) -> str:
    return layout.about or with_labels(" ".join(docstring_of(command.kind)[0].split()), layout.labels)


def _applies(request: SeatRequest, command: AllowedCommand, layout: Layout, param: Param) -> bool:
    """Whether the form shows an argument. A query that takes `--rules` shows those of every preset."""
    rolls_nothing = layout.edits and not layout.suits
    if param.name in f"{layout.left_out} {layout.irrelevant}".split() or (param.name == "dice" and rolls_nothing):
        return False
    if any(one.name == "rules" for one in command.params):
        return True
    return param.opt.preset in ("", request.snapshot.view.rules) and _can_be_spent(request, command, param)


def _can_be_spent(request: SeatRequest, command: AllowedCommand, param: Param) -> bool:
    """False for a roll's pump, Lucky Shots or Questing Dice where the rules have them off or nobody has any."""
    view, name = request.snapshot.view, param.path[-1]
    if not (param.path[1:] or command.kind.raw):
        return True
    if name == "lucky":
        return any(one.lucky_shots for one in view.characters)
    if name in ("questing", "quest"):
        return any(one.quests for one in view.characters)
    return name != "pump" or view.pumps


def _starts(
    request: SeatRequest, command: AllowedCommand, layout: Layout, *, are_wanted: bool
) -> dict[str, Sequence[str]]:
    """A fresh form's values: the character whom it suits, and the layout's own if those `are_wanted`."""
    starts: dict[str, Sequence[str]] = {name: [value] for name, value in layout.starts.items() if are_wanted}
    snapshot = request.snapshot
    if snapshot.view.map and snapshot.view.map.width:
        starts.pop(layout.measured, None)
    able = [
        one
        for one in snapshot.view.characters
        if not (one.out or one.off_stage) and (one.id in snapshot.mine or snapshot.seat.role != "player")
    ]
    suited = [one for one in able if layout.suits and layout.suits(one)]
    if snapshot.seat.role == "player" and command.kind.player and len(able) == 1:
        starts[command.kind.player] = [able[0].name]
    elif suited and command.params and command.params[0].opt.completes == "character":
        starts[command.params[0].name] = [suited[0].name]
    return starts


def _main(fields: list[Field]) -> str:
    own = [field for field in fields if field.name != "dice"]
    return " ".join(one.name for one in own if len(own) <= _SHORT or one.param.opt.positional or one.param.required)


def _fold(field: Field) -> str:
    if field.name in _EXTRA_DICE and "how" in field.param.path:
        return _FOLDS[0]
    return _FOLDS[1] if field.name.startswith("foe-") else _FOLDS[3] if field.name == "dice" else _FOLDS[2]


def _ticks_last(fields: list[Field]) -> list[Field]:
    return sorted(fields, key=lambda field: field.control == "tick")
