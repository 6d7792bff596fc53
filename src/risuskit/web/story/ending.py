"""The page on which a session is ended, and the buttons that begin the next."""

from risuskit.campaign.story_views import NightView
from risuskit.campaign.views import listed
from risuskit.commands.parsing.catalogue import checked
from risuskit.commands.parsing.declare import Command
from risuskit.commands.parsing.lines import read_number
from risuskit.commands.story.nights import EditNight, Night
from risuskit.commands.story.recap import Recap
from risuskit.limits import NUMBER
from risuskit.refusal import Refusal
from risuskit.web.forms.merging import digests, merged_values
from risuskit.web.forms.reading import last
from risuskit.web.frame.replies import button, run_and_render
from risuskit.web.play.nights.drawing import hurt_heroes
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.story.recap import recap_editor
from risuskit.web.story.saving import night_fields


def _gms_night(request: SeatRequest, number: int = -1) -> NightView:
    if request.snapshot.seat.role != "gm":
        raise Refusal("Only the GM ends a session.")
    return request.seat_session.nights(number)[0]


def page(request: SeatRequest) -> str:
    night, snapshot = _gms_night(request), request.snapshot
    return request.render(
        "story/ending",
        night=night,
        digests=digests(night_fields(night)),
        editor=recap_editor(request, night.number, shares=night.ended),
        hurt=hurt_heroes(snapshot),
        may_advance=any(who.hero and who.may_advance and not who.dead for who in snapshot.view.characters),
        is_waiting=any(not one.cancelled for one in snapshot.prompts),
        listed=listed,
    )


def save(request: SeatRequest) -> str:
    """Saves what was written, and then ends the session if asked. Undoing the end so keeps the writing."""
    night = _gms_night(request, read_number(request.get("night"), "The session", 1, NUMBER, int))
    was = night_fields(night) | {"text": night.recap}
    values = merged_values(request, request.fields, was, {"text": "The recap"})
    title, date, text = (last(values, name).strip() if name in request.fields else old for name, old in was.items())
    then = request.get("then").split()
    shares = bool(text) and ("share" in then or night.shared)
    commands: list[Command] = []
    if (text, shares) != (night.recap, night.shared):
        commands.append(Recap(night.number, text or "-", share=shares))
    title, date = ("" if new == was[name] else new or "-" for name, new in [("title", title), ("date", date)])
    if title or date:
        commands.append(EditNight(title, date, night.number))
    if "end" in then and not night.ended:
        commands.append(EditNight(night=night.number, end=True))
    request.seen, request.id = None, ""  # a retry finds saved whatever went through, and so does only the rest
    for command in [checked(one) for one in commands]:
        request.run(command, for_page=True)
    return ""


def begin(request: SeatRequest) -> str:
    """Begins the next session, once however many of the GM's pages offer it. A fight that was left open goes on."""
    view = request.snapshot.view
    if str(view.night.number) != request.get("after") and not request.seat_session.has_run(request.id):
        raise Refusal(f"It is session {view.night.number} already.")
    return run_and_render(request, Night(keep_fight=bool(view.fight)))


PAGES: Handlers = {"ending": page}
ACTIONS: Handlers = {"end-night": save, "begin-night": begin, "go-on": button(EditNight(go_on=True))}
