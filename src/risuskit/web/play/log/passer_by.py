"""Someone who has been drawn from a table, as the GM is shown them first: to keep, roll again or edit."""

from risuskit.events import Happened
from risuskit.events.evening import DRAWN
from risuskit.events.scenes import WALKS_ON
from risuskit.readers.tables.people import FOLK
from risuskit.readers.tables.shipped import PASSER_BY
from risuskit.secrecy.events import DRAWN_STAT_BLOCK
from risuskit.table.reply import LogEntry
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.server.rendering import render


def drawn_person(entry: LogEntry) -> Happened | None:
    """The draw of a stat block, unless they have walked on with it."""
    draws = DRAWN.among(entry.events)
    if not draws or WALKS_ON.among(entry.events):
        return None
    return draws[-1] if DRAWN_STAT_BLOCK.fullmatch(str(draws[-1].facts["text"])) else None


def suggested(entry: LogEntry) -> Happened | None:
    """The secret draw of a passer-by, who is no part of the story unless they are brought on."""
    drawn = drawn_person(entry) if entry.secret else None
    return drawn if drawn and drawn.facts["table"] == PASSER_BY else None


def draw_passer_by(entry: LogEntry, snapshot: SeatSnapshot) -> str:
    drawn = suggested(entry) if snapshot.seat.role == "gm" and entry.own else None
    if not drawn:
        return ""
    name, _, cliches = str(drawn.facts["text"]).partition(": ")
    flavours = {one: one == snapshot.view.names for one in FOLK}
    return render("play/log/passer_by", stamp=entry.stamp, name=name, cliches=cliches, flavours=flavours)
