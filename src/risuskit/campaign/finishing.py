"""Playing out the rest of a fight by plain tactics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.contests import contest_for, facing
from risuskit.campaign.endings import end_round
from risuskit.campaign.entities import SlowContest
from risuskit.campaign.fights import arrived, face, fight_exchange, open_fight, spend_actions
from risuskit.campaign.hooks import Move, attack_again
from risuskit.campaign.opposition import Opposition
from risuskit.campaign.slow_contests import end_decided_contests, resumed
from risuskit.campaign.standing import fall_out, involved_in
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import regrouped, tidy_teams
from risuskit.campaign.time_passing import wait
from risuskit.dice.ask import Ask
from risuskit.events.keeping import DATE_SET
from risuskit.events.scenes import FINISHED, FINISHED_BY_ALL, LEFT_OUT, UNDECIDED
from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal, Remedy
from risuskit.rules.character import Character
from risuskit.rules.combat.side import Side, fit_to_fight, hindrance, led
from risuskit.rules.core.teams import Team

_Teams = dict[int, tuple[int, ...]]
"""Each member's team as it was at the start, since what is left of one forms again when its leader falls."""


def play_out(campaign: Campaign, ask: Ask) -> None:
    if not campaign.fight:
        raise Refusal("There is no fight to finish.")
    start, teams = Opposition(campaign, campaign.fight), _teams(campaign)
    if not start.is_contested():
        raise Refusal("Nobody who is standing has a foe left. Attack someone first, or end the fight.")
    left_out = _outsiders(campaign, start)
    hindered: dict[int, str] = {}
    for _ in range(limits.ROUNDS):
        round = _Round(campaign, ask, teams, hindered)
        round.play()
        if not round.has_moves():
            _tell_end(campaign, ask, left_out | hindered)
            return
        end_round(campaign, ask, open_fight(campaign, ask))
    raise Refusal(f"That fight is not decided after {limits.ROUNDS:,} rounds, so none of it is played.")


def play_out_slowly(campaign: Campaign, ask: Ask, slow: SlowContest) -> None:
    """Plays out a slow contest, in which a unit of time passes between one round and the next."""
    if campaign.fight:
        raise Refusal("That would let time pass, and a fight is on.", Remedy("{} the fight first.", "end"))
    teams = _teams(campaign)
    for _ in range(2 * limits.ROUNDS):
        if slow.fight.attacked:
            wait(campaign, ask, campaign.clock.now + (slow.fight.unit or 0), resting=False)
        else:
            with resumed(campaign, ask, slow):
                if not _Round(campaign, ask, teams, {}).play():
                    raise Refusal("Someone in that contest can do nothing just now, so it cannot be played out.")
        end_decided_contests(campaign, ask)
        if slow.id not in campaign.all(SlowContest):
            ask.tell(DATE_SET, date=campaign.clock.date(campaign.clock.now).isoformat())
            return
        slow = campaign.all(SlowContest)[slow.id]
    raise Refusal(f"That contest is not decided after {limits.ROUNDS:,} rounds, so none of it is played.")


def _teams(campaign: Campaign) -> _Teams:
    return {id: team.members for team in campaign.all(Team).values() for id in team.members}


def _outsiders(campaign: Campaign, opposition: Opposition) -> dict[int, str]:
    """Those whom the GM may have expected to fight, and why each will not."""
    assert campaign.fight
    gone = [one for one in involved_in(campaign, campaign.fight) if not campaign.is_present(one)]
    return {
        one.id: why if campaign.is_present(one) else "off-stage"
        for one in (*campaign.present(), *gone)
        if not one.out and (why := opposition.why_aloof(one))
    }


def _tell_end(campaign: Campaign, ask: Ask, left_out: dict[int, str]) -> None:
    opposition = Opposition(campaign, open_fight(campaign, ask))
    victory = opposition.victory()
    # To name a stranger who has not fought would tell the players whose side they are on.
    standing = [one for one in opposition.standing() if one.hero or one.id in opposition.met]
    if victory and not victory.winners:
        ask.tell(FINISHED_BY_ALL)
    else:
        ask.tell(FINISHED, others=[one.who for one in standing])
    if opposition.is_contested():
        ask.tell(UNDECIDED)
    for why, kind in LEFT_OUT.items():
        if some := [one.who for one in campaign.characters.values() if left_out.get(one.id) == why]:
            ask.tell(kind, others=some)


