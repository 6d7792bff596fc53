"""Looking over what was found in a PDF, before any of it is loaded."""

import msgspec

from risuskit.commands.adventures.files import Load
from risuskit.commands.adventures.shelf import ShowShelf
from risuskit.commands.parsing.lines import printable
from risuskit.readers.adventure.write import write_adventure
from risuskit.readers.document.draft import Draft, DraftCharacter, Role, Section, Use, adventure_of, parts_in
from risuskit.readers.names import fold
from risuskit.refusal import Refusal
from risuskit.web.prep.load_plan import offer
from risuskit.web.server.seat_request import SeatRequest


def screen(request: SeatRequest, draft: Draft) -> str:
    view = request.snapshot.view
    uses: dict[str, Use] = {fold(note.title): "note" for note in view.notes if note.title}
    uses |= {fold(scene.title): "scene" for scene in view.scenes}
    is_known = 2 * sum(fold(section.title) in uses for section in draft.sections) > len(draft.sections)
    if is_known:
        roles: dict[str, Role] = {
            fold(one.group or one.name): one.side
            for one in view.characters
            if one.side == "ally" or one.side == "bystander"
        }
        _set_as_loaded(draft, uses, roles | {fold(one.name): "shelf" for one in request.ask(ShowShelf()) if one.id})
    return request.render(
        "prep/review", draft=draft, is_known=is_known, no_part=DraftCharacter("", ""), no_section=Section("")
    )


def _set_as_loaded(draft: Draft, uses: dict[str, Use], roles: dict[str, Role]) -> None:
    """Sets the draft as it was last loaded, or a second load would make notes of scenes and foes of allies."""
    for section in draft.sections:
        section.use = uses.get(fold(section.title), section.use)
        for part in section.cast:
            part.role = roles.get(fold(part.name), part.role)


def selection(request: SeatRequest) -> str:
    """Renders some text that the GM has selected as characters."""
    return request.render("prep/parts", parts=parts_in(printable(request.get("text"))))


def load(request: SeatRequest) -> str:
    try:
        draft = msgspec.json.decode(request.get("draft"), type=Draft)
    except msgspec.DecodeError as error:
        raise Refusal(f"That could not be read: {error}.") from None
    return offer(request, Load(text=printable(write_adventure(adventure_of(draft)))))
