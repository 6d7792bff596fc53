"""Saving spells and forgetting them: any spell for the GM, and their heroes' own for players."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated, Self

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.seats import Seat
from risuskit.campaign.state import Campaign
from risuskit.commands.magic.spell_cliches import CASTERS, cliche_params, their_cliche
from risuskit.commands.magic.spell_options import taken_out, without_circumstances
from risuskit.commands.magic.spellbook import recipe_of, spell_kinds, spell_named, trial_casting
from risuskit.commands.parsing.access import check_options
from risuskit.commands.parsing.declare import Action, Opt, arg, params_of
from risuskit.commands.parsing.meanings import pick
from risuskit.commands.parsing.names import all_named, bearers_named, one_character
from risuskit.commands.parsing.parser import values_of
from risuskit.dice.dealer import Dealer
from risuskit.events.magic import FORGOTTEN, LEARNT, OWN_FORGOTTEN, OWN_LEARNT
from risuskit.parts.spell import SavedCliche, Spell
from risuskit.readers.names import either, fold, tagged, tidy_name, untagged
from risuskit.refusal import Refusal, Remedy, Unknown
from risuskit.rules.character import Character


def _targets(campaign: Campaign, options: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """Returns the ids behind each target's name. One that nobody has yet is looked up when the spell is cast."""
    targets = {}
    for typed in taken_out(options, "--on")[0]:
        with suppress(Unknown):
            targets[untagged(typed)] = tuple(one.id for one in bearers_named(campaign, [typed]))
    return targets


def _cliches(campaign: Campaign, spell: Spell) -> Iterator[SavedCliche]:
    """Yields the cliché that each option means for everyone who might cast the spell, or be its target."""
    for option in [one.name for one in cliche_params(type(trial_casting(campaign, spell)))]:
        for name in taken_out(spell.options, f"--{option}")[0][-1:]:
            only = spell.known_by if option == CASTERS else ()
            for one in campaign.characters.values():
                if (one.id in only or not only) and (cliche := their_cliche(one, option, name)):
                    yield SavedCliche(option, one.id, cliche.id)


class Learn(Action, tag="learn"):
    """Save a spell under a name: its kind, then the options that its command takes.

    The kinds are faith, affront, transmute, shapeshift, body, mind, divine, weave and hex. A casting's circumstances,
    such as its dice, a pump or being distracted, are not saved. With --known-by it is offered only to those characters,
    and only their players see it. With --own it is one hero's, and their player may change it, as with any that a
    player saves. With --was it takes the place of a spell that had another name.

    risus learn Fireball affront --range area --damage maim --affront 2
    risus learn Blessing faith --spend 2 --duration "1 day" --known-by Laslo
    """

    spell: Annotated[tuple[str, ...], arg("Its name, its kind, and its options.")] = ()

    raw = True
    may_be_idle = True
    player = "spell"

    def is_nobodys(self, campaign: Campaign) -> bool:
        return True

    def from_player(self, seat: Seat, seen: Campaign) -> Self:
        knowers, options = taken_out(self.spell[2:], "--known-by")
        owners, options = taken_out(options, "--own")
        heroes = all_named(seen, [*knowers, *owners]) or [
            one for one in seen.characters.values() if one.id in seat.characters
        ]
        if len(heroes) != 1:
            raise Refusal("Name the one character of yours whose spell it is, with --own.")
        self._heading()
        return replace(self, spell=(*self.spell[:2], f"--own={tagged(heroes[0].name, heroes[0].id)}", *options))

    def check_player(self, seat: Seat, seen: Campaign) -> None:
        spell, _, _ = self._draft(seen)
        if spell.owner not in seat.characters or spell.known_by != (spell.owner,):
            raise Refusal("You can save a spell only for a character of your own.")
        if any(fold(one.name) == fold(spell.name) and not one.owner for one in seen.all(Spell).values()):
            raise Refusal(f"{spell.name} is the GM's spell. Give yours another name.")
        check_options(seat, trial_casting(seen, spell))

    def _heading(self) -> tuple[str, str]:
        if len(self.spell) < 2 or self.spell[1].lower() not in spell_kinds():
            raise Refusal(f"Give the spell's name, then its kind ({either(list(spell_kinds()))}), then its options.")
        return tidy_name(self.spell[0]), self.spell[1].lower()

    def _draft(self, campaign: Campaign) -> tuple[Spell, list[str], str]:
        """The spell as yet without an id, its options with their tags, and the name that it had."""
        name, system = self._heading()
        knowers, options = taken_out(self.spell[2:], "--known-by")
        owners, options = taken_out(options, "--own")
        were, options = taken_out(options, "--was")
        owner = one_character(campaign, owners[-1]).id if owners else None
        known_by = sorted([one.id for one in all_named(campaign, [*knowers, *owners])], key=campaign.rank)
        words = tuple(map(untagged, options))
        spell = Spell(0, name, system, words, {}, "--secret" in words, tuple(known_by), owner=owner)
        return spell, options, were[-1] if were else ""

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        spell, options, was = self._draft(campaign)
        limits.check(len(campaign.all(Spell)), limits.CHARACTERS, "spells in a campaign")
        trial = trial_casting(campaign, spell)
        if isinstance(trial, Action):
            trial.check_design(campaign)
        kept = without_circumstances(spell.options, params_of(type(trial)))
        unsaved = ", ".join(_circumstances(campaign, spell)) or None
        spell = replace(spell, options=tuple(kept), targets=_targets(campaign, options))
        spell = replace(spell, cliches=tuple(_cliches(campaign, spell)))
        old = _replaced(campaign, spell, was)
        spell = _succeeding(campaign, spell, old) if old else replace(spell, id=campaign.new_id())
        campaign.put(spell)
        if owner := _told_owner(campaign, spell):
            ask.tell(OWN_LEARNT, owner.who, spell=spell.name, unsaved=unsaved)
        else:
            ask.tell(LEARNT, spell=spell.name, system=spell.system, unsaved=unsaved, about=spell.id)


