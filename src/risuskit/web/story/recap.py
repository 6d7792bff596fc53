"""The box in which the GM edits a recap, for any page to hold."""

from markupsafe import Markup

from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.commands.story.recap import Recap
from risuskit.refusal import Refusal
from risuskit.web.forms.merging import digests, merged_values
from risuskit.web.forms.reading import last
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import Handlers, SeatRequest


def recap_editor(request: SeatRequest, night: int, *, shares: bool = True) -> Markup:
    """The editor, holding the recap or else a draft. Without `shares`, its page has the button for that."""
    recap = request.seat_session.recap(night)
    # The form is compared with what is stored, so a draft that moves on with the game is never a clash.
    filled_from = digests({"text": "" if recap.draft else recap.text})
    return Markup(request.render("story/recap", recap=recap, filled_from=filled_from, shares=shares))


def _night_of(request: SeatRequest) -> int | None:
    return checked(Recap(unparsed(request.get("night")))).night


def draft(request: SeatRequest) -> str:
    return request.render("story/recap_draft", text=request.seat_session.recap(_night_of(request), draft=True).text)


def save(request: SeatRequest) -> str:
    request.seen, night = request.snapshot.revision, _night_of(request)
    recap, then = request.seat_session.recap(night), request.get("then")
    values = merged_values(request, request.fields, {"text": "" if recap.draft else recap.text}, {"text": "The recap"})
    text = last(values, "text").strip()
    if not text and (then == "share" or recap.draft):
        raise Refusal("The recap is blank. Write it, or draft it again.")
    return run_checked(request, Recap(recap.night, text or "-", share=then == "share", unshare=then == "unshare"))


QUESTIONS: Handlers = {"recap-draft": draft}
ACTIONS: Handlers = {"recap": save}
