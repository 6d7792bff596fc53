"""Each row of each table of Ironsides §15, on both sides of its edge."""

import pytest
from parishioners import LASLO, parish
from playing import dice_of, game, pools_in


def priced(options, faith="religion"):
    return game().run(f"spell faith {faith} --spend 10 {options}").data


@pytest.mark.parametrize(("row", "most"), list(enumerate([1, 5, 50, 100, 1_000, 10_000, 100_000, 1_000_000])))
def test_targets_round_up_to_the_next_row(row, most):
    assert priced(f"--targets {most}")["total"] == 10 - row
    if row < 7:
        assert priced(f"--targets {most + 1}")["total"] == 9 - row


ROWS = ["3 hours", "24 hours", "8 days", "28 days", "168 days", "1 year 1 day", "25 years", "75 years"]


@pytest.mark.parametrize("option", ["--duration", "--shelf-life"])
@pytest.mark.parametrize(("row", "longest"), list(enumerate(ROWS)))
def test_duration_and_shelf_life_round_up_to_the_next_row(option, row, longest):
    assert priced(f'{option} "{longest}"', "witchcraft")["total"] == 10 - row
    if row < 7:
        assert priced(f'{option} "{longest} 1 second"', "witchcraft")["total"] == 9 - row


@pytest.mark.parametrize(
    ("faith", "totals"), [("religion", [10, 8, 10]), ("sorcery", [10, 10, 10]), ("witchcraft", [8, 10, 10])]
)
def test_only_a_harmful_priest_and_a_kind_witch_lose_two_dice(faith, totals):
    assert [priced(bent, faith)["total"] for bent in ("--benevolent", "--harmful", "--sting")] == totals


@pytest.mark.parametrize(
    ("faith", "hints"),
    [
        ("religion", ["psalms", "congregation", "holy water", "holy ground"]),
        ("sorcery", ["invocations", "apprentice", "alchemical", "circle"]),
        ("witchcraft", ["blasphemies", "coven", "herbs", "evil place"]),
    ],
)
def test_each_trapping_adds_one_die_once_and_four_are_the_most(faith, hints):
    for trapping, hint in zip(("words", "company", "ingredients", "ground"), hints, strict=True):
        data = priced(f"--trapping {trapping} --trapping {trapping}", faith)
        assert data["total"] == 11
        assert hint in data["terms"][-1]["label"]
    assert priced("--trapping words --trappings 4", faith)["total"] == 14


@pytest.mark.parametrize(("being", "total"), [("--agent", 8), ("--homunculus", 7)])
def test_a_being_pays_for_duration_but_not_targets_and_its_die_needs_no_ingredient(being, total):
    data = priced(f'{being} --targets 1000 --duration "1 day"', "sorcery")
    assert (data["total"], data["ingredients"], data["might"]) == (total, 1, 2)


def test_the_ingredients_trapping_needs_one_at_least():
    assert priced("")["ingredients"] == 1


@pytest.mark.parametrize(("level", "hours"), list(enumerate([28 * 24, 7 * 24, 24, 12, 6, 1, 1])))
def test_each_die_of_faith_returns_in_its_own_time_whatever_the_activity(level, hours):
    table = parish('add "Laslo: Religion (7)"', f"invoke Laslo Grace --spend {7 - level}", "activity strenuous Laslo")
    table.run(f"wait {hours * 3600 - 1} seconds")
    assert dice_of(table, "Laslo") == [level]
    table.run("wait 1 second")
    assert dice_of(table, "Laslo") == [level + 1]


def test_nothing_to_six_takes_thirty_six_days_and_nineteen_hours():
    assert "7 June 1648, 03:00" in str(parish(LASLO).run("spell faith Laslo --spend 6"))


@pytest.mark.parametrize(("uses", "dice"), [(1, 1), (2, 2), (3, 4), (4, 8), (5, 16), (12, 2048)])
def test_each_further_use_doubles_the_weeks_order(uses, dice):
    assert pools_in(parish(LASLO).run(f"buy Laslo {uses}")) == [f"{dice}d6"]
