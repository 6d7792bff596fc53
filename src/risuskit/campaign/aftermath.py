"""What follows from any command, whichever rule it came from."""

from risuskit.campaign.crowds import spread_site_effects
from risuskit.campaign.expansion import check_growth
from risuskit.campaign.hiding import bury, screen_fight
from risuskit.campaign.hooks import adapted, changed, hooks_of
from risuskit.campaign.roster import HelperIndex, has_vanished, keep_sides_of_masterless, remove, unhelped
from risuskit.campaign.slow_contests import end_decided_contests
from risuskit.campaign.standing import fall_out
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import tidy_teams
from risuskit.dice.ask import Ask
from risuskit.events.magic import VANISHES
from risuskit.rules.character import Character
from risuskit.rules.effects import exorcised
from risuskit.rules.settings import Settings


def aftermath(campaign: Campaign, ask: Ask) -> None:
    spread_site_effects(campaign, ask)
    check_growth(campaign.changes())
    fall_out(campaign)
    tidy_teams(campaign, ask)
    if any(isinstance(change.after, Settings) for change in campaign.changes()):
        campaign.put(*[adapted(one, campaign.settings) for one in campaign.characters.values()])
    helped = HelperIndex(campaign)
    for change in campaign.changes():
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
    for hooks in hooks_of(character):
        hooks.warn(ask, before, character)
    campaign.put(changed(before, character, campaign.fight))
