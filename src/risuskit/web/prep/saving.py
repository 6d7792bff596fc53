"""Saving the Prep page's forms for notes, sides and tables."""

from risuskit.campaign.views import CampaignView, NoteView
from risuskit.commands.characters.sides import SetSide
from risuskit.commands.evening.notes import WriteNote
from risuskit.commands.evening.random_tables import SaveTable, ShowTables
from risuskit.commands.parsing.catalogue import unparsed
from risuskit.parts.random_table import RandomTable
from risuskit.readers.names import fold, tagged
from risuskit.readers.tables.rows import write_rows
from risuskit.refusal import Refusal
from risuskit.web.forms.merging import merged_values
from risuskit.web.forms.reading import last
from risuskit.web.frame.replies import run_checked
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.values import word_date


def note_fields(note: NoteView, view: CampaignView) -> dict[str, object]:
    scene = next((tagged(one.title, one.id) for one in view.scenes if one.id == note.scene), None)
    return {"title": note.title, "text": note.text, "due": note.due and word_date(note.due), "scene": scene}


def table_fields(table: RandomTable) -> dict[str, object]:
    rows: dict[str, object] = {"rows": "\n".join(write_rows(table))}
    return rows if table.outcomes else rows | {"roll": table.rolled_with, "public": table.public}


def save_note(request: SeatRequest) -> str:
    """Saves a note from its form. In a note that is being changed, a blank clears its part."""
    number, view, request.seen = request.get("number"), request.snapshot.view, request.snapshot.revision
    present = next((note_fields(one, view) for one in view.notes if str(one.number) == number), {})
    values = merged_values(request, request.fields, present, {})
    text, title, due, scene = (
        last(values, name).strip() or ("-" if number else "") for name in ("text", "title", "due", "scene")
    )
    return run_checked(request, WriteNote((text,), title=title, due=due, scene=scene, edit=unparsed(number)))


def set_side(request: SeatRequest) -> str:
    side, seems = unparsed(request.get("side")), unparsed(request.get("seems"))
    return run_checked(request, SetSide(request.get("who"), side, seems=seems))


def save_table(request: SeatRequest) -> str:
    name, request.seen = request.get("name"), request.snapshot.revision
    table = next((one for one in request.ask(ShowTables()) if fold(one.name) == fold(name)), None)
    if request.get("new") and table and table.origin != "shipped" and not request.seat_session.has_run(request.id):
        raise Refusal(f"There is a table called {name} already. Open it to change it.")
    values = merged_values(request, request.fields, table_fields(table) if table else {}, {"roll": "Dice"})
    rows, die, roll = (last(values, field) for field in ("rows", "die", "roll"))
    return run_checked(request, SaveTable(name, rows, die=unparsed(die), roll=roll, public="public" in values))
