"""Counts, broken words, plain names, other dice and spreadsheets."""

import pytest

from risuskit import Refusal
from risuskit.readers.statblock.read import read_sheets


def read(text):
    return [
        (one.name, one.count, [f"{cliche.name} {cliche.dice}d{cliche.sides}" for cliche in one.cliches])
        for one in read_sheets(text)
    ]


@pytest.mark.parametrize(
    ("text", "sheets"),
    [
        ("Moon Jelly (3)x4", [("Moon Jelly", 4, ["Moon Jelly 3d6"])]),
        ("Moon Jelly (3)x4: glows faintly", [("Moon Jelly", 4, ["Moon Jelly 3d6"])]),
        ("Guards (3) x 4\nGoblin x3 (2)", [("Guards", 4, ["Guards 3d6"]), ("Goblin", 3, ["Goblin 2d6"])]),
        ("Ogre (3d8) ×2", [("Ogre", 2, ["Ogre 3d8"])]),
        ("4 Guards: Soldier (3)", [("Guards", 4, ["Soldier 3d6"])]),
        ("Guards: Soldier (3), Cook (1) x4", [("Guards", 4, ["Soldier 3d6", "Cook 1d6"])]),
        ("6 Armed Bear: Brute (3)", [("6 Armed Bear", None, ["Brute 3d6"])]),
        ("Linux 3 (2)", [(None, None, ["Linux 3 2d6"])]),
        ("Goblin (2)\n\nTroll (4)", [(None, None, ["Goblin 2d6"]), (None, None, ["Troll 4d6"])]),
        ("Bo\n\nViking (2)\n\nPoet (4)", [("Bo", None, ["Viking 2d6", "Poet 4d6"])]),
        ("Al: Ex-\nplorer (2), Ill-\nTempered Cook (1)", [("Al", None, ["Explorer 2d6", "Ill-Tempered Cook 1d6"])]),
        ("Ex-\nplorer (2)\nIll-\nTempered Cook (1)", [(None, None, ["Explorer 2d6", "Ill-Tempered Cook 1d6"])]),
        ("Old man with a ferret\nClichés: Poacher (3)", [("Old man with a ferret", None, ["Poacher 3d6"])]),
        ("Nuno o Barqueiro\nClichés: Barqueiro (3)", [("Nuno o Barqueiro", None, ["Barqueiro 3d6"])]),
        ("Jan: Kat (4k6), Smed (4T6), Маг (2д8)", [("Jan", None, ["Kat 4d6", "Smed 4d6", "Маг 2d8"])]),
        ("Jan: Kat 4k6, Smed 3T10", [("Jan", None, ["Kat 4d6", "Smed 3d10"])]),
    ],
)
def test_each_kind(text, sheets):
    assert read(text) == sheets


@pytest.mark.parametrize("delimiter", "\t,;")
@pytest.mark.parametrize(
    "rows",
    [
        "Ann|Spy|4\nAnn|Cook|2\nBo|Nun|3",
        "Name|Cliché|Dice\nAnn|Spy|4\n|Cook|2\nBo|Nun|3\n||",
        'Our party||\nWho|Job|Rating\n"Ann"|"Spy"|4\nBo|Nun|3d6\nann|Cook|2',
        "Dice|Cliché|Name\n4|Spy|Ann\n2|Cook|Ann\n3|Nun|Bo",
        "Name|Cliché 1|Dice 1|Cliché 2|Dice 2|Hook|Hat\nAnn|Spy|4|Cook|2|Vain|Red\nBo|Nun|3||||",
    ],
)
def test_a_spreadsheet_has_a_character_for_each_name(rows, delimiter):
    assert read(rows.replace("|", delimiter)) == [("Ann", None, ["Spy 4d6", "Cook 2d6"]), ("Bo", None, ["Nun 3d6"])]


def test_shieldmates_are_their_owners():
    [ann] = read_sheets("Ann: Spy (4)\nShieldmates: Bee Swarm (3)")
    assert [one.cliches[0].name for one in ann.sidekicks] == ["Bee Swarm"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann\nSpy (4)\nPilot of the X15 (3)", {"Ann": ["Spy", "Pilot of the X15"]}),
        ("Ann: Half-\nelf (2)", {"Ann": ["Half-elf"]}),
        ("Bob,Level,3\nDes,Plumber,4.0", {"Bob": ["Level"], "Des": ["Plumber"]}),
        ("Who,Abilities,\nName,Cliché,Dice\nAnn,Spy,4", {"Ann": ["Spy"]}),
        ("Party,Cliché 1,\nName,Cliché,Dice\nAnn,Spy,4", {"Ann": ["Spy"]}),
        ("```csv\nName,Cliché,Dice\nAnn,Spy,4\n```", {"Ann": ["Spy"]}),
        ("Name,Cliché,Dice\nZo\u00eb,Spy,4\nZoe\u0308,Cook,2", {"Zoë": ["Spy", "Cook"]}),
    ],
)
def test_what_only_looks_like_one_of_those_kinds(text, expected):
    assert {one.name: [cliche.name for cliche in one.cliches] for one in read_sheets(text)} == expected