class _Round:
    """One round of plain tactics. Everyone attacks who has not yet fought in it, so a duel has one exchange."""

    def __init__(self, campaign: Campaign, ask: Ask, teams: _Teams, hindered: dict[int, str]) -> None:
        """It notes in `hindered` whoever has an enemy and cannot fight, and why."""
        self._campaign, self._ask, self._teams, self._hindered = campaign, ask, teams, hindered
        self._fight = open_fight(campaign, ask)
        self._opposition = Opposition(campaign, self._fight)
        self._engaged = Counter({*self._fight.exerted, *self._fight.attacked})

    def play(self) -> bool:
        """Plays the round, shots first and those yet to strike last, and returns whether anyone did anything."""
        order = sorted(self._opposition.standing(), key=lambda one: (not one.stance.attack, not one.stance.foes))
        has_moved = False
        for id in [one.id for one in order]:
            if not self._engaged[id] and (move := self._move_of(id)):
                move(self._ask)
                fall_out(self._campaign)
                has_moved = True
        return has_moved

    def has_moves(self) -> bool:
        """Whether anyone could attack, given another round."""
        return self._opposition.is_contested() and any(self._move_of(one.id) for one in self._opposition.standing())

    def _move_of(self, id: int) -> Move | None:
        """Returns someone's move: they attack as they last did if they can, and otherwise with a cliché."""
        if not (fighters := self._opposition.standing([id])):
            return None
        [fighter], why = fighters, ""
        for target in self._targets(fighter) if fighter.stance.attack else ():
            if move := attack_again(self._campaign, fighter, target):
                self._hindered.pop(id, None)
                return partial(self._repeat, fighter, target, move)
        for target in self._targets(fighter):
            contest = contest_for(self._campaign, self._company(fighter), self._company(target))
            if not self._fit(fighter, contest):
                why = hindrance(fighter, contest)
            elif self._fit(target, contest):
                self._hindered.pop(id, None)
                return partial(self._exchange, fighter, target, contest)
            else:
                self._hindered[target.id] = hindrance(target, contest)
                why = why or "no-reach"
        if why and (why != "no-reach" or not (fighter.stance.foes or fighter.stance.targets)):
            self._hindered[id] = why
        return None

    def _targets(self, fighter: Character) -> Iterator[Character]:
        """Yields whom to attack: their own opponents first, and within each lot whoever is least beset."""
        last, met = fighter.stance.attack, self._opposition.met.get(fighter.id, {})
        yield from self._opposition.standing([last.target] if last and last.target in met else [])
        yield from self._least_beset([*met])
        yield from self._least_beset([id for id in self._opposition.enemies_of(fighter.id) if id not in met])

    def _least_beset(self, ids: Sequence[int]) -> list[Character]:
        return self._opposition.standing(sorted(ids, key=self._engaged.__getitem__))

    def _company(self, fighter: Character) -> list[Character]:
        return self._opposition.standing(self._teams.get(fighter.id, [fighter.id]))

    def _fit(self, fighter: Character, contest: Contest) -> Character | None:
        ready = arrived(facing(fighter, self._fight, contest), self._fight)
        return fit_to_fight(ready, self._campaign.settings, contest)

    def _repeat(self, fighter: Character, target: Character, move: Move, ask: Ask) -> None:
        spend_actions(self._campaign, [fighter.id])
        move(ask)
        fall_out(self._campaign)
        tidy_teams(self._campaign, ask)
        is_mutual = fighter.stance.attack and fighter.stance.attack.way == "melee"
        self._engaged.update([fighter.id, target.id] if is_mutual else [fighter.id])

    def _exchange(self, fighter: Character, target: Character, contest: Contest, ask: Ask) -> None:
        face(self._campaign, self._fight, (fighter, target), contest)
        attackers = self._side(fighter, target, contest, may_mob=True)
        defenders = self._side(target, fighter, contest, may_mob=not attackers.mob)
        spend_actions(self._campaign, [member.id for member in attackers.standing])
        fight_exchange(self._campaign, ask, contest, attackers, defenders)
        self._engaged.update(member.id for member in attackers.standing + defenders.standing)

    def _side(self, fighter: Character, foe: Character, contest: Contest, *, may_mob: bool) -> Side:
        """Returns the fighter's side as it last fought, less any who cannot fight."""
        company = self._company(fighter)
        if may_mob and fighter.stance.mob and not company[1:]:
            side = Side(self._mob_with(fighter, foe), mob=True)
        else:
            side = regrouped(self._campaign, self._ask, company)
        members = [one if one.out else self._fit(one, contest) for one in side.members]
        fit = [one for one in members if one]
        for old, new in zip(side.members, members, strict=True):
            if not new:
                self._hindered[old.id] = hindrance(old, contest)
        if not (side.mob or self._campaign.settings.mixed_teams):
            way = next(one.inappropriate for one in fit if one.id == fighter.id)
            fit = [one for one in fit if one.out or one.inappropriate == way]
        is_led = side.mob or fit[0].id == side.members[0].id
        return replace(side, members=tuple(fit) if is_led else led(fit, contest))

    def _mob_with(self, fighter: Character, foe: Character) -> tuple[Character, ...]:
        foes, enemies = set(fighter.stance.foes), set(self._opposition.enemies_of(foe.id))
        others = [one for one in self._opposition.standing() if one.id in enemies and one.id not in self._teams]
        mob = [one for one in others if one.stance.mob and not foes.isdisjoint(one.stance.foes)]
        return tuple(mob) if any(one.id == fighter.id for one in mob) else (self._campaign.characters[fighter.id],)
