"""Magic on the pad: the caster's saved spells, and the kinds that they can build."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from msgspec.structs import asdict, replace

from risuskit.campaign.character_views import CharacterView, ClicheView
from risuskit.commands.magic.spell_cliches import OR_ASK
from risuskit.commands.magic.spellbook import Recipe
from risuskit.commands.parsing.catalogue import find
from risuskit.commands.parsing.declare import params_of
from risuskit.readers.names import begins, fold
from risuskit.refusal import Refusal
from risuskit.web.forms.declared import forms_in_play
from risuskit.web.forms.handlers import carry_out, working_of
from risuskit.web.forms.layout import anyone
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.maker import summary
from risuskit.web.forms.pricing import gist
from risuskit.web.forms.reading import AllowedCommand, Values, allowed_command, as_values, require_command
from risuskit.web.forms.recipes import params_for, recipe_named, recipes
from risuskit.web.play.pad.command import rolling
from risuskit.web.play.pad.setup import Setup
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import tag

_MOST_PRICED = 20
_MOST_AT_HAND = 3
"""Of the saved spells that a player has below their clichés, before they tap Magic."""
_TARGET_FIELDS = ("on", "defender")


class SpellOffer(NamedTuple):
    name: str
    odds: str
    address: str
    """Of its form, with the caster and the target filled in."""
    spell: str = ""
    """For casting it as it is."""
    on: str = ""
    """Whom it would land on, where the pad does not say."""


class MagicTakes(NamedTuple):
    options: set[str]
    cliches: list[ClicheView]


def _is_within_reach(setup: Setup, command: str) -> bool:
    """Magic that anyone may try is rolled with a cliché."""
    return bool(setup.sides[0].who.cliches) or layout_of(command).suits is not anyone


def _may_cast(setup: Setup) -> bool:
    return "magic" in setup.kinds and not setup.sides[0].who.helpless


def _buildable(setup: Setup) -> list[str]:
    """The kinds of magic that the first character can build, as commands."""
    caster, target = setup.sides[0].who, next(iter(_targets(setup)), None)
    kinds = [name for forms in forms_in_play(setup.view) for name in forms.pad_forms(caster, target)]
    return [name for name in kinds if _may_cast(setup) and _is_within_reach(setup, name)]


def _castable(setup: Setup) -> list[Recipe]:
    """The saved spells that the first character can cast."""
    saved = recipes(setup.request) if _may_cast(setup) else []
    return [one for one in saved if _can_cast(setup, one) and _is_within_reach(setup, one.command)]


def can_cast(setup: Setup) -> bool:
    return bool(_buildable(setup) or _castable(setup))


def magic_takes(setup: Setup) -> MagicTakes:
    """What the first character's own magic can use of the pad's choices."""
    kinds, castable = _buildable(setup), _castable(setup)
    own, commands = [one for one in castable if one.id], {*kinds, *[one.command for one in castable]}
    commands = (commands & _their_magic(setup.request, list(commands), own)) | {one.command for one in own}
    options = {param.name for name in commands for param in params_of(find([name])[0])}
    cliches = [one for one in setup.sides[0].who.callings if any(layout_of(name).cast_with(one) for name in commands)]
    return MagicTakes(options, cliches if "using" in options else [])


def _targets(setup: Setup) -> list[CharacterView]:
    return [setup.everyone[id] for id in setup.pad.second]


def spells(request: SeatRequest) -> str:
    """Renders the pad's spells: the campaign's own, then the caster's kinds of magic, then any other."""
    setup = Setup.checked(request)
    kinds, castable = _buildable(setup), _castable(setup)
    own = sorted([one for one in castable if one.id], key=lambda one: not one.known_by)
    if not (setup.kind == "magic" or setup.needs_magic) and setup.sides[0].who.cliches:
        target = next(iter(_targets(setup)), None)
        kinds, castable, own = [], [], [one for one in own if _can_suit(target, one)][:_MOST_AT_HAND]
    more = [(name, _kind(setup, form)) for name in kinds if (form := allowed_command(request, name))]
    more += [(one.command, _saved(setup, one)) for one in castable if not one.id]
    theirs = _their_magic(request, [*kinds, *[one.command for one in castable]], own)
    if setup.pad.second:  # a rite that is cast on nobody is not what was meant
        theirs -= {one.command for one in castable if "on" not in params_for(one)} - set(kinds)
    return request.render(
        "play/pad/spells",
        own=[_saved(setup, one, is_priced=at < _MOST_PRICED) for at, one in enumerate(own)],
        kinds=[offer for command, offer in more if command in theirs],
        others=[offer for command, offer in more if command not in theirs],
    )


