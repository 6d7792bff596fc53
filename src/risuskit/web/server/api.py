"""The JSON API: the same commands, from the same seats, for bots and scripts."""

from collections.abc import Callable
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from risuskit import limits
from risuskit.commands.adventures.files import Load
from risuskit.commands.keeping.files import HostCommand
from risuskit.commands.parsing.access import check_access
from risuskit.commands.parsing.catalogue import as_command, every_command, find
from risuskit.commands.parsing.declare import Command, Param, help_of
from risuskit.hosting.workers import Workers
from risuskit.intake.attachments import CommandWithPictures, with_files
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply
from risuskit.table.seat_session import SeatSession
from risuskit.table.table import command_of
from risuskit.web.server.pointing import FigureMove
from risuskit.web.server.requests import caller_of, form_of, in_thread

T = TypeVar("T")
_MOST_ENTRIES = 500


class CommandRequest(Struct, forbid_unknown_fields=True):
    line: str = ""
    command: str = ""
    arguments: list[str | int] = []
    options: dict[str, str | int | float | bool | list[str | int] | None] = {}
    seen: Annotated[int, Meta(ge=0, le=2**62)] | None = None
    request: Annotated[str, Meta(max_length=100)] = ""
    files: dict[str, bytes] = {}

    def wanted(self) -> str | Command:
        named = self.command.strip()
        if self.line.strip() and not (named or self.arguments or self.options):
            return self.line
        if self.line or not named:
            raise Refusal('Send either a "line", or a "command" with its "arguments" and "options".')
        kind, more = find(named.split())
        if more:
            raise Refusal('A "command" is only its name. Put the rest in "arguments" and "options", or send a "line".')
        return command_of(kind, self.arguments, self.options)


class _Paging(Struct, forbid_unknown_fields=True):
    search: str = ""
    last: Annotated[int, Meta(ge=0, le=_MOST_ENTRIES)] = 20
    before: Annotated[int, Meta(ge=0, le=limits.NUMBER)] | None = None
    skip: Annotated[int, Meta(ge=0, le=limits.NUMBER)] = 0


async def json_of(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.body(), type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(f"That request could not be read: {error}.") from None


def as_json(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


def api_routes(workers: Workers) -> list[BaseRoute]:
    async def run(request: Request) -> Response:
        caller, order = caller_of(request), await json_of(request, CommandRequest)

        def work() -> Response:
            if order.files:
                reply = _run_with_files(workers, caller.seat_session, order)
            else:
                reply = workers.run(caller.seat_session, order.wanted(), seen=order.seen, request=order.request)
            lines = [line._asdict() for line in reply.lines]
            return as_json({"text": str(reply), "lines": lines, "data": reply.data, "entry": reply.entry})

        response = await in_thread(work)
        await caller.hosted.acted()
        return response

    async def place(request: Request) -> Response:
        caller = caller_of(request)
        await caller.hosted.move(caller.seat, await json_of(request, FigureMove))
        return await in_thread(lambda: as_json(caller.seat_session.places()))

    return [
        Route("/api/run", run, methods=["POST"]),
        Route("/api/place", place, methods=["POST"]),
        _reading("places", lambda seat_session, query: seat_session.places()),
        _reading("state", lambda seat_session, query: seat_session.snapshot()),
        _reading("prompts", lambda seat_session, query: seat_session.prompts()),
        _reading("log", _log),
        _reading("commands", _commands),
    ]


def with_files_in(workers: Workers, command: Command, files: dict[str, bytes]) -> CommandWithPictures:
    """Converts an adventure in a worker. One picture needs none, since Pillow lets other threads run."""
    return workers.call(with_files, command, files) if isinstance(command, Load) else with_files(command, files)


def _run_with_files(workers: Workers, seat_session: SeatSession, order: CommandRequest) -> Reply:
    command = as_command(order.wanted())
    check_access(seat_session.seat, command)  # before any file is opened
    command, pictures = with_files_in(workers, command, order.files)
    return seat_session.run(command, seen=order.seen, request=order.request, pictures=pictures)


def _reading(name: str, read: Callable[[SeatSession, dict[str, str]], object]) -> Route:
    async def endpoint(request: Request) -> Response:
        caller, query = caller_of(request), await form_of(request)
        async with caller.hosted.asking[caller.seat.id]:
            return await in_thread(lambda: as_json(read(caller.seat_session, query)))

    return Route(f"/api/{name}", endpoint)


def _log(seat_session: SeatSession, query: dict[str, str]) -> object:
    try:
        paging = msgspec.convert(query, _Paging, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(f"That query could not be read: {error}.") from None
    entries = seat_session.log(*paging.search.split(), last=paging.last, before=paging.before, skip=paging.skip)
    return [entry.data | {"by": entry.by, "secret": entry.secret} for entry in entries]


def _commands(seat_session: SeatSession, query: dict[str, str]) -> object:
    return {
        name: {"about": help_of(kind)[0].partition("\n")[0], "fields": [_field(param) for param in params]}
        for name, kind in every_command().items()
        if not issubclass(kind, HostCommand) and (params := seat_session.fields(kind)) is not None
    }


def _field(param: Param) -> dict[str, object]:
    return {
        "name": param.name,
        "help": param.opt.help,
        "type": param.type.__name__,
        "positional": param.opt.positional,
        "required": param.required,
        "list": param.arity is not None,
        "choices": param.choices,
    }
