"""Playing out the rest of a fight by plain tactics."""

from collections import deque
from collections.abc import Iterable, Mapping

from risuskit import limits
from risuskit.campaign.contests import contest_for
from risuskit.campaign.endings import end_round
from risuskit.campaign.entities import SlowContest
from risuskit.campaign.fights import face, fight_exchange, open_fight, spend_actions
from risuskit.campaign.slow_contests import end_decided_contests, resumed
from risuskit.campaign.standing import fall_out, fighters
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import form_team, side_of, team_of
from risuskit.campaign.time_passing import wait
from risuskit.dice.ask import Ask
from risuskit.events.keeping import DATE_SET
from risuskit.events.scenes import FINISHED, FINISHED_BY_ALL, STOOD_BY
from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.side import Side, within_reach
from risuskit.rules.core.teams import Team


def play_out(campaign: Campaign, ask: Ask) -> None:
    if not campaign.fight:
        raise Refusal("There is no fight to finish.")
    enemies = _enemies(campaign)
    if not _is_contested(campaign, enemies):
        raise Refusal("Nobody who is standing has a foe left. Attack someone first, or end the fight.")
    teams = [team.members for team in campaign.all(Team).values()]
    if idle := _bystanders(campaign, enemies):
        ask.tell(STOOD_BY, others=[one.who for one in idle])
    for _ in range(limits.ROUNDS):
        _play_round(campaign, ask, enemies, teams)
        if not _is_contested(campaign, enemies):
            standing = [one.who for one in _standing(campaign, enemies)]
            ask.tell(FINISHED if standing else FINISHED_BY_ALL, others=standing)
            return
        end_round(campaign, ask, open_fight(campaign, ask))
    raise Refusal(f"That fight is not decided after {limits.ROUNDS:,} rounds, so none of it is played.")


def play_out_slowly(campaign: Campaign, ask: Ask, slow: SlowContest) -> None:
    """A unit passes between one round and the next."""
    if campaign.fight:
        raise Refusal("That would let time pass, and a fight is on. `end` the fight first.")
    for _ in range(2 * limits.ROUNDS):
        if slow.fight.attacked:
            wait(campaign, ask, campaign.clock.now + (slow.fight.unit or 0), resting=False)
        else:
            with resumed(campaign, ask, slow):
                enemies = _enemies(campaign)
                if not _is_contested(campaign, enemies):
                    raise Refusal("Someone in that contest can do nothing just now, so it cannot be played out.")
                _play_round(campaign, ask, enemies, [team.members for team in campaign.all(Team).values()])
        end_decided_contests(campaign, ask)
        if slow.id not in campaign.all(SlowContest):
            ask.tell(DATE_SET, date=campaign.clock.date(campaign.clock.now).isoformat())
            return
        slow = campaign.all(SlowContest)[slow.id]
    raise Refusal(f"That contest is not decided after {limits.ROUNDS:,} rounds, so none of it is played.")


def _bystanders(campaign: Campaign, enemies: Mapping[int, list[int]]) -> list[Character]:
    """Heroes, and the staged scene's own cast, whom the GM may have expected to join in."""
    present = [one for one in campaign.characters.values() if one.hero or campaign.staged in (one.scenes or ())]
    return [one for one in present if not (one.id in enemies or one.out)]


def _enemies(campaign: Campaign) -> dict[int, list[int]]:
    """For each fighter: those whom they have met, and then the rest of that side. An enemy's enemy is a friend."""
    ids = [one.id for one in fighters(campaign) if one.stance.foes]
    met = {id: [foe for foe in campaign.characters[id].stance.foes if foe in ids] for id in ids}
    friends = _friends(campaign, met)
    enemies: dict[int, list[int]] = {}
    for first in ids:
        if first not in enemies:
            sides = _sides_around(first, met, friends)
            for id, side in sides.items():
                foes = dict.fromkeys([*met[id], *[other for other in sides if sides[other] != side]])
                enemies[id] = [foe for foe in foes if foe not in friends[id]]
    return enemies


def _friends(campaign: Campaign, met: Mapping[int, list[int]]) -> dict[int, list[int]]:
    """Teams hold together. So do the heroes, unless they have fought each other."""
    bands = [met.keys() & team.members for team in campaign.all(Team).values()]
    heroes = {id for id in met if campaign.characters[id].hero}
    if all(heroes.isdisjoint(met[id]) for id in heroes):
        bands.append(heroes)
    return {id: sorted({mate for band in bands if id in band for mate in band}, key=campaign.rank) for id in met}


def _sides_around(first: int, met: Mapping[int, list[int]], friends: Mapping[int, list[int]]) -> dict[int, bool]:
    """Everyone who is bound up with one fighter, and whether they are on that one's side."""
    sides: dict[int, bool] = {}
    queue = deque([(first, True)])
    while queue:
        id, side = queue.popleft()
        if id not in sides:
            sides[id] = side
            queue += [(mate, side) for mate in friends[id]] + [(foe, not side) for foe in met[id]]
    return sides


def _standing(campaign: Campaign, ids: Iterable[int]) -> list[Character]:
    return [one for id in ids if (one := campaign.characters.get(id)) and not one.out]


def _is_contested(campaign: Campaign, enemies: Mapping[int, list[int]]) -> bool:
    return any(_standing(campaign, enemies[one.id]) for one in _standing(campaign, enemies))


def _play_round(campaign: Campaign, ask: Ask, enemies: Mapping[int, list[int]], teams: list[tuple[int, ...]]) -> None:
    """Everyone has an exchange, if they can with someone who has not had one. So a duel has one a round."""
    engaged = set(open_fight(campaign, ask).exerted)
    for id, foes in enemies.items():
        if id in engaged or not (_standing(campaign, [id]) and (standing := _standing(campaign, foes))):
            continue
        fight = open_fight(campaign, ask)
        pair = campaign.characters[id], min(standing, key=lambda one: one.id in engaged)
        contest = contest_for(campaign, pair[:1], pair[1:])
        face(campaign, fight, pair, contest)
        attackers = _side(campaign, ask, contest, campaign.characters[id], teams, may_mob=True)
        defenders = _side(campaign, ask, contest, campaign.characters[pair[1].id], teams, may_mob=not attackers.mob)
        spend_actions(campaign, [member.id for member in attackers.standing])
        fight_exchange(campaign, ask, contest, attackers, defenders)
        fall_out(campaign)
        engaged.update(member.id for member in attackers.standing + defenders.standing)


def _side(
    campaign: Campaign, ask: Ask, contest: Contest, fighter: Character, teams: list[tuple[int, ...]], *, may_mob: bool
) -> Side:
    """As they last fought. What is left of a team whose leader has fallen forms again."""
    team = team_of(campaign, fighter)
    mates = _standing(campaign, next((ids for ids in teams if fighter.id in ids), ()))
    if not team and len(mates) > 1:
        team = form_team(campaign, ask, mates)
    if team:
        return within_reach(side_of(campaign, team), contest)
    if may_mob and fighter.stance.mob:
        foes = set(fighter.stance.foes)
        mob = [one for one in fighters(campaign) if one.stance.mob and not one.out and foes & set(one.stance.foes)]
        return Side(tuple(mob), mob=True)
    return Side((fighter.with_stance(avenging=False),), vengeance=fighter.stance.avenging)
