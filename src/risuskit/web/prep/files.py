"""Files that come and go: the GM's adventures and pictures, and the pictures that each seat may see."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from risuskit.commands.adventures.files import Load, WriteOut
from risuskit.commands.parsing.declare import Command
from risuskit.hosting.workers import Workers
from risuskit.intake.parcels import draft_in, with_files, zipped
from risuskit.intake.pdf import is_pdf
from risuskit.table.table import command_of
from risuskit.web.downloads import attachment
from risuskit.web.load_plan import offer
from risuskit.web.prep.review import screen
from risuskit.web.seats import keeper_of
from risuskit.web.server.api import json_of
from risuskit.web.server.requests import guest_of, in_thread, visit_with
from risuskit.web.server.seat_request import Visit


class Upload(Struct, forbid_unknown_fields=True):
    files: dict[str, bytes]
    of: dict[str, str] | None = None
    """For a picture: the one option of `picture` that says whose it is. Without it, the files are an adventure."""

    def command(self) -> Command:
        if self.of is None:
            return Load()
        options = {name: self.of.get(name) for name in ("scene", "note", "shelved")}
        return command_of("picture", self.of.get("who", ""), **options)


def _taken_in(visit: Visit, upload: Upload) -> str:
    name, data = next(iter(upload.files.items()), ("", b""))
    if upload.of is None and len(upload.files) == 1 and is_pdf(name, data):
        return screen(visit, draft_in(name, data))
    command, pictures = with_files(upload.command(), upload.files)
    if isinstance(command, Load):
        return offer(visit, command, pictures)
    reply = visit.sitting.run(command, request=visit.request, pictures=pictures)
    return visit.render("reply", lines=reply.lines, entry=reply.logged.stamp if reply.logged else "")


def _written_out(visit: Visit) -> Response:
    written, name = visit.ask(WriteOut()), f"{visit.title}.md"
    pictures = {file: data for file in written.pictures if (data := visit.sitting.picture(file.partition(".")[0]))}
    if not pictures:
        return attachment(written.text, name, "text/markdown")
    return attachment(zipped(name, written.text, pictures), f"{visit.title}.zip", "application/zip")


def file_routes(workers: Workers) -> list[BaseRoute]:
    async def upload(request: Request) -> Response:
        room = keeper_of(request).room
        sent, visit = await json_of(request, Upload), visit_with(request, workers, {})
        html = await in_thread(lambda: _taken_in(visit, sent))
        await room.acted()
        return HTMLResponse(html)

    async def adventure(request: Request) -> Response:
        return await in_thread(lambda: _written_out(visit_with(request, workers, {})))

    pictures = [Route(f"{under}/picture/{{name}}", _picture) for under in ("", "/api")]
    return [Route("/upload", upload, methods=["POST"]), Route("/adventure", adventure), *pictures]


async def _picture(request: Request) -> Response:
    """Whether it is hidden or was never there, the answer is the same."""
    name = request.path_params["name"]
    data = await in_thread(lambda: guest_of(request).sitting.picture(name))
    if data is None:
        return PlainTextResponse("There is no such picture.", 404)
    if request.headers.get("if-none-match") == f'"{name}"':
        return Response(status_code=304, headers={"etag": f'"{name}"'})
    return Response(data, headers={"etag": f'"{name}"'}, media_type="image/webp")
