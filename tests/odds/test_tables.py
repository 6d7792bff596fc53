import csv
import json

import pytest

from risuskit import Table, fight_odds, roll_odds
from risuskit.odds import duel, fights


def shown(line):
    return Table.new().run(f"odds {line}")


def test_dice_against_target_numbers():
    grid = shown("table").data
    assert grid["columns"] == ["5", "10", "15", "20", "30"]
    assert grid["chances"][2][1] == 0.625


def test_dice_against_dice():
    fights = shown("table fight --up-to 5 --die 10 --foe-die 6").data["chances"]
    assert fights[2][4] == pytest.approx(fight_odds("Viking (3d10)", "Troll (5)").win)
    assert shown("table contest").data["chances"][1][0] == pytest.approx(181 / 201)


def test_every_format_holds_the_same_table():
    assert list(csv.reader(str(shown("table --format csv")).splitlines()))[3][:3] == ["3d6", "0.981481481481", "0.625"]
    assert json.loads(str(shown("table --format json"))) == shown("table").data
    assert [cell.strip() for cell in str(shown("table --format markdown")).splitlines()[4].split("|")][1:4] == [
        "3d6",
        "98.1%",
        "62.5%",
    ]
    assert str(shown("table")).splitlines()[4].split()[:3] == ["3d6", "98.1%", "62.5%"]


def test_a_distribution_is_drawn_as_bars():
    bars = {line.split()[0]: line.count("█") for line in str(shown("roll 2d6")).splitlines() if "█" in line}
    assert (len(bars), bars["7"], bars["4"]) == (11, 40, 20)


@pytest.mark.parametrize(
    ("dice", "tn", "rule", "chance"),
    [("1d6", 7, "exploding-dice", 1 / 6), ("1d6", 14, "boxcars", 5 / 216), ("2d6", 15, "boxcars", 35 / 36**2)],
)
def test_open_ended_rolls(dice, tn, rule, chance):
    assert roll_odds(dice, tn, rule=rule) == pytest.approx(chance, abs=1e-11)


def test_a_sampled_cell_is_marked_in_every_format(monkeypatch):
    monkeypatch.setattr(duel, "MOST_CELLS", 1_200)
    monkeypatch.setattr(fights, "MOST_BODILY_STATES", 0)
    question = "table fight --up-to 2 --rules ironsides"
    assert shown(question).data["sampled"] == [[False, True], [True, True]]
    for form in ("text", "markdown"):
        *table, _, footnote = str(shown(f"{question} --format {form}")).splitlines()
        assert ([line.count("≈") for line in table[-2:]], "sampled" in footnote) == ([1, 2], True)
    header, *rows = csv.reader(str(shown(f"{question} --format csv")).splitlines())
    assert [header[-1], *[row[-1] for row in rows]] == ["Sampled", "2d6", "1d6 2d6"]
    assert float(rows[1][2]) == pytest.approx(0.5, abs=0.01)
    assert "≈" not in str(shown("table fight"))
