"""One exchange of combat: both sides roll, blows land, then pumps are paid."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from risuskit.dice.ask import Ask, Roll
from risuskit.events.fights import (
    AIM_CHINK,
    AIM_LANDS,
    BLOW_DEALS,
    CARRIES_SHOCK,
    GOLIATH,
    HITS,
    HITS_TEAM,
    INAPPROPRIATE,
    LEADER_FALLS,
    MISHAP,
    MISHAP_DOUBLES,
    TAKES_LOSS,
    TIES,
    VOLUNTEERS,
)
from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal
from risuskit.rules.character import Character
from risuskit.rules.combat.blows import Blow, weapon_blow
from risuskit.rules.combat.pools import MISHAP_FACTOR
from risuskit.rules.combat.raw_faith import drain
from risuskit.rules.combat.side import Side, ready, throws
from risuskit.rules.combat.tactic import Tactic, pay
from risuskit.rules.combat.victims import disband, lost_leader, pick_victim
from risuskit.rules.combat.wounds import take_blow
from risuskit.rules.core.rolls import beats, dice_lost
from risuskit.rules.core.teams import VOLUNTEER_FACTOR
from risuskit.rules.settings import Settings


class Striker(NamedTuple):
    """Whoever stands behind one total, as they were when the exchange began."""

    character: Character
    inappropriate: bool
    tactic: Tactic


class _Score(NamedTuple):
    striker: Striker
    total: int
    mishap: bool
    dice: int

    def beats(self, other: "_Score", settings: Settings) -> bool:
        return beats(self.total - other.total, self.dice, other.dice, goliath=settings.goliath)


def strikers(side: Side) -> list[Striker]:
    if side.mob:
        return [Striker(member, member.inappropriate, side.tactic(member)) for member in side.standing]
    leader = side.standing[0]
    return [Striker(leader, side.inappropriate, side.tactic(leader))]


def blow_of(winner: Striker, loser_inappropriate: bool, margin: int, contest: Contest) -> Blow:
    return blows_of(winner, loser_inappropriate, [margin], contest)[0]


def blows_of(winner: Striker, loser_inappropriate: bool, margins: Sequence[int], contest: Contest) -> list[Blow]:
    """The blow that a win by each of these margins would deal."""
    levels, character = dice_lost(winner.inappropriate, loser_inappropriate), winner.character
    if not character.body or contest != "physical":
        return [Blow(levels)] * len(margins)
    cliche, tactic = character.active, winner.tactic
    weapon = character.weapon_with(cliche, "melee")
    wound, shock = (weapon.wound, weapon.shock) if weapon else (0, 0)
    return [weapon_blow(levels, margin, cliche.sides, wound, shock + tactic.shock, tactic.aim) for margin in margins]


def worsened(blow: Blow, *, volunteered: bool, fumbled: bool) -> Blow:
    """Returns the blow with its levels, but not its Life Point dice, doubled for a volunteer or a fumble."""
    factor = (VOLUNTEER_FACTOR if volunteered else 1) * (MISHAP_FACTOR if fumbled else 1)
    return blow._replace(levels=blow.levels * factor) if factor > 1 else blow


def check_sides(first: Side, second: Side) -> None:
    if first.mob and second.mob:
        raise Refusal("Only one side can be a mob.")
    for member in first.members:
        if any(member.id == foe.id for foe in second.members):
            raise Refusal(f"{member.name} cannot be on both sides.")


def exchange(ask: Ask, settings: Settings, contest: Contest, attackers: Side, defenders: Side) -> tuple[Side, Side]:
    check_sides(attackers, defenders)
    before = [ready(attackers, settings, contest), ready(defenders, settings, contest)]
    mine, theirs = _scores(ask, before, settings, contest)
    sides = [replace(side, vengeance=False) for side in before]
    martyrs: set[int] = set()
    for attack in mine:
        for defence in theirs:
            if attack.beats(defence, settings):
                sides[1] = _land(ask, attack, defence, sides[1], settings, contest, martyrs)
            elif defence.beats(attack, settings):
                sides[0] = _land(ask, defence, attack, sides[0], settings, contest, martyrs)
            else:
                ask.tell(
                    TIES,
                    attack.striker.character.who,
                    defence.striker.character.who,
                    total=attack.total,
                    contest=_unless_physical(contest),
                )
    for score in (*mine, *theirs):
        if score.mishap:
            ask.tell(MISHAP, score.striker.character.who)
    first, second = (settle(ask, *pair, contest, martyrs) for pair in zip(before, sides, strict=True))
    return first, second


def _unless_physical(contest: Contest) -> Contest | None:
    return None if contest == "physical" else contest


def _scores(ask: Ask, sides: list[Side], settings: Settings, contest: Contest) -> list[list[_Score]]:
    thrown = [throws(side, settings, contest) for side in sides]
    results = iter(ask.rolls([roll for side in thrown for rolls in side for roll in rolls]))

    def score(striker: Striker, rolls: list[Roll]) -> _Score:
        lead, *help = [next(results) for _ in rolls]
        return _Score(
            striker,
            lead.value + sum([given.value for given in help]),
            lead.mishap,
            sum([roll.pool.dice for roll in rolls]),
        )

    return [list(map(score, strikers(side), rolls)) for side, rolls in zip(sides, thrown, strict=True)]


def _land(
    ask: Ask, winner: _Score, loser: _Score, side: Side, settings: Settings, contest: Contest, martyrs: set[int]
) -> Side:
    striker, margin = winner.striker.character, winner.total - loser.total
    team = not side.mob and len(side.standing) > 1
    what = HITS_TEAM if team else HITS
    ask.tell(
        what,
        striker.who,
        loser.striker.character.who,
        high=winner.total,
        low=loser.total,
        margin=margin,
        contest=_unless_physical(contest),
    )
    if not margin:
        ask.tell(GOLIATH, striker.who)
    if side.mob:
        victim, volunteered = side.member(loser.striker.character.id), False
    else:
        victim, volunteered = pick_victim(ask, side, settings, contest)
    blow = blow_of(winner.striker, loser.striker.inappropriate, margin, contest)
    _tell_blow(ask, winner.striker, loser.striker, victim, blow, contest)
    fumbled = loser.mishap and settings.mishap_doubles
    if fumbled:
        ask.tell(MISHAP_DOUBLES, victim.who)
    if team:
        ask.tell(VOLUNTEERS if volunteered else TAKES_LOSS, victim.who)
    blow = worsened(blow, volunteered=volunteered, fumbled=fumbled)
    victim = take_blow(ask, victim, blow, contest, side.tactic(victim).boost)
    if volunteered and victim.out:
        martyrs.add(victim.id)
    return replace(side.with_member(victim), vengeance=side.vengeance or volunteered)


def _tell_blow(ask: Ask, winner: Striker, loser: Striker, victim: Character, blow: Blow, contest: Contest) -> None:
    striker = winner.character
    if (levels := dice_lost(winner.inappropriate, loser.inappropriate)) > 1:
        ask.tell(INAPPROPRIATE, striker.who, dice=levels)
    if aim := winner.tactic.aim:
        ask.tell(AIM_CHINK if blow.through_armour else AIM_LANDS, striker.who, victim.who, aim=aim)
    if winner.tactic.shock:
        ask.tell(CARRIES_SHOCK, striker.who, dice=winner.tactic.shock)
    if striker.body and contest == "physical":
        weapon = striker.weapon_with(striker.active, "melee")
        ask.tell(
            BLOW_DEALS,
            striker.who,
            loser.character.who,  # its dice come from the margin, so they would give away the loser's total
            weapon=weapon.name if weapon else "The blow",
            dice=blow.life_dice or None,
            levels=blow.levels,
        )


def settle(ask: Ask, before: Side, side: Side, contest: Contest, martyrs: set[int]) -> Side:
    """Returns the side after the blows: those who rolled pay, and a team without its leader breaks up."""
    for roller in before.standing:
        tactic = before.tactic(roller)
        paid = pay(ask, side.member(roller.id), tactic, roller.active.id, contest, fighting=True)
        side = side.with_member(drain(ask, paid, contest, tactic.boost))
    if lost_leader(side):
        ask.tell(LEADER_FALLS, side.members[0].who)
        side = disband(ask, side, contest, avenging=side.members[0].id in martyrs)
    return side
