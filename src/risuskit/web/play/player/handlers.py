"""What a player's pad asks and does, beyond what the GM's does."""

from contextlib import suppress

from msgspec.structs import replace

from risuskit.campaign.character_views import ClicheView
from risuskit.commands.core.teams import FormTeam, TeamUp
from risuskit.commands.odds.fights import OddsOfAttack, OddsOfExchange
from risuskit.commands.parsing.catalogue import checked
from risuskit.refusal import Refusal
from risuskit.web.frame.replies import run_checked
from risuskit.web.play.pad.command import plan_of
from risuskit.web.play.pad.setup import Setup, with_basis
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.tags import tag
from risuskit.wording.report import Report


@with_basis
def chances(setup: Setup) -> str:
    """Renders the odds of each cliché, since a tap rolls one with no moment in between to show them."""
    is_known = not (setup.veiled or setup.fallen)
    reports = {one.id: _odds_with(setup, one) for one in setup.offered(setup.sides[0].who) if is_known}
    return setup.request.render("play/player/chances", reports=reports, setup=setup)


def _odds_with(setup: Setup, cliche: ClicheView) -> Report[object] | None:
    """Returns None for a cliché that cannot be rolled so. A tap on it is told why."""
    who = setup.sides[0].who
    choices = setup.pad.choices | {who.id: replace(setup.choices(who), using=cliche.id)}
    with suppress(Refusal):
        if question := plan_of(Setup(setup.request, replace(setup.pad, choices=choices))).odds:
            question = checked(question)
            return setup.report(OddsOfExchange(question.matchup) if isinstance(question, OddsOfAttack) else question)
    return None


def team_up(request: SeatRequest) -> str:
    who, friend = request.character("who"), request.character("friend")
    is_own = friend.id in request.snapshot.mine
    return run_checked(request, FormTeam((tag(who), tag(friend))) if is_own else TeamUp(tag(who), tag(friend)))


QUESTIONS: Handlers = {"chances": chances}
ACTIONS: Handlers = {"team-up": team_up}
