"""The odds of each way to answer, for a player who is asked how their character rolls."""

from typing import NamedTuple

from msgspec.structs import replace

from risuskit.campaign.seats import Seat, Waiting
from risuskit.commands.catalogue import read_action
from risuskit.commands.core.combat import Attack
from risuskit.commands.core.rolls import Call
from risuskit.commands.declare import Command
from risuskit.commands.fighting import write_member
from risuskit.commands.lines import split
from risuskit.commands.matchup import Matchup
from risuskit.commands.naming import has_cliche
from risuskit.commands.odds.advice import Advise
from risuskit.commands.odds.fights import OddsOfAttack
from risuskit.commands.odds.rolls import OddsOfRoll
from risuskit.commands.odds.sides import Tactics
from risuskit.commands.parser import parse, words_of
from risuskit.commands.picking import AS_USUAL
from risuskit.dice.ask import Pick
from risuskit.rules.core.teams import Team
from risuskit.table.prompts import id_of, prompts_for
from risuskit.table.session import Session
from risuskit.text.names import tagged


class Prospects(NamedTuple):
    odds: Command
    advice: Command | None = None


def prospects_of(session: Session, seat: Seat, prompt: str, pick: Pick) -> Prospects | None:
    asked = [
        (one, question)
        for one in session.waiting.values()
        for question in one.questions
        if id_of(one, question) == prompt
    ]
    if not any(one.id == prompt and one.tactic for one in prompts_for(session, seat)):
        return None
    [(waiting, question)] = asked
    assert question.who and question.choice
    who, options = tagged(question.who.name, question.who.id), pick._asdict()
    options["using"] = None if options.pop("option") in ("", AS_USUAL) else pick.option
    action = read_action(split(waiting.line), session.campaign)
    if isinstance(action, Call):
        character = session.campaign.characters[question.who.id]
        options["using"] = options["using"] or (
            action.using if action.using and has_cliche(character, action.using) else None
        )
        return Prospects(
            parse(
                OddsOfRoll,
                words_of(OddsOfRoll, {"who": who, "tn": action.tn, "contest": action.contest, **options})[2:],
            )
        )
    assert isinstance(action, Attack)
    return _of_a_defence(session, seat, waiting, action.matchup, who, write_member(who, options))


def _of_a_defence(
    session: Session, seat: Seat, waiting: Waiting, matchup: Matchup, who: str, member: list[str]
) -> Prospects | None:
    sides, known = (waiting.occasion.actors, waiting.occasion.others), session.alike(seat).campaign.characters
    if not all(side and all(one.id in known and known[one.id].veil is None for one in side) for side in sides):
        return None
    attacker, defender = (" + ".join(tagged(one.name, one.id) for one in side) for side in sides)
    matchup = replace(matchup, attacker=attacker, defender=defender, member=(*matchup.member, *member))
    is_duel = len(sides[1]) == 1 and not any(
        sides[1][0].id in team.members for team in session.campaign.all(Team).values()
    )
    using = (matchup.how.using,) if matchup.how.using else ()
    tactics = Tactics(
        inappropriate=(sides[0][0].name,) if matchup.how.inappropriate else (),
        using=using,
        mob=(sides[0][0].name,) if matchup.mob else (),
        contest=matchup.contest,
    )
    return Prospects(
        OddsOfAttack(matchup), Advise(who, attacker, tactics=tactics) if is_duel and not matchup.lend else None
    )
