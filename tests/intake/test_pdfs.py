"""From a PDF to its cast."""

import pytest
from printing import CELLAR, locked_pdf, pdf

from risuskit import Refusal, Table, limits
from risuskit.commands.books.making import sheet_found
from risuskit.intake.books import read_book

PROSE = "The road runs on past the mill and down to the river, where the ferry waits for the\nlast of the carts."
ADVENTURE = """# The Damp Cellar

Whoever would like to roll a cliché such as Rat Catcher (3) should read the whole of this first,
and then ask the person who brought the dice.

# Scene 1: The Stairs

The heroes arrive at the door, and going down the steps is TN 10. If they slip, they land on
whoever is waiting in the dark at the bottom.

*Mould Queen*
Clichés: Creeping Horror (5), Gracious Host (2)

*Cellar Toad*
Clichés: Jumper (3), Croaker (1)

# Scene 2: The Vault

The heroes find a room full of barrels, and opening the one at the back is TN 15. If they make
a noise, the keeper wakes up and wants to know why.

*Old Mother Bung*
Clichés: Keeper of Keys (4), Explorer (2), Ill-Tempered Cook [1]
Hook: Counts everything twice

*Potboy*
Clichés: Idler (2), Eavesdropper (3)
"""
STAIRS, VAULT = "Scene 1: The Stairs", "Scene 2: The Vault"
CAST = {STAIRS: ["Mould Queen", "Cellar Toad"], VAULT: ["Old Mother Bung", "Potboy"]}
AS_FORMAT_3_LOADED_IT = f"""# cellar

## {STAIRS}

Mould Queen: Creeping Horror (5), Gracious Host (2)

## {VAULT}

Mother Bung: Keeper of Keys (4), Explorer (2), Ill-Tempered Cook [1]

Potboy: Idler (2), Eavesdropper (3)
"""


def cast_in(*pages):
    """Everyone who is suggested, surely or not."""
    found = read_book("a.pdf", pdf(*pages))[0].characters
    return [(one.name, [cliche.dice for cliche in sheet_found(one, None).cliches], one.count) for one in found]


@pytest.fixture
def cellar(tmp_path):
    (path := tmp_path / "cellar.pdf").write_bytes(pdf(ADVENTURE))
    return path


def test_sheet_lists_the_cast_and_the_doubts_and_touches_no_campaign(risus, cellar):
    found = risus.json("sheet", str(cellar))
    assert not list(risus.home.rglob("*.risus"))
    [bung] = [one for one in found["characters"] if one["name"] == "Old Mother Bung"]
    assert [one["name"] for one in bung["cliches"]] == ["Keeper of Keys", "Explorer", "Ill-Tempered Cook"]
    assert bung["hooks"] == ["Counts everything twice"]
    [doubt] = [one for one in found["doubts"] if "Rat Catcher" in one["text"]]
    assert doubt["places"][0]["page"] == 1
    assert "Not sure, on page 1" in risus.ok("sheet", str(cellar))


def test_the_cast_is_loaded_under_its_headings_and_nothing_is_made_of_the_rules(risus, cellar):
    assert "Still marked in the book" in risus.ok("load", str(cellar))
    assert "Nothing in it is new" in risus.ok("load", str(cellar.rename(cellar.with_name("copy.pdf"))))
    assert {one["title"]: one["cast"] for one in risus.json("scenes")} == CAST
    assert [one["title"] for one in risus.json("books")] == ["The Damp Cellar"]


def test_a_load_is_one_entry_and_keeps_the_pdf(cellar):
    table = Table.new()
    empty, book = table.view(), table.load(cellar).data["book"]
    assert table.seat_session().book(book) == cellar.read_bytes()
    table.run("undo")
    assert table.view() == empty


def test_a_preview_keeps_nothing_and_its_codes_leave_things_in_the_book(cellar):
    table = Table.new()
    before, plan = table.export(), table.load(cellar, preview=True).data["plan"]
    assert table.export() == before
    [code] = [one["code"] for one in plan if one["name"] == "Potboy"]
    table.load(cellar, reject=[code])
    assert table.view().scenes[-1].cast == CAST[VAULT][:-1]
    assert [one["name"] for one in table.load(cellar).data["plan"]] == ["Potboy"]
    assert table.view().scenes[-1].cast == CAST[VAULT]


