"""Moving figures on a map. A move is stored, but is no command: it has no entry, and moves no revision."""

from risuskit.campaign.seats import Seat
from risuskit.parts.maps import Figures, Point, is_on_the_map
from risuskit.refusal import Refusal
from risuskit.table.session import Session

_DIGITS = 4
"""Finer than a pixel of the largest picture."""


def place(session: Session, seat: Seat, picture: str, who: int, at: Point | None) -> None:
    """Puts a character somewhere on a map, or with None takes them off it."""
    if not (seat.is_gm or seat.role == "player"):
        raise Refusal("This link only watches.")
    if at and not is_on_the_map(at):
        raise Refusal("That is off the map. A place is two fractions of it, each from 0 to 1.")
    # Whatever is hidden from the seat is refused just as what was never there.
    if picture not in session.sight(seat).places:
        raise Refusal("That map is not up.")
    if not (seat.is_gm or who in seat.characters):
        raise Refusal("That figure is not yours to move.")
    character = session.campaign.characters.get(who)
    if not (character and session.campaign.is_present(character)):
        raise Refusal("That character is not in this scene.")
    figures = session.campaign.only(Figures) or Figures()
    session.keep_figures(figures.moved(picture, who, at and (round(at[0], _DIGITS), round(at[1], _DIGITS))))
