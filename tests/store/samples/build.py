"""Build the sample campaign of the present format, and what it is expected to hold.

From the repository's root: python tests/store/samples/build.py
Once a format is released, its sample stands for the files that people have, and must never be rebuilt.
"""

from io import BytesIO
from itertools import count
from pathlib import Path
from unittest.mock import patch

import msgspec
from PIL import Image

from risuskit import Table
from risuskit.campaign.blobs import name_of_blob
from risuskit.commands.adventures.files import Load
from risuskit.commands.books.keeping import keep_command
from risuskit.intake.attachments import sent_together
from risuskit.store.schema import FORMAT

HERE = Path(__file__).parent
SHEET = """Mira
Description: A smuggler with floury hands.
Clichés: Smuggler (4), Pastry Cook [2], Card Sharp (2d8)
Hook: Hates geese
Tale: She was born on a barge.
Tools: A whisk and a marked deck.
Notes: Owes Zoë money.
Lucky Shots: 3
Questing Dice (5): The Grail
Sidekick: Rex: Hound (2)
"""


def picture():
    Image.new("RGB", (4, 4)).save(data := BytesIO(), "PNG")
    return data.getvalue()


def remember(table):
    """Makes something of each kind that the story and the map keep."""
    chart = picture()
    table.run(f"picture --scene Green --kept {name_of_blob(chart)} --show", pictures=[chart])
    table.run("map --width 120")
    table.seat_session().place(name_of_blob(chart), table.character("Mira").id, (0.25, 0.5))
    for line in ("played Docks", 'thread "Who took the eels?" --public', "draw Forename", "recap --text Eels. --share"):
        table.run(line)
    table.run('session --end --title "The Eels" --date 2026-03-14')


def play(table):
    table.do("add", SHEET, offer=True)
    for line in (HERE / "script.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            table.run(line.replace("\\n", "\n"))
    adventure = (
        "# Eels\n\n## Shelf\n\nEel: Biter (1)\n\n## Quay\n\nDamp.\n\nEel\n![](eel.png)\n\n### Handout: Bill\n\nPay."
    )
    command, pictures = sent_together(Load(), {"eels.md": adventure.encode(), "eel.png": picture()})
    table.run(command, pictures=pictures)
    command, parts = keep_command("Lampreys", b"%PDF-1.4 and no more")
    table.run(command, pictures=parts)
    table.run("take scene Lampreys --at 1:72,60,300,80.5 --name Weir --text Loud.")
    table.run(
        'take character Lampreys --at "1:72,90,300,140 2:72,60,300,80" --name Keeper --text "Miller (3)" --scene Weir'
    )
    table.run("take character Lampreys --at 2:72,90,300,100 --dismiss")
    remember(table)
    for seat in ("gm", "watch", "invite"):
        table.link(seat)
    kit = table.seat_session(table.join("Kit", account="dummy-account").id)
    for name in ("Giant", "Titan"):
        kit.run(f'add "{name}: Colossus (9)"')
    table.run("approve Giant")
    table.run("seat Kit --give Ferryman --make-hero")
    sam = table.seat_session(table.join("Sam").id)
    for line in ("claim Mira", "roll Mira --tn 10", "dice real"):
        sam.run(line, request=f"dummy {line}")
    for line in ("note Undone", "remove Meg", "undo 2"):
        table.run(line)
    sam.run("roll Mira --using cook --tn 5")


def state_of(table):
    """As JSON has it."""
    with table._session.transaction(write=False):
        state = {
            "head": table._file.last().entry.number,
            "entities": table._file.entities(),
            "company": table._file.company(),
        }
    return msgspec.json.decode(msgspec.json.encode(state, order="deterministic"))


def build(path):
    numbers = count(1)
    with (
        patch("risuskit.table.seats.token_urlsafe", lambda size: f"dummy-secret-{next(numbers)}"),
        patch("risuskit.table.seats.token_hex", lambda size: f"{next(numbers):012}"),
        Table.new(rules="ironsides", seed=1) as table,
    ):
        play(table)
        path.unlink(missing_ok=True)
        table.backup(path)
        path.with_suffix(".json").write_bytes(
            msgspec.json.format(msgspec.json.encode(state_of(table)), indent=1) + b"\n"
        )


if __name__ == "__main__":
    build(HERE / f"format-{FORMAT}.risus")
