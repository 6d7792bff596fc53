"""The settings page: the switches, the tables and the notes."""

from risuskit.commands.lookups import ShowTables
from risuskit.commands.notes import Notes
from risuskit.commands.settings import ShowRules, switches
from risuskit.refusal import Refusal
from risuskit.table.everyday import Value
from risuskit.table.table import command_of
from risuskit.text.statblock.words import fold
from risuskit.text.tables.write import write_rows
from risuskit.web.forms.bench import Offers
from risuskit.web.forms.labels import spoken
from risuskit.web.replies import told
from risuskit.web.visit import Visit

_HEADINGS = {
    "Characters": (
        "creation-points",
        "creation-cap",
        "funky-dice",
        "lucky-shots",
        "questing-dice",
        "sidekicks",
        "advance-on-rating",
    ),
    "Teams": ("mixed-teams", "leader-picks", "helpers-roll"),
    "Magic": ("faith", "affront-bands", "transmute-adds"),
}
_THE_REST = "Dice"


def page(visit: Visit) -> str:
    heading = {name: title for title, names in _HEADINGS.items() for name in names}
    grouped = [
        (title, [switch for switch in switches() if heading.get(switch.name, _THE_REST) == title])
        for title in ("Characters", _THE_REST, "Teams", "Magic")
    ]
    return visit.render(
        "forms/settings",
        switches=grouped,
        now=visit.ask(ShowRules()),
        tables=visit.ask(ShowTables()),
        notes=visit.ask(Notes()),
        may=Offers(visit).may,
        spoken=spoken,
        write_table=lambda table: "\n".join(write_rows(table)),
    )


def save_table(visit: Visit) -> str:
    name = visit.get("name")
    if visit.get("new") and any(
        fold(one.name) == fold(name) and one.origin != "shipped" for one in visit.ask(ShowTables())
    ):
        raise Refusal(f"There is a table called {name} already. Open it below to change it.")
    options: dict[str, Value] = {option: visit.get(option) or None for option in ("die", "roll")}
    return told(visit, command_of("table", name, visit.get("rows"), public=bool(visit.get("public")), **options))
