"""The Prep page: scenes, notes, the shelf and tables."""

from risuskit.commands.lookups import ShowTables
from risuskit.commands.numbers import read_number
from risuskit.commands.odds.scenes import OddsOfScene, Scenes
from risuskit.commands.shelf import ShowShelf
from risuskit.refusal import Refusal
from risuskit.table.everyday import Value
from risuskit.table.table import command_of
from risuskit.text.names import fold, untagged
from risuskit.text.tables.write import write_rows
from risuskit.text.times import word_date
from risuskit.web.forms.labels import spoken
from risuskit.web.picture import cast_of
from risuskit.web.replies import told
from risuskit.web.visit import Visit


def page(visit: Visit) -> str:
    if visit.glance.seat.role != "gm":
        raise Refusal("This page is the GM's.")
    return visit.render(
        "prep/page",
        view=visit.glance.view,
        cast_of=cast_of(visit.glance.view),
        shelf=visit.ask(ShowShelf()),
        tables=visit.ask(ShowTables()),
        spoken=spoken,
        word_date=word_date,
        write_table=lambda table: "\n".join(write_rows(table)),
    )


def ratings(visit: Visit) -> str:
    return visit.render("prep/ratings", scenes=visit.ask(Scenes()))


def proposal(visit: Visit) -> str:
    scene, wanted = visit.get("scene"), read_number(visit.get("chance"), "The chance", 1, 99, int)
    return visit.render(
        "prep/proposal", scene=scene, wanted=wanted / 100, proposal=visit.ask(OddsOfScene(scene, wanted / 100))
    )


def save_scene(visit: Visit) -> str:
    scene, title = visit.get("scene"), visit.get("title")
    rename = None if title == untagged(scene) else title
    return told(visit, command_of("prep", scene, rename=rename, text=visit.get("text").strip() or "-"))


def save_note(visit: Visit) -> str:
    """In a note that is being changed, a blank clears its part."""
    number = visit.get("number") or None
    text, title, due, scene = (
        visit.get(name).strip() or ("-" if number else "") for name in ("text", "title", "due", "scene")
    )
    return told(visit, command_of("note", text, title=title, due=due, scene=scene, edit=number))


def add_foe(visit: Visit) -> str:
    text, count = visit.get("text").strip(), visit.get("count").strip()
    if count not in ("", "1"):
        name, colon, rest = text.partition(":")
        text = f"{name} x{count}{colon}{rest}"
    return told(visit, command_of("add", text, scene=visit.get("scene"), secret=bool(visit.get("secret"))))


def save_table(visit: Visit) -> str:
    name = visit.get("name")
    if visit.get("new") and any(
        fold(one.name) == fold(name) and one.origin != "shipped" for one in visit.ask(ShowTables())
    ):
        raise Refusal(f"There is a table called {name} already. Open it below to change it.")
    options: dict[str, Value] = {option: visit.get(option) or None for option in ("die", "roll")}
    return told(visit, command_of("table", name, visit.get("rows"), public=bool(visit.get("public")), **options))


def narrate(visit: Visit) -> str:
    return told(visit, command_of("say", visit.get("text")))
