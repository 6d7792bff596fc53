"""Tables as people paste them."""

import re

import pytest
from hiding import answer_of, everything_for
from playing import game, refusal_of

from risuskit.readers.tables.people import FOLK

OMENS = ["Crows", "Crows", "Crows", "A red moon", "A red moon", "Fog, and then rain"]


def results(table, text, faces, **options):
    table.do("table", "Omens", text, **options)
    return [table.do("draw", "Omens", dice=str(face)).data["result"] for face in faces]


def dice_of_table(table):
    return table.run("tables Omens").data[0]["dice"]


@pytest.mark.parametrize(
    "text",
    [
        "1-3 Crows\n4-5 A red moon\n6 Fog, and then rain",
        "Bad Omens\nd6 Omen\n\n1–3\tCrows\n4 — 5\tA red moon\n6\tFog, and then rain\n",
        "Omens (1d6)\r\n1 to 3: Crows\r\n4‐5. A red\r\nmoon\r\n6+ Fog,\r\nand then rain",
        "1-3\nCrows\n4-5\nA red moon\n6\nFog, and then rain",
        "- **1-3** Crows\n- **4-5** A red moon\n- **6** Fog, and then rain",
        "3 or less Crows\n4-5 A red moon\n6 or more Fog, and then rain",
        "## Omens\n\n| d6 | Omen |\n|:--|---|\n| 1–3 | Crows |\n| 4–5 | A red moon |\n| **6** | Fog, and then rain |",
        "d6 | Omen\n--- | ---\n1-3 | Crows\n4-5 | A red moon\n6 | Fog, and then rain",
        '\ufeffRoll,Omen\n1-3,Crows\n4-5,"A red\nmoon"\n6,"Fog, and then rain"',
        "1-3,Crows\n4-5,A red moon\n6,Fog, and then rain",
        "sep=;\nOmens;\nd6;Omen\n;\n1-3;Crows\n4-5;A red moon\n6;Fog, and then rain\n;",
        "From\tTo\tOmen\n1\t3\tCrows\n4\t5\tA red moon\n6\t6\tFog, and then rain",
        "d6\tOmen\td6\tOmen\n1-3\tCrows\t6\tFog, and then rain\n4-5\tA red moon",
        "\n".join(OMENS),
        "Omens:\n" + "\n".join(f"• {one}" for one in OMENS),
        "Signs\nd6 Omen\n" + "\n".join(OMENS),
        "| Omen |\n|---|\n" + "\n".join(f"| {one} |" for one in OMENS),
        "\n".join(f"1. {one}" for one in OMENS),
        "\n".join(f"{at}) {one}" for at, one in enumerate(OMENS, 1)),
    ],
)
def test_the_same_table_in_many_forms(table, text):
    assert results(table, text, range(1, 7)) == OMENS
    assert dice_of_table(table) == "1d6"
    rows = "\n".join(line.text for line in table.run("tables Omens").lines[2:])
    assert results(table, rows, range(1, 7)) == OMENS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "1 A pedlar who wants to sell you\n12 spoons\n2 Rain\n3 Fog",
            ["A pedlar who wants to sell you 12 spoons", "Rain", "Fog"],
        ),
        ("1 A cart that is pulled by\n2 goats\n2 Rain\n3 Fog", ["A cart that is pulled by 2 goats", "Rain", "Fog"]),
        (
            "1 Rain\n2 Fog\n3 The ferryman is asking\n4 pence a head",
            ["Rain", "Fog", "The ferryman is asking 4 pence a head"],
        ),
        ("1. Rain\n2. Down the hill come riding\n3 Orcs\n3. Fog", ["Rain", "Down the hill come riding 3 Orcs", "Fog"]),
        ("1 a toll of\n1 penny\n2 rain\n3 fog", ["a toll of 1 penny", "rain", "fog"]),
        ("1 An ex-\nplorer\n2 Rain\n3 Fog", ["An explorer", "Rain", "Fog"]),
        ("1 - 2 goblins\n2 - 3 wolves\n3 - 4 bats", ["2 goblins", "3 wolves", "4 bats"]),
        ("Rats\n2 goblins\n3 wolves", ["Rats", "2 goblins", "3 wolves"]),
        ("2 goblins\n6 wolves\n1 troll", ["2 goblins", "6 wolves", "1 troll"]),
        ("- A long row that goes\n  on\n- 2 goblins\n- Fog", ["A long row that goes on", "2 goblins", "Fog"]),
        ("Salt, pepper\nOil, vinegar\nBread", ["Salt, pepper", "Oil, vinegar", "Bread"]),
    ],
)
def test_wrapped_rows_and_rows_that_begin_with_a_number(table, text, rows):
    assert (results(table, text, (1, 2, 3)), dice_of_table(table)) == (rows, "1d3")


