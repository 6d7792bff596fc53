"""The story so far, as HTML: the GM's page, and each part that it or a player's tab asks for."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from risuskit.campaign.story_views import NightView
from risuskit.commands.story.people import People
from risuskit.refusal import Refusal
from risuskit.web.forms.merging import digests
from risuskit.web.play.player.parts import handout_key
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.web.story.marking import marked
from risuskit.web.story.recap import recap_editor
from risuskit.web.story.saving import night_fields, person_fields, thread_fields
from risuskit.wording.story import readers_of

T = TypeVar("T")

PARTS = {"recaps": "So far", "people": "People", "handouts": "Handouts"}
_AT_FIRST = {"recaps": 3, "people": 30, "handouts": 12, "log": 20}
_FOUND_AT_FIRST = _AT_FIRST | {"people": 6, "handouts": 4}
_MOST_DOUBLINGS = 9
_FEW_NIGHTS = 3


class Opening(NamedTuple):
    """Where the notebook is open. The page keeps this, and sends it with each request."""

    part: str
    search: str
    editing: list[str]
    """The keys of the open editors, such as `recap-3`."""
    more: list[str]
    """The name of a list, for each time that it has been doubled."""

    @classmethod
    def of(cls, request: SeatRequest) -> "Opening":
        part = request.get("part") or "recaps"
        if part not in PARTS:
            raise Refusal("The story has no such part.")
        editing = request.all("editing") if request.seat_session.seat.is_gm else []
        return cls(part, request.get("search").strip(), editing, request.all("more"))

    def room_for(self, name: str) -> int:
        return (_FOUND_AT_FIRST if self.search else _AT_FIRST)[name] << min(self.more.count(name), _MOST_DOUBLINGS)

    def nights_left_out(self, first_open: int) -> int:
        """How many of the earliest are not drawn until they are asked for. One that is being edited always is."""
        early = first_open - 1 - _FEW_NIGHTS
        is_edited = any(
            f"{kind}-{number}" in self.editing for kind in ("night", "recap") for number in range(early + 1)
        )
        return 0 if early <= _FEW_NIGHTS or is_edited or "recaps" in self.more else early

    def latest(self, name: str, things: Sequence[T]) -> Sequence[T]:
        return things[-self.room_for(name) :]


def _first_open(nights: Sequence[NightView]) -> int:
    """The number of the first night that lies open: the last with a recap, unless that was long ago."""
    if len(nights) <= _FEW_NIGHTS:
        return 1
    return max([one.number for one in nights[-_FEW_NIGHTS:-1] if one.recap], default=nights[-1].number)


def notebook(request: SeatRequest) -> str:
    opening, story_of = Opening.of(request), request.seat_session.story
    if opening.search:
        template, values = "found", {"story": story_of(opening.search, last=opening.room_for("log"))}
    elif opening.part == "recaps":
        template, values = "so_far", {"story": story_of(only="recaps"), "threads": story_of(only="threads")}
    else:
        template, values = opening.part, {"story": story_of(only="people" if opening.part == "people" else "handouts")}
    is_gm = request.seat_session.seat.is_gm
    return request.render(
        "story/notebook",
        template=template,
        opening=opening,
        struck=request.ask(People(struck=True)) if is_gm and template == "people" else [],
        role=request.seat_session.seat.role,
        marked=partial(marked, words=opening.search.split()),
        recap_editor=partial(recap_editor, request),
        **values,
        **_HELPERS,
    )


def page(request: SeatRequest) -> str:
    """The page draws the notebook after it has noted the revision, so that the socket tells of any later change."""
    return request.render("story/page", notebook=partial(notebook, request), opening=Opening.of(request), parts=PARTS)


_HELPERS = {
    "digests": digests,
    "first_open": _first_open,
    "handout_key": handout_key,
    "night_fields": night_fields,
    "person_fields": person_fields,
    "readers_of": readers_of,
    "thread_fields": thread_fields,
}
PAGES: Handlers = {"story": page}
QUESTIONS: Handlers = {"story": notebook}
