"""Character sheets for paper, with only what the seat may see, and on a hero's only what their player may."""

from collections.abc import Sequence

from risuskit.campaign.character_views import CharacterView
from risuskit.parts.gear import Item
from risuskit.web.forms.declared import sheet_parts
from risuskit.web.server.seat_request import Handlers, SeatRequest
from risuskit.wording.values import word_effect

_LINE, _LINES = 55, 10
"""About the letters in a line of half a page, and the lines that look well there."""


def page(request: SeatRequest) -> str:
    everyone, wanted = request.snapshot.view.characters, request.all("who")
    shown = request.seat_session.sheets({one.id for one in everyone if not wanted or str(one.id) in wanted})
    # Each lot starts a new page, so that no player is handed a secret with their own sheet.
    lots = [[one for one in shown if _lot(one) == lot] for lot in ("heroes", "in view", "hidden")]
    return request.render(
        "sheet/printing",
        everyone=everyone,
        shown=shown,
        groups=[sorted(lot, key=_takes_a_page) for lot in lots if lot],
        sidekicks=lambda one: [": ".join(pair) for pair in zip(one.sidekicks, one.sidekick_cliches, strict=True)],
        wanted=wanted,
        particulars=_particulars,
        gear=gear_of,
        is_long=_is_long,
        takes_a_page=_takes_a_page,
        effects=lambda one: [word_effect(effect) for effect in one.effects],
        parts=[*[one for part in sheet_parts() for one in part.printed.items()], ("Spells", _spells)],
    )


def _spells(one: CharacterView) -> list[str]:
    return [spell.name for spell in one.spells]


def _is_long(texts: Sequence[str]) -> bool:
    return sum(len(line) // _LINE + 1 for text in texts for line in text.splitlines()) > _LINES


def _takes_a_page(one: CharacterView) -> bool:
    """A hero's sheet is handed to their player. Anyone else shares a page, if half its width is enough."""
    return one.hero or _is_long(
        [one.description, one.notes, *one.plain_texts().values(), *(item.name for item in one.gear)]
    )


def _lot(one: CharacterView) -> str:
    return "hidden" if one.secret or one.off_stage else "heroes" if one.hero else "in view"


def _particulars(one: CharacterView, request: SeatRequest) -> list[str]:
    holder = request.snapshot.holders.get(one.id)
    said = [
        holder and f"played by {holder}",
        one.title,
        *[words for part in sheet_parts() for words in part.particulars(one)],
        *one.conditions,
    ]
    return [str(words) for words in said if words]


def gear_of(one: CharacterView) -> list[tuple[Item, list[str]]]:
    """Each piece of gear, and what there is to say of it besides how many there are and whether it is stowed."""
    listed = []
    for item in one.gear:
        numbers = {"Bonus": item.bonus, "Wound": item.wound, "Shock": item.shock, "Soft": item.soft}
        details = [f"{name} {number}" for name, number in numbers.items() if number]
        details += [f"for {cliche.name}" for cliche in one.cliches if cliche.id == item.serves]
        marks = {"long arm": item.long_arm, "rifled": item.rifled, item.note: bool(item.note)}
        listed.append((item, details + [mark for mark, holds in marks.items() if holds]))
    return listed


PAGES: Handlers = {"sheets": page}
