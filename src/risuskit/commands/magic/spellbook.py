"""The one spellbook that every kind of magic shares."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any, NamedTuple

from msgspec import Struct

from risuskit import supplements
from risuskit.campaign.state import Campaign
from risuskit.commands.magic.spell_cliches import cliche_params, with_their_cliches
from risuskit.commands.magic.spell_options import taken_out, with_values, without_circumstances
from risuskit.commands.parsing.catalogue import find, read_command
from risuskit.commands.parsing.declare import Command, Param, Query, Shorthand, arg, params_of
from risuskit.commands.parsing.lines import join, split
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import one_character
from risuskit.commands.parsing.parser import values_of, words_of
from risuskit.parts.spell import Spell
from risuskit.readers.names import fold, tagged, untagged
from risuskit.refusal import Refusal, Remedy
from risuskit.supplements import SpellKind
from risuskit.wording.report import Line, Report

_NOBODY = "someone"
"""The caster and the target of a spell that is only being read."""


def spell_kinds() -> dict[str, SpellKind]:
    return {name: kind for one in supplements.installed() for name, kind in one.spell_kinds.items()}


def spellbook(campaign: Campaign) -> list[Spell]:
    """Returns the stock spells of the rules in play, then the campaign's. The GM's hides a stock one with its name."""
    saved, settings = campaign.all(Spell).values(), campaign.settings
    hidden = {fold(one.name) for one in saved if not one.owner}
    in_play = [one for one in supplements.installed() if one.is_offered(settings.preset, settings.magic)]
    lines = {name: split(line) for one in in_play for name, line in one.stock_spells.items()}
    stock = [Spell(0, name, words[0], tuple(words[1:])) for name, words in lines.items() if fold(name) not in hidden]
    return [*stock, *saved]


def spell_named(campaign: Campaign, typed: str, knowers: Collection[int] = ()) -> Spell:
    """The spell that a name means. Of two with one name, it is the one that the `knowers` know, or else the GM's."""
    spells = sorted(spellbook(campaign), key=lambda one: (set(knowers).isdisjoint(one.known_by), bool(one.owner)))
    return pick(typed, [(spell.name, spell.id or spell.name, spell) for spell in spells], "spell")


def command_for(system: str) -> str:
    """Returns the command that casts a system's spells. A stock spell may be a command of its own."""
    kind = spell_kinds().get(system)
    return kind.command if kind else system


def chosen_at_casting(command: str) -> list[Param]:
    """The options of a spell's command that each casting may well choose anew."""
    kind = find([command])[0]
    adjustable = [name for one in spell_kinds().values() if one.command == command for name in one.adjustable]
    return [
        one for one in params_of(kind) if one.opt.circumstance or one.name in adjustable or one in cliche_params(kind)
    ]


def _options(campaign: Campaign, spell: Spell) -> list[str]:
    """Returns a spell's options, with each target tagged by id and, if alone, under their present name.

    Formats 1 to 3 saved a casting's circumstances too, and those are passed over.
    """

    def now(typed: str) -> str:
        ids = spell.targets.get(typed, ())
        named = [one.name for one in campaign.bearers() if ids == (one.id,)]
        return tagged(named[0] if named else typed, *ids) if ids else typed

    params = params_of(find([command_for(spell.system)])[0])
    return with_values(without_circumstances(spell.options, params), "--on", now)


def _as_now(campaign: Campaign, spell: Spell) -> list[str]:
    """Its options for reading: a cliché has its present name, if all who had it still call it the same."""

    def now(option: str, typed: str) -> str:
        saved = [one for one in spell.cliches if one.option == option and one.whose in campaign.characters]
        names = {its.name for one in saved for its in campaign.characters[one.whose].cliches if its.id == one.id}
        return names.pop() if len(names) == 1 else typed

    options = _options(campaign, spell)
    for option in {one.option for one in spell.cliches}:
        options = with_values(options, f"--{option}", partial(now, option))
    return options


def _casting(spell: Spell, caster: str, options: Sequence[str]) -> Command:
    """Builds the command that casts a saved spell. A rite takes no name and no target."""
    kind, command = spell_kinds().get(spell.system), command_for(spell.system)
    name = [] if kind is None else [spell.name if kind.name_is_argument else f"--name={spell.name}"]
    return read_command([command, caster, *name, *(options if kind else taken_out(options, "--on")[1])])


def trial_casting(campaign: Campaign, spell: Spell, *, whole: bool = False) -> Command:
    """A spell's command with nobody in it. If `whole`, it has any circumstances that the spell was given."""
    return _casting(spell, _NOBODY, [*(spell.options if whole else _as_now(campaign, spell)), "--on", _NOBODY])


def recipe_of(campaign: Campaign, spell: Spell) -> dict[str, Any]:
    """The options that it sets, by the names that users type."""
    casting = trial_casting(campaign, spell)
    values = values_of(casting)
    targets = taken_out(_options(campaign, spell), "--on")[0]
    given = {one.name: values[one.name] for one in params_of(type(casting)) if values[one.name] != one.default}
    recipe = {name: value for name, value in given.items() if name not in ("caster", "name", "on")}
    return recipe | ({"on": targets} if targets else {})


