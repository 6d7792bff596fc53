"""The Prep page: scenes, notes, the shelf and tables."""

from risuskit.campaign.views import CampaignView, CharacterView, NoteView, SceneView
from risuskit.commands.adventures.shelf import ShowShelf
from risuskit.commands.evening.random_tables import ShowTables
from risuskit.commands.odds.scenes import OddsOfScene, Scenes
from risuskit.commands.parsing.numbers import read_number
from risuskit.parts.lookup import Lookup
from risuskit.readers.names import fold, tagged
from risuskit.readers.tables.write import write_rows
from risuskit.refusal import Refusal
from risuskit.table.everyday import Value
from risuskit.table.table import command_of
from risuskit.web.forms.labels import spoken
from risuskit.web.forms.merging import digests, merged
from risuskit.web.forms.reading import last
from risuskit.web.live_parts import cast_of
from risuskit.web.replies import told
from risuskit.web.server.seat_request import Visit
from risuskit.web.tags import ids_in
from risuskit.wording.times import word_date


def page(visit: Visit) -> str:
    if visit.glance.seat.role != "gm":
        raise Refusal("This page is the GM's.")
    return visit.render(
        "prep/page",
        view=visit.glance.view,
        cast_of=cast_of(visit.glance.view),
        by_side=_by_side(visit.glance.view),
        shelf=visit.ask(ShowShelf()),
        tables=visit.ask(ShowTables()),
        spoken=spoken,
        word_date=word_date,
        write_table=lambda table: "\n".join(write_rows(table)),
        digests=digests,
        scene_fields=_scene_fields,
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


def _scene_fields(scene: SceneView) -> dict[str, object]:
    return {"title": scene.title, "text": scene.text, "site": scene.site}


def _note_fields(note: NoteView, view: CampaignView) -> dict[str, object]:
    scene = next((tagged(one.title, one.id) for one in view.scenes if one.id == note.scene), None)
    return {"title": note.title, "text": note.text, "due": note.due and word_date(note.due), "scene": scene}


def _table_fields(table: Lookup) -> dict[str, object]:
    rows: dict[str, object] = {"rows": "\n".join(write_rows(table))}
    return rows if table.outcomes else rows | {"roll": table.rolled_with, "public": table.public}


def ratings(visit: Visit) -> str:
    return visit.render("prep/ratings", scenes=visit.ask(Scenes()))


def proposal(visit: Visit) -> str:
    scene, wanted = visit.get("scene"), read_number(visit.get("chance"), "The chance", 1, 99, int)
    return visit.render(
        "prep/proposal", scene=scene, wanted=wanted / 100, proposal=visit.ask(OddsOfScene(scene, wanted / 100))
    )


def save_scene(visit: Visit) -> str:
    scene, visit.seen = visit.get("scene"), visit.glance.revision
    present = next((_scene_fields(one) for one in visit.glance.view.scenes if one.id in ids_in(scene)), {})
    values = merged(visit, visit.fields, present, {})
    rename = None if last(values, "title") == present.get("title") else last(values, "title")
    text, site = (last(values, name).strip() for name in ("text", "site"))
    moved = None if site == present.get("site") else site or "-"
    return told(visit, command_of("prep", scene, rename=rename, text=text or "-", site=moved))


def save_note(visit: Visit) -> str:
    """In a note that is being changed, a blank clears its part."""
    number, view, visit.seen = visit.get("number") or None, visit.glance.view, visit.glance.revision
    present = next((_note_fields(one, view) for one in view.notes if str(one.number) == number), {})
    values = merged(visit, visit.fields, present, {})
    text, title, due, scene = (
        last(values, name).strip() or ("-" if number else "") for name in ("text", "title", "due", "scene")
    )
    return told(visit, command_of("note", text, title=title, due=due, scene=scene, edit=number))


def add_foe(visit: Visit) -> str:
    text, count = visit.get("text").strip(), visit.get("count").strip()
    if count not in ("", "1"):
        name, colon, rest = text.partition(":")
        text = f"{name} x{count}{colon}{rest}"
    side, secret = visit.get("side") or None, bool(visit.get("secret"))
    return told(visit, command_of("add", text, scene=visit.get("scene"), side=side, secret=secret))


def set_side(visit: Visit) -> str:
    words = filter(None, [visit.get("who"), visit.get("side")])
    return told(visit, command_of("side", *words, seems=visit.get("seems") or None))


def save_table(visit: Visit) -> str:
    name, visit.seen = visit.get("name"), visit.glance.revision
    table = next((one for one in visit.ask(ShowTables()) if fold(one.name) == fold(name)), None)
    if visit.get("new") and table and table.origin != "shipped" and not visit.sitting.has_run(visit.request):
        raise Refusal(f"There is a table called {name} already. Open it below to change it.")
    values = merged(visit, visit.fields, _table_fields(table) if table else {}, {"roll": "Dice"})
    options: dict[str, Value] = {option: last(values, option) or None for option in ("die", "roll")}
    return told(visit, command_of("table", name, last(values, "rows"), public="public" in values, **options))


def narrate(visit: Visit) -> str:
    return told(visit, command_of("say", visit.get("text")))
