"""A Sorcerer's Mishap, the angry spirit, and the six calamities."""

import pytest
from parishioners import DEE, LASLO, MEG, parish
from playing import dice_of, effects_on, pools_in, refusal_of


def overcome(then):
    """One command: a Mishap, two rounds lost to a spirit of Might 2, and then the table."""
    table = parish('add "Dee: Sorcery (2), Scholar (3), Cook (1), Age 30"', MEG)
    dice = f"2 1 / 6 6 / 3 3 / 6 6 / 3 / {then}"
    table.run(f'invoke Dee Luck --on Meg --spend 2 --trappings 1 --duration "1 day" --dice "{dice}"')
    assert effects_on(table, "Meg") == []
    return table


def test_one_ages_three_dice_of_years_with_the_checks_passed_over():
    dee = overcome("1 / 4 4 2 / 6 / 2 / 3 / 3").character("Dee")
    assert (dee.age, dee.age_level) == (40, 1)


def test_two_possesses_for_the_intended_duration():
    table = overcome("2")
    table.run("wait 23 hours")
    assert effects_on(table, "Dee") == [("Possessed", 2)]
    table.run("wait 1 hour")
    assert effects_on(table, "Dee") == []


def test_three_lands_the_whole_effect_total_on_the_sorcerer_as_a_penalty():
    [effect] = overcome("3").character("Dee").effects
    assert (effect.name, effect.dice) == ("Luck", 2)
    assert (effect.harmful, effect.modifies) == (True, "Sorcery")


def test_four_spirits_them_away_until_the_gm_lifts_it():
    table = overcome("4")
    table.run("wait 1 year")
    assert effects_on(table, "Dee") == [("Spirited away", 0)]


def test_five_takes_a_level_for_good_from_half_the_callings_rounded_up():
    table = overcome("5 / 3 / 2")
    table.run("wait 1 year")
    assert [(one.name, one.current) for one in table.character("Dee").cliches] == [("Sorcery", 2), ("Scholar", 2)]


def test_six_kills():
    assert "dead" in refusal_of(overcome("6"), "invoke Dee Luck --spend 1")


@pytest.mark.parametrize(("spend", "mishap", "left"), [(2, "1", 3), (4, "1 1 1", 2)])
def test_the_sorcerer_fights_at_full_faith_and_keeps_the_lower_level(spend, mishap, left):
    table = parish(DEE)
    fight = "=12 / =11 / " * 3 + "=3 / =11 / 3 / =11"
    reply = table.run(f'invoke Dee Luck --spend {spend} --duration "1 day" --dice "{mishap} / {fight}"')
    assert pools_in(reply)[1:3] == ["2d6", "6d6"]
    assert "banishes" in str(reply)
    assert dice_of(table, "Dee") == [left, 3]


def test_a_priest_raises_no_spirit_but_the_table_can_be_rolled_for_him():
    table = parish(LASLO)
    assert pools_in(table.run("invoke Laslo Exorcism --spend 1 --dice 1")) == ["1d6"]
    table.run('calamity Laslo --duration "1 week" --dice 2')
    table.run("wait 6 days")
    assert effects_on(table, "Laslo") == [("Possessed", 1)]
