"""The one spellbook that every kind of magic shares."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits, supplements
from risuskit.campaign.state import Campaign
from risuskit.commands.parsing.catalogue import find, read_command
from risuskit.commands.parsing.declare import Action, Command, Query, Shorthand, arg, params_of
from risuskit.commands.parsing.lines import join, split
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import all_named, bearers_named
from risuskit.commands.parsing.parser import values_of, words_of
from risuskit.dice.dealer import Dealer
from risuskit.events.magic import FORGOTTEN, LEARNT
from risuskit.parts.spell import Spell
from risuskit.readers.names import either, fold, tagged, tidy_name, untagged
from risuskit.refusal import Refusal, Remedy, Unknown
from risuskit.supplements import SpellKind
from risuskit.wording.report import Line, Report

_NOBODY = "someone"
"""The target of a spell that is only being read, where its command needs one."""


def spell_kinds() -> dict[str, SpellKind]:
    return {name: kind for one in supplements.installed() for name, kind in one.spell_kinds.items()}


def spellbook(campaign: Campaign) -> list[Spell]:
    """Returns every spell. A campaign's own takes the place of a stock one with its name."""
    lines = {name: split(line) for one in supplements.installed() for name, line in one.stock_spells.items()}
    stock = [Spell(0, name, words[0], tuple(words[1:])) for name, words in lines.items()]
    return list({fold(spell.name): spell for spell in (*stock, *campaign.all(Spell).values())}.values())


def _named(campaign: Campaign, typed: str) -> Spell:
    return pick(typed, [(spell.name, spell.id or spell.name, spell) for spell in spellbook(campaign)], "spell")


def _apart(options: Sequence[str], option: str) -> list[str]:
    """Returns the options with the likes of `--on=Ann` as two words."""
    return [part for word in options for part in (word.split("=", 1) if word.startswith(f"{option}=") else [word])]


def _taken_out(options: Sequence[str], option: str) -> tuple[list[str], list[str]]:
    """The values that one option is given, and all the other words."""
    words = _apart(options, option)
    if words[-1:] == [option]:
        raise Refusal(f"{option} needs a value.")
    pairs = list(zip(["", *words], words, strict=False))
    return [word for before, word in pairs if before == option], [
        word for pair in pairs if option not in pair for word in pair[1:]
    ]


def _with_targets(options: Sequence[str], rename: Callable[[str], str]) -> list[str]:
    """The options, with each name that `--on` gives passed through `rename`."""
    words = _apart(options, "--on")
    return [rename(word) if before == "--on" else word for before, word in zip(["", *words], words, strict=False)]


