"""Play a game full of secrets with the first release, and record its file, its export and what each seat saw.

With a checkout of commit e34a75f: PYTHONPATH=CHECKOUT/src python tests/store/samples/first_release.py
Every word that players must not see begins with Zq.
"""

import json
from itertools import count
from pathlib import Path
from unittest.mock import patch

from risuskit import Table
from risuskit.store.schema import FORMAT

HERE = Path(__file__).parent
SCRIPT = """
gm add "Ann: Soldier (4), Poet (3), Rank 2"
gm add "Merlin: Wizard (4)" --offer
gm add "Troll: Zqbrute (5)" --npc
gm add "Trolley Boy (2)" --npc
gm add "Rat x3: Biter (3)" --npc
gm add "Cy, the Bold: Squire (3)" --npc
gm add "Zqassassin: Zqknife (4), Wizard (4), Rank 2" --secret
gm add "Zqghost (3)" --secret
gm roll Ann --tn 1001
gm seat Sam --give Ann
Kit add "Bo: Cook (3)"
Lee add "Dee: Thief (3)"
Lee roll Dee --tn 1002
gm seat Lee --remove
gm hide Merlin --numbers
gm roll Merlin --tn 75319
gm reveal Merlin --numbers
gm note Zqfirst --public
gm hide --note 1
gm note --remove 1
gm note hello --public
gm note Zqplot
gm roll 2d6 --tn 1003
gm roll Ann --tn 86421
gm hide --entry LAST
gm roll Ann --tn 1004 --secret
gm reveal --entry LAST
Sam roll Ann --tn 1005 --secret
gm effect Ann Zqluck 2
gm roll Ann --using zqluck
gm hide --effect Zqluck
gm effect Bo Zqcurse 2 --secret
gm roll Bo --using zqcurse
gm lift Zqcurse
gm learn Zqhex hex --on Zqassassin
gm learn Zqsneak body --by 1 --secret
gm learn Bane hex --on Troll
gm affront Zqassassin --affront 2 --dice "6 6 6 6 / 6 6 6 6 / 1 1"
gm affront Merlin --affront 3 --dice "6 6 6 6 / 6 6 6 6 / 1 1 1"
gm team Zqassassin Zqghost --name Zqgang
gm disband Zqgang
gm team Bo "Cy, the Bold" Zqghost --leader Bo --name Crew
gm disband Crew
gm team Zqghost Merlin "Trolley Boy" --leader Zqghost
gm leave Zqghost --free
gm leave Merlin --free
gm remove Zqghost
gm shoot Zqassassin Troll --range 4567 --dice "1 2 3 3"
gm shoot Ann "Rat 3" --range 77 --dice "1 2 3 3"
gm add "Hag: Witch (3), Rank 1" --npc
gm melee Hag Zqassassin --dice "3 3 / 3 3"
gm end
gm attack Bo "Rat 1" --dice "3 3 3 / 3 3 3"
Sam contest Ann Troll
gm end
gm rename Troll Ogre
gm remove "Rat 1"
gm rename "Rat 3" "Rat 1b"
Kit dice real
Kit contest Bo "Rat 2"
gm rename "Rat 2" Nibbler
gm rename "Rat 1b" "Rat 2b"
gm note Later --public
gm add "Eve (2)" --npc
gm seat Sam --give Eve
gm note --remove 1
gm undo 3
Sam dice real
Sam roll Ann --tn 1006
"""


def seen_from(seat_session):
    snapshot = seat_session.snapshot()
    return {
        "log": [[line.text for line in entry.lines] for entry in seat_session.log(last=500)],
        "sheets": str(seat_session.run("show")),
        "notes": [note["text"] for note in seat_session.run("notes").data],
        "mine": snapshot.mine,
        "secret": seat_session.seat.secret,
    }


def build():
    with Table.new(rules="ironsides", seed=1) as table:
        seats = {name: table.link(name).id for name in ("gm", "watch")}
        seats |= {name: table.join(name).id for name in ("Sam", "Kit", "Lee")}
        for step in SCRIPT.strip().splitlines():
            name, _, line = step.partition(" ")
            last = [entry.number for entry in table.log(last=1)]
            (table if name == "gm" else table.seat_session(seats[name])).run(line.replace("LAST", str(last)[1:-1]))
        (HERE / "first-release.risus").unlink(missing_ok=True)
        table.backup(HERE / "first-release.risus")
        (HERE / "first-release-export.json").write_text(table.export(), encoding="utf-8")
        seen = {seat.name: seen_from(table.seat_session(seat.id)) for seat in table.seats()}
        table.run("redo 3")
        sheets = [str(table.run("show"))]
        for _ in table.log(last=500):
            table.run("undo")
            sheets.append(str(table.run("show")))
    text = json.dumps({"seen": seen, "sheets going back": sheets}, indent=1, ensure_ascii=False)
    (HERE / "first-release-seen.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    assert FORMAT == 1, "This needs the first release."
    numbers = count(1)
    with (
        patch("risuskit.table.seating.token_urlsafe", lambda size: f"dummy-secret-{next(numbers)}"),
        patch("risuskit.table.seating.token_hex", lambda size: f"{next(numbers):012}"),
        patch("time.time", lambda: 1_700_000_000.0),  # a coarse clock gave entries the same time
    ):
        build()