def test_a_campaign_that_loaded_it_before_there_were_books_gets_nobody_twice(cellar):
    table = Table.new()
    table.do("load", text=AS_FORMAT_3_LOADED_IT)
    for line in ("rename Potboy Pip", "prep Vault --rename Crypt"):
        table.run(line)
    table.load(cellar)
    assert {one.title: one.cast for one in table.view().scenes} == {
        STAIRS: CAST[STAIRS],
        "Crypt": ["Mother Bung", "Pip"],
    }
    assert all(one.place for one in table.view().scenes)
    assert table.load(cellar).logged is None


def test_another_adventure_with_some_of_the_same_names_is_left_alone(cellar):
    table = Table.new()
    table.do("load", text=f"# Bank\n\n## {VAULT}\n\nPotboy: Teller (2)\n\nGuard: Soldier (3)")
    table.load(cellar)
    assert [(one.title, len(one.cast)) for one in table.view().scenes] == [
        (VAULT, 2),
        (STAIRS, 2),
        (f"{VAULT} 2", 2),
    ]


def test_a_pdf_with_no_words_is_kept_as_pages(tmp_path):
    (tmp_path / "Scan.pdf").write_bytes(pdf(""))
    table = Table.new()
    assert "drag a box" in str(table.load(tmp_path / "Scan.pdf"))
    assert [one.title for one in table.view().books] == ["Scan"]


@pytest.mark.parametrize(
    "block",
    [
        "Ada Quill\nSmuggler (4), Cook (2)",
        "*Ada Quill*\nA Woman With No Time For Any Of This\n\nSmuggler (4)\nCook (2)",
        "*Ada Quill* Smuggler (4), Cook (2)",
        "Ada Quill - Smuggler (4), Cook (2).",
        "Ada Quill\nSmuggler - 4\nCook - 2",
        "Ada Quill\nTraits\nSmuggler = 4\nCook = 2",
        "Ada Quill: Smuggler 4, Cook 2",
        "*Ada Quill:* She runs the ferry. Clichés: Smuggler (4d6), Cook (2d6)",
        "Ada Quill\nSmuggler (4)\nShe knows every creek.\nCook (2)\nShe knows one stew.",
        "Ada Quill is a Smuggler (4) and Cook (2).",
    ],
)
def test_a_character_in_many_layouts(block):
    assert cast_in(f"{PROSE}\n\n{block}\n\n{PROSE}") == [("Ada Quill", [4, 2], 1)]


@pytest.mark.parametrize(
    "block",
    [
        "Ada Quill (10 dice)\nSmuggler (4) - boats and bribes\nCook (2) - stew",
        "Name: Ada Quill\nCliché: Smuggler\nRating: 4\nGood for: boats\nCliché: Cook\nRating: 2",
    ],
)
def test_a_character_in_a_harder_layout_is_at_least_marked(block):
    found = read_book("a.pdf", pdf(f"{PROSE}\n\n{block}\n\n{PROSE}"))[0].characters
    assert any("(4)" in one.text for one in found)


def test_a_list_goes_on_past_what_a_browser_prints_on_each_page():
    head, foot = "5/25/24, 6:44 PM Ferry Tales", "https://example.org/ferry.htm {}/2"
    first = f"{head}\n\n{PROSE}\n\nAda Quill\nSmuggler (4)\n\n{foot.format(1)}"
    assert cast_in(first, f"{head}\n\nCook (2)\n\n{PROSE}\n\n{foot.format(2)}") == [("Ada Quill", [4, 2], 1)]


def test_a_line_that_cannot_be_read_never_refuses_the_document(tmp_path):
    odd = "Ogre: Brute (3d7), Poet (0)\n\nImp: Pest (2) ] (((\n\nTroll: Brute (4), Brute (4)"
    (tmp_path / "a.pdf").write_bytes(pdf(ADVENTURE, odd))
    table = Table.new()
    table.load(tmp_path / "a.pdf")
    assert table.view().scenes[0].cast == CAST[STAIRS]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (pdf(CELLAR)[:400], "cut short"),
        (b"", "not a whole PDF"),
        (locked_pdf(), "has a password"),
        (pdf(*["A page"] * (limits.PAGES + 1)), "the limit is 300"),
    ],
    ids=["truncated", "empty", "locked", "long"],
)
def test_a_pdf_that_cannot_be_used_says_why(tmp_path, data, why):
    (tmp_path / "a.pdf").write_bytes(data)
    table = Table.new()
    with pytest.raises(Refusal, match=why):
        table.load(tmp_path / "a.pdf")
    assert not table.log()


def test_one_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "PDF_SECONDS", 0.001)
    with pytest.raises(Refusal, match="seconds to read"):
        read_book("a.pdf", pdf(CELLAR))
