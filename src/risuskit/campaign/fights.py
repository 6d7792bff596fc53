"""The course of a fight: its start, and who acts in a round."""

from msgspec.structs import replace

from risuskit.campaign.endings import end_fight, end_round
from risuskit.campaign.entities import Fight
from risuskit.campaign.hooks import exchanged
from risuskit.campaign.standing import fight_around, fighters
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import side_of, team_of
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import DICE_LENT, OVERTAKEN
from risuskit.parts.cliche import Contest
from risuskit.rules.character import Character
from risuskit.rules.combat.exchange import exchange
from risuskit.rules.combat.losses import put_out
from risuskit.rules.combat.side import Side, is_within_reach, led
from risuskit.rules.combat.tactic import after_spiritual_combat
from risuskit.rules.core.rolls import LENT_DICE


def open_fight(
    campaign: Campaign,
    ask: Ask,
    contest: Contest | None = None,
    *,
    lend: bool = False,
    unit: int | None = None,
    resumes: bool = False,
) -> Fight:
    """The fight under way, or a new one. A slow contest between its rounds ends, unless this `resumes` it."""
    if campaign.fight and campaign.fight.paused and not resumes:
        end_fight(campaign, ask)
    fight = replace(campaign.fight or Fight(), paused=False)
    if contest and contest != fight.contest:
        if fight.contest == "spiritual":
            campaign.put(*[after_spiritual_combat(member, contest) for member in fighters(campaign)])
        fight = replace(fight, contest=contest)
    if unit:
        fight = replace(fight, unit=unit)
    if lend and not fight.lent:
        fight = replace(fight, lent=True)
        ask.tell(DICE_LENT, dice=LENT_DICE)
        campaign.put(*[member.with_stance(lent=LENT_DICE) for member in fighters(campaign) if not member.out])
    campaign.put(fight)
    return fight


def arrived(character: Character, fight: Fight) -> Character:
    """Someone who joins late is lent the same dice as the rest."""
    return character.with_stance(lent=LENT_DICE) if fight.lent and character.stance.using is None else character


def able_to_fight(campaign: Campaign, fight: Fight, named: list[Character]) -> list[Character]:
    """Those who fight for the side. Any who come to it with no dice are out, and the rest go on without them."""
    team = team_of(campaign, named[0])
    mates = side_of(campaign, team).members if team else ()
    everyone = {one.id: one for one in (*named, *mates) if not one.out}
    spent = [one for one in everyone.values() if one.own_callings and not arrived(one, fight).has_dice(fight.contest)]
    if 0 < len(spent) < len(everyone):
        campaign.put(*map(put_out, spent))
        if team and any(one.id == team.members[0] for one in spent):
            ordered = led(side_of(campaign, team).members, fight.contest)
            campaign.put(replace(team, members=tuple(one.id for one in ordered)))
    for company in (named, mates):  # a fallen member still names the team
        members = [campaign.characters[one.id] for one in company]
        if able := [one for one in members if not one.out and is_within_reach(one, fight.contest)]:
            return able
    unable = next((one for one in named if not one.out), named[0])
    unable.check_standing()
    unable.check_grounded()
    return named


def fight_exchange(campaign: Campaign, ask: Ask, fight: Fight, attackers: Side, defenders: Side) -> None:
    ids = [tuple([member.id for member in side.standing]) for side in (attackers, defenders)]
    exerted_too = [id for id in ids[0] + ids[1] if id not in fight.exerted]
    campaign.put(replace(fight, attacked=fight.attacked + ids[0], exerted=(*fight.exerted, *exerted_too)))
    if fight.contest == "physical":
        assail(campaign, *ids[1])
    for side, foes in zip(
        exchange(ask, campaign.settings, fight.contest, attackers, defenders), ids[::-1], strict=True
    ):
        campaign.put(*[_met(exchanged(member, fight), foes, mob=side.mob) for member in side.members])
        if team := team_of(campaign, side.members[0]):
            if side.members[0].out:
                campaign.drop(team)
            else:
                campaign.put(replace(team, vengeance=side.vengeance))


def _met(character: Character, foes: tuple[int, ...], *, mob: bool) -> Character:
    new = [id for id in foes if id not in character.stance.foes]
    if not new and mob == character.stance.mob:
        return character
    return character.with_stance(foes=(*character.stance.foes, *new), mob=mob)


def take_turn(campaign: Campaign, ask: Dealer, actor: int) -> bool:
    """One action a round, whether blow, shot or spell: a second begins a new round. Whether they can still take it."""
    fight = campaign.fight_in_play
    if fight is None:
        return True
    if actor in fight.attacked:
        stood = not campaign.characters[actor].out
        with ask.aside():
            end_round(campaign, ask, fight)
        if stood and campaign.characters[actor].out:
            overtake(ask)
            return False
    fight = campaign.fight or fight
    campaign.put(replace(fight, attacked=(*fight.attacked, actor), exerted=(*fight.exerted, actor)))
    return True


def take_turns_to_cast(campaign: Campaign, ask: Dealer, caster: Character, *, secret: bool, turns: int = 1) -> bool:
    """A casting that players do not see is left out of a round that they do, since ending it would tell."""
    fight = fight_around(campaign, caster)
    if fight is None or ((secret or campaign.is_hidden(caster)) and not fight.secret):
        return True
    return all(take_turn(campaign, ask, caster.id) for _ in range(turns))


def overtake(ask: Dealer) -> None:
    ask.tell(OVERTAKEN)
    ask.waive()


def assail(campaign: Campaign, *targets: int) -> None:
    """They have been attacked physically in this round."""
    if fight := campaign.fight_in_play:
        campaign.put(replace(fight, assailed=tuple(dict.fromkeys(fight.assailed + targets))))
