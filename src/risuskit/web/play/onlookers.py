"""Drawing once what every seat with one view of the table sees alike."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from risuskit.table.seat_session import SeatSnapshot
from risuskit.table.turns import Turn
from risuskit.web.server.rendering import remembering

T = TypeVar("T")
_VIEWS_KEPT = 16


def once_a_view(draw: Callable[[SeatSnapshot], T]) -> Callable[[SeatSnapshot], T]:
    """Shares a drawing among the seats of one role and view. It is made for an onlooker, who holds no character."""
    remembered = remembering(_VIEWS_KEPT)

    def shared(snapshot: SeatSnapshot) -> T:
        def for_an_onlooker() -> T:
            seat = replace(snapshot.seat, id="", name="", characters=[])
            return draw(replace(snapshot, revision=0, seat=seat, mine=[], prompts=[], turn=Turn(), here=[]))

        # A view lasts until the campaign or a seat changes. The cache holds it, so no other can come to have its id.
        drawn: T = remembered((id(snapshot.view), snapshot.seat.role), lambda: (for_an_onlooker(), snapshot.view))[0]
        return drawn

    return shared
