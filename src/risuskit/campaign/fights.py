"""The course of a fight: its start, and who acts in a round."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from risuskit.campaign.contests import facing, paired
from risuskit.campaign.endings import end_round
from risuskit.campaign.entities import Fight
from risuskit.campaign.hooks import exchanged
from risuskit.campaign.standing import fight_around, fighters
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import side_of, team_of, with_teams
from risuskit.dice.ask import Ask
from risuskit.dice.dealer import Dealer
from risuskit.events.fights import DICE_LENT, OVERTAKEN
from risuskit.parts.cliche import Contest
from risuskit.rules.character import Character
from risuskit.rules.combat.exchange import exchange
from risuskit.rules.combat.losses import put_out
from risuskit.rules.combat.side import Side, is_within_reach, led
from risuskit.rules.core.rolls import LENT_DICE
from risuskit.rules.effects import Bearer


def open_fight(campaign: Campaign, ask: Ask, *, lend: bool = False) -> Fight:
    """The fight under way, or a new one."""
    fight = campaign.fight or Fight()
    if lend and not fight.lent:
        fight = replace(fight, lent=True)
        ask.tell(DICE_LENT, dice=LENT_DICE)
        campaign.put(*[member.with_stance(lent=LENT_DICE) for member in fighters(campaign) if not member.out])
    campaign.put(fight)
    return fight


def set_contest(campaign: Campaign, fight: Fight, contest: Contest) -> None:
    """Sets the kind of contest for every pair that is in the fight, and for those to come."""
    for member in fighters(campaign):
        campaign.put(facing(member, fight, contest).with_stance(contest=None, contests=()))
    campaign.put(replace(fight, contest=contest))


def face(campaign: Campaign, fight: Fight, named: Sequence[Character], contest: Contest) -> None:
    """Turns the named characters and their teams to an exchange of that kind of contest."""
    campaign.put(*[facing(one, fight, contest) for one in with_teams(campaign, named) if not one.out])


def arrived(character: Character, fight: Fight) -> Character:
    """Returns someone who joins the fight late, with the same lent dice as the rest."""
    return character.with_stance(lent=LENT_DICE) if fight.lent and character.stance.using is None else character


def able_to_fight(campaign: Campaign, fight: Fight, named: list[Character], contest: Contest) -> list[Character]:
    """Those who fight for the side. Any who come to it with no dice are out, and the rest go on without them."""
    team = team_of(campaign, named[0])
    mates = side_of(campaign, team).members if team else ()
    everyone = {one.id: one for one in (*named, *mates) if not one.out}
    spent = [one for one in everyone.values() if one.own_callings and not arrived(one, fight).has_dice(contest)]
    if 0 < len(spent) < len(everyone):
        campaign.put(*map(put_out, spent))
        if team and any(one.id == team.members[0] for one in spent):
            ordered = led(side_of(campaign, team).members, contest)
            campaign.put(replace(team, members=tuple(one.id for one in ordered)))
    for company in (named, mates):  # a fallen member still names the team
        members = [campaign.characters[one.id] for one in company]
        if able := [one for one in members if not one.out and is_within_reach(one, contest)]:
            return able
    unable = next((one for one in named if not one.out), named[0])
    unable.check_standing()
    unable.check_grounded()
    return named


def fight_exchange(campaign: Campaign, ask: Ask, contest: Contest, attackers: Side, defenders: Side) -> None:
    """Plays one exchange between two sides. The attackers must already have taken their turn."""
    fight, sides = open_fight(campaign, ask), (attackers, defenders)
    ids = [tuple([member.id for member in side.standing]) for side in sides]
    campaign.put(replace(fight, exerted=tuple(dict.fromkeys(fight.exerted + ids[0] + ids[1]))))
    _draw_in(campaign, ids[0] + ids[1])
    if contest == "physical":
        assail(campaign, *ids[1])
    for side, foes in zip(exchange(ask, campaign.settings, contest, *sides), ids[::-1], strict=True):
        for member in side.members:
            member = paired(exchanged(member, fight), fight, foes, contest)
            campaign.put(member if member.stance.mob == side.mob else member.with_stance(mob=side.mob))
        if team := team_of(campaign, side.members[0]):
            if side.members[0].out:
                campaign.drop(team)
            else:
                campaign.put(replace(team, vengeance=side.vengeance))


def take_turn(campaign: Campaign, ask: Dealer, *actors: int, against: Sequence[int] = ()) -> bool:
    """Spends their action for the round, and returns whether they can still take it.

    There is one a round, whether blow, shot or spell, so a second begins a new round. The end of the old one may fell
    them, or all whom they act `against`.
    """
    fight = campaign.fight
    if fight is None:
        return True
    if not set(actors).isdisjoint(fight.attacked):
        stood = [ids for ids in (actors, against) if _any_stands(campaign, ids)]
        with ask.aside():
            end_round(campaign, ask, fight)
        if not all(_any_stands(campaign, ids) for ids in stood):
            ask.tell(OVERTAKEN)
            ask.waive()
            return False
    spend_actions(campaign, actors)
    return True


def spend_actions(campaign: Campaign, actors: Sequence[int]) -> None:
    if fight := campaign.fight:
        attacked, exerted = (tuple(dict.fromkeys([*ids, *actors])) for ids in (fight.attacked, fight.exerted))
        campaign.put(replace(fight, attacked=attacked, exerted=exerted, passed=_without(fight.passed, actors)))
        _draw_in(campaign, actors)


def let_round_pass(campaign: Campaign, fight: Fight, id: int) -> None:
    """Notes that someone passes. They keep their action, and may take it after all while the round lasts."""
    campaign.put(replace(fight, passed=(*fight.passed, id)))
    _draw_in(campaign, [id])


def _draw_in(campaign: Campaign, ids: Sequence[int]) -> None:
    if (fight := campaign.fight) and fight.sitting_out:
        campaign.put(replace(fight, sitting_out=_without(fight.sitting_out, ids)))


def _without(ids: tuple[int, ...], others: Sequence[int]) -> tuple[int, ...]:
    return tuple(id for id in ids if id not in others)


def _any_stands(campaign: Campaign, ids: Sequence[int]) -> bool:
    return any(not one.out for id in ids if (one := campaign.characters.get(id)))


def take_turn_to_cast_or_shoot(
    campaign: Campaign,
    ask: Dealer,
    actor: Character,
    victims: Iterable[Bearer] = (),
    *,
    secret: bool = False,
    prepared: bool = False,
    sweeping: bool = False,
) -> bool:
    """As `take_turn`. One that is meant to harm some `victims` starts a fight, as a blow does.

    If it is `prepared`, by aiming or concentrating, it takes the action before as well, unless they passed then.
    Whatever starts a fight was made ready before it. A `sweeping` spell falls on whoever is there, named or not.
    """
    foes = [one for one in victims if isinstance(one, Character) and _can_fight(campaign, actor, one)]
    is_hidden, fight = campaign.is_hidden(actor), campaign.fight
    if sweeping and not is_hidden:  # or a fight that began would tell of someone hidden
        foes = [one for one in foes if not campaign.is_hidden(one)]
    is_unseen, was_fighting = secret or is_hidden, fight_around(campaign, actor) is not None
    if fight is None:
        if not foes or (is_unseen and not all(map(campaign.is_hidden, [actor, *foes]))):
            return True  # a fight that began would tell
        open_fight(campaign, ask)
    elif is_unseen and not fight.secret:  # so would the end of a round
        spend_actions(campaign, [actor.id] if is_hidden else [])
        return True
    elif not was_fighting and (secret or not foes):
        return True
    ids = [one.id for one in foes if campaign.is_hidden(one) or not is_unseen]
    if not take_turn(campaign, ask, actor.id):
        return False
    is_ready = not (prepared and was_fighting) or actor.id in open_fight(campaign, ask).poised
    if not (is_ready or take_turn(campaign, ask, actor.id)):
        return False
    fight = open_fight(campaign, ask)
    campaign.put(replace(fight, involved=tuple(dict.fromkeys([*fight.involved, *ids]))))
    _draw_in(campaign, ids)
    if ids:
        actor = campaign.characters[actor.id]
        campaign.put(replace(actor, stance=actor.stance.having_attacked(*ids, sweeping=sweeping)))
    return True


def _can_fight(campaign: Campaign, actor: Character, victim: Character) -> bool:
    return victim.id != actor.id and not victim.out and campaign.is_present(victim) == campaign.is_present(actor)


def assail(campaign: Campaign, *targets: int) -> None:
    """Notes that these characters have been attacked physically in this round."""
    if fight := campaign.fight:
        campaign.put(replace(fight, assailed=tuple(dict.fromkeys(fight.assailed + targets))))
        _draw_in(campaign, targets)
