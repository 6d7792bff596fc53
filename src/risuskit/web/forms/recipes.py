"""Saved spells: saving one from its form, and opening it there again."""

from risuskit.commands.magic.spellbook import Recipe, Recipes, spell_kinds
from risuskit.commands.parsing.catalogue import find, read_command
from risuskit.commands.parsing.declare import Param, params_of
from risuskit.readers.names import fold, untagged
from risuskit.refusal import Refusal
from risuskit.web.forms.declared import forms_in_play
from risuskit.web.forms.labels import label_of, spoken
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.offers import named
from risuskit.web.forms.reading import Values, as_values, last, require_command
from risuskit.web.frame.replies import run_and_render
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import is_meant, tag

_ONE_CASTING = ("caster", "name", "on", "dice", "for", "pump", "lucky", "questing", "quest", "ward", "result")
"""These, the other side's dice and how a spell is contested belong to one casting. All else is the spell."""


def system_of(command: str) -> str | None:
    """What the spellbook calls this kind of casting, if it can keep it."""
    return next((system for system, kind in spell_kinds().items() if kind.command == command), None)


def recipes(request: SeatRequest) -> list[Recipe]:
    """The saved spells of the magic that is in play, with the campaign's own first."""
    commands = {name for forms in forms_in_play(request.snapshot.view) for name in forms.layouts}
    return sorted([one for one in request.ask(Recipes()) if one.command in commands], key=lambda one: not one.id)


def recipe_named(request: SeatRequest, name: str) -> Recipe:
    for recipe in request.ask(Recipes()):
        if is_meant(name, recipe):
            return recipe
    raise Refusal(f"{untagged(name)[:40]} is not in the spellbook.")


def params_for(recipe: Recipe) -> dict[str, Param]:
    return {param.name: param for param in params_of(find([recipe.command])[0])}


def checked_values(recipe: Recipe, values: Values) -> Values:
    """What the form for casting by name holds, checked against this kind of spell. A rite has no target."""
    params = params_for(recipe)
    if "secret" in values and "secret" not in params:
        raise Refusal(f"{recipe.name} cannot be cast in secret.")
    if stray := next((name for name in values if name not in (*params, "spell", "on")), None):
        raise Refusal(f"{recipe.name} is cast without “{label_of(stray, {})}”. Leave that blank.")
    if "on" in params and params["on"].required and "on" not in (*values, *recipe.options):
        raise Refusal(f"Choose a target for {recipe.name}.")
    return {name: value for name, value in values.items() if name != "on" or "on" in params}


def word_recipe(recipe: Recipe) -> str:
    """A spell's options on one line, under the labels of its form."""
    layout, parts = layout_of(recipe.command), []
    for name, values in as_values(recipe.options).items():
        label, param = label_of(name, layout.labels), params_for(recipe)[name]
        words = [
            layout.choices.get(name, {}).get(one) or (spoken(one) if param.choices else untagged(one)) for one in values
        ]
        parts.append(label if param.type is bool else f"{label}: {', '.join(words)}")
    return " · ".join(parts)


def as_saved(request: SeatRequest, recipe: Recipe) -> Values:
    knowers = [tag(one) for one in request.snapshot.view.characters if one.id in recipe.known_by]
    own = {"name": recipe.name, "_saved": tag(recipe), "known-by": knowers, "caster": knowers[:1]}
    return as_values(recipe.options | own)


def save_recipe(request: SeatRequest) -> str:
    command = require_command(request, request.get("_command"))
    values, system, saved = command.values(request.fields), system_of(command.name), request.get("_saved")
    if system is None or request.snapshot.seat.role != "gm":
        raise Refusal(
            "Only the GM can save a spell." if system else "That is no spell, so the spellbook cannot keep it."
        )
    if not (name := last(values, "name")):
        raise Refusal("Give the spell a name to save it under.")
    taken = next((one for one in request.ask(Recipes()) if fold(one.name) == fold(name)), None)
    if taken and not any(is_meant(request.get(field), taken) for field in ("_saved", "_replace")):
        return request.render("forms/replace", spell=taken)
    was = recipe_named(request, saved).options if saved else {}
    casters = named(request.snapshot.view, values.get("caster", ())) if request.get("caster-knows") else []
    if any(param.name == "pump" for param in command.params):  # it was priced with their usual cliché
        values.setdefault("using", [one.name for who in casters for one in who.cliches if one.usual])
    kept = [
        one.name
        for one in command.params
        if one.name in was or not (one.name in _ONE_CASTING or {"foe", "contesting"} & set(one.path))
    ]
    options = command.words({key: values[key] for key in kept if values.get(key)})
    options += [f"--known-by={one}" for one in (*request.all("known-by"), *map(tag, casters))]
    return run_and_render(
        request, read_command(["learn", name, system, *options, *([f"--was={saved}"] if saved else [])])
    )
