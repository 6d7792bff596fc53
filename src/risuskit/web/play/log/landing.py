"""Which entries land in the panel, and how each is drawn there."""

from collections.abc import Sequence

from risuskit.table.reply import LogEntry
from risuskit.table.seat_session import SeatSnapshot
from risuskit.web.play.advancing.drawing import draw_step
from risuskit.web.play.log.account import Account, has_result
from risuskit.web.play.log.digest import digest_of
from risuskit.web.play.log.passer_by import draw_passer_by
from risuskit.web.play.log.result import draw_result
from risuskit.web.server.rendering import render
from risuskit.wording.report import Line


def draw_landing(entry: LogEntry, account: Account, snapshot: SeatSnapshot, remarks: Sequence[Line] = ()) -> str:
    """Renders an entry's result, or a blank if it has none."""
    if (digest := digest_of(entry)) and digest.is_eventful:
        return render("play/log/waited", stamp=entry.stamp, digest=digest, account=account, lines=remarks)
    if not remarks and (step := draw_step(entry, account, snapshot)):
        return step
    if card := draw_passer_by(entry, snapshot):
        return card
    return draw_result(entry, account, snapshot, remarks) if has_result(entry, account) else ""