def _told_owner(campaign: Campaign, spell: Spell) -> Character | None:
    """The hero whose player hears of a change to the spell."""
    return campaign.characters.get(spell.owner) if spell.owner and not spell.secret else None


def _circumstances(campaign: Campaign, spell: Spell) -> list[str]:
    """The names of the options that were given and will not be saved. Any that is wrong in itself is refused."""
    whole, kept = (values_of(trial_casting(campaign, spell, whole=whole)) for whole in (True, False))
    return [name.replace("-", " ") for name in whole if whole[name] != kept[name]]


def _replaced(campaign: Campaign, spell: Spell, was: str) -> Spell | None:
    """The spell whose place it takes. A hero's own replaces only another of theirs, and gives way only to one that they know."""
    saved = [one for one in campaign.all(Spell).values() if spell.owner in (None, one.owner)]
    namesakes = [one for one in saved if fold(one.name) == fold(spell.name) and one.owner in (None, *spell.known_by)]
    old = min(namesakes, key=lambda one: bool(one.owner), default=None)
    if not was:
        return old
    if spell.owner:
        renamed = pick(was, [(one.name, one.id, one) for one in saved], "spell of their own")
    elif not (renamed := spell_named(campaign, was)).id:
        return old
    if old and renamed not in namesakes:
        campaign.drop(old)
    return renamed


def _succeeding(campaign: Campaign, spell: Spell, old: Spell) -> Spell:
    """The spell with the old one's id, and with whatever of the old one it does not mean to change."""
    spell = replace(spell, id=old.id)
    if spell.known_by == tuple(id for id in old.known_by if id in campaign.characters):
        # A spell does not become anyone's because those who knew it are gone.
        spell = replace(spell, known_by=old.known_by, owner=spell.owner or old.owner)
    if (old.system, recipe_of(campaign, old)) == (spell.system, recipe_of(campaign, spell)):
        cliches = tuple({(one.option, one.whose): one for one in (*old.cliches, *spell.cliches)}.values())
        spell = replace(spell, options=old.options, targets=old.targets, cliches=cliches)
    return spell


class Forget(Action, tag="forget"):
    """Take a spell out of the spellbook. A player may forget their own.

    risus forget Fireball
    """

    spell: Annotated[str, arg("Its name.", "spell", hint="")]
    own: Annotated[str, Opt("The hero whose it is, if several have one of that name.", "character")] = ""

    player = "spell"

    def is_nobodys(self, campaign: Campaign) -> bool:
        return True

    def from_player(self, seat: Seat, seen: Campaign) -> Self:
        spell = spell_named(seen, self.spell, [one_character(seen, self.own).id] if self.own else seat.characters)
        return replace(self, spell=tagged(spell.name, spell.id)) if spell.id else self

    def check_player(self, seat: Seat, seen: Campaign) -> None:
        if (spell := spell_named(seen, self.spell)).owner not in seat.characters:
            raise Refusal(f"{spell.name} is not a spell of your own.")

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        owners = [one_character(campaign, self.own).id] if self.own else []
        spell = spell_named(campaign, self.spell, owners)
        is_shared = sum(fold(one.name) == fold(spell.name) for one in campaign.all(Spell).values()) > 1
        is_a_guess = spell.owner and is_shared and untagged(self.spell) == self.spell
        if (owners or is_a_guess) and spell.owner not in owners:
            raise Refusal(f"Name a hero who has a {spell.name} of their own, with --own.")
        if not spell.id:
            raise Refusal(
                f"{spell.name} comes with the rules.", Remedy("{} a spell of that name to replace it.", "learn")
            )
        campaign.drop(spell)
        if owner := _told_owner(campaign, spell):
            ask.tell(OWN_FORGOTTEN, owner.who, spell=spell.name)
        else:
            ask.tell(FORGOTTEN, spell=spell.name, about=spell.id)
