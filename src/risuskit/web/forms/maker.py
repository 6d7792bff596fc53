"""A command's declaration as a whole form for one seat: the main fields first, and the rest folded away."""

from collections.abc import Sequence
from dataclasses import dataclass

from risuskit.commands.declare import Param, Query, dice_order_of, docstring_of
from risuskit.commands.helping import first_sentence
from risuskit.web.forms.fields import Field, field_for
from risuskit.web.forms.labels import plainly
from risuskit.web.forms.layout import Layout
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.reading import Usable, Values, usable
from risuskit.web.forms.twins import has_working, system_of
from risuskit.web.visit import Visit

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
    """That is all it does."""
    saves: bool

    @property
    def id(self) -> str:
        return "form-" + self.command.replace(" ", "-")

    @property
    def fields(self) -> list[Field]:
        return [field for _, fields in (*self.groups, *self.folds) for field in fields]

    @property
    def values(self) -> Values:
        """Less whatever is no longer on offer, such as the last caster's cliché."""
        return {field.name: field.values for field in self.fields if field.values}


def make(visit: Visit, command: Usable, sent: Values, *, fresh: bool = True) -> Form:
    layout, values = layout_of(command.name), command.values(sent)
    if fresh:
        values = _starts(visit, command, layout) | values
    fields = {
        param.name: field_for(visit, command, layout, param, values)
        for param in command.params
        if _applies(visit, command, param)
    }
    groups = [
        (legend, [fields.pop(name) for name in names.split() if name in fields])
        for legend, names in (layout.groups or {"": _main(list(fields.values()))}).items()
    ]
    groups[0][1].extend(fields.pop(name) for name in list(fields) if fields[name].param.required)
    folds = [(fold, _ticks_last([one for one in fields.values() if _fold(one) == fold])) for fold in _FOLDS]
    return Form(
        command.name,
        layout.title,
        layout.verb or layout.title,
        plainly(_description(command), layout.labels),
        dice_order_of(command.kind),
        [(legend, members if layout.groups else _ticks_last(members)) for legend, members in groups if members],
        [fold for fold in folds if fold[1]],
        has_working(command),
        issubclass(command.kind, Query) or command.name == "spell book",
        system_of(command.name) is not None and usable(visit, "learn") is not None,
    )


def summary(command: Usable) -> str:
    return plainly(first_sentence(_description(command)), {})


def _description(command: Usable) -> str:
    return " ".join(docstring_of(command.kind)[0].split())


def _applies(visit: Visit, command: Usable, param: Param) -> bool:
    """A question that names its own rules may ask about any."""
    return param.opt.preset in ("", visit.glance.view.rules) or any(one.name == "rules" for one in command.params)


def _starts(visit: Visit, command: Usable, layout: Layout) -> dict[str, Sequence[str]]:
    starts: dict[str, Sequence[str]] = {name: [value] for name, value in layout.starts.items()}
    glance = visit.glance
    able = [
        one for one in glance.view.characters if not one.out and (one.id in glance.mine or glance.seat.role != "player")
    ]
    suited = [one for one in able if layout.suits and layout.suits(one)]
    if glance.seat.role == "player" and command.kind.player and len(able) == 1:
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
