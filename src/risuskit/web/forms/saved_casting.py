"""The form for casting a saved spell: its kind's own form, cut down to what is chosen at each casting."""

from contextlib import suppress
from dataclasses import replace

from risuskit.commands.magic.spell_cliches import CASTERS, OR_ASK
from risuskit.commands.magic.spellbook import ClichesNamed, Recipe, chosen_at_casting
from risuskit.refusal import Refusal
from risuskit.web.forms.layout import Layout
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import AllowedCommand, Values, as_values, last
from risuskit.web.forms.recipes import params_for, recipe_named, word_recipe
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import tag

_FIRST = "caster using on cliche calling modifies spend"
_CIRCUMSTANCES = "concentration component on-the-fly distracted undistracted trapping"


def spell_in(request: SeatRequest, command: AllowedCommand, values: Values) -> Recipe | None:
    """The saved spell that a form casts, if it is that form and the spell is still there."""
    with suppress(Refusal):
        return recipe_named(request, last(values, "spell")) if command.name == "cast" and "spell" in values else None
    return None


def narrowed(command: AllowedCommand, recipe: Recipe) -> AllowedCommand:
    """The arguments that this spell leaves to its casting."""
    own, allowed = params_for(recipe), {one.name for one in command.params}
    is_open = {one.name for one in chosen_at_casting(recipe.command)} | {"on", "secret"}
    params = [
        one._replace(default="") if one.name == "on" and "on" in recipe.options else one
        for one in own.values()
        if one.name in is_open & allowed and recipe.options.get(one.name) is not True
        if one.name in (*recipe.options, CASTERS, "cliche") or one.opt.completes != "cliche" or one.opt.circumstance
    ]
    return AllowedCommand(command.kind, [*[one for one in command.params if one.opt.positional], *params])


def casting_layout(request: SeatRequest, recipe: Recipe, values: Values) -> Layout:
    layout, view, saved = layout_of(recipe.command), request.snapshot.view, as_values(recipe.options)
    if layout.fitted:
        layout = layout.fitted(layout, view, {**saved, **values})
    blanks = {name: ", ".join(saved[name]) for name in saved if name == "spend"}
    required, irrelevant = [], layout.irrelevant.split()
    question = ClichesNamed(last(values, "caster"), tag(recipe), tuple(values.get("on", ())))
    for option, name in request.ask(question).items():
        owners = named(view, (option != CASTERS and values.get("on")) or values.get("caster", ()))
        if not name.endswith(OR_ASK):
            blanks[option] = name
        elif len(owners) == 1 and owners[0].cliches and not owners[0].veiled and option not in irrelevant:
            required.append(option)
        else:
            blanks[option] = "Asked as it is cast"
    granted = {name: [*layout.granted.get(name, ()), *saved[name]] for name in saved if name == "trapping"}
    return replace(
        layout,
        title=recipe.name,
        verb="Cast",
        about=recipe.about or word_recipe(recipe, without=CASTERS) or layout.about,  # that has a field just below
        groups={"": f"spell {_FIRST}", "This time": _CIRCUMSTANCES},
        starts={},
        blanks={**layout.blanks, **blanks},
        granted={**layout.granted, **granted},
        required=" ".join(required),
        either=None,
        fitted=None,
        edits=None,
    )
