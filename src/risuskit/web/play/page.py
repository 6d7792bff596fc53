"""The Play page, whole. Afterwards the socket keeps its parts up to date."""

from risuskit.web.play.live_parts import LivePage
from risuskit.web.play.log.logbook import draw_log
from risuskit.web.play.pad.command import options_of
from risuskit.web.server.seat_request import Handlers, SeatRequest


def play(request: SeatRequest) -> str:
    may = {name: options_of(request, name) for name in ("attack", "contest", "roll", "add", "next", "set")}
    picture = LivePage.of(request.snapshot, request.seat_session.notices())
    return request.render("play/page", picture=picture, log=draw_log(request), may=may)


PAGES: Handlers = {"": play}
