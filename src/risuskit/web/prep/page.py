"""The Prep page: scenes, notes, the shelf and tables."""

from risuskit.campaign.character_views import CharacterView
from risuskit.campaign.views import CampaignView, NoteView
from risuskit.commands.adventures.shelf import ShowShelf
from risuskit.commands.characters.roster import Add
from risuskit.commands.characters.sides import SetSide
from risuskit.commands.evening.notes import WriteNote
from risuskit.commands.evening.random_tables import SaveTable, ShowTables
from risuskit.commands.odds.scenes import OddsOfScene, Scenes
from risuskit.commands.parsing.catalogue import unparsed
from risuskit.commands.parsing.lines import read_number
from risuskit.commands.scenes.staging import Prep
from risuskit.parts.random_table import RandomTable
from risuskit.readers.names import fold, tagged
from risuskit.readers.tables.rows import write_rows
from risuskit.refusal import Refusal
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.merging import digests, merged_values
from risuskit.web.forms.reading import last
from risuskit.web.frame.replies import run_checked
from risuskit.web.play.scene.drawing import cast_of
from risuskit.web.play.scene.staging import title_of
from risuskit.web.play.scene.writing import scene_fields
from risuskit.web.server.seat_request import SeatRequest
from risuskit.wording.values import word_date


def page(request: SeatRequest) -> str:
    if request.snapshot.seat.role != "gm":
        raise Refusal("This page is the GM's.")
    return request.render(
        "prep/page",
        view=request.snapshot.view,
        cast_of=cast_of(request.snapshot.view),
        by_side=_by_side(request.snapshot.view),
        shelf=request.ask(ShowShelf()),
        tables=request.ask(ShowTables()),
        spoken=spoken,
        word_date=word_date,
        write_table=lambda table: "\n".join(write_rows(table)),
        digests=digests,
        scene_fields=scene_fields,
        note_fields=_note_fields,
        table_fields=_table_fields,
    )


def _by_side(view: CampaignView) -> list[tuple[str, str, CharacterView]]:
    """The title, the tagged name and the first member of each row. A group that is all of one mind is one row."""
    together: dict[object, list[CharacterView]] = {}
    for one in view.characters:
        together.setdefault(one.group or one.id, []).append(one)
    rows = []
    for members in together.values():
        first = members[0]
        if members[1:] and len({(one.side, one.shown_side) for one in members}) == 1:
            rows.append((f"{first.group} ×{len(members)}", tagged(first.group, *[one.id for one in members]), first))
        else:
            rows += [(one.name, tagged(one.name, one.id), one) for one in members]
    return [row for row in rows if not row[2].hero]


def _note_fields(note: NoteView, view: CampaignView) -> dict[str, object]:
    scene = next((tagged(one.title, one.id) for one in view.scenes if one.id == note.scene), None)
    return {"title": note.title, "text": note.text, "due": note.due and word_date(note.due), "scene": scene}


def _table_fields(table: RandomTable) -> dict[str, object]:
    rows: dict[str, object] = {"rows": "\n".join(write_rows(table))}
    return rows if table.outcomes else rows | {"roll": table.rolled_with, "public": table.public}


def ratings(request: SeatRequest) -> str:
    return request.render("prep/ratings", scenes=request.ask(Scenes()))


def proposal(request: SeatRequest) -> str:
    scene, wanted = request.get("scene"), read_number(request.get("chance"), "The chance", 1, 99, int)
    return request.render(
        "prep/proposal", scene=scene, wanted=wanted / 100, proposal=request.ask(OddsOfScene(scene, wanted / 100))
    )


def add_scene(request: SeatRequest) -> str:
    return run_checked(request, Prep(title_of(request)))


def save_note(request: SeatRequest) -> str:
    """Saves a note from its form. In a note that is being changed, a blank clears its part."""
    number, view, request.seen = request.get("number"), request.snapshot.view, request.snapshot.revision
    present = next((_note_fields(one, view) for one in view.notes if str(one.number) == number), {})
    values = merged_values(request, request.fields, present, {})
    text, title, due, scene = (
        last(values, name).strip() or ("-" if number else "") for name in ("text", "title", "due", "scene")
    )
    return run_checked(request, WriteNote((text,), title=title, due=due, scene=scene, edit=unparsed(number)))


def add_foe(request: SeatRequest) -> str:
    text, count = request.get("text").strip(), request.get("count").strip()
    if count not in ("", "1"):
        name, colon, rest = text.partition(":")
        text = f"{name} x{count}{colon}{rest}"
    side, secret = unparsed(request.get("side")), bool(request.get("secret"))
    return run_checked(request, Add(text, scene=(request.get("scene"),), side=side, secret=secret))


def set_side(request: SeatRequest) -> str:
    side, seems = unparsed(request.get("side")), unparsed(request.get("seems"))
    return run_checked(request, SetSide(request.get("who"), side, seems=seems))


def save_table(request: SeatRequest) -> str:
    name, request.seen = request.get("name"), request.snapshot.revision
    table = next((one for one in request.ask(ShowTables()) if fold(one.name) == fold(name)), None)
    if request.get("new") and table and table.origin != "shipped" and not request.seat_session.has_run(request.id):
        raise Refusal(f"There is a table called {name} already. Open it below to change it.")
    values = merged_values(request, request.fields, _table_fields(table) if table else {}, {"roll": "Dice"})
    rows, die, roll = (last(values, field) for field in ("rows", "die", "roll"))
    return run_checked(request, SaveTable(name, rows, die=unparsed(die), roll=roll, public="public" in values))
