"""From the pad to a command and to the question that prices it, together, so the chance shown is the chance taken."""

from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from risuskit.campaign.character_views import CharacterView
from risuskit.commands.core.combat import Attack
from risuskit.commands.core.fighting import Fighting, write_member
from risuskit.commands.core.matchup import Matchup
from risuskit.commands.core.rolls import RollDice, SingleAction
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.core.teams import FormTeam
from risuskit.commands.odds.fights import OddsOfAttack
from risuskit.commands.odds.rolls import OddsOfRoll, OddsOfSingleAction
from risuskit.commands.parsing.catalogue import unparsed
from risuskit.commands.parsing.declare import Action, Purposeful, Query
from risuskit.refusal import Refusal
from risuskit.web.forms.declared import PadShot
from risuskit.web.play.pad.setup import Setup, Side
from risuskit.web.tags import joined, tag

_USUAL_RANGE = 20
"""What the range box shows when no map fills it in."""


class Plan(NamedTuple):
    action: Action
    odds: Query[Any] | None = None


def plan_of(setup: Setup) -> Plan:
    match setup.kind:
        case "roll":
            return _at_a_task(setup)
        case "attack":
            return _attack(setup)
        case "contest":
            return _single_action(setup)
        case "shoot":
            return _shot(setup)
        case "team":
            return _team(setup)
    raise Refusal("Choose a spell.")


def action_of(setup: Setup) -> Action:
    """The command that Roll gives, with what does not bear on the odds."""
    action, pad = plan_of(setup).action, setup.pad
    if not isinstance(action, Purposeful):
        return action
    if pad.secret and not isinstance(action, RollDice | SingleAction):
        raise Refusal("A blow in a fight is never secret. Turn off “Secret”, or make it a single action.")
    dice = pad.dice.strip()
    if setup.played:
        dice = setup.played.retyped([pad.faces.get(at, "") for at in range(len(setup.played.rolls))])
    return replace(action, dice=dice, for_=pad.purpose.strip())


def rolling(setup: Setup, who: CharacterView, plus: int = 0) -> Rolling:
    chosen, cliche, own = setup.choices(who), setup.cliche(who), {one.id: one for one in who.callings}
    if not own.keys() >= {*chosen.boost, chosen.using} - {None, "none"}:
        raise Refusal(f"{who.name} no longer has that cliché.")
    quest = chosen.quest or (who.quests[0].name if who.quests else "")
    return Rolling(
        using=_using(setup, who),
        pump=chosen.pump,
        lucky=chosen.lucky,
        questing=chosen.questing,
        quest=quest if chosen.questing else "",
        bonus=chosen.bonus,
        plus=plus,
        boost=tuple(tag(own[id]) for id in chosen.boost if own[id] != cliche),
    )


def _using(setup: Setup, who: CharacterView) -> str:
    """The cliché as a command names it.

    One that would be rolled anyway is left unsaid. Then a defender is still asked, and `again` follows a later change.
    """
    cliche = setup.cliche(who)
    if cliche is None:
        return "none" if setup.choices(who).using == "none" else ""
    # Whether a Faith is brought out unasked depends on the foe, of whom a player cannot see everything.
    is_unsaid = cliche.active and not who.has_faith
    if setup.kind in ("roll", "shoot", "magic"):
        is_unsaid = cliche.active and cliche.usual
    elif who.id in setup.openers:
        is_unsaid = cliche == setup.usual(who) and (is_unsaid or who not in setup.sides[0].members)
    # A correction would otherwise keep what a defender had answered.
    is_corrected = setup.pad.correcting and setup.choices(who).using is not None
    return "" if is_unsaid and not is_corrected else tag(cliche)


def fighting(setup: Setup, who: CharacterView) -> Fighting:
    cliche, ticked = setup.cliche(who), setup.is_inappropriate(who)
    is_news = cliche is not None and ticked != cliche.inappropriate
    return Fighting(
        **asdict(rolling(setup, who)),
        inappropriate=is_news and ticked,
        appropriate=is_news and not ticked,
        aim=unparsed(setup.choices(who).aim or ""),
        shock=setup.choices(who).shock,
    )


def _names(setup: Setup) -> tuple[str, str]:
    first, *second = (joined(side.picked) for side in setup.sides)
    return first, second[0] if second else setup.pad.stranger.strip()


def _at_a_task(setup: Setup) -> Plan:
    pad, who = setup.pad, setup.sides[0].who
    how, contest = rolling(setup, who, pad.plus), pad.contest or "physical"
    return Plan(RollDice(tag(who), pad.tn, how, contest, pad.secret), OddsOfRoll(tag(who), pad.tn, how, contest))


def _single_action(setup: Setup) -> Plan:
    pad, (first, second) = setup.pad, _names(setup)
    how = rolling(setup, setup.sides[0].who, pad.plus)
    foe = rolling(setup, setup.sides[1].who, pad.foe_plus) if setup.gm and pad.second else Rolling(plus=pad.foe_plus)
    return Plan(
        SingleAction(first, second, how, foe, pad.contest, pad.lend, pad.secret),
        OddsOfSingleAction(first, second, how, foe, pad.contest, pad.lend),
    )


def _shot(setup: Setup) -> Plan:
    assert setup.shooting, "The pad offers a shot only where there are rules for one."
    how = rolling(setup, setup.sides[0].who, setup.pad.plus)
    shot, measured = setup.pad.shot, setup.measured_range
    given = replace(shot, range=measured or _USUAL_RANGE) if shot.range is None else shot
    # The command measures for itself, so that its working says so. A correction's odds need the range as it was.
    action, _ = setup.shooting.plan(PadShot(*_names(setup), shot if measured else given, how))
    _, odds = setup.shooting.plan(PadShot(*_names(setup), given, how))
    return Plan(action, odds)


def _attack(setup: Setup) -> Plan:
    pad, options, members = setup.pad, [Fighting(), Fighting()], list[str]()
    for at, side in enumerate(setup.sides if setup.gm else setup.sides[:1]):
        speaks_for_side = not (side.picked[1:] and side.choosers[1:])
        if speaks_for_side:
            options[at] = fighting(setup, side.who)
        for who in side.choosers[1:] if speaks_for_side else side.choosers:
            members += write_member(tag(who), fighting(setup, who))
    chosen = zip(setup.sides, (pad.leader, pad.foe_leader), strict=False)
    leaders = [_leader(side, id) for side, id in chosen if side != setup.mob_side]
    matchup = Matchup(
        *_names(setup),
        how=replace(options[0], plus=pad.plus),
        foe=replace(options[1], plus=pad.foe_plus),
        member=tuple(members),
        contest=pad.contest,
        lend=pad.lend,
        mob=setup.mob_side is not None,
        leader=tuple(filter(None, leaders)),
    )
    return Plan(Attack(matchup), OddsOfAttack(matchup))


def _leader(side: Side, id: int | None) -> str:
    return next((tag(who) for who in side.members if who.id == id and side.members[1:]), "")


def _team(setup: Setup) -> Plan:
    [side], members = setup.sides, list[str]()
    for who in side.members if setup.gm else side.choosers:
        members += write_member(tag(who), fighting(setup, who if who in side.choosers else side.who).taken_up())
    return Plan(FormTeam(tuple(map(tag, side.picked)), leader=_leader(side, setup.pad.leader), member=tuple(members)))
