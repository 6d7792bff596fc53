"""What follows from any command, whichever rule it came from."""

from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import tidy_teams
from risuskit.dice.ask import Ask


def aftermath(campaign: Campaign, ask: Ask) -> None:
    tidy_teams(campaign, ask)
