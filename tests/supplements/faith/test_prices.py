"""What a dispelling and an order are said to come to, before anything is spent."""

import pytest
from parishioners import LASLO, MEG, parish
from playing import dice_of, effects_on

AGUE = 'effect Meg Ague 2 --harmful --duration "1 day"'


@pytest.mark.parametrize(
    ("options", "spend", "chance", "words"),
    [
        ("", 3, 24 / 36, "Ends it: 66.7%"),  # neither die is a 1, and they are not both 2s
        ("--spend 2", 2, 0, "Ends it: 0.0%"),
        ("--trapping words", 2, 24 / 36, "Ends it: 66.7%"),
        ('--duration "1 hour"', 2, 24 / 36, "Lifts it for 1 hour: 66.7%"),
    ],
)
def test_a_dispelling_is_priced_with_enough_dice_and_its_chance_of_ending_the_effect(options, spend, chance, words):
    reply = parish(LASLO, MEG, AGUE).run(f"spell dispel Laslo Ague {options}")
    assert (reply.data["spend"], reply.data["clears"]) == (spend, pytest.approx(chance))
    assert words in str(reply)


def test_a_dispelling_spends_what_it_was_priced_at():
    table = parish(LASLO, MEG, AGUE, 'dispel Laslo Ague --dice "3 2"')
    assert (effects_on(table, "Meg"), dice_of(table, "Laslo")[0]) == ([], 6 - 3)


def test_a_narrow_dispelling_says_how_many_it_frees():
    table = parish(LASLO, "site Hamlet --people 50", 'effect Hamlet Ague 1 --duration "1 hour"')
    assert "Ends it for 5 of them: 83.3%" in str(table.run("spell dispel Laslo Ague --targets 5"))


@pytest.mark.parametrize(("purse", "debt"), [(0, 1), (10, 3 / 36), (12, 0)])
def test_an_order_is_priced_with_its_chance_of_a_debt(purse, debt):
    price = parish(LASLO, f"set Laslo purse {purse}").run("odds buy Laslo 2").data
    assert (price["pool"], price["debt"]) == ("2d6", pytest.approx(debt))


def test_an_order_is_priced_on_top_of_the_weeks_others():
    assert parish(LASLO, "buy Laslo 2 --dice =7").run("odds buy Laslo 1").data["pool"] == "2d6"
