"""Keeping count, for the cards, of the harm that players have seen done to those whose numbers are hidden.

The count is made from what they were told. The sheet would also show pumps, spent Faith and secret blows.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from risuskit.campaign.journal import Hidden
from risuskit.campaign.state import Campaign
from risuskit.events import Event, Happened
from risuskit.events.fights import HEALED, SEEN_TO_LOSE, SEEN_WOUNDED
from risuskit.parts.character import SeenHarm
from risuskit.rules.character import Character
from risuskit.secrecy.events import filtered

_COUNTED = {kind.key for kind in (SEEN_TO_LOSE, SEEN_WOUNDED, HEALED)}


def count_seen_harm(campaign: Campaign, events: Sequence[Event], hidden: Hidden) -> None:
    """Brings each count up to date, after a command that was not secret."""
    counted = [one for one in events if isinstance(one, Happened) and one.what in _COUNTED]
    told = [one for one in filtered(counted, hidden) if isinstance(one, Happened)] if counted else []
    for change in campaign.changes(Character):
        if isinstance(after := change.after, Character) and after.seen_harm != SeenHarm():
            before = change.before
            left = _after_recovery(before, after) if isinstance(before, Character) else SeenHarm()
            if left != after.seen_harm:
                campaign.put(replace(after, seen_harm=left))
    for event in told:
        one = campaign.characters.get(event.who.id) if event.who else None
        if one and (harm := _after_telling(one, event)) != one.seen_harm:
            campaign.put(replace(one, seen_harm=harm))


def _after_telling(character: Character, event: Happened) -> SeenHarm:
    harm = character.seen_harm
    if event.what == SEEN_TO_LOSE.key:
        return replace(harm, dice=harm.dice + int(event.facts["dice"]))
    if event.what == SEEN_WOUNDED.key:
        return replace(harm, wounded=True)
    # A healing in the open also shows what was healed in secret.
    return SeenHarm(harm.dice if _dice_missing(character) else 0, harm.wounded and _is_wounded(character))


def _after_recovery(before: Character, after: Character) -> SeenHarm:
    harm, missing = after.seen_harm, _dice_missing(after)
    regained = max(0, _dice_missing(before) - missing)
    spare_dice_are_settled = before.stance.hanging_on and not after.stance.hanging_on
    is_whole = not missing and (regained or spare_dice_are_settled)
    has_mended = _is_wounded(before) and not _is_wounded(after)
    return SeenHarm(0 if is_whole else max(0, harm.dice - regained), harm.wounded and not has_mended)


def _dice_missing(character: Character) -> int:
    return sum(len(cliche.lost) for cliche in character.without_secret_effects().callings)


def _is_wounded(character: Character) -> bool:
    body, wizardry = character.body, character.wizardry
    has_lost_life = body is not None and body.life < body.full_life
    return has_lost_life or bool(wizardry.injuries or wizardry.down or (wizardry.spirit and wizardry.spirit.downs))
