"""Saved spells: saving one from its form, and opening it there again."""

from risuskit import supplements
from risuskit.campaign.views import CampaignView
from risuskit.commands.magic.spell_cliches import OR_ASK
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

NEW = "+"
"""In place of a saved spell's name, for the form that makes one."""


def system_of(command: str) -> str | None:
    """What the spellbook calls this kind of casting, if it can keep it."""
    return next((system for system, kind in spell_kinds().items() if kind.command == command), None)


def recipes(request: SeatRequest) -> list[Recipe]:
    """The saved spells of the magic that is in play, with the campaign's own first."""
    commands = {name for forms in forms_in_play(request.snapshot.view) for name in forms.layouts}
    return sorted([one for one in request.ask(Recipes()) if one.command in commands], key=lambda one: not one.id)


def kinds_in_play(view: CampaignView) -> list[tuple[str, str]]:
    """The commands whose spells can be saved, with their titles."""
    return [(name, kind_title(name)) for forms in forms_in_play(view) for name in forms.layouts if system_of(name)]


def kind_title(command: str) -> str:
    """What a kind of spell is called: by its rules' name, if they have no other kind."""
    sole = [one.title for one in supplements.installed() if list(one.spell_kinds) == [system_of(command)]]
    return sole[0] if sole else layout_of(command).title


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


def word_recipe(recipe: Recipe, without: str) -> str:
    return " · ".join(f"{label}: {words}" if words else label for label, words in recipe_parts(recipe, without))


def recipe_parts(recipe: Recipe, without: str = "") -> list[tuple[str, str]]:
    """A spell's options, under the labels of its form. A tick has only its label."""
    layout, parts = layout_of(recipe.command), []
    for name, values in as_values(recipe.options).items():
        if name == without:
            continue
        label, param = label_of(name, layout.labels), params_for(recipe)[name]
        words = [
            layout.choices.get(name, {}).get(one) or (spoken(one) if param.choices else untagged(one)) for one in values
        ]
        if list(values) != [OR_ASK]:
            parts.append((label, "" if param.type is bool else ", ".join(words)))
    return parts


def as_saved(request: SeatRequest, recipe: Recipe) -> Values:
    knowers = [tag(one) for one in request.snapshot.view.characters if one.id in recipe.known_by]
    own = {"name": recipe.name, "_saved": tag(recipe), "known-by": knowers, "caster": knowers[:1] or None}
    return {name: given for name, given in as_values(recipe.options | own).items() if given}


def save_recipe(request: SeatRequest) -> str:
    command = require_command(request, request.get("_command"))
    values, system, is_gm = command.values(request.fields), system_of(command.name), request.snapshot.seat.role == "gm"
    if system is None:
        raise Refusal("That is no spell, so the spellbook cannot keep it.")
    if not (name := last(values, "name")):
        raise Refusal("Give the spell a name to save it under.")
    namesakes = [one for one in request.ask(Recipes()) if fold(one.name) == fold(name) and (is_gm or one.owner)]
    if namesakes and not any(is_meant(request.get(key), one) for key in ("_saved", "_replace") for one in namesakes):
        return request.render("forms/replace", spell=namesakes[0])
    was = recipe_named(request, saved) if (saved := request.get("_saved")) not in ("", NEW) else None
    is_theirs = request.get("caster-knows") or not is_gm
    casters = named(request.snapshot.view, values.get("caster", ())) if is_theirs else []
    if any(param.name == "pump" for param in command.params):  # it was priced with their usual cliché
        values.setdefault("using", [tag(one) for who in casters for one in who.cliches if one.usual])
    left_out = ("caster", "name") if was and "on" in was.options else ("caster", "name", "on")
    options = command.words({key: given for key, given in values.items() if given and key not in left_out})
    options += [f"--known-by={one}" for one in (*request.all("known-by"), *map(tag, casters))]
    options += [f"--was={saved}"] if was and was.id else []
    reply = run_and_render(request, read_command(["learn", name, system, *options]))
    if not saved:  # the form has its own button to cast with
        return reply
    spell = next(one for one in request.ask(Recipes()) if one.id and fold(one.name) == fold(name))
    return reply + request.render("forms/saved", spell=spell, caster=last(values, "caster"))
