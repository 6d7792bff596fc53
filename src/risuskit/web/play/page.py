"""The Play page, whole. Afterwards the socket keeps its parts up to date."""

from risuskit.web.play.live_parts import LivePage
from risuskit.web.play.log.logbook import draw_log
from risuskit.web.server.seat_request import Handlers, SeatRequest


def play(request: SeatRequest) -> str:
    picture = LivePage.of(request.snapshot, request.seat_session.notices())
    return request.render("play/page", picture=picture, log=draw_log(request))


PAGES: Handlers = {"": play}
