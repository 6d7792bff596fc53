"""Loading adventures in tests, and reading their plans."""

import re
from pathlib import Path

from hiding import answer_of

EELS = (Path(__file__).parent / "cases" / "eel-market.md").read_text(encoding="utf-8")


def load(table, text=EELS, **options):
    return table.do("load", text=text, **options)


def plan(table, text=EELS, **options):
    return load(table, text, preview=True, **options).data["plan"]


def questions(table, text=EELS):
    return [(item["step"], item["name"], item["part"]) for item in plan(table, text) if item["is_question"]]


def casts(table):
    return {scene.title: scene.cast for scene in table.view().scenes}


def downloaded(table):
    return table.run("adventure").data["text"]


def written(table):
    """The download without its ids, which differ from one campaign to the next."""
    return re.sub(r" ?<!-- id: .*? -->", "", downloaded(table))


def play(table, *lines):
    for line in lines:
        table.run(line)


def seen_by_a_player(table):
    sam = table.seat_session(table.join("Sam").id)
    for scene in table.view().scenes:
        table.do("scene", scene.title)
    return repr([sam.snapshot().view, sam.log(last=99), answer_of(sam, "notes")])
