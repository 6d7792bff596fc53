"""What each seat is told when the campaign's file fails. Where the host keeps its files is for the GM alone."""

from risuskit.campaign.seats import Seat
from risuskit.readers.names import untagged
from risuskit.refusal import FileTrouble, Refusal, Salvageable

_FAILED = "The campaign's file could not be read or saved. Tell the GM."
_UNAVAILABLE = "The campaign's file cannot be used just now. The GM's page says why."


def said_to(seat: Seat, refusal: Refusal) -> str:
    """Words a refusal for a seat. Every refusal that goes to one passes through here."""
    return _FAILED if isinstance(refusal, FileTrouble) and not seat.is_gm else str(refusal)


def may_salvage(seat: Seat, refusal: Refusal) -> bool:
    return seat.is_gm and isinstance(refusal, Salvageable)


def shown_to(seat: Seat, refusal: Refusal) -> str:
    """Words a refusal for a page, where a button stands in for `risus salvage`."""
    if seat.is_gm and isinstance(refusal, Salvageable):
        return (
            f"{refusal.file} is damaged. Salvage saves the present state and the sound entries as a new campaign, "
            "and leaves this file as it is."
        )
    return untagged(said_to(seat, refusal))


def trouble_for(seat: Seat, refusal: Refusal) -> str:
    """Why the campaign cannot be read at all."""
    return shown_to(seat, refusal) if seat.is_gm else _UNAVAILABLE


def trouble_news(seat: Seat, refusal: Refusal) -> dict[str, object]:
    """Returns why the campaign cannot be read, as a message for a page's socket."""
    return {"trouble": trouble_for(seat, refusal), "salvage": may_salvage(seat, refusal)}
