"""Dispelling, sites, Spiritual Combat and raw Faith."""

import pytest
from parishioners import AGNES, LASLO, MEG, parish
from playing import dice_of, effects_on, pools_in, refusal_of

POX = 'effect Meg Pox 3 --harmful --faith witchcraft --duration "1 day"'


def test_dispelling_lasts_as_long_as_the_effect_and_is_a_die_easier_against_ones_own_faith():
    table = parish(LASLO, AGNES, MEG, f"{POX} --modifies farmer")
    assert [table.run(f"spell dispel {who} Pox --spend 3").data["total"] for who in ("Laslo", "Agnes")] == [2, 3]
    table.run('dispel Agnes Pox --spend 3 --dice "3 3 3"')
    assert (effects_on(table, "Meg"), dice_of(table, "Meg")) == ([], [3])


@pytest.mark.parametrize(("duration", "total"), [("25 years", 1), ("1 year 1 day", 2)])
def test_leap_days_do_not_make_a_dispelling_dearer_than_its_curse(duration, total):
    table = parish(LASLO, MEG, 'date "1 May 1651"', f'effect Meg Pox 1 --duration "{duration}"')
    assert table.run("spell dispel Laslo Pox --spend 6 --trappings 1").data["total"] == total


def test_a_shorter_dispelling_only_suppresses():
    table = parish(LASLO, MEG, POX, 'dispel Laslo Pox --spend 2 --duration "1 hour" --dice "3 3"')
    assert effects_on(table, "Meg") == [("Pox", 1)]
    table.run("wait 1 hour")
    assert effects_on(table, "Meg") == [("Pox", 3)]


def test_a_narrower_dispelling_frees_only_those_it_reaches():
    table = parish(LASLO, 'add "Ox x2: Ox (2)"', 'effect Ox Murrain 1 --duration "1 hour"', "site Town --people 1000")
    table.run('dispel Laslo Murrain --on "Ox 1" --spend 1 --dice 3')
    assert (effects_on(table, "Ox 1"), effects_on(table, "Ox 2")) == ([], [("Murrain", 1)])
    table.run('effect Town Gloom 1 --duration "1 hour"')
    table.run("dispel Laslo Gloom --targets 50 --spend 3 --dice 3")
    assert "Gloom (1), eased by 1 for 50 of its people" in str(table.run("sites"))


def test_an_agent_dispels_without_using_itself_up_and_can_be_dispelled():
    table = parish(LASLO, AGNES, MEG, POX, 'invoke Laslo Cherub --agent --spend 3 --dice "3 3"')
    table.run("dispel Cherub Pox --dice 3")
    assert (effects_on(table, "Meg"), effects_on(table, "Cherub")) == ([("Pox", 2)], [("Cherub", 2)])
    table.run("dispel Agnes Cherub --spend 1 --dice 3")
    assert pools_in(table.run("roll Cherub")) == ["1d6"]
    assert "Cherub is gone" in str(table.run('attack Agnes Cherub --dice "=20 / 3"'))


def test_borrowed_faith_returns_when_its_relief_ends():
    table = parish(MEG, POX, "site Chapel --faith religion", "enter Chapel", "dispel Meg Pox --dice 3")
    assert "earlier relief" in refusal_of(table, "dispel Meg Pox")
    table.run("wait 3 hours")
    assert table.run("spell dispel Meg Pox").data["total"] == 1


@pytest.mark.parametrize(("trappings", "penalty"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_a_site_helps_its_own_and_takes_half_its_trappings_off_the_rolls_of_others(trappings, penalty):
    table = parish(LASLO, AGNES, MEG, POX, f"site Heath --faith witchcraft --trappings {trappings}", "enter Heath")
    assert table.run("spell faith Agnes --spend 3").data["total"] == 3 + trappings
    assert table.run("spell faith Laslo --spend 3").data["total"] == 3 - penalty
    assert dice_of(table, "Laslo") == [6, 3]
    assert "has no Faith" in refusal_of(table, "dispel Meg Pox")
    assert pools_in(table.run("attack Agnes Laslo")) == [f"{6 + trappings}d6", f"{6 - penalty}d6"]


def test_a_place_that_gains_a_faith_gains_its_ground():
    table = parish(LASLO, "site Barn", "enter Barn", "site Barn --faith religion")
    assert table.run("spell faith Laslo --spend 1").data["total"] == 2


def test_spiritual_combat_costs_a_die_and_a_site_keeps_nobody_up():
    table = parish(AGNES, 'add "Tom: Religion (1)"', "site Church --faith religion --trappings 4", "enter Church")
    table.run('attack Agnes Tom --dice "=24 / =6"')
    assert (table.character("Tom").out, table.character("Tom").life, dice_of(table, "Agnes")) == (True, 12, [6, 2])


def test_odds_say_who_fights_with_raw_faith():
    table = parish(LASLO, MEG)
    for question in ("odds fight Laslo Meg", "odds attack Laslo Meg"):
        assert "Laslo fights with Religion: raw Faith" in str(table.run(f"{question} --using religion"))
        assert "raw Faith" not in str(table.run(question))


def test_raw_faith_is_inappropriate_and_drains_once_a_round():
    table = parish(LASLO, 'add "Thug x2: Thug (4)"')
    table.run('attack Laslo "Thug 1" --using religion --dice "=13 / =12"')
    table.run('attack "Thug 2" Laslo --dice "=12 / =12"')
    assert (dice_of(table, "Thug 1"), dice_of(table, "Laslo")) == ([1], [5, 3])
    table.run('attack Laslo "Thug 2" --dice "=12 / =12"')
    assert dice_of(table, "Laslo") == [4, 3]
