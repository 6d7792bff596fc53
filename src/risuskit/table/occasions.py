"""Finding out, for its prompts, whom or what a waiting command is against."""

from collections.abc import Iterable
from contextlib import suppress

from risuskit.campaign.seats import Occasion
from risuskit.campaign.teams import side_of, team_of
from risuskit.commands.parsing.declare import Action
from risuskit.commands.parsing.meanings import remembering
from risuskit.commands.parsing.names import all_named
from risuskit.commands.parsing.parser import values_of
from risuskit.events import Event, Happened, Who
from risuskit.refusal import Refusal
from risuskit.table.referee import Outcome

_AGAINST = ("defender", "second", "target", "on")
"""The arguments by which commands name them."""


def occasion_of(action: Action, whole: Outcome) -> Occasion:
    """`whole` is the command played to its end, in which even a walk-on exists."""
    values = values_of(action)
    argument = next((name for name in _AGAINST if values.get(name)), "")
    actors, others = (_named(whole, values.get(name)) for name in (action.player or "", argument))
    if not others and (met := _first_meeting(whole.events)):
        other_way = any(one.id == met[1].id for one in actors)
        actors, others = ((one,) for one in (met[::-1] if other_way else met))
    return Occasion(actors, others, is_spell=argument == "on", tn=values.get("tn"))


def _named(whole: Outcome, typed: str | tuple[str, ...] | None) -> tuple[Who, ...]:
    """With the rest of their team."""
    campaign, names = whole.campaign, [typed] if isinstance(typed, str) else typed or ()
    with suppress(Refusal), remembering(whole.meanings):
        found = all_named(campaign, names)
        team = team_of(campaign, found[0]) if found else None
        return tuple(one.who for one in (side_of(campaign, team).members if team else found))
    return ()


def _first_meeting(events: Iterable[Event]) -> tuple[Who, Who] | None:
    return next(((one.who, one.whom) for one in events if isinstance(one, Happened) and one.who and one.whom), None)