@pytest.mark.parametrize("header", ["d6 Loot\n", ""])
def test_a_short_row_that_is_wrapped_before_a_number_stays_whole(table, header):
    text = f"{header}1-2 A purse holding\n20 gold coins\n3-4 A sword\n5-6 A hoard of\n100 rubies"
    assert results(table, text, (1, 3, 6)) == ["A purse holding 20 gold coins", "A sword", "A hoard of 100 rubies"]


LONG = "A pedlar who sells nothing but left shoes"


@pytest.mark.parametrize(
    "last",
    [
        *[f"5{dash}6 quiet" for dash in ("-", "–", "—", "−", "－", "\xad", " - ", " to ")],
        *["5-6Quiet", "5 or 6 Quiet", "5/6 Quiet", "5+ quiet"],
    ],
)
@pytest.mark.parametrize("mark", ["", "."])
def test_a_range_in_the_last_row_is_a_row(table, mark, last):
    text = f"1{mark} Rain\n2{mark} Fog\n3{mark} Wolves\n4{mark} {LONG}\n{last}"
    assert ([one.capitalize() for one in results(table, text, (4, 5, 6))], dice_of_table(table)) == (
        [LONG, "Quiet", "Quiet"],
        "1d6",
    )


@pytest.mark.parametrize(
    ("text", "dice", "drawn"),
    [
        (f"1-4 Rain\n5 {LONG}\n6 quiet", "1d6", {5: LONG, 6: "quiet"}),
        (f"2-6 Rain\n7 {LONG}\n8-12 quiet", "2d6", {7: LONG, 8: "quiet"}),
        (f"01-50 Rain\n51-99 {LONG}\n00 quiet", "1d100", {99: LONG, 100: "quiet"}),
        (f"11-26 Rain\n31-36 {LONG}\n41-66 quiet", "1d66", {"3 6": LONG, "4 1": "quiet"}),
        ("1 Rain 4 Snow\n2 Fog 5 Hail\n3 A pack of 4 Wolves 6 Sun", "1d6", {3: "A pack of 4 Wolves", 4: "Snow"}),
        ("1 Rain 2 Snow\n3 Fog 4 Hail\n5 Wolves 6 Sun", "1d6", {2: "Snow", 5: "Wolves"}),
        ("2d6 Sky 2d6 Sky\n2 Rain 8-9 Snow\n3-5 Fog 10-11 Hail\n6-7 Wind 12 Sun", "2d6", {7: "Wind", 12: "Sun"}),
        ("01-20 Rain 61-80 Snow\n21-40 Fog 81-00 Hail\n41-60 Wind", "1d100", {40: "Fog", 100: "Hail"}),
        ("11-16 Rain 41-46 Snow\n21-26 Fog 51-56 Hail\n31-36 Wind 61-66 Sun", "1d66", {"5 1": "Hail"}),
        ("1. Rain 2. Fog and\ncold 3. Wind 4. Sun 5-6. Snow", "1d6", {2: "Fog and cold", 6: "Snow"}),
        ("1 Meet 4 Orcs\n2 Meet 5 Elves\n3 Rain", "1d3", {1: "Meet 4 Orcs"}),
    ],
)
def test_the_numbers_of_rows_make_one_whole_die(table, text, dice, drawn):
    assert (results(table, text, drawn), dice_of_table(table)) == (list(drawn.values()), dice)


def test_a_row_that_only_a_bonus_reaches_is_still_a_row(table):
    table.do("table", "Morale", "2d6 Morale\n2-6 Flee\n7-12 Stand\n14 Charge")
    assert [table.do("draw", "Morale", dice="6 6", plus=plus).data["result"] for plus in (0, 2)] == ["Stand", "Charge"]


def test_a_last_line_that_the_die_could_not_lead_to_goes_on_from_the_row_above(table):
    text = "d8 Clue\n1-6 Nothing\n7-8 Treasure lies\n10 paces north"
    assert results(table, text, [8]) == ["Treasure lies 10 paces north"]