def _targets(campaign: Campaign, options: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """Returns the ids behind each target's name. One that nobody has yet is looked up when the spell is cast."""
    targets = {}

    def look_up(typed: str) -> str:
        with suppress(Unknown):
            targets[untagged(typed)] = tuple(one.id for one in bearers_named(campaign, [typed]))
        return typed

    _with_targets(options, look_up)
    return targets


def _options(campaign: Campaign, spell: Spell) -> list[str]:
    """Returns a spell's options, with each target tagged by id and, if alone, under their present name."""

    def now(typed: str) -> str:
        ids = spell.targets.get(typed, ())
        named = [one.name for one in campaign.bearers() if ids == (one.id,)]
        return tagged(named[0] if named else typed, *ids) if ids else typed

    return _with_targets(spell.options, now)


def command_for(system: str) -> str:
    """Returns the command that casts a system's spells. A stock spell may be a command of its own."""
    kind = spell_kinds().get(system)
    return kind.command if kind else system


def _casting(campaign: Campaign, spell: Spell, caster: str, more: Sequence[str]) -> Command:
    """Builds the command that casts a saved spell. A rite takes no name and no target."""
    kind, command = spell_kinds().get(spell.system), command_for(spell.system)
    name = [] if kind is None else [spell.name if kind.name_is_argument else f"--name={spell.name}"]
    more = more if kind else _taken_out(more, "--on")[1]
    return read_command([command, caster, *name, *_options(campaign, spell), *more])


def _recipe(campaign: Campaign, spell: Spell) -> dict[str, Any]:
    """The options that it sets, by the names that users type."""
    casting = _casting(campaign, spell, "someone", ["--on", _NOBODY])
    values = values_of(casting)
    targets = _taken_out(_options(campaign, spell), "--on")[0]
    given = {one.name: values[one.name] for one in params_of(type(casting)) if values[one.name] != one.default}
    recipe = {name: value for name, value in given.items() if name not in ("caster", "name", "on")}
    return recipe | ({"on": targets} if targets else {})


class Learn(Action, tag="learn"):
    """Save a spell under a name: its kind, then the options that its command takes.

    The kinds are faith, affront, transmute, shapeshift, body, mind, divine, weave and hex. With --known-by it is
    offered only to those characters, and only their players see it. With --was it takes the place of a spell that had
    another name.

    risus learn Fireball affront --range area --damage maim --affront 2
    risus learn Blessing faith --spend 2 --duration "1 day" --known-by Laslo
    """

    spell: Annotated[tuple[str, ...], arg("Its name, its kind, and its options.")] = ()

    raw = True
    may_be_idle = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if len(self.spell) < 2 or self.spell[1].lower() not in spell_kinds():
            raise Refusal(f"Give the spell's name, then its kind ({either(list(spell_kinds()))}), then its options.")
        name, system = tidy_name(self.spell[0]), self.spell[1].lower()
        knowers, options = _taken_out(self.spell[2:], "--known-by")
        were, options = _taken_out(options, "--was")
        saved = campaign.all(Spell)
        limits.check(len(saved), limits.CHARACTERS, "spells in a campaign")
        old = next((one for one in saved.values() if fold(one.name) == fold(name)), None)
        if were and (renamed := _named(campaign, were[-1])).id and renamed != old:
            if old:
                campaign.drop(old)
            old = renamed
        known_by = tuple(sorted([one.id for one in all_named(campaign, knowers)], key=campaign.rank))
        if old and known_by == tuple(id for id in old.known_by if id in campaign.characters):
            known_by = old.known_by  # a spell does not become anyone's because those who knew it are gone
        spell = Spell(
            old.id if old else campaign.new_id(),
            name,
            system,
            tuple(map(untagged, options)),
            _targets(campaign, options),
            secret="--secret" in options,
            known_by=known_by,
        )
        trial = _casting(campaign, spell, "someone", ["--on", _NOBODY])
        if isinstance(trial, Action):
            if trial.dice:
                raise Refusal("Dice belong to one casting, so they are not saved with a spell.")
            trial.check_design(campaign)
        if old and (old.system, _recipe(campaign, old)) == (system, _recipe(campaign, spell)):
            spell = replace(spell, options=old.options, targets=old.targets)
        campaign.put(spell)
        ask.tell(LEARNT, spell=name, system=system, about=spell.id)


class Forget(Action, tag="forget"):
    """Take a spell out of the spellbook.

    risus forget Fireball
    """

    spell: Annotated[str, arg("Its name.", "spell", hint="")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        spell = _named(campaign, self.spell)
        if not spell.id:
            raise Refusal(
                f"{spell.name} comes with the rules.", Remedy("{} a spell of that name to replace it.", "learn")
            )
        campaign.drop(spell)
        ask.tell(FORGOTTEN, spell=spell.name, about=spell.id)


class SpellView(Struct, frozen=True):
    id: int
    name: str
    system: str
    options: tuple[str, ...]
    stock: bool
    known_by: list[str]


class Spellbook(Query[list[SpellView]], tag="spellbook"):
    """List the spells that can be cast by name.

    risus spellbook
    """

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[list[SpellView]]:
        spells, lines = [], []
        for one in spellbook(campaign):
            options = tuple(map(untagged, _options(campaign, one)))
            known_by = [campaign.characters[id].name for id in one.known_by if id in campaign.characters]
            spells.append(SpellView(one.id, one.name, one.system, options, not one.id, known_by))
            whose = f", known by {', '.join(known_by) or 'nobody now'}" if one.known_by else ""
            lines.append(Line("plain", f"{one.name}{whose}: {join([one.system, *options])}"))
        return Report(spells, lines)


class Recipe(NamedTuple):
    id: int
    name: str
    command: str
    options: dict[str, Any]
    known_by: tuple[int, ...]


class Recipes(Query[list[Recipe]]):
    """The spellbook, for a front end that has forms."""

    def answer(self, campaign: Campaign) -> Report[list[Recipe]]:
        spells = spellbook(campaign)
        return Report(
            [Recipe(one.id, one.name, command_for(one.system), _recipe(campaign, one), one.known_by) for one in spells],
            [],
        )


class CastByName(Shorthand, tag="cast"):
    """Cast a spell from the spellbook. Any more options are those of its own command.

    risus cast Merlin Light
    risus cast Merlin Fireball --on Troll --distracted
    """

    words: Annotated[tuple[str, ...], arg("The caster, the spell, and any options.", "casting")] = ()

    def expand(self, campaign: Campaign) -> Command:
        if len(self.words) < 2:
            raise Refusal("Say who casts which spell, as in: cast Merlin Light")
        return _casting(campaign, _named(campaign, self.words[1]), self.words[0], self.words[2:])


class PriceByName(Shorthand, tag="spell book"):
    """Price a spell from the spellbook. For one of Faith, the caster or the Faith follows its name.

    risus spell book Light --caster 3d6
    """

    words: Annotated[tuple[str, ...], arg("The spell, and any options.", "spell")] = ()

    needs_campaign = False

    def expand(self, campaign: Campaign) -> Command:
        spell = _named(campaign, self.words[0] if self.words else "")
        if not ((kind := spell_kinds().get(spell.system)) and kind.priced):
            raise Refusal(
                f"{spell.name} has no price.",
                Remedy("{},", "odds counter"),
                Remedy("{},", "odds clash"),
                Remedy("{}", "odds command"),
                Remedy("and {} give its chances.", "odds ward"),
            )
        pricing, _ = find(["spell", spell.system])
        has_caster = kind.name_is_argument or bool(_taken_out(self.words, "--caster")[0])
        taken = {one.name for one in params_of(pricing) if has_caster or one.opt.completes != "cliche"}
        recipe = {name: value for name, value in _recipe(campaign, spell).items() if name in taken}
        return read_command([*words_of(pricing, recipe), *self.words[1:]])
