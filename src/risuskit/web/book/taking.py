"""The buttons that take things from a book. Each runs one ordinary command."""

from msgspec.structs import replace

from risuskit.campaign.prep import name_of_picture
from risuskit.commands.books.keeping import KeepBook
from risuskit.commands.books.taking import Take
from risuskit.commands.books.taking_all import TakeAll, write_findings
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.commands.parsing.lines import printable
from risuskit.readers.names import tagged, untagged
from risuskit.refusal import Refusal
from risuskit.table.reply import Reply
from risuskit.web.book.opening import book_of, pdf_of
from risuskit.web.book.picked import picked
from risuskit.web.frame.replies import run_and_render
from risuskit.web.server.seat_request import SeatRequest


def take(request: SeatRequest) -> str:
    chosen = picked(request)
    kind = next((one for one in chosen.kinds if one == request.get("kind")), None)
    if kind is None:
        raise Refusal("That cannot be made of what you picked. Pick it again.")
    command, pictures = _as_edited(request, chosen.command(kind)), []
    if request.get("dismiss") or request.get("reopen"):
        is_reopened = bool(request.get("reopen"))
        command = Take(kind, command.book, command.at, dismiss=not is_reopened, reopen=is_reopened)
    elif kind in ("map", "portrait") or (kind == "handout" and chosen.is_picture):
        pictures = [chosen.book.pdf.cut(chosen.places[0])]
        command = replace(command, picture=name_of_picture(pictures[0]))
    if title := untagged(request.get("new")).strip():
        command = replace(command, scene=title, new_scene=printable(chosen.book.findings.opening))
    command = replace(command, once=bool(request.get("suggested")))
    reply = request.run(checked(command), pictures=pictures, for_page=True)
    is_scene = kind == "scene" or title
    return _drawn(request, reply, f"scene:{reply.data['things'][0]}" if is_scene and reply.data["things"] else "")


def _as_edited(request: SeatRequest, command: Take) -> Take:
    """Returns the command with whatever the bar's fields say instead."""
    names = ("name", "text", "scene", "who")
    words = {name: request.get(name) if name in request.fields else getattr(command, name) for name in names}
    command = replace(command, **{name: printable(value).strip() for name, value in words.items()})
    if command.scene == "shelf":
        command = replace(command, scene="", shelf=True)
    return replace(command, side=unparsed(request.get("side")), count=unparsed(request.get("count")) or command.count)


def take_all(request: SeatRequest) -> str:
    book, before = book_of(request), {one.id for one in request.snapshot.view.scenes}
    reply = request.run(
        TakeAll(tagged(book.title, book.id), write_findings(pdf_of(request, book).wait())), for_page=True
    )
    made = [one.id for one in request.seat_session.snapshot().view.scenes if one.id not in before]
    return _drawn(request, reply, f"scene:{made[0]}" if made else "people")


def _drawn(request: SeatRequest, reply: Reply, opens: str) -> str:
    """Renders a reply, and the key of what Prep opens. The marks show what was taken, so only a warning needs reading."""
    warns = any(line.kind == "warning" for line in reply.lines)
    return request.render("book/taken", lines=reply.lines, warns=warns, opens=opens)


def remove(request: SeatRequest) -> str:
    book = book_of(request)
    return run_and_render(request, KeepBook(tagged(book.title, book.id), remove=True))
