"""Files that come and go: the GM's adventures and pictures, and the pictures that each seat may see."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from risuskit.commands.adventures.arranging import PrepTarget, SetPicture
from risuskit.commands.adventures.files import Load, WriteOut
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.commands.parsing.declare import Command
from risuskit.hosting.workers import Workers
from risuskit.intake.attachments import zipped
from risuskit.web.home.downloads import attachment
from risuskit.web.home.players import require_seat_manager
from risuskit.web.prep.load_plan import offer
from risuskit.web.server.api import json_of, with_files_in
from risuskit.web.server.open_campaigns import stem_for
from risuskit.web.server.requests import caller_of, in_thread, seat_request_with
from risuskit.web.server.seat_request import SeatRequest


class Upload(Struct, forbid_unknown_fields=True):
    files: dict[str, bytes]
    of: dict[str, str] | None = None
    """For a picture: the one option of `picture` that says whose it is. Without it, the files are an adventure."""

    def command(self) -> Command:
        if self.of is None:
            return Load()
        who, scene, note, shelved = (self.of.get(name, "") for name in ("who", "scene", "note", "shelved"))
        return checked(SetPicture(who, PrepTarget(scene, unparsed(note), shelved)))


def _taken_in(seat_request: SeatRequest, upload: Upload) -> str:
    command, pictures = with_files_in(seat_request.workers, upload.command(), upload.files)
    if isinstance(command, Load):
        return offer(seat_request, command, pictures)
    reply = seat_request.seat_session.run(command, request=seat_request.id, pictures=pictures)
    return seat_request.render("frame/reply", lines=reply.lines, entry=reply.logged.stamp if reply.logged else "")


def _written_out(seat_request: SeatRequest) -> Response:
    written, name = seat_request.ask(WriteOut()), f"{stem_for(seat_request.title)}.md"
    pictures = {
        file: data for file in written.pictures if (data := seat_request.seat_session.picture(file.partition(".")[0]))
    }
    if not pictures:
        return attachment(written.text, f"{seat_request.title}.md", "text/markdown")
    return attachment(zipped(name, written.text, pictures), f"{seat_request.title}.zip", "application/zip")


def file_routes(workers: Workers) -> list[BaseRoute]:
    async def upload(request: Request) -> Response:
        hosted = require_seat_manager(request).hosted
        sent, seat_request = await json_of(request, Upload), seat_request_with(request, workers, {})
        html = await in_thread(lambda: _taken_in(seat_request, sent))
        await hosted.acted()
        return HTMLResponse(html)

    async def adventure(request: Request) -> Response:
        return await in_thread(lambda: _written_out(seat_request_with(request, workers, {})))

    pictures = [Route(f"{under}/picture/{{name}}", _picture) for under in ("", "/api")]
    return [Route("/upload", upload, methods=["POST"]), Route("/adventure", adventure), *pictures]


async def _picture(request: Request) -> Response:
    """Serves a picture. Whether it is hidden or was never there, the answer is the same."""
    name = request.path_params["name"]
    data = await in_thread(lambda: caller_of(request).seat_session.picture(name))
    if data is None:
        return PlainTextResponse("There is no such picture.", 404)
    if request.headers.get("if-none-match") == f'"{name}"':
        return Response(status_code=304, headers={"etag": f'"{name}"'})
    return Response(data, headers={"etag": f'"{name}"'}, media_type="image/webp")
