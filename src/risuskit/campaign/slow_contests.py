"""Slow contests. Each is a fight of its own, which is put away between its exchanges so that anything else can go on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from risuskit import limits
from risuskit.campaign.contests import contest_between
from risuskit.campaign.entities import Fight, SlowContest
from risuskit.campaign.hooks import changed
from risuskit.campaign.standing import fall_out
from risuskit.campaign.state import Campaign
from risuskit.campaign.teams import part_unnamed_teams, tidy_teams
from risuskit.dice.ask import Ask
from risuskit.events.fights import SLOW_CONTEST_ENDS, SLOW_CONTEST_WON
from risuskit.parts.cliche import NO_CLICHE, Contest
from risuskit.parts.stance import Stance
from risuskit.rules.character import Character
from risuskit.rules.combat.losses import out_if_beaten


def slow_contest_for(
    campaign: Campaign, sides: Sequence[Sequence[Character]], contest: Contest | None, unit: int | None
) -> SlowContest | None:
    """Returns the slow contest that an exchange belongs to, with no id if it is new, or None for the fight."""
    first, second = sides
    is_brawling = any(contest_between(campaign, one, other) for one in first for other in second)
    for slow in campaign.all(SlowContest).values():
        stances = dict(slow.stances)
        if any(other.id in stances[one.id].foes for one in first if one.id in stances for other in second):
            if unit:
                return replace(slow, fight=replace(slow.fight, unit=unit))
            if contest in slow.contests or not (contest or is_brawling):
                return slow
    return SlowContest(0, Fight(unit=unit)) if unit else None


@contextmanager
def resumed(
    campaign: Campaign, ask: Ask, slow: SlowContest | None, joining: Sequence[Character] = ()
) -> Iterator[None]:
    """A context in which the slow contest, if one is given, is the campaign's fight, and any other is put by."""
    if slow is None:
        yield
        return
    fight, before = campaign.fight, dict(campaign.characters)
    outside, inside = _stances(campaign), dict(slow.stances)
    for id in [*inside, *[one.id for one in joining]] if not fight else ():
        inside[id] = _with_choices(inside.get(id, Stance()), outside.pop(id, Stance()))
    _lay_out(campaign, slow.fight, inside)
    yield
    fall_out(campaign)
    tidy_teams(campaign, ask)
    for id in _stances(campaign):  # its losses heal in its own unit
        campaign.put(changed(before.get(id), campaign.characters[id], campaign.fight))
    _put_away(campaign, slow.id)
    _lay_out(campaign, fight, outside)


@contextmanager
def set_aside(campaign: Campaign) -> Iterator[None]:
    """A context in which there is no fight, so that time can pass without ending it."""
    fight, stances = campaign.fight, _stances(campaign)
    _lay_out(campaign, None, {})
    yield
    _lay_out(campaign, fight, stances)


def _with_choices(kept: Stance, chosen: Stance) -> Stance:
    """Returns a slow contest's stance with any cliché taken up, or edge given, while no fight was on."""
    if chosen.using is not None:
        kept = replace(kept, using=chosen.using, inappropriate=chosen.inappropriate)
    return replace(kept, edge=chosen.edge or kept.edge)


def _stances(campaign: Campaign) -> dict[int, Stance]:
    calm = Stance()
    return {one.id: one.stance for one in campaign.characters.values() if one.stance != calm}


def _lay_out(campaign: Campaign, fight: Fight | None, stances: dict[int, Stance]) -> None:
    campaign.drop(*campaign.all(Fight).values())
    campaign.put(*filter(None, [fight]))
    for id in [id for id in _stances(campaign) | stances if id in campaign.characters]:
        campaign.put(_in_stance(campaign.characters[id], stances.get(id, Stance())))


def _in_stance(character: Character, stance: Stance) -> Character:
    """Gives back a stance. If its Calling has gone meanwhile, they go on with the first that has dice."""
    if stance.using not in (None, NO_CLICHE.id) and character.cliche(stance.using) == NO_CLICHE:
        stance = replace(stance, using=character.first_with_dice().id)
    return replace(character, stance=stance)


def _put_away(campaign: Campaign, id: int) -> None:
    assert campaign.fight
    stances = tuple([(id, stance) for id, stance in _stances(campaign).items() if stance.foes])
    limits.check(len(campaign.all(SlowContest)) + (not id), limits.SCENES, "slow contests at once")
    campaign.put(SlowContest(id or campaign.new_id(), replace(campaign.fight, paused=False), stances))


def put_away_old_fight(campaign: Campaign) -> None:
    """Turns a fight that is really a slow contest into one. Up to format 3 they were stored alike."""
    if campaign.fight and campaign.fight.unit:
        _put_away(campaign, 0)
        _lay_out(campaign, None, {})


def end_slow_rounds(campaign: Campaign) -> None:
    """Ends the round of every slow contest, because time is passing."""
    for slow in [one for one in campaign.all(SlowContest).values() if one.fight.attacked]:
        stances = tuple([(id, replace(stance, drained=False)) for id, stance in slow.stances])
        campaign.put(replace(slow, fight=slow.fight.in_next_round(), stances=stances))


def end_decided_contests(campaign: Campaign, ask: Ask) -> None:
    """Ends each slow contest that has been settled, whatever took someone's last die or their life."""
    for slow in list(campaign.all(SlowContest).values()):
        standing = _still_in(campaign, slow)
        if not any(id in standing for one in standing.values() for id in one.stance.foes):
            end_slow_contest(campaign, ask, slow, winners=list(standing.values()))


def _still_in(campaign: Campaign, slow: SlowContest) -> dict[int, Character]:
    members = [_in_stance(one, stance) for id, stance in slow.stances if (one := campaign.characters.get(id))]
    return {
        one.id: one for one in members if not (one.dead or out_if_beaten(one, slow.fight.contest_of(one)).stance.out)
    }


def end_slow_contest(campaign: Campaign, ask: Ask, slow: SlowContest, winners: Sequence[Character] = ()) -> None:
    """Ends a slow contest, whose losses stay as they are."""
    stances = dict(slow.stances)
    for first in [*winners, *[one for id in stances if (one := campaign.characters.get(id))]][:1]:
        foe, rounds = stances[first.id].foes[0], slow.fight.round - (not slow.fight.attacked)
        other = campaign.characters[foe].who if foe in campaign.characters else None
        ask.tell(SLOW_CONTEST_WON if winners else SLOW_CONTEST_ENDS, first.who, other, rounds=rounds, about=foe)
    campaign.drop(slow)
    part_unnamed_teams(campaign, ask, stances.keys() - _stances(campaign).keys())
