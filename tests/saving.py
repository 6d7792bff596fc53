"""Saving documents as people's programs do, and loading them."""

import re

from printing import picture
from word_documents import drawing, grid, paragraph, run, word

from risuskit import Table

MAP, BILL = picture("red"), picture("blue")
ID = "0123456789abcdef0123456789abcdef"
PICTURES = {"café.png": MAP, "art/bill.png": BILL}

WORD = word(
    paragraph("The Eel Market", style="Titel"),
    paragraph("Heroes\t1", style="Verzeichnis1"),
    paragraph("Someone sells snakes!", f"<w:del>{run(' And eels.')}</w:del>"),
    paragraph("Heroes", style="berschrift1"),
    paragraph("Odile: Ferry", "woman (4), Gossip (2)"),
    paragraph("The Quay", style="Room"),
    paragraph(drawing("map")),
    paragraph("It is dark - very dark.", style="Zitat"),
    paragraph("A fall costs 1d6+1 eels."),
    paragraph(run("Mother ", "<w:b/>"), run("Lamprey", "<w:b/>")),
    paragraph("Clichés: Forger (5), Widow (3)"),
    grid(["d6", "Weather"], ["1-4", "Drizzle"], ["5-6", "Fog"]),
    paragraph("Handout: The bill", style="berschrift2"),
    paragraph("Forty pots.", drawing("bill")),
    paragraph(style="berschrift1"),
    paragraph("The Mill", style="berschrift1"),
    paragraph("Rat: Biter (1)", is_bullet=True),
    paragraph("Ogre: Brute (5)", is_bullet=True),
    pictures={"map": MAP, "bill": BILL},
)


def as_bytes(files):
    return {path: data.encode() if isinstance(data, str) else data for path, data in files.items()}


def loaded(folder, files):
    """Saves the files and loads the first. Returns the table, and the warnings."""
    for path, data in as_bytes(files).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    reply = (table := Table.new()).load(folder / next(iter(files)))
    return table, [line.text for line in reply.lines if line.kind == "warning"]


def prep_of(table):
    return re.sub(r" ?<!-- id: .*? -->", "", table.run("adventure").data["text"])
