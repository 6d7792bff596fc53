"""Affront: what a spell costs, and its odds."""

from collections import Counter
from itertools import product

import pytest
from playing import game

from risuskit import Table
from risuskit.dice.ask import Roll
from risuskit.dice.pool import Pool
from risuskit.odds.rolls import success


def priced(options, *lines):
    return game(*lines).run(f"spell affront {options}").data


@pytest.mark.parametrize(
    ("options", "difficulty"),
    {
        "": 2, "--range touch": 2, "--range ranged": 3, "--range area": 4,
        "--time instant": 2, "--time scene": 3, "--time day": 4, "--time permanent": 5,
        "--delayed": 3, "--delayed --time day": 5, '--delayed --after "1 hour"': 3,
        "--damage harmful": 3, "--damage maim": 4, "--damage deadly": 5,
        "--transformation 3": 5, "--detection 4": 6, "--protection 5": 7, "--summon 6": 8,
        "--distracted": 3, "--on-the-fly": 3, "--range area --concentration": 3, "--range area --component": 3,
        "--range area --on-the-fly --concentration --component": 3, "--concentration --component": 2,
    }.items(),
)  # fmt: skip
def test_each_aspect_has_its_price_and_nothing_goes_under_two(options, difficulty):
    spell = priced(options)
    assert spell["difficulty"] == sum(term["amount"] for term in spell["terms"]) == difficulty


@pytest.mark.parametrize(
    ("low", "high", "band"),
    [
        (2, 4, "Cantrip"),
        (5, 7, "Minor magic"),
        (8, 10, "Spell"),
        (11, 13, "Ritual/Complex magic"),
        (14, 16, "Unstable/Powerful magic"),
        (17, 19, "Greater Sorcery/Dangerous magic"),
        (20, 40, "Miracle/Catastrophic magic"),
    ],
)
def test_the_band_is_the_highest_reached(low, high, band):
    assert {priced(f"--detection {difficulty - 2}")["band"] for difficulty in (low, high)} == {band}


@pytest.mark.parametrize(("name", "printed", "affront"), [("Light", 5, 0), ("Familiar", 8, 2)])
def test_the_stock_spells_keep_their_printed_figure_and_show_ours(name, printed, affront):
    reply = game().run(f"spell book {name}")
    assert [reply.data[key] for key in ("difficulty", "by_aspects", "affront")] == [printed, 4, affront]
    assert "add up to 4" in str(reply)


def test_a_printed_figure_still_rises_with_the_circumstances():
    assert game().run("spell book Light --distracted --on-the-fly").data["difficulty"] == 7


def test_by_the_switch_each_step_is_a_band_which_gives_the_printed_familiar():
    assert priced("--time day --summon 2 --concentration --component", "rule affront-bands on")["difficulty"] == 8


def totals(dice, sides=6):
    counts = Counter(map(sum, product(range(1, sides + 1), repeat=dice)))
    return {total: count / sides**dice for total, count in counts.items()}


def at_least(target, *pool):
    return sum(chance for total, chance in totals(*pool).items() if total >= target)


@pytest.mark.parametrize(("pool", "affront"), list(product([(1, 6), (3, 6), (2, 10)], range(4))))
def test_the_odds_are_those_of_counting_every_roll(pool, affront):
    options = f"--detection 3 --affront {affront} --caster {pool[0]}d{pool[1]} --on Troll --resist-tn 9"
    spell, cast = priced(options, 'add "Troll: Brute (2)"'), at_least(5, *pool)
    expected = Counter(fizzles=1 - cast)
    for (mine, p), (theirs, q) in product(totals(*pool).items(), totals(affront).items()):
        expected["works" if mine > theirs else "tires" if mine == theirs else "fails"] += cast * p * q
    expected["lands"] = (expected["works"] + expected["tires"]) * (1 - at_least(9, 2))
    for outcome in ("fizzles", "works", "tires", "fails", "lands"):
        assert spell[outcome] == pytest.approx(expected[outcome])


def test_pricing_needs_no_campaign(risus):
    spell = risus.json(
        *["spell", "affront", "--range", "area", "--time", "scene"], "--transformation", 1, "--concentration"
    )
    assert (spell["difficulty"], spell["band"], list(risus.home.iterdir())) == (5, "Minor magic", [])


@pytest.mark.parametrize("pool", [(0, 6), (1, 6), (4, 6), (3, 12)])
def test_the_direct_count_agrees_at_every_target(pool):
    for target in range(40):
        assert success(Roll(None, "", Pool(*pool)), target) == pytest.approx(at_least(target, *pool))


def test_a_spells_chance_follows_the_house_rules():
    priced = Table.new().run("spell affront --difficulty 7 --caster 1d6 --rule exploding-dice").data
    assert priced["works"] == pytest.approx(1 / 6)
