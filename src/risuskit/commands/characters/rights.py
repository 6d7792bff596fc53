"""What a player may change on their own sheet, judged by what a command did, and the GM's yes to the rest."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from risuskit.campaign.building import allowance_for, changed_characters, stock_of
from risuskit.campaign.state import Campaign
from risuskit.commands.characters.gear import Hand
from risuskit.commands.parsing.declare import Action, arg
from risuskit.commands.parsing.names import all_named
from risuskit.dice.dealer import Dealer
from risuskit.events import Event, rollers_in
from risuskit.events.fights import NOT_WAITING
from risuskit.parts.body import Age
from risuskit.parts.character import texts_of
from risuskit.parts.gear import Item
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.counters import counters_of
from risuskit.rules.creation import is_plain, is_stocked, kind_of
from risuskit.rules.settings import Settings


def check_rights(campaign: Campaign, action: Action, events: Sequence[Event]) -> None:
    """Refuses a player's action, just run on this campaign, if it changed what is not theirs to change."""
    rolled = rollers_in(events)
    for before, after in changed_characters(campaign):
        if before and action.edits_sheet:
            _check_edit(before, after, campaign.settings, has_rolled=after.id in rolled)
        elif before and before.awaits_gm and _goods(before) != _goods(after):
            before.check_present()  # or they could hand on what has not been allowed
        elif before and before.hero and before.fresh and isinstance(action, Hand):
            stock = stock_of(campaign.settings)  # which they could take again and again
            if _kit(after, stock) < _kit(before, stock):
                raise Refusal(f"{before.name} can hand over kit from the armoury only after their first roll.")


def _kit(character: Character, stock: Sequence[Item]) -> int:
    return sum(is_stocked(item, stock) for item in character.gear)


def _goods(character: Character) -> object:
    return [(item.name, item.count) for item in character.gear], counters_of(character)


def _check_edit(before: Character, after: Character, settings: Settings, *, has_rolled: bool) -> None:
    stock, kept = stock_of(settings) if before.fresh else [], [kind_of(item) for item in before.gear]
    for item in after.gear:
        if kind_of(item) in kept:
            kept.remove(kind_of(item))
        elif not (is_plain(item) or is_stocked(item, stock)):
            raise Refusal(f"{item.name} is more than plain gear, so it is the GM's to give.")
    allowed = _reworded(before, after)
    if not before.fresh and allowed != after:
        raise Refusal(
            f"{before.name} is in play, so only their words, picture, plain gear and counters are yours to change."
            " The rest is for the GM."
        )
    if before.fresh and _rebuilt(allowed, after, has_rolled=has_rolled) != after:
        raise Refusal(
            "What the rules roll, and what is lost or won in play, is not a player's to set. That is for the GM."
        )
    old, new = (one.body.age.years if one.body and one.body.age else None for one in (before, after))
    if old is not None and new is not None and new < old and before.age_level:
        raise Refusal(f"{before.name} has made the Age checks up to {old}, so only the GM can make them younger.")


def _reworded(before: Character, after: Character) -> Character:
    """Returns `before` with those of the changes that a player may always make."""
    spells = tuple(one for one in before.effects if not one.disables or one in after.effects)  # gone with their gear
    allowed = replace(before, name=after.name, group=after.group, picture=after.picture, **texts_of(after))
    allowed = replace(allowed, gear=after.gear, effects=spells, counters=after.counters).refitted(before)
    return allowed.with_devotion(shillings=after.devotion.shillings)


def _rebuilt(allowed: Character, after: Character, *, has_rolled: bool) -> Character:
    """Returns `allowed` with those of the changes that a player may make until the first roll."""
    if _wear(allowed) == _wear(after):
        allowed = replace(allowed, cliches=after.cliches).with_stance(using=after.stance.using)
        allowed = allowed.with_wizardry(wards=after.wizardry.wards)
    allowed = replace(allowed, lucky_shots=after.lucky_shots, full_lucky_shots=after.full_lucky_shots)
    allowed = replace(allowed, quests=after.quests).with_devotion(marked=after.devotion.marked)
    allowed = allowed.with_wizardry(rank=after.wizardry.rank)
    if not (allowed.body and (body := after.body)):
        return allowed
    age = body.age if has_rolled or (body.age or Age()).level == allowed.age_level else allowed.body.age
    allowed = allowed.with_body(physical=body.physical, age=age)
    if has_rolled:  # as for an Age check
        allowed = allowed.with_body(life_dice=body.life_dice, life_dice_counted=body.life_dice_counted)
        return replace(allowed.with_body(life=body.life, full_life=body.full_life), dead=after.dead)
    return allowed


def _wear(character: Character) -> list[int]:
    """The dice that they have lost, the clichés whose tools are gone, and the fractures in their wards."""
    lost, unequipped = [len(one.lost) for one in character.cliches], [one.tools != "ready" for one in character.cliches]
    return [sum(lost), sum(unequipped), sum(ward.fractures for ward in character.wizardry.wards)]


class Approve(Action, tag="approve"):
    """Let a player's hero play as they stand, though they break the creation rules.

    risus approve Rudy
    """

    who: Annotated[tuple[str, ...], arg("Those who wait.", "side", hint="")]

    def run(self, campaign: Campaign, ask: Dealer) -> None:
        for character in all_named(campaign, self.who):
            if character.awaits_gm:
                campaign.put(replace(character, allowed=allowance_for(character, campaign.settings), awaits_gm=False))
            else:
                ask.tell(NOT_WAITING, character.who)
