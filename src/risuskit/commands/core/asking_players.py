"""Asking a player how their character rolls, when it is someone else's command."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace

from risuskit.dice.ask import Choice
from risuskit.dice.dealer import Dealer
from risuskit.parts.cliche import Contest
from risuskit.refusal import Refusal, WrongAnswer
from risuskit.rules.character import Character
from risuskit.rules.combat.side import Side, ready, throws
from risuskit.rules.combat.single import attempt_task
from risuskit.rules.combat.tactic import PLAIN, Tactic, take_up
from risuskit.rules.settings import Settings

DEFENCE, CALL = "defence", "call"
AS_USUAL, SKIP, STOP_ASKING = "As usual", "Skip", "Stop asking me"
"""The first is always taken, but is offered only if what it rolls is no cliché that the player knows of."""


def _cliches(character: Character, contest: Contest) -> dict[str, int]:
    """Returns the clichés that their player believes to have dice, by name."""
    known = character.without_secret_effects()
    usable = [one for one in known.own_callings if known.level(one, contest) + known.stance.spare]
    return {one.name: one.id for one in usable if one.tools != "essential"}


def picked(
    ask: Dealer,
    character: Character,
    purpose: str,
    contest: Contest,
    usual: Tactic = PLAIN,
    *,
    may_ask: bool,
    needs: Mapping[int, int | None] = {},
    is_suggested: bool = True,
) -> Tactic | None:
    """Asks a player for their tactic. Returns None if the GM skips them, which only a call allows.

    `needs` has target numbers by cliché, with None for one that cannot try.
    """
    known = _cliches(character, contest)
    cliches = {name: id for name, id in known.items() if needs.get(id, 0) is not None}
    if purpose == CALL:
        rolled = attempt_task(character, usual, contest).tactic.cliche_of(character)
    else:
        rolled = take_up(character, usual, contest).active
    name = rolled.name if rolled.id in cliches.values() else ""
    options = (*([] if name else [AS_USUAL]), *cliches, *([SKIP] if purpose == CALL else []))
    choice = Choice(character.who, purpose, options, tactic=True, usual=name if is_suggested else "")
    if needs:
        choice = choice._replace(needs=tuple((one, needs[id]) for one, id in known.items() if id in needs))
    pick = ask.pick(choice, may_ask=may_ask)
    if pick is None:
        return usual
    if pick.option == SKIP and purpose == CALL:
        return None
    if pick.option not in (*options, AS_USUAL):
        raise WrongAnswer(f"{character.name} has no dice left in {pick.option}.")
    return replace(usual, using=cliches.get(pick.option, usual.using), pump=pick.pump, lucky=pick.lucky)


def check_pick(character: Character, attempt: Callable[[Character], object]) -> None:
    """Sends a pick that cannot be played back to its player, who is told only what they could know."""
    try:
        attempt(character)
    except Refusal:
        try:
            attempt(character.without_secret_effects())
        except Refusal as refusal:
            raise WrongAnswer(refusal.reason, *refusal.remedies) from None
        raise WrongAnswer(f"{character.name} cannot do that just now.") from None


def defending(ask: Dealer, settings: Settings, contest: Contest, side: Side, *, may_ask: bool) -> Side:
    """The side with what its players have chosen. Anyone whose options were given with the attack is not asked."""
    tactics = dict(side.tactics)

    def defend(member: Character) -> None:
        tactic = picked(ask, member, DEFENCE, contest, may_ask=may_ask) or PLAIN
        if tactic != PLAIN:
            alone = replace(side, tactics=((member.id, tactic),))
            check_pick(member, lambda one: throws(ready(alone.with_member(one), settings, contest), settings, contest))
            tactics[member.id] = tactic

    ask.side_by_side(partial(defend, one) for one in side.standing if side.tactic(one) == PLAIN)
    return replace(side, tactics=tuple(tactics.items()))
