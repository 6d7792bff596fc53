"""The one spellbook that every kind of magic shares."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from risuskit import limits, supplements
from risuskit.campaign.state import Campaign
from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Action, Command, Query, Shorthand, arg
from risuskit.commands.lines import join, split
from risuskit.commands.meanings import pick
from risuskit.commands.naming import bearers_named
from risuskit.dice.dealer import Dealer
from risuskit.events.magic import FORGOTTEN, LEARNT
from risuskit.parts.spell import Spell
from risuskit.refusal import Refusal, Unknown
from risuskit.supplements import SpellKind
from risuskit.text.names import either, fold, tagged, tidy_name, untagged
from risuskit.text.report import Line, Report


def spell_kinds() -> dict[str, SpellKind]:
    return {name: kind for one in supplements.installed() for name, kind in one.spell_kinds.items()}


def spellbook(campaign: Campaign) -> list[Spell]:
    """A campaign's own spell takes the place of a stock one with its name."""
    lines = {name: split(line) for one in supplements.installed() for name, line in one.stock_spells.items()}
    stock = [Spell(0, name, words[0], tuple(words[1:])) for name, words in lines.items()]
    return list({fold(spell.name): spell for spell in (*stock, *campaign.all(Spell).values())}.values())


def _named(campaign: Campaign, typed: str) -> Spell:
    return pick(typed, [(spell.name, spell.id or spell.name, spell) for spell in spellbook(campaign)], "spell")


def _with_targets(options: Sequence[str], rename: Callable[[str], str]) -> list[str]:
    """The options, with each name that `--on` gives passed through `rename`."""
    words = [part for word in options for part in (word.split("=", 1) if word.startswith("--on=") else [word])]
    return [rename(word) if before == "--on" else word for before, word in zip(["", *words], words, strict=False)]


def _targets(campaign: Campaign, options: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """A name that nobody has yet is left to be looked up when the spell is cast."""
    targets = {}

    def look_up(typed: str) -> str:
        with suppress(Unknown):
            targets[untagged(typed)] = tuple(one.id for one in bearers_named(campaign, [typed]))
        return typed

    _with_targets(options, look_up)
    return targets


def _options(campaign: Campaign, spell: Spell) -> list[str]:
    """Each target is tagged with their id and, if alone, goes by the name that they have now."""

    def now(typed: str) -> str:
        ids = spell.targets.get(typed, ())
        named = [one.name for one in campaign.bearers() if ids == (one.id,)]
        return tagged(named[0] if named else typed, *ids) if ids else typed

    return _with_targets(spell.options, now)


def _casting(campaign: Campaign, spell: Spell, caster: str, more: Sequence[str]) -> Command:
    """A stock spell may be a command of its own, which takes no name."""
    kind = spell_kinds().get(spell.system)
    name = [] if kind is None else [spell.name if kind.name_is_argument else f"--name={spell.name}"]
    return read_command([kind.command if kind else spell.system, caster, *name, *_options(campaign, spell), *more])


class Learn(Action, tag="learn"):
    """Save a spell under a name: its kind, then the options that its command takes.

    The kinds are faith, affront, transmute, shapeshift, body, mind, divine, weave and hex.

    risus learn Fireball affront --range area --damage maim --affront 2
    risus learn Blessing faith --spend 2 --duration "1 day"
    """

    spell: Annotated[tuple[str, ...], arg("Its name, its kind, and its options.")] = ()

    raw = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if len(self.spell) < 2 or self.spell[1].lower() not in spell_kinds():
            raise Refusal(f"Give the spell's name, then its kind ({either(list(spell_kinds()))}), then its options.")
        name, system, options = tidy_name(self.spell[0]), self.spell[1].lower(), self.spell[2:]
        saved = campaign.all(Spell)
        limits.check(len(saved), limits.CHARACTERS, "spells in a campaign")
        id = next((old.id for old in saved.values() if fold(old.name) == fold(name)), None) or campaign.new_id()
        spell = Spell(
            id, name, system, tuple(map(untagged, options)), _targets(campaign, options), "--secret" in options
        )
        trial = _casting(campaign, spell, "someone", ["--on", "someone"])
        if isinstance(trial, Action):
            if trial.dice:
                raise Refusal("Dice belong to one casting, so they are not saved with a spell.")
            trial.check_design(campaign)
        campaign.put(spell)
        ask.tell(LEARNT, spell=name, system=system, about=id)


class Forget(Action, tag="forget"):
    """Take a spell out of the spellbook.

    risus forget Fireball
    """

    spell: Annotated[str, arg("Its name.", "spell", hint="")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        spell = _named(campaign, self.spell)
        if not spell.id:
            raise Refusal(f"{spell.name} comes with the rules. `learn` a spell of that name to replace it.")
        campaign.drop(spell)
        ask.tell(FORGOTTEN, spell=spell.name, about=spell.id)


class SpellView(Struct, frozen=True):
    id: int
    name: str
    system: str
    options: tuple[str, ...]
    stock: bool


class Spellbook(Query[list[SpellView]], tag="spellbook"):
    """List the spells that can be cast by name.

    risus spellbook
    """

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report[list[SpellView]]:
        spells = [replace(one, options=tuple(map(untagged, _options(campaign, one)))) for one in spellbook(campaign)]
        data = [SpellView(one.id, one.name, one.system, one.options, stock=not one.id) for one in spells]
        return Report(data, [Line("plain", f"{one.name}: {join([one.system, *one.options])}") for one in spells])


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
            raise Refusal(f"{spell.name} has no price. `odds counter`, `clash`, `command` and `ward` give its chances.")
        return read_command(["spell", spell.system, *_options(campaign, spell), *self.words[1:]])
