"""What a button, or the dialog that it opened, means. Each goes through the seat of whoever pressed it."""

from itertools import chain

from risuskit.campaign.seats import Seat
from risuskit.commands.characters.rights import Approve
from risuskit.commands.keeping.history import Again
from risuskit.commands.keeping.seating import Cancel, GiveAnswer
from risuskit.commands.parsing.catalogue import checked
from risuskit.discord.advancing import meaning_of, steps_left
from risuskit.discord.announcing import play, repetition
from risuskit.discord.posts import Dialog, Post, Response
from risuskit.discord.prompts import dice_dialog, mark_of, questions
from risuskit.readers.names import tagged
from risuskit.refusal import Refusal
from risuskit.table.seat_session import SeatSession
from risuskit.table.table import Table

NOT_YOURS = "That button is someone else's. /again repeats your own last roll."
_NOT_ASKED = "That question is not waiting for you. It is someone else's, or it has been settled."


def press(table: Table, seat: Seat | None, id: str, typed: str, request: str) -> Response:
    verb, subject, detail = [*id.split(":", 2), "", ""][:3]
    if verb == "again":
        if not seat or seat.id != subject:
            raise Refusal(NOT_YOURS)
        _check_still_last(table.seat_session(seat.id), seat, detail)
        return play(table, seat, Again(), request)
    if verb == "read":
        whisper = table.seat_session(seat.id).entry_at(int(subject) / 1e6) if seat and subject.isdecimal() else None
        if whisper is None:
            raise Refusal("That whisper is not for you, or it has been withdrawn.")
        return Response(private=[Post(whisper.lines)])
    if verb in ("advance", "improve"):
        if not (seat and (steps := steps_left(table.seat_session(seat.id)))):
            raise Refusal("You have nothing to advance just now.")
        if verb == "advance":
            return Response(private=steps)
        meant = meaning_of(table.seat_session(seat.id), subject, detail, typed)
        return Response(private=steps, dialog=meant) if isinstance(meant, Dialog) else play(table, seat, meant, request)
    if not (seat and subject):
        raise Refusal(_NOT_ASKED)
    if verb == "approve" and subject.isdecimal():
        return play(table, seat, checked(Approve((tagged("That hero", int(subject)),))), request)
    if verb == "cancel":
        return play(table, seat, Cancel(subject), request)
    prompts = [
        prompt
        for prompt in table.seat_session(seat.id).prompts()
        if prompt.id.startswith(subject) and (prompt.options or prompt.pool or prompt.cancelled)
    ]
    if verb in ("open", "type"):
        prompts = [prompt for prompt in prompts if prompt.mine] or prompts
        if not prompts:
            raise Refusal(_NOT_ASKED)
        only_dice = len(prompts) == 1 and prompts[0].pool
        return Response(private=questions(prompts), dialog=dice_dialog(prompts[0]) if only_dice else None)
    if verb == "pick":
        # If the question has gone, the table is the one to say why.
        typed = next((option for one in prompts for option in one.options if mark_of(option) == detail), "")
        if prompts and not typed:
            raise Refusal(_NOT_ASKED)
    return play(table, seat, GiveAnswer((typed.strip(),), subject), request)


def _check_still_last(seat_session: SeatSession, seat: Seat, stamp: str) -> None:
    """Refuses an Again button under any roll but the seat's last, which is the one that `again` repeats."""
    own = (entry for entry in seat_session.entries() if entry.by == seat.name and repetition(entry))
    last = next(own, None)
    pressed = next((entry for entry in chain([last], own) if entry.stamp == stamp), None) if last else None
    if not (last and pressed):
        raise Refusal("That roll has been undone or amended. /again repeats your last one.")
    if repetition(last) != repetition(pressed):
        raise Refusal("You have made a different roll since that one. /again repeats your last.")
