"""Keeping what is hidden hidden, whatever a command has done."""

from collections.abc import Iterator

from msgspec.structs import replace

from risuskit.campaign.entities import Change, Entity, Fight, Note, Tombstone
from risuskit.campaign.state import Campaign
from risuskit.parts.effects import Effect
from risuskit.parts.sites import Site
from risuskit.parts.spell import Spell
from risuskit.rules.character import Character


def effects_of(entity: Entity | None) -> tuple[Effect, ...]:
    """Returns the effects that an entity bears, and those that it has in bottles."""
    if isinstance(entity, Character) and entity.devotion.potions:
        return (*entity.effects, *[potion.effect for potion in entity.devotion.potions])
    return entity.effects if isinstance(entity, Character | Site) else ()


def bury(campaign: Campaign) -> None:
    campaign.put(*[one for change in campaign.changes() for one in _to_bury(change)])


def _to_bury(change: Change) -> Iterator[Tombstone]:
    gone = None if change.after else change.before
    if isinstance(gone, Note) or (isinstance(gone, Character | Site | Spell) and gone.secret):
        yield Tombstone(gone.id)
    elif isinstance(gone, Character) and gone.shown is False:
        yield Tombstone(gone.id, "numbers")
    elif isinstance(gone, Character) and gone.hero:
        yield Tombstone(gone.id, "nothing")
    staying = {effect.id for effect in effects_of(change.after)}
    yield from (Tombstone(one.id) for one in effects_of(change.before) if one.secret and one.id not in staying)


def screen_fight(campaign: Campaign) -> None:
    """Keeps a fight that begins among hidden characters secret until someone else is in it."""
    fight = campaign.fight
    if fight is None:
        return
    is_new = any(isinstance(change.after, Fight) and not change.before for change in campaign.changes())
    if is_new or fight.secret:
        fighters = [
            one for one in campaign.characters.values() if one.stance.using is not None or one.id in fight.exerted
        ]
        if fighters:
            campaign.put(replace(fight, secret=all(map(campaign.is_hidden, fighters))))
