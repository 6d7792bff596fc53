"""What follows from any command, whichever rule it came from."""

from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import tidy_teams
from risuskit.campaign.waiting import relieve
from risuskit.dice.ask import Ask
from risuskit.rules.character import Character
from risuskit.rules.procedures.ironsides.healing import take_stock


def aftermath(campaign: Campaign, ask: Ask) -> None:
    tidy_teams(campaign, ask)
    if not campaign.settings.ironsides:
        return
    unit = campaign.fight.unit if campaign.fight else None
    for change in campaign.changes():
        before = change.before if isinstance(change.before, Character) else None
        if isinstance(change.after, Character):
            campaign.put(take_stock(before, campaign.characters[change.after.id], unit))
        if before and not before.helpless and (not isinstance(change.after, Character) or change.after.helpless):
            relieve(campaign, before.id)
