"""The course of a fight: its start, its rounds and its end."""

from msgspec.structs import replace

from risuskit.campaign.entities import Fight
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import team_of
from risuskit.dice.ask import Ask
from risuskit.rules.character import Character
from risuskit.rules.cliche import Contest
from risuskit.rules.combat.exchange import exchange
from risuskit.rules.combat.side import Side
from risuskit.rules.core.rolls import LENT_DICE
from risuskit.rules.core.stance import Stance
from risuskit.rules.core.teams import Team


def open_fight(campaign: Campaign, ask: Ask, contest: Contest | None = None, *, lend: bool = False) -> Fight:
    """The fight under way, or a new one."""
    fight = campaign.fight or Fight()
    if contest and contest != fight.contest:
        fight = replace(fight, contest=contest)
    if lend and not fight.lent:
        fight = replace(fight, lent=True)
        ask.tell("dice-lent", dice=LENT_DICE)
        campaign.put(*[member.with_stance(lent=LENT_DICE) for member in fighters(campaign) if not member.out])
    campaign.put(fight)
    return fight


def fighters(campaign: Campaign) -> list[Character]:
    return [character for character in campaign.characters.values() if character.stance.using is not None]


def arrived(character: Character, fight: Fight) -> Character:
    """Someone who joins late is lent the same dice as the rest."""
    return character.with_stance(lent=LENT_DICE) if fight.lent and character.stance.using is None else character


def fight_exchange(campaign: Campaign, ask: Ask, fight: Fight, attackers: Side, defenders: Side) -> None:
    campaign.put(replace(fight, attacked=fight.attacked + tuple(member.id for member in attackers.standing)))
    for side in exchange(ask, campaign.settings, fight.contest, attackers, defenders):
        campaign.put(*side.members)
        if team := team_of(campaign, side.members[0]):
            if side.members[0].out:
                campaign.drop(team)
            else:
                campaign.put(replace(team, vengeance=side.vengeance))


def end_round(campaign: Campaign, ask: Ask, fight: Fight) -> None:
    campaign.put(replace(fight, round=fight.round + 1, attacked=()))
    ask.tell("round", round=fight.round + 1)


def end_fight(campaign: Campaign, ask: Ask) -> None:
    """Lost dice stay lost, but nobody is out any longer, and teams part for free."""
    if fight := campaign.fight:
        ask.tell("fight-ends", rounds=fight.round)
        campaign.drop(fight, *campaign.all(Team).values())
    calm = Stance()
    campaign.put(*[replace(old, stance=calm) for old in campaign.characters.values() if old.stance != calm])
