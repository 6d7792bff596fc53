"""Looking over what was found in a PDF, before any of it is loaded."""

import msgspec

from risuskit.commands.adventures.files import Load
from risuskit.commands.lines import printable
from risuskit.refusal import Refusal
from risuskit.text.adventure.write import write_adventure
from risuskit.text.document.draft import Draft, Part, Section, adventure_of, parts_in
from risuskit.web.replies import told
from risuskit.web.visit import Visit


def screen(visit: Visit, draft: Draft) -> str:
    return visit.render("prep/review", draft=draft, no_part=Part("", ""), no_section=Section(""))


def selection(visit: Visit) -> str:
    """Some text that the GM has selected, as characters."""
    return visit.render("prep/parts", parts=parts_in(printable(visit.get("text"))))


def load(visit: Visit) -> str:
    try:
        draft = msgspec.json.decode(visit.get("draft"), type=Draft)
    except msgspec.DecodeError as error:
        raise Refusal(f"That could not be read: {error}.") from None
    return told(visit, Load(text=printable(write_adventure(adventure_of(draft)))))