def _their_magic(request: SeatRequest, commands: Sequence[str], own: Sequence[Recipe]) -> set[str]:
    """Returns their kinds of magic. One that needs no mark counts if they know a spell of it, or have no other."""
    signs = {one.command for one in own if one.known_by} | {
        name for name in commands if layout_of(name).suits not in (anyone, None)
    }
    theirs = {
        name for forms in forms_in_play(request.snapshot.view) if signs & set(forms.layouts) for name in forms.layouts
    }
    return theirs or set(commands)


def _can_cast(setup: Setup, recipe: Recipe) -> bool:
    caster, suits = setup.sides[0].who, layout_of(recipe.command).suits
    for forms in () if recipe.id else forms_in_play(setup.view):
        suits = forms.stock_suits.get(recipe.name, suits)
    return (caster.id in recipe.known_by or not recipe.known_by) and bool(suits and suits(caster))


def _can_suit(target: CharacterView | None, recipe: Recipe) -> bool:
    """Whether the target has the cliché that the spell changes, as far as the seat can tell."""
    wanted = fold(recipe.options.get("cliche", "").removesuffix(OR_ASK))
    return not (wanted and target) or target.veiled or any(begins(wanted, fold(one.name)) for one in target.cliches)


def _saved(setup: Setup, recipe: Recipe, *, is_priced: bool = True) -> SpellOffer:
    request, values = setup.request, _casting(setup, recipe)
    found, note = working_of(request, require_command(request, "cast"), values) if is_priced else ([], "")
    if note and not recipe.id:  # a stock spell may not suit them as it is, and its form says why
        return SpellOffer(recipe.name, "", _address("cast", values))
    is_chosen = setup.kind == "magic" and "using" not in recipe.options  # the pad shows the cliché above its spells
    return SpellOffer(
        recipe.name,
        note
        or gist(found, with_dice=not is_chosen)
        or ("" if recipe.id else summary(require_command(request, recipe.command))),
        _address("cast", values),
        tag(recipe),
        _targets(setup)[0].name if "on" in values and setup.kind != "magic" else "",
    )


def _casting(setup: Setup, recipe: Recipe) -> Values:
    """Returns the values for a casting. The spell's own cliché and targets come before the pad's."""
    caster, params = setup.sides[0].who, params_for(recipe)
    given: dict[str, object] = {"caster": tag(caster), "spell": tag(recipe)}
    if "on" in params and "on" not in recipe.options:
        given["on"] = [tag(one) for one in _targets(setup)]
    given |= _chosen(setup, recipe.command, list(params))
    if "using" in recipe.options:
        given["using"] = None
    return {name: values for name, values in as_values(given).items() if values}


def _chosen(setup: Setup, command: str, names: Sequence[str]) -> dict[str, object]:
    """The pad's choices, as far as this kind of magic takes them."""
    caster = setup.sides[0].who
    cliche = setup.cliche(caster)
    using = tag(cliche) if cliche and layout_of(command).cast_with(cliche) else ""
    chosen = asdict(replace(rolling(setup, caster, setup.pad.plus), using=using))
    return {name: value for name, value in chosen.items() if value and name in names}


def _kind(setup: Setup, form: AllowedCommand) -> SpellOffer:
    """A spell that is yet to be built, and so has no odds."""
    caster = setup.sides[0].who
    names = [param.name for param in form.params]
    given = _chosen(setup, form.name, names) | {form.kind.player or "caster": tag(caster)}
    given |= {name: [tag(one) for one in _targets(setup)] for name in _TARGET_FIELDS if name in names}
    values = {name: values for name, values in as_values(given).items() if values}
    return SpellOffer(layout_of(form.name).title, "", _address(form.name, values))


def _address(command: str, values: Values) -> str:
    return f"form?{urlencode({'command': command, **values}, doseq=True)}"


def cast(request: SeatRequest) -> str:
    form, recipe = require_command(request, "cast"), recipe_named(request, request.get("spell"))
    setup = Setup.checked(request)
    if setup.pad.secret and not setup.gm:
        raise Refusal("Only the GM can cast in secret.")
    typed = as_values({"dice": setup.pad.dice, "for": setup.pad.purpose, "secret": setup.pad.secret})
    values = {**_casting(setup, recipe), **typed}
    return carry_out(request, form, form.values(values))


QUESTIONS: Handlers = {"spells": spells}
ACTIONS: Handlers = {"cast": cast}
