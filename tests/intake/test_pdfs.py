"""From a PDF to its cast."""

import pytest
from printing import CELLAR, locked_pdf, pdf

from risuskit import Refusal, Table, limits
from risuskit.intake.attachments import draft_in
from risuskit.readers.document.draft import sheets_of

PROSE = "The road runs on past the mill and down to the river, where the ferry waits for the\nlast of the carts."


def cast_in(*pages):
    parts = [part for section in draft_in("a.pdf", pdf(*pages)).sections for part in section.cast]
    return [(part.name, [one.dice for one in sheets_of(part)[0].cliches], part.count) for part in parts]


def test_the_cast_is_found_under_its_headings_and_nothing_is_made_of_the_rules(risus):
    (risus.folder / "cellar.pdf").write_bytes(pdf(CELLAR))
    sheets = risus.json("sheet", "cellar.pdf")
    assert not list(risus.home.rglob("*.risus"))
    [bung] = [one for one in sheets if one["name"] == "Old Mother Bung"]
    assert [one["name"] for one in bung["cliches"]] == ["Keeper of Keys", "Explorer", "Ill-Tempered Cook"]
    assert (bung["hooks"], bung["description"][:12]) == (["Counts everything twice"], "She has kept")
    assert "Not taken for a character" in risus.ok("load", "cellar.pdf")
    assert "Nothing in it is new" in risus.ok("load", "cellar.pdf")
    assert {one["title"]: one["cast"] for one in risus.json("scenes")} == {
        "The Stairs": ["Cellar Toads 1", "Cellar Toads 2", "Mould Queen"],
        "The Vault": ["Old Mother Bung", "Barrel Wight 1", "Barrel Wight 2", "Barrel Wight 3", "Potboy"],
    }


@pytest.mark.parametrize(
    "block",
    [
        "Ada Quill\nSmuggler (4), Cook (2)",
        "*Ada Quill*\nA Woman With No Time For Any Of This\n\nSmuggler (4)\nCook (2)",
        "*Ada Quill* Smuggler (4), Cook (2)",
        "Ada Quill - Smuggler (4), Cook (2).",
        "Ada Quill (10 dice)\nSmuggler (4) - boats and bribes\nCook (2) - stew",
        "Ada Quill\nSmuggler - 4\nCook - 2",
        "Ada Quill\nTraits\nSmuggler = 4\nCook = 2",
        "Ada Quill: Smuggler 4, Cook 2",
        "Name: Ada Quill\nCliché: Smuggler\nRating: 4\nGood for: boats\nCliché: Cook\nRating: 2",
        "*Ada Quill:* She runs the ferry. Clichés: Smuggler (4d6), Cook (2d6)",
        "Ada Quill\nSmuggler (4)\nShe knows every creek.\nCook (2)\nShe knows one stew.",
        "Ada Quill is a Smuggler (4) and Cook (2).",
    ],
)
def test_a_character_in_many_layouts(block):
    assert cast_in(f"{PROSE}\n\n{block}\n\n{PROSE}") == [("Ada Quill", [4, 2], 1)]


def test_a_list_goes_on_past_what_a_browser_prints_on_each_page():
    head, foot = "5/25/24, 6:44 PM Ferry Tales", "https://example.org/ferry.htm {}/2"
    first = f"{head}\n\n{PROSE}\n\nAda Quill\nSmuggler (4)\n\n{foot.format(1)}"
    assert cast_in(first, f"{head}\n\nCook (2)\n\n{PROSE}\n\n{foot.format(2)}") == [("Ada Quill", [4, 2], 1)]


def test_a_line_that_cannot_be_read_never_refuses_the_document():
    assert cast_in("Ogre: Brute (3d7), Poet (0)\n\nImp: Pest (2) ] (((\n\nTroll: Brute (4), Brute (4)")[0] == (
        "Imp",
        [2],
        1,
    )


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (pdf(CELLAR)[:400], "cut short"),
        (b"", "not a whole PDF"),
        (locked_pdf(), "has a password"),
        (pdf(""), "no text"),
        (pdf(*["A page"] * (limits.PAGES + 1)), "the limit is 300"),
    ],
    ids=["truncated", "empty", "locked", "blank", "long"],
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
        draft_in("a.pdf", pdf(CELLAR))
