"""The Play page, whole. Afterwards the socket keeps its parts up to date."""

from risuskit.refusal import FileTrouble
from risuskit.web.play.live_parts import LivePage
from risuskit.web.play.log.logbook import draw_log
from risuskit.web.server.seat_request import Handlers, SeatRequest


def play(request: SeatRequest) -> str:
    live = LivePage.of(request.snapshot, request.seat_session)
    try:
        log = draw_log(request)
    except FileTrouble:
        log = None  # one damaged entry keeps nobody from the table: the page asks again, and is told why
    return request.render("play/page", live=live, log=log)


PAGES: Handlers = {"": play}
