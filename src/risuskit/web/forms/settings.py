"""The settings page: the switches, the stand-in tables and the notes."""

from risuskit.commands.catalogue import read_command
from risuskit.commands.lookups import ShowTables
from risuskit.commands.notes import Notes
from risuskit.commands.settings import ShowRules, switches
from risuskit.web.forms.bench import Offers
from risuskit.web.forms.labels import spoken
from risuskit.web.visit import Visit

_HEADINGS = {
    "Characters": ("creation-points", "funky-dice", "lucky-shots", "questing-dice", "sidekicks", "advance-on-rating"),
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
    )


def replace_table(visit: Visit) -> str:
    """Its rows come as one text, a row to a line."""
    rows = [f"--row={row}" for row in visit.get("rows").splitlines() if row.strip()]
    die = [f"--die={visit.get('die')}"] if visit.get("die") else []
    return visit.render("reply", lines=visit.run(read_command(["table", *rows, *die, "--", visit.get("name")])).lines)
