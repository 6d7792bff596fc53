"""The course of a fight: its start, its rounds and its end."""

from msgspec.structs import replace

from risuskit.campaign.entities import Fight
from risuskit.campaign.hooks import exerted, hooks_in, hooks_of
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import team_of, tidy_teams
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import DICE_LENT, FIGHT_ENDS, ROUND_BEGINS, TEAM_PARTS
from risuskit.parts.cliche import Contest
from risuskit.parts.stance import Stance
from risuskit.rules.character import Character
from risuskit.rules.combat.exchange import exchange
from risuskit.rules.combat.side import Side
from risuskit.rules.core.rolls import LENT_DICE
from risuskit.rules.core.teams import Team


def open_fight(
    campaign: Campaign, ask: Ask, contest: Contest | None = None, *, lend: bool = False, unit: int | None = None
) -> Fight:
    """The fight under way, or a new one."""
    fight = campaign.fight or Fight()
    if contest and contest != fight.contest:
        fight = replace(fight, contest=contest)
    if unit:
        fight = replace(fight, unit=unit)
    if lend and not fight.lent:
        fight = replace(fight, lent=True)
        ask.tell(DICE_LENT, dice=LENT_DICE)
        campaign.put(*[member.with_stance(lent=LENT_DICE) for member in fighters(campaign) if not member.out])
    campaign.put(fight)
    return fight


def fighters(campaign: Campaign) -> list[Character]:
    return [character for character in campaign.characters.values() if character.stance.using is not None]


def arrived(character: Character, fight: Fight) -> Character:
    """Someone who joins late is lent the same dice as the rest."""
    return character.with_stance(lent=LENT_DICE) if fight.lent and character.stance.using is None else character


def fight_exchange(campaign: Campaign, ask: Ask, fight: Fight, attackers: Side, defenders: Side) -> None:
    ids = [tuple([member.id for member in side.standing]) for side in (attackers, defenders)]
    exerted_too = [id for id in ids[0] + ids[1] if id not in fight.exerted]
    campaign.put(replace(fight, attacked=fight.attacked + ids[0], exerted=(*fight.exerted, *exerted_too)))
    for side, foes in zip(
        exchange(ask, campaign.settings, fight.contest, attackers, defenders), ids[::-1], strict=True
    ):
        campaign.put(*[_met(exerted(member, fight.contest), foes) for member in side.members])
        if team := team_of(campaign, side.members[0]):
            if side.members[0].out:
                campaign.drop(team)
            else:
                campaign.put(replace(team, vengeance=side.vengeance))


def _met(character: Character, foes: tuple[int, ...]) -> Character:
    new = [id for id in foes if id not in character.stance.foes]
    return character.with_stance(foes=(*character.stance.foes, *new)) if new else character


def in_contest(campaign: Campaign, character: Character, besides: int | None = None) -> bool:
    """They and someone that they have exchanged with both still stand."""
    foes = [campaign.characters.get(id) for id in character.stance.foes if id != besides]
    return not character.out and any(foe and not foe.out for foe in foes)


def contest_with_another(campaign: Campaign, target: Character, outsider: Character) -> bool:
    return in_contest(campaign, target, besides=outsider.id)


def take_turn(campaign: Campaign, ask: Dealer, actor: int) -> None:
    """Someone acts against another outside an exchange. In a fight, their second such act begins a new round."""
    if campaign.fight and actor in campaign.fight.attacked:
        with ask.aside():
            end_round(campaign, ask, campaign.fight)
    if fight := campaign.fight:
        campaign.put(replace(fight, attacked=(*fight.attacked, actor), exerted=(*fight.exerted, actor)))


def end_round(campaign: Campaign, ask: Ask, fight: Fight) -> None:
    for hooks in hooks_in(campaign):
        hooks.before_round_ends(campaign, ask, fight)
    for character in list(campaign.characters.values()):
        after = character.with_stance(drained=False) if character.stance.drained else character
        for hooks in hooks_of(character):
            after = hooks.round_ends(ask, after, fight)
        if after is not character:
            campaign.put(after)
    tidy_teams(campaign, ask)
    campaign.put(replace(campaign.fight or fight, round=fight.round + 1, attacked=(), exerted=(), spells=()))
    ask.tell(ROUND_BEGINS, round=fight.round + 1)


def end_fight(campaign: Campaign, ask: Ask, result: str = "") -> None:
    """Lost dice stay lost, but nobody is out any longer, and teams that have no name of their own part for free."""
    if fight := campaign.fight:
        ask.tell(FIGHT_ENDS, rounds=fight.round)
        for hooks in hooks_in(campaign):
            hooks.before_fight_ends(ask, fight)
        fought = {character.id for character in fighters(campaign)}
        parting = [team for team in campaign.all(Team).values() if not team.standing and fought & set(team.members)]
        for team in parting:
            ask.tell(TEAM_PARTS, team=team.name, about=team.id)
        campaign.put(*[replace(team, vengeance=False) for team in campaign.all(Team).values()])
        campaign.drop(fight, *parting)
    for character in list(campaign.characters.values()):
        after = character
        for hooks in hooks_of(character):
            after = hooks.fight_ends(ask, campaign.settings, after, result)
        if after is not character:
            campaign.put(after)
    calm = Stance()
    campaign.put(*[replace(old, stance=calm) for old in campaign.characters.values() if old.stance != calm])
