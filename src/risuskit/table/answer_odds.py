"""The odds of each way to answer, for a player who is asked how their character rolls."""

from typing import NamedTuple

from msgspec.structs import replace

from risuskit.campaign.seats import Seat, Waiting
from risuskit.commands.core.asking_players import AS_USUAL
from risuskit.commands.core.calls import Call
from risuskit.commands.core.combat import Attack
from risuskit.commands.core.fighting import Fighting, write_member
from risuskit.commands.core.matchup import Matchup
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.odds.advice import Advise
from risuskit.commands.odds.fights import OddsOfAttack
from risuskit.commands.odds.rolls import OddsOfRoll
from risuskit.commands.odds.sides import Tactics
from risuskit.commands.parsing.catalogue import read_action
from risuskit.commands.parsing.declare import Command
from risuskit.commands.parsing.lines import split
from risuskit.commands.parsing.names import has_cliche
from risuskit.dice.ask import Pick
from risuskit.readers.names import tagged
from risuskit.table.prompts import prompts_for
from risuskit.table.session import Session


class AnswerOdds(NamedTuple):
    odds: Command
    advice: Advise | None = None


def answer_odds_of(session: Session, seat: Seat, prompt_id: str, pick: Pick) -> AnswerOdds | None:
    prompt = next((one for one in prompts_for(session, seat) if one.id == prompt_id), None)
    if not (prompt and prompt.who):
        return None
    waiting, character = session.waiting[prompt.id.partition("-")[0]], session.campaign.characters[prompt.who]
    action, who = read_action(split(waiting.line), session.campaign), tagged(character.name, character.id)
    how = Rolling("" if pick.option == AS_USUAL else pick.option, pick.pump, pick.lucky)
    if isinstance(action, Call):
        suggested = action.using if action.using and has_cliche(character, action.using) else ""
        tn = prompt.needs.get(pick.option, action.tn)
        return AnswerOdds(OddsOfRoll(who, tn, replace(how, using=how.using or suggested), action.contest))
    assert isinstance(action, Attack)
    member = write_member(who, Fighting(using=how.using, pump=how.pump, lucky=how.lucky))
    return _of_a_defence(session, seat, waiting, action.matchup, who, member)


def _of_a_defence(
    session: Session, seat: Seat, waiting: Waiting, matchup: Matchup, who: str, member: list[str]
) -> AnswerOdds | None:
    sides, known = (waiting.occasion.actors, waiting.occasion.others), session.alike(seat).campaign.characters
    if not all(side and all(one.id in known and known[one.id].veil is None for one in side) for side in sides):
        return None
    attacker, defender = (" + ".join(tagged(one.name, one.id) for one in side) for side in sides)
    odds = OddsOfAttack(replace(matchup, attacker=attacker, defender=defender, member=(*matchup.member, *member)))
    # Advice supposes a lone defender, and a foe who keeps to plain tactics.
    if len(sides[1]) > 1 or matchup.lend or matchup.member or matchup.how.spent() != Fighting():
        return AnswerOdds(odds)
    foe = sides[0][0].name
    tactics = Tactics(
        inappropriate=(foe,) if matchup.how.inappropriate else (),
        using=(matchup.how.using,) if matchup.how.using else (),
        mob=(foe,) if matchup.mob else (),
        contest=matchup.contest,
    )
    return AnswerOdds(odds, Advise(who, attacker, tactics=tactics))
