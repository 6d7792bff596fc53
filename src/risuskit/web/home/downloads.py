"""Files to take away: the journal and the chronicle, as far as a seat may read them, and for the GM the whole campaign."""

from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from risuskit.campaign.seats import PUBLIC
from risuskit.commands.keeping.files import WriteChronicle
from risuskit.commands.keeping.history import Journal
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.hosting.workers import Workers
from risuskit.web.home.players import require_seat_manager
from risuskit.web.server.requests import caller_of, form_of, in_thread, seat_request_of
from risuskit.web.server.seat_request import SeatRequest


def attachment(text: str | bytes, name: str, media_type: str) -> Response:
    name = name.replace("/", "-").replace("\\", "-")  # a browser may keep only what follows the last
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(text, headers={"content-disposition": disposition}, media_type=media_type)


def _name(request: SeatRequest, journal: Journal) -> str:
    if journal.night is None:
        return request.title
    return f"{request.title}, session {request.seat_session.nights(journal.night)[0].number}"


def download_routes(workers: Workers) -> list[BaseRoute]:
    async def journal(request: Request) -> Response:
        caller, seat_request = caller_of(request), await seat_request_of(request, workers)
        markup, night = seat_request.get("format") or "markdown", unparsed(seat_request.get("night"))
        command = checked(Journal(unparsed(markup), players=bool(seat_request.get("players")), night=night))
        async with caller.hosted.asking[caller.seat.id]:
            text, title = await in_thread(lambda: (f"{seat_request.run(command)}\n", _name(seat_request, command)))
        return attachment(text, f"{title}.{'md' if markup == 'markdown' else 'txt'}", "text/plain")

    async def chronicle(request: Request) -> Response:
        caller, fields = caller_of(request), await form_of(request)
        night = checked(WriteChronicle(night=unparsed(fields.get("night", "")))).night
        seat = PUBLIC if fields.get("common") else caller.seat
        async with caller.hosted.asking[caller.seat.id]:
            page = await in_thread(lambda: workers.chronicle(caller.hosted.table, seat.id, night))
        return attachment(page.html, page.name, "text/html")

    return [
        Route("/journal", journal),
        Route("/chronicle", chronicle),
        Route("/api/chronicle", chronicle),
        Route("/export", _export),
    ]


async def _export(request: Request) -> Response:
    table = require_seat_manager(request).hosted.table
    return await in_thread(lambda: attachment(table.export(), f"{table.title}.json", "application/json"))
