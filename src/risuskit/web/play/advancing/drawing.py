"""Advancement as HTML: what a seat has left to do, and how each step lands."""

from risuskit.campaign.views import listed
from risuskit.events import Happened, Rolled
from risuskit.events.fights import EARNS_DIE, EARNS_NOTHING
from risuskit.events.keeping import DIE_RAISES, DIE_STARTS, HOW_TO_SPEND
from risuskit.table.reply import LogEntry
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.play.log.account import Account
from risuskit.web.server.rendering import render

_STEPS = {EARNS_DIE.key: "earned", EARNS_NOTHING.key: "missed", DIE_RAISES.key: "raised", DIE_STARTS.key: "started"}


def draw_advancing(snapshot: SeatSnapshot) -> dict[str, str]:
    """The pane and the bar that opens it, by element id. A fight has the bar's place."""
    if not (heroes := snapshot.advancing):
        return {"advancing": ""}
    values = {"heroes": heroes, "is_gm": snapshot.seat.role == "gm", "listed": listed}
    parts = {"advancing": render("play/advancing/pane", **values)}
    is_busy = snapshot.view.fight or (not values["is_gm"] and any(one.mine for one in snapshot.prompts))
    return parts if is_busy else parts | {"turn": render("play/advancing/bar", **values)}


def draw_step(entry: LogEntry, account: Account, snapshot: SeatSnapshot) -> str:
    """The result of one roll to advance, or of a die that this seat has spent. Any other entry gets a blank."""
    told = [one for one in entry.events if isinstance(one, Happened) and one.what != HOW_TO_SPEND.key]
    if len(told) != 1 or told[0].what not in _STEPS or not (who := told[0].who):
        return ""
    roll = next((one for one in entry.events if isinstance(one, Rolled)), None)
    if not (roll or entry.own):
        return ""
    hero = next(
        (one for one in snapshot.advancing if one.id == who.id and (entry.own or one.id in snapshot.mine)), None
    )
    cliche = told[0].facts.get("cliche", "")
    sheet = [one for it in snapshot.view.characters if it.id == who.id for one in it.cliches if one.name == cliche]
    return render(
        "play/advancing/result",
        stamp=entry.stamp,
        step=_STEPS[told[0].what],
        who=who,
        cliche=cliche,
        now=sheet[0] if sheet else None,
        roll=roll,
        account=account,
        hero=hero,
        following=next((one for one in snapshot.advancing if one.id != who.id), None) if entry.own else None,
        is_mine=who.id in snapshot.mine,
        is_gm=snapshot.seat.role == "gm",
    )
