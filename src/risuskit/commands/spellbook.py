"""The one spellbook that every kind of magic shares."""

from collections.abc import Sequence
from typing import Annotated

from risuskit import limits
from risuskit.campaign.state import Campaign
from risuskit.commands.affront import CastAffront
from risuskit.commands.casting_call.casting import Cast
from risuskit.commands.catalogue import read_command
from risuskit.commands.declare import Action, Command, Query, Shorthand, arg
from risuskit.commands.lines import join, split
from risuskit.dice.dealer import Dealer
from risuskit.refusal import Refusal
from risuskit.rules.spellbook import Spell
from risuskit.text.names import either, fold, match, tidy_name
from risuskit.text.report import Line, Report

SYSTEMS = ("faith", "affront", "transmute", "shapeshift", "body", "mind", "divine", "weave", "hex")

_STOCK = {
    "Light": "affront --range ranged --time scene --transformation 1 --concentration --difficulty 5",
    "Summon Familiar": "affront --time day --summon 2 --concentration --component --difficulty 8 --affront 2",
    "Malqû Ritual": "malqu",
    "Shadow Daimon": "daimon",
    "Banishing Ritual": "banish",
    "9th Sigil": "chant",
}
"""The spells that the texts print. Affront's two keep their printed difficulty, which their aspects do not add up to."""


def spellbook(campaign: Campaign) -> list[Spell]:
    """A campaign's own spell takes the place of a stock one with its name."""
    stock = [Spell(0, name, line.split()[0], tuple(split(line)[1:])) for name, line in _STOCK.items()]
    return list({fold(spell.name): spell for spell in (*stock, *campaign.all(Spell).values())}.values())


def _named(campaign: Campaign, typed: str) -> Spell:
    return match(typed, [(spell.name, spell) for spell in spellbook(campaign)], "spell")


def _casting(spell: Spell, caster: str, more: Sequence[str]) -> Command:
    if spell.system == "faith":
        return read_command(["invoke", caster, spell.name, *spell.options, *more])
    name = [f"--name={spell.name}"] if spell.system in SYSTEMS else []
    return read_command([spell.system, caster, *name, *spell.options, *more])


class Learn(Action, tag="learn"):
    """Save a spell under a name: its kind, then the options that its command takes.

    The kinds are faith, affront, transmute, shapeshift, body, mind, divine, weave and hex.

    risus learn Fireball affront --range area --damage maim --affront 2
    risus learn Blessing faith --spend 2 --duration "1 day"
    """

    spell: Annotated[tuple[str, ...], arg("Its name, its kind, and its options.")] = ()

    raw = True

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        if len(self.spell) < 2 or self.spell[1].lower() not in SYSTEMS:
            raise Refusal(f"Give the spell's name, then its kind ({either(SYSTEMS)}), then its options.")
        name, system, options = tidy_name(self.spell[0]), self.spell[1].lower(), self.spell[2:]
        saved = campaign.all(Spell)
        limits.check(len(saved), limits.CHARACTERS, "spells in a campaign")
        id = next((old.id for old in saved.values() if fold(old.name) == fold(name)), None) or campaign.new_id()
        spell = Spell(id, name, system, options)
        trial = _casting(spell, "someone", ["--on", "someone"])
        if isinstance(trial, Action) and trial.dice:
            raise Refusal("Dice belong to one casting, so they are not saved with a spell.")
        if isinstance(trial, CastAffront):
            trial.design.check(campaign)
        elif isinstance(trial, Cast):
            trial.design.factors(campaign.settings)
        campaign.put(spell)
        ask.tell("learnt", spell=name, system=system)


class Forget(Action, tag="forget"):
    """Take a spell out of the spellbook.

    risus forget Fireball
    """

    spell: Annotated[str, arg("Its name.", "spell")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        spell = _named(campaign, self.spell)
        if not spell.id:
            raise Refusal(f"{spell.name} comes with the rules. `learn` a spell of that name to replace it.")
        campaign.drop(spell)
        ask.tell("forgotten", spell=spell.name)


class Spellbook(Query, tag="spellbook"):
    """List the spells that can be cast by name.

    risus spellbook
    """

    needs_campaign = False

    def answer(self, campaign: Campaign) -> Report:
        spells = spellbook(campaign)
        data = [{"name": one.name, "system": one.system, "options": one.options, "stock": not one.id} for one in spells]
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
        return _casting(_named(campaign, self.words[1]), self.words[0], self.words[2:])


class PriceByName(Shorthand, tag="spell book"):
    """Price a spell from the spellbook. For one of Faith, the caster or the Faith follows its name.

    risus spell book Light --caster 3d6
    """

    words: Annotated[tuple[str, ...], arg("The spell, and any options.", "spell")] = ()

    needs_campaign = False

    def expand(self, campaign: Campaign) -> Command:
        spell = _named(campaign, self.words[0] if self.words else "")
        if spell.system not in SYSTEMS[:-1]:
            raise Refusal(f"{spell.name} has no price. `odds counter`, `clash`, `command` and `ward` give its chances.")
        return read_command(["spell", spell.system, *spell.options, *self.words[1:]])
