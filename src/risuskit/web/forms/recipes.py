"""Saved spells as the pages know them: by the values of the form that built them."""

from risuskit.commands.magic.spellbook import Recipe, Recipes
from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.declare import Param, params_of
from risuskit.readers.names import untagged
from risuskit.refusal import Refusal
from risuskit.web.forms.declared import offered
from risuskit.web.forms.labels import label_of, spoken
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.reading import Values, as_values
from risuskit.web.server.seat_request import SeatRequest
from risuskit.web.tags import is_meant


def recipes(request: SeatRequest) -> list[Recipe]:
    """Those of the magic that is in play, with the campaign's own first."""
    commands = {name for forms in offered(request.snapshot.view) for name in forms.layouts}
    return sorted([one for one in request.ask(Recipes()) if one.command in commands], key=lambda one: not one.id)


def recipe_named(request: SeatRequest, name: str) -> Recipe:
    for recipe in request.ask(Recipes()):
        if is_meant(name, recipe):
            return recipe
    raise Refusal(f"{untagged(name)[:40]} is not in the spellbook.")


def params_for(recipe: Recipe) -> dict[str, Param]:
    return {param.name: param for param in params_of(find([recipe.command])[0])}


def fitted(recipe: Recipe, values: Values) -> Values:
    """What the form for casting by name holds, checked against this kind of spell. A rite has no target."""
    params = params_for(recipe)
    if "secret" in values and "secret" not in params:
        raise Refusal(f"{recipe.name} cannot be cast in secret.")
    if stray := next((name for name in values if name not in (*params, "spell", "on")), None):
        raise Refusal(f"{recipe.name} is cast without “{label_of(stray, {})}”. Leave that blank.")
    if "on" in params and params["on"].required and "on" not in (*values, *recipe.options):
        raise Refusal(f"Choose a target for {recipe.name}.")
    return {name: value for name, value in values.items() if name != "on" or "on" in params}


def described(recipe: Recipe) -> str:
    """In the words of its form."""
    layout, parts = layout_of(recipe.command), []
    for name, values in as_values(recipe.options).items():
        label, param = label_of(name, layout.labels), params_for(recipe)[name]
        words = [
            layout.choices.get(name, {}).get(one) or (spoken(one) if param.choices else untagged(one)) for one in values
        ]
        parts.append(label if param.type is bool else f"{label}: {', '.join(words)}")
    return " · ".join(parts)
