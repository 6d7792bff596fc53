"""The time before a character's first roll, and a player's hero who waits for the GM's yes."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from risuskit.campaign.hooks import all_hooks, hooks_of
from risuskit.campaign.state import Campaign
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.events import Event, Happened, Rolled
from risuskit.parts.gear import Item
from risuskit.rules.character import Character
from risuskit.rules.creation import Fault, creation_faults, excesses
from risuskit.rules.settings import Settings


def stock_of(settings: Settings) -> list[Item]:
    """The weapons and armour that a new hero may take by name."""
    return [item for hooks in all_hooks() for item in hooks.gear] if settings.ironsides else []


def warnings_of(character: Character, settings: Settings) -> list[Happened]:
    """What anyone who adds them is told of the creation rules."""
    return [fault.event for fault in creation_faults(character, settings, stock_of(settings))]


def _faults(character: Character, settings: Settings) -> list[Fault]:
    stock = stock_of(settings)
    return [*creation_faults(character, settings, stock), *excesses(character, stock)]


def objections(character: Character, settings: Settings) -> list[Fault]:
    """The ways in which they break the creation rules by more than the GM has allowed."""
    allowed = dict(character.allowed)
    return [fault for fault in _faults(character, settings) if fault.size > allowed.get(fault.key, 0)]


def allowance_for(character: Character, settings: Settings) -> tuple[tuple[str, int], ...]:
    """What allows all that is on their sheet, besides whatever was allowed before."""
    return tuple((Counter(dict(character.allowed)) | _sizes(character, settings)).items())


def changed_characters(campaign: Campaign) -> list[tuple[Character | None, Character]]:
    return [
        (change.before if isinstance(change.before, Character) else None, change.after)
        for change in campaign.changes(Character)
        if isinstance(change.after, Character)
    ]


def rebuild(campaign: Campaign, ask: Ask) -> None:
    """Brings what creation rolls into line with an edited sheet, for those who have yet to roll."""
    for before, character in changed_characters(campaign):
        if before and character.fresh:
            for hooks in hooks_of(character):
                character = hooks.rebuilt(ask, character)
            campaign.put(character)


def review_waits(campaign: Campaign, ask: Dealer, *, by_a_player: bool) -> None:
    """Begins the wait of a hero whom a player has just built or edited amiss, and ends that of one who is mended."""
    if not campaign.changes():
        return
    settings, pairs = campaign.settings, changed_characters(campaign)
    for before, after in pairs:
        if by_a_player and (before is None or after.fresh or after.awaits_gm):
            if before and not before.awaits_gm:
                after = replace(after, allowed=allowance_for(before, settings))
            faults = objections(after, settings)
            ask.events += [fault.event for fault in faults if fault.event not in ask.events]
            campaign.put(replace(after, awaits_gm=after.awaits_gm or bool(faults)))
        elif before and (after.awaits_gm or (after.fresh and after.allowed)):
            # What the GM adds is not held against them, and what the GM takes away is no longer allowed.
            old, new, allowed = _sizes(before, settings), _sizes(after, settings), Counter(dict(after.allowed))
            for key in (old - new) + (new - old):
                allowed[key] = min(new[key], allowed[key] + max(0, new[key] - old[key]))
            campaign.put(replace(after, allowed=tuple((+allowed).items())))
    pairs = changed_characters(campaign) if by_a_player else pairs
    if campaign.changes(Settings) or any(new.awaits_gm or (old and old.awaits_gm) for old, new in pairs):
        _settle_waits(campaign, _newcomers(campaign))


def _newcomers(campaign: Campaign) -> set[int]:
    return {after.id for before, after in changed_characters(campaign) if not before}


def _sizes(character: Character, settings: Settings) -> Counter[str]:
    return Counter({fault.key: fault.size for fault in _faults(character, settings)})


def _settle_waits(campaign: Campaign, newcomers: Collection[int]) -> None:
    """A sidekick is paid for out of their owner's dice, so they arrive waiting if the owner does."""
    for one in list(campaign.characters.values()):
        owner = campaign.characters.get(one.sidekick_of or 0)
        if one.awaits_gm or (owner and one.id in newcomers):
            waits = (owner is not None and owner.awaits_gm) or (one.awaits_gm and objections(one, campaign.settings))
            campaign.put(replace(one, awaits_gm=bool(waits) and (one.hero or one.id in newcomers)))


def note_first_rolls(campaign: Campaign, events: Sequence[Event], unseen: frozenset[int], *, secret: bool) -> None:
    """Ends the building of whoever has just rolled or spent dice, unless that would tell a player of a secret roll."""
    rolls = [(one.who.id, not unseen.isdisjoint(one.about)) for one in events if isinstance(one, Rolled) and one.who]
    fresh = [(before, after) for before, after in changed_characters(campaign) if after.fresh]
    new, rollers = {after.id for before, after in fresh if not before}, dict(rolls)
    spent = [after.id for before, after in fresh if before and _used(after) - _used(before)]
    for id, is_hidden in rolls + [(id, False) for id in spent if id not in rollers]:
        one = campaign.characters.get(id)
        if one and one.fresh and not (one.awaits_gm or id in new or (one.hero and (secret or is_hidden))):
            campaign.put(replace(one, first_roll="made"))


def _used(character: Character) -> set[int]:
    return {cliche.id for cliche in character.cliches if cliche.used}