def _about(spell: Spell) -> tuple[str, str]:
    """What a stock spell does, and whose text it is from."""
    for one in () if spell.id else supplements.installed():
        if spell.name in one.stock_spells:
            return one.about_spells.get(spell.name, ""), one.credit
    return "", ""


class SpellView(Struct, frozen=True):
    id: int
    name: str
    system: str
    options: tuple[str, ...]
    stock: bool
    known_by: list[str]
    about: str = ""
    credit: str = ""


class Spellbook(Query[list[SpellView]], tag="spellbook"):
    """List the spells that can be cast by name.

    risus spellbook
    """

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[list[SpellView]]:
        spells, lines = [], []
        for one in spellbook(campaign):
            options = tuple(map(untagged, _as_now(campaign, one)))
            known_by = [campaign.characters[id].name for id in one.known_by if id in campaign.characters]
            spells.append(SpellView(one.id, one.name, one.system, options, not one.id, known_by, *_about(one)))
            whose = f", known by {', '.join(known_by) or 'nobody now'}" if one.known_by else ""
            lines.append(Line("plain", f"{one.name}{whose}: {join([one.system, *options])}"))
            if spells[-1].about:
                lines.append(Line("working", f"{spells[-1].about} From {spells[-1].credit}."))
        return Report(spells, lines)


class Recipe(NamedTuple):
    id: int
    name: str
    command: str
    options: dict[str, Any]
    known_by: tuple[int, ...]
    owner: int | None
    about: str
    credit: str


class Recipes(Query[list[Recipe]]):
    """The spellbook, for a front end that has forms."""

    def answer(self, campaign: Campaign) -> Report[list[Recipe]]:
        def recipe(spell: Spell) -> Recipe:
            command, options = command_for(spell.system), recipe_of(campaign, spell)
            return Recipe(spell.id, spell.name, command, options, spell.known_by, spell.owner, *_about(spell))

        return Report([recipe(one) for one in spellbook(campaign)], [])


class CastByName(Shorthand, tag="cast"):
    """Cast a spell from the spellbook. Any more options are those of its own command.

    If its caster or a target lacks the cliché that it names, it asks for another.

    risus cast Merlin Light
    risus cast Merlin Fireball --on Troll --distracted
    """

    words: Annotated[tuple[str, ...], arg("The caster, the spell, and any options.", "casting")] = ()

    def expand(self, campaign: Campaign) -> Command:
        if len(self.words) < 2:
            raise Refusal("Say who casts which spell, as in: cast Merlin Light")
        caster, name, *more = self.words
        knowers = []
        with suppress(Refusal):  # the command itself refuses a caster who is not there
            knowers.append(one_character(campaign, caster).id)
        spell = spell_named(campaign, name, knowers)
        casting = _casting(spell, caster, [*_options(campaign, spell), *more])
        return with_their_cliches(campaign, casting, spell.cliches, more, asks=True)


class ClichesNamed(Query[dict[str, str]]):
    """For a form: the clichés that casting a saved spell would use, by option. One to be asked for ends in `OR_ASK`."""

    caster: Annotated[str, arg("Who casts it.")]
    spell: Annotated[str, arg("The spell.")]
    on: Annotated[tuple[str, ...], arg("Its targets.")]

    def answer(self, campaign: Campaign) -> Report[dict[str, str]]:
        with suppress(Refusal):  # the working says why
            casting = CastByName((self.caster, self.spell, *[f"--on={one}" for one in self.on])).expand(campaign)
            names = {one.name: untagged(values_of(casting)[one.name]) for one in cliche_params(type(casting))}
            return Report({option: name for option, name in names.items() if name}, [])
        return Report({}, [])


class PriceByName(Shorthand, tag="spell book"):
    """Price a spell from the spellbook. For one of Faith, the caster or the Faith follows its name.

    risus spell book Light --caster 3d6
    """

    words: Annotated[tuple[str, ...], arg("The spell, and any options.", "spell")] = ()

    needs_campaign = False

    def expand(self, campaign: Campaign) -> Command:
        spell = spell_named(campaign, self.words[0] if self.words else "")
        if not ((kind := spell_kinds().get(spell.system)) and kind.priced):
            raise Refusal(
                f"{spell.name} has no price.",
                Remedy("{},", "odds counter"),
                Remedy("{},", "odds clash"),
                Remedy("{}", "odds command"),
                Remedy("and {} give its chances.", "odds ward"),
            )
        pricing, _ = find(["spell", spell.system])
        has_caster = kind.name_is_argument or bool(taken_out(self.words, "--caster")[0])
        taken = {one.name for one in params_of(pricing) if has_caster or one.opt.completes != "cliche"}
        recipe = {name: value for name, value in recipe_of(campaign, spell).items() if name in taken}
        price = read_command([*words_of(pricing, recipe), *self.words[1:]])
        return with_their_cliches(campaign, price, spell.cliches, self.words, asks=False)
