"""What follows from any command, whichever rule it came from."""

from risuskit.campaign.expansion import check_growth
from risuskit.campaign.hiding import bury, screen_fight
from risuskit.campaign.roster import Helped, has_vanished, remove, unhelped
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import tidy_teams
from risuskit.dice.ask import Ask
from risuskit.rules.character import Character
from risuskit.rules.procedures.faith.faiths import faiths_of, warn_of_faiths, with_faiths_marked
from risuskit.rules.procedures.ironsides.healing import take_stock
from risuskit.rules.settings import Settings


def aftermath(campaign: Campaign, ask: Ask) -> None:
    check_growth(campaign.changes())
    tidy_teams(campaign, ask)
    if any(isinstance(change.after, Settings) for change in campaign.changes()):
        campaign.put(*[with_faiths_marked(one, campaign.settings) for one in campaign.characters.values()])
    helped = Helped(campaign)
    for change in campaign.changes():
        before = change.before if isinstance(change.before, Character) else None
        if isinstance(change.after, Character):
            _follow_up(campaign, ask, before, campaign.characters[change.after.id])
        if before and not before.helpless:
            after = campaign.characters.get(before.id)
            if after is None or after.helpless:
                campaign.put(*[unhelped(one, before.id) for one in helped.by(before.id)])
    screen_fight(campaign)
    bury(campaign)


def _follow_up(campaign: Campaign, ask: Ask, before: Character | None, character: Character) -> None:
    if has_vanished(before, character):
        ask.tell("vanishes", character.who)
        remove(campaign, character)
        return
    if campaign.settings.faith:
        character = with_faiths_marked(character, campaign.settings)
        if before is None or _ratings(before) != _ratings(character):
            warn_of_faiths(ask, character)
    campaign.put(take_stock(before, character, campaign.fight.unit if campaign.fight else None))


def _ratings(character: Character) -> list[str]:
    return [cliche.rating for cliche in faiths_of(character)]