@pytest.mark.parametrize(
    ("text", "dice", "face"),
    [
        ("01-50 No\n51-00 Yes", "1d100", "00"),
        ("01-99 No\n00 Yes", "1d100", "100"),
        ("1-9 No\n0 Yes", "1d10", "10"),
        ("2-8 No\n9+ Yes", "2d6", "12"),
        ("2-7 No\n8-12 Yes", "2d6", "6 2"),
        ("3-10 No\n11-18 Yes", "3d6", "11"),
        ("1-10 No\n11+ Yes", "1d12", "12"),
        ("11-36 No\n41-66 Yes", "1d66", "4 1"),
        ("0-4 No\n5-9 Yes", "1d10 - 1", "6"),
        ("d20 Luck\n1-10 No\n11+ Yes", "1d20", "20"),
        ("d6\nNo\nYes", "1d6", "4"),
    ],
)
def test_the_dice_are_worked_out(table, text, dice, face):
    assert (results(table, text, [face]), dice_of_table(table)) == (["Yes"], dice)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1-2 Rain\n4-6 Fog", 'no row for 3 on 1d6, between rows 1–2 ("Rain") and 4–6 ("Fog")'),
        ("1 Rain\n2 Fog\n4 hail", "no row for 3"),
        ("d8 Sky\n1-3 Rain\n4-6 Fog", 'no row for 7–8 on 1d8, after row 4–6 ("Fog")'),
        ("d6 Sky\n2-3 Rain\n4-6 Fog", "no row for 1"),
        ("1-3 Rain\n3-6 Fog", 'Rows 1–3 ("Rain") and 3–6 ("Fog") overlap'),
        ("1 rain\n2 fog\n2 hail\n3 sun", "overlap"),
        ("1-2 Rain\n6-3 Fog", "backwards"),
        ("d8 Sky\nRain\nFog\nHail", "8 results, and there are 3 rows"),
        ("Roll;Sky\n03-Jan;Rain\n4;Fog\n5;Hail\n6;Sun", "took for a date"),
        (" \n", "no rows"),
        ("d6,Sky", "no rows"),
        ("d6;Sky\n1-3;\n4-6;", "no rows"),
        ("Rain\nTwice: [[omens]]", "loop: Omens → Omens"),
    ],
)
def test_a_fault_is_named(table, text, reason):
    assert reason in refusal_of(table, f'table Omens "{text}"')


def test_dice_and_other_tables_in_a_result(table):
    assert "no such table yet" in str(table.do("table", "Barrel", "Eels\n2d6+1 snakes in [[weather]], and d4x10 coins"))
    assert "no such table" in refusal_of(table, "draw Barrel --dice 2")
    table.run('table Weather --row "2-8 drizzle" --row "9+ fog"')
    assert str(table.run('draw Barrel --dice "2 / 3 4 / 9 / 2"')).startswith("Barrel: 8 snakes in fog, and 20 coins")
    assert "loop: Weather → Barrel → Weather" in refusal_of(table, "table Weather --row [[Barrel]]")


def test_tables_that_multiply_are_cut_short(table):
    for level in range(12):
        table.do("table", f"T{level}", row=f"[[T{level - 1}]] [[T{level - 1}]]" if level else "x")
    assert "draws and rolls" in refusal_of(table, "draw T11")


def test_a_stand_in_is_a_table_like_any_other():
    table = game('add "Mo: Mage (4)"')
    table.do("table", "spell-failure", "| d4 | Result |\n|---|---|\n| 1-3 | harmless: 2d6 frogs |\n| 4 | lose-1 |")
    assert table.run('draw spell-failure --dice "2 / 1 2"').data["result"] == "harmless: 3 frogs"
    assert "11 frogs" in str(table.run('affront Mo --affront 3 --dice "=4 / =4 / =18 / 1 / 5 6"'))


def test_players_draw_only_from_tables_that_are_open_to_them(table):
    sam = table.seat_session(table.join("Sam").id)
    table.run("table Complication --row Zqdoom")
    table.run("table Loot --row Zqgem")
    table.run("table Weather --row Fog --public")
    told = [answer_of(sam, line) for line in ("tables", "draw Complication", "draw Weather", "draw L")]
    assert not re.search("Zq|Loot", "".join(told) + everything_for(sam))
    assert "Weather: Fog" in told[2]


@pytest.mark.parametrize("flavour", FOLK)
def test_every_passer_by_can_be_put_on_stage(table, flavour):
    table.run(f"rule names {flavour}")
    table.run("scene Street")
    for face in range(1, 21):
        drawn = table.do("draw", "Passer-by", dice=" / ".join([str(face)] * 4), stage=True).data["result"]
        one = table.view().characters[-1]
        assert f"{one.name}: {one.cliches[0].name} (3), {one.cliches[1].name} (2)" == drawn
    table.run("scene")
    assert table.view().characters == []


