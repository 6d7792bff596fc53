"""Where a character stands at the table, which their row and their sheet both show."""

from typing import Literal, NamedTuple

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView, TeamView
from risuskit.table.seat_session import SeatSnapshot

Turn = Literal["to act", "acted", "passed", "sitting out"]


class Standing(NamedTuple):
    """A character and their place at the table. Seats that see the same can share one drawing, and leak nothing."""

    who: CharacterView
    role: str
    mine: bool
    holder: str
    away: bool
    """Their player is."""
    team: TeamView | None
    fighting: bool
    """There is a fight."""
    turn: Turn | None
    casting: list[str]
    """Their spells that will come off at the end of the round."""


def standing_of(snapshot: SeatSnapshot, who: CharacterView) -> Standing:
    fight, holder = snapshot.view.fight, snapshot.holders.get(who.id, "")
    declared = zip(fight.casters, fight.spells, strict=True) if fight else ()
    return Standing(
        who=who,
        role=snapshot.seat.role,
        mine=who.id in snapshot.mine,
        holder=holder,
        away=any(seat.away for seat in snapshot.seats if seat.name == holder),
        team=snapshot.view.team_of(who),
        fighting=fight is not None,
        turn=_turn(snapshot.view, who),
        casting=[spell for caster, spell in declared if caster == who.id],
    )


def _turn(view: CampaignView, who: CharacterView) -> Turn | None:
    if not view.fight or who.out:
        return None
    if who.id in view.fight.sitting_out:
        return "sitting out"
    if who.id in view.fight.passed:
        return "passed"
    return "acted" if who.id in view.fight.acted else "to act" if who.id in view.fight.to_act else None
