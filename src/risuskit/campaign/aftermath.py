"""What follows from any command, whichever rule it came from, and keeping what is hidden hidden after it."""

from msgspec.structs import replace

from risuskit.campaign.entities import Change, Entity, Fight, Note, Tombstone
from risuskit.campaign.expansion import check_growth
from risuskit.campaign.hooks import adapted, changed, hooks_of
from risuskit.campaign.roster import HelperIndex, has_vanished, keep_sides_of_masterless, remove, unhelped
from risuskit.campaign.sites import spread_site_effects
from risuskit.campaign.slow_contests import end_decided_contests
from risuskit.campaign.standing import fall_out
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import tidy_teams
from risuskit.dice.ask import Ask
from risuskit.events.magic import VANISHES
from risuskit.parts.effects import Effect
from risuskit.parts.sites import Site
from risuskit.parts.spell import Spell
from risuskit.rules.character import Character
from risuskit.rules.effects import exorcised
from risuskit.rules.settings import Settings


def aftermath(campaign: Campaign, ask: Ask) -> None:
    spread_site_effects(campaign, ask)
    check_growth(campaign.changes())
    fall_out(campaign)
    tidy_teams(campaign, ask)
    if any(change.after for change in campaign.changes(Settings)):
        campaign.put(*[adapted(one, campaign.settings) for one in campaign.characters.values()])
    helped = HelperIndex(campaign)
    for change in campaign.changes(Character):
        before = change.before if isinstance(change.before, Character) else None
        if isinstance(change.after, Character):
            _follow_up(campaign, ask, before, campaign.characters[change.after.id])
        if before and not before.helpless:
            after = campaign.characters.get(before.id)
            if after is None or after.helpless:
                campaign.put(*[unhelped(one, before.id) for one in helped.by(before.id)])
    keep_sides_of_masterless(campaign)
    end_decided_contests(campaign, ask)
    screen_fight(campaign)
    bury(campaign)


def _follow_up(campaign: Campaign, ask: Ask, before: Character | None, character: Character) -> None:
    if has_vanished(before, character):
        ask.tell(VANISHES, character.who)
        remove(campaign, character)
        return
    character = adapted(exorcised(ask, character), campaign.settings)
    for hooks in (each := hooks_of(character)):
        hooks.warn(ask, before, character)
    campaign.put(changed(before, character, campaign.fight) if each else character)


def effects_of(entity: Entity | None) -> tuple[Effect, ...]:
    """Returns the effects that an entity bears, and those that it has in bottles."""
    if not isinstance(entity, Character):
        return entity.effects if isinstance(entity, Site) else ()
    potions = entity.devotion.potions
    return (*entity.effects, *[potion.effect for potion in potions]) if potions else entity.effects


def bury(campaign: Campaign) -> None:
    for change in campaign.changes():
        if change.after is None and (tombstone := _tombstone_of(change.latest)):
            campaign.put(tombstone)
        if ended := secret_effects_ended(change):
            campaign.put(*map(Tombstone, ended))


def secret_effects_ended(change: Change) -> list[int]:
    """The ids of the secret effects that an entity bore before a change, and no longer does."""
    if not (had := effects_of(change.before)):
        return []
    staying = {effect.id for effect in effects_of(change.after)}
    return [one.id for one in had if one.secret and one.id not in staying]


def _tombstone_of(gone: Entity) -> Tombstone | None:
    if isinstance(gone, Note) or (isinstance(gone, Character | Site | Spell) and gone.secret):
        return Tombstone(gone.id)
    if isinstance(gone, Character) and gone.shown is False:
        return Tombstone(gone.id, "numbers")
    return Tombstone(gone.id, "nothing") if isinstance(gone, Character) and gone.hero else None


def screen_fight(campaign: Campaign) -> None:
    """Keeps a fight that begins among hidden characters secret until someone else is in it."""
    fight = campaign.fight
    if fight is None:
        return
    if fight.secret or any(not change.before for change in campaign.changes(Fight)):
        fighters = [
            one for one in campaign.characters.values() if one.stance.using is not None or one.id in fight.exerted
        ]
        if fighters:
            campaign.put(replace(fight, secret=all(map(campaign.is_hidden, fighters))))