@pytest.mark.parametrize(
    ("odds", "sixths"), [("--very --unlikely", 1), ("--unlikely", 2), ("", 3), ("--likely", 4), ("--very --likely", 5)]
)
def test_the_oracle_says_yes_as_often_as_it_claims(table, odds, sixths):
    answers = [
        table.run(f'ask Locked? {odds} --dice "{first} {second}"').data
        for first in range(1, 7)
        for second in range(1, 7)
    ]
    assert sum(one["yes"] for one in answers) == 6 * sixths == round(36 * answers[0]["chance"])
    assert sum(one["twist"] is not None for one in answers) == 6
    assert {one["answer"] for one in answers} == {
        yes + how for yes in ("Yes", "No") for how in (".", ", but…", ", and…")
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_usual_encoding(risus, encoding):
    (risus.folder / "sky.txt").write_bytes("1–3 Café weather\n4–6 Fog".encode(encoding))
    assert ("was read as" in risus("table", "Sky", "--file", "sky.txt").stderr) != encoding.startswith("utf-8")
    assert risus.json("draw", "Sky", "--dice", "3")["result"] == "Café weather"


@pytest.mark.parametrize(
    ("text", "dice", "drawn"),
    [
        ("2 Dragon\n3-5 Orc\n6-8 Nothing\n9-11 Elf\n12 Angel", "2d6", {2: "Dragon", 12: "Angel"}),
        ("2 Snow\n3 Hail\n4-6 Rain\n7-9 Sun\n10-12 Fog", "2d6", {2: "Snow", 3: "Hail"}),
        ("1. A merchant with a broken cart\n2. A patrol of the royal guard\n3. goblins", "1d3", {3: "goblins"}),
        ("d3\n1 A merchant with a broken cart\n2 A patrol of the royal guard\n3 goblins", "1d3", {3: "goblins"}),
        ("1 A crow\n2 A cart carrying\n3 dead pigs\n3 Rain", "1d3", {2: "A cart carrying 3 dead pigs"}),
        ("d2,Foe,HP,Arms\n1,Goblin,3,knife\n2,Orc,4,axe", "1d2", {2: "Orc, 4, axe"}),
        (
            "| d2 | Foe | HP | Arms |\n|-|-|-|-|\n| 1 | Goblin | 3 | knife |\n| 2 | Orc | 4 | axe |",
            "1d2",
            {2: "Orc, 4, axe"},
        ),
        ('1\t"Run!" he says\n2\t"Run, he says\n3\tHail', "1d3", {1: '"Run!" he says', 3: "Hail"}),
        ("1,000 gold coins\n2,500 silver coins\nA sword\nA shield", "1d4", {1: "1,000 gold coins"}),
        ("d100\n00 Frogs\n01-50 Rain\n51-99 Sun", "1d100", {100: "Frogs", 1: "Rain", 51: "Sun"}),
        ("2d6 Mood\n6- Miss\n7-9 Partial\n10+ Hit", "2d6", {2: "Miss", 10: "Hit"}),
        ("1,2 Rain\n3,4 Sun\n5,6 Fog", "1d6", {2: "Rain", 5: "Fog"}),
        ("Name\tJob\nAl\tCook\nBo\tNun", "1d2", {1: "Al, Cook"}),
        ("Weather,Effect\nRain,Wet\nSun,Hot", "1d2", {1: "Rain, Wet"}),
        ("Random Encounters\n\nGoblins\nOrcs\nWolves", "1d3", {1: "Goblins"}),
        ("Weather,d6\nRain,1-2\nSun,3-6", "1d6", {2: "Rain", 3: "Sun"}),
        ("-1 Bad\n0 Meh\n1 Good", "1d3 - 2", {1: "Bad", 3: "Good"}),
    ],
)
def test_no_row_is_lost_or_made_up(table, text, dice, drawn):
    assert (results(table, text, drawn), dice_of_table(table)) == (list(drawn.values()), dice)


@pytest.mark.parametrize(
    ("row", "dice", "result"),
    [
        ("1D6 orcs", "3", "3 orcs"),
        ("Orcs: 2 bands (1d6 each)", "3", "Orcs: 2 bands (3 each)"),
        ("3d10>=8 hits", "8 9 1", "2 hits"),
        ("(1d4+1)*10 gp", "2", "30 gp"),
        ("Luck of 2dF", "1 1", "Luck of 2"),
    ],
)
def test_any_dice_in_a_result_are_rolled(table, row, dice, result):
    table.do("table", "T", row=row)
    assert table.do("draw", "T", dice=dice).data["result"] == result


def test_a_loop_that_redo_closes_is_refused_when_it_is_drawn(table):
    for line in ('table A --row "[[B]]"', "undo", 'table B --row "[[A]]"', "redo"):
        table.run(line)
    assert "loop" in refusal_of(table, "draw A")


def test_an_open_table_draws_from_a_private_one_without_naming_it(table):
    sam = table.seat_session(table.join("Sam").id)
    table.run("table Zqtraitor --row Yes --row No")
    table.run('table Rumour --row "They say [[Zqtraitor]]" --public')
    assert "They say No" in str(sam.run("draw Rumour --dice 2"))
    assert "Zqtraitor" not in str(sam.run("log"))
