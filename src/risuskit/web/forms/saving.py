"""Saving a spell from its form, and opening it there again."""

from risuskit.commands.magic.spellbook import Recipe, Recipes
from risuskit.commands.parsing.catalogue import read_command
from risuskit.readers.names import fold
from risuskit.refusal import Refusal
from risuskit.web.forms.offers import named
from risuskit.web.forms.pricing import system_of
from risuskit.web.forms.reading import Values, as_values, last, need
from risuskit.web.forms.recipes import recipe_named
from risuskit.web.replies import run_and_render
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import is_meant, tag

_ONE_CASTING = ("caster", "name", "on", "dice", "for", "pump", "lucky", "questing", "quest", "ward", "result")
"""These, the other side's dice and how a spell is contested belong to one casting. All else is the spell."""


def as_saved(request: SeatRequest, recipe: Recipe) -> Values:
    knowers = [tag(one) for one in request.snapshot.view.characters if one.id in recipe.known_by]
    own = {"name": recipe.name, "_saved": tag(recipe), "known-by": knowers, "caster": knowers[:1]}
    return as_values(recipe.options | own)


def save(request: SeatRequest) -> str:
    command = need(request, request.get("_command"))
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
