"""Matching a book's marks to its suggestions by their places alone, and writing and reading places."""

from collections.abc import Iterable, Sequence

from risuskit import limits
from risuskit.campaign.books import MarkView
from risuskit.parts.places import Place
from risuskit.refusal import Refusal

_CLOSE_FIT = 0.8
"""The share of their joint area that a mark and a suggestion have in common, if they are the very same."""


def of_kind(marks: Iterable[MarkView], kind: str) -> list[MarkView]:
    """Returns the marks that can answer a suggestion of this kind. A character may have gone to the shelf."""
    return [mark for mark in marks if mark.kind == kind or (mark.kind, kind) == ("shelved", "character")]


def answers(suggestions: Sequence[Sequence[Place]], marks: Iterable[MarkView]) -> list[MarkView | None]:
    """Returns the mark for each suggestion. One that fits closely beats one that only covers it."""
    on_page: dict[int, set[int]] = {}
    for at, places in enumerate(suggestions):
        for place in places:
            on_page.setdefault(place.page, set()).add(at)
    best: dict[int, tuple[tuple[bool, bool, float], MarkView]] = {}
    for mark in marks:
        near = {at for place in mark.places for at in on_page.get(place.page, ())}
        fits = {at: _fit(mark.places, suggestions[at]) for at in near if meet(mark.places, suggestions[at])}
        closest = max(fits.values(), default=0)
        for at, fit in fits.items():
            # The boxes of neighbours in one paragraph overlap, so a mark that is plainly one's is not the other's.
            if closest < _CLOSE_FIT or fit == closest:
                rank = (fit >= _CLOSE_FIT, not mark.is_dismissed, fit)
                if at not in best or rank > best[at][0]:
                    best[at] = rank, mark
    return [best[at][1] if at in best else None for at in range(len(suggestions))]


def meet(some: Sequence[Place], others: Sequence[Place]) -> bool:
    return any(one.holds(other) or other.holds(one) for one in some for other in others)


def are_alike(some: Sequence[Place], others: Sequence[Place]) -> bool:
    return _fit(some, others) >= _CLOSE_FIT


def _fit(some: Sequence[Place], others: Sequence[Place]) -> float:
    common = sum(_shared(one, other) for one in some for other in others)
    joint = sum(one.area for one in (*some, *others)) - common
    return common / joint if joint > 0 else float(tuple(some) == tuple(others))


def _shared(one: Place, other: Place) -> float:
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return across * down if one.page == other.page and across > 0 and down > 0 else 0


def write_places(places: Iterable[Place]) -> str:
    """Writes places as commands take them: `3:72,90,300,140 4:72,60,300,80`."""
    return " ".join(f"{one.page}:{one.left:g},{one.top:g},{one.right:g},{one.bottom:g}" for one in places)


def read_places(typed: str) -> tuple[Place, ...]:
    return tuple(map(_read_place, typed.split()))


def _read_place(word: str) -> Place:
    page, _, box = word.partition(":")
    try:
        left, top, right, bottom = map(float, box.split(","))
        place = Place(int(page), left, top, right, bottom)
    except ValueError:
        place = None
    if place is None or not is_sound(place):
        raise Refusal(f'"{word[:40]}" is not a place. Give its page, left, top, right and bottom, as 3:72,90,300,140.')
    return place


def is_sound(place: Place) -> bool:
    most = limits.NUMBER
    across, down = -most < place.left <= place.right < most, -most < place.top <= place.bottom < most
    return 1 <= place.page <= limits.PAGES and across and down