@pytest.mark.parametrize(("label", "cell"), [("Remarks", "owes Bo money"), ("Remarks", "see map (2)"), ("Shoe", "9")])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Name|Clichés", "Ann|Spy (4), Cook (2)"),
        ("Name|Clichés", "Ann|Spy 4, Cook 2"),
        ("Name|Cliché 1|Cliché 2", "Ann|Spy (4)|Cook (2)"),
        ("Name|Cliché 1|Dice 1|Cliché 2|Dice 2", "Ann|Spy|4|Cook|2"),
        ("Dice 1|Cliché 1|Dice 2|Cliché 2|Name", "4|Spy|2|Cook|Ann"),
    ],
)
def test_an_extra_column_is_kept_in_the_notes_wherever_it_stands(header, row, label, cell):
    for at in range(header.count("|") + 2):
        labels, cells = header.split("|"), row.split("|")
        labels.insert(at, label)
        cells.insert(at, cell)
        text = "\n".join(",".join(f'"{one}"' for one in line) for line in (labels, cells))
        assert read(text) == [("Ann", None, ["Spy 4d6", "Cook 2d6"])]
        assert read_sheets(text)[0].notes == f"{label}: {cell}"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Job,Dice,Hobby,Dice,Remarks\nAnn,Spy,4,Cook,2,7",
        "Name,Remarks,Job,Dice\nAnn,7,Spy,4\n,,Cook,2",
        "Name,Cliché,Dice,Level\nAnn,Spy,4,7\nAnn,Cook,2,",
        "Name,Clichés,Level\nAnn,Spy (4) Cook (2),7",
        "Name,Cliché,Dice,Remarks\nAnn,Spy,4,\nAnn,Cook,2,\nAnn,,,7",
    ],
)
def test_an_extra_column_is_never_taken_for_a_cliche_or_its_dice(text):
    assert read(text) == [("Ann", None, ["Spy 4d6", "Cook 2d6"])]
    assert read_sheets(text)[0].notes.endswith(": 7")


@pytest.mark.parametrize("label", ["NPC", "Character", "Skills", "Level", "Score", ""])
@pytest.mark.parametrize(("header", "row"), [("Name,Cliché,Dice", "Ann,Spy,4"), ("Name,Clichés", "Ann,Spy (4)")])
def test_an_extra_column_may_have_a_label_like_those_that_matter(header, row, label):
    text = f"{header},{label}\n{row},sly"
    assert read(text) == [("Ann", None, ["Spy 4d6"])]
    assert read_sheets(text)[0].notes.endswith("sly")


@pytest.mark.parametrize(
    ("row", "need"),
    [
        ("Bo,Nun,lots", 'a whole number of dice under Dice, not "lots"'),
        ("Bo,Nun,N/A", "a number of dice for each cliché"),
        ("Bo,Nun,", "a number of dice for each cliché"),
        ("Bo,,3", "a cliché for each number"),
        ("Bo,,", "a cliché."),
        ("Bo (2),Nun,3", "a name with no dice"),
    ],
)
def test_a_faulty_row_of_a_spreadsheet_is_named_with_its_fault(row, need):
    with pytest.raises(Refusal, match=f"Row 3 needs {need}"):
        read_sheets(f"Name,Cliché,Dice\nAnn,Spy,4\n{row}")


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Cliché 1|Dice 1|Cliché 2|Dice 2\nSpy|4|Cook|2", "no Name column"),
        ("Clichés|Hook\nSpy (4)|Shy", "no Name column"),
        ("Name|Cliché 1|Dice 1|Cliché 2|Dice 2\n||||", "no characters under it"),
        ("The party||\nName|Cliché 1|Cliché 2", "no characters under it"),
    ],
)
def test_a_spreadsheet_with_no_names_or_no_rows_says_so(text, cause, delimiter):
    with pytest.raises(Refusal, match=cause):
        read_sheets(text.replace("|", delimiter))


@pytest.mark.parametrize(
    "text", ['Name,Clichés\nAnn,"Spy (4), Cook (2)"', "Who;Cliché 1;Cliché 2\nAnn;Spy (4);Cook (2)"]
)
def test_a_spreadsheets_cell_may_hold_cliches_with_their_dice(text):
    assert read_sheets(text) == read_sheets("Ann: Spy (4), Cook (2)")
