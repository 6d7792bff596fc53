"""Casting: what is spent, what is rolled, and what it leaves behind."""

import pytest
from parishioners import AGNES, DEE, LASLO, MEG, parish
from playing import dice_of, effects_on, game, pools_in, refusal_of


def test_a_casting_is_rolled_in_the_faiths_die_and_the_ones_are_removed():
    table = parish('add "Dee: Sorcery [3d8]"', MEG)
    assert pools_in(table.run('invoke Dee Luck --on Meg --spend 3 --dice "8 1 2"')) == ["3d8"]
    assert pools_in(table.run("roll Meg --using Luck")) == ["2d8"]
    assert pools_in(table.run("roll Meg --using Farmer")) == ["3d6"]


def test_a_mishap_fails_outright_and_still_spends_faith_and_ingredients():
    table = parish(LASLO, MEG, "ingredient Laslo Oil")
    assert table.run('invoke Laslo Luck --on Meg --spend 2 --trapping ingredients --dice "2 2 2"').data["mishap"]
    assert (effects_on(table, "Meg"), dice_of(table, "Laslo"), table.character("Laslo").stores) == ([], [4, 3], None)


def test_modifiers_stack_and_expire_apart_and_go_the_way_of_the_faith():
    table = parish(LASLO, AGNES, MEG)
    table.run('invoke Laslo Vigour --on Meg --modifies --spend 4 --duration "1 day" --dice "3 3"')
    table.run("invoke Agnes Ague --on Meg --modifies --spend 2 --dice 3")
    assert dice_of(table, "Meg") == [4]
    table.run("wait 3 hours")
    assert dice_of(table, "Meg") == [5]
    table.run("wait 21 hours")
    assert dice_of(table, "Meg") == [3]


def test_using_faith_restarts_the_step_and_a_second_faith_keeps_its_own_clock():
    table = parish('add "Bacon: Sorcery (4), Religion (4)"')
    assert table.character("Bacon").title == "white wizard"
    table.run("invoke Bacon A --spend 1 --using sorcery --dice 3")
    table.run("invoke Bacon B --spend 1 --using religion --dice 3")
    table.run("wait 11 hours")
    table.run("roll Bacon --using religion")
    table.run("wait 1 hour")
    assert dice_of(table, "Bacon") == [4, 3]
    table.run("wait 11 hours")
    assert dice_of(table, "Bacon") == [4, 4]


@pytest.mark.parametrize(
    ("faiths", "warning"), [("Religion (3), Witchcraft (3)", "too many"), ("Sorcery (3), Religion (2)", "same level")]
)
def test_faiths_that_do_not_go_together_earn_a_warning(faiths, warning):
    assert warning in str(parish().run(f'add "Ann: {faiths}"'))


def test_a_long_casting_passes_on_the_clock_before_the_effect_begins():
    table = parish(LASLO, 'invoke Laslo Grace --spend 1 --takes "2 days" --dice 3')
    assert str(table.character("Laslo").effects[0].ends) == "1648-05-03 11:00:00"


def test_many_targets_with_none_named_earn_a_warning():
    assert "No target is named" in str(parish(AGNES).run("invoke Agnes Pox --spend 3 --targets 50 --dice 3"))


def test_a_potion_is_rolled_when_brewed_and_lasts_from_when_it_is_drunk():
    table = parish(AGNES, MEG, 'brew Agnes Love --spend 4 --targets 2 --shelf-life "1 day" --dice "3 4"')
    table.run("wait 23 hours")
    assert pools_in(table.run("drink Meg Love")) == []
    table.run("wait 2 hours")
    assert effects_on(table, "Meg") == [("Love", 2)]
    assert "potion" in refusal_of(table, "drink Meg Love")
    table.run("wait 1 hour")
    assert effects_on(table, "Meg") == []


def test_of_two_potions_with_one_name_the_drinkers_own_goes_first():
    table = parish(
        AGNES, MEG, "brew Agnes Love --spend 2 --shelf-life 3h --targets 2 --dice 3", "supply Agnes Love Meg --amount 1"
    )
    table.run('brew Agnes Love --spend 2 --shelf-life 3h --dice "3 3"')
    table.run("drink Meg Love")
    assert (effects_on(table, "Meg"), table.character("Meg").stores) == ([("Love", 1)], None)
    assert [potion.doses for potion in table.character("Agnes").stores.potions] == [1, 1]


def test_a_black_magician_brews_with_witchcraft_unasked():
    table = parish('add "Faust: Sorcery (3), Witchcraft (3)"', "brew Faust Sleep --spend 1 --shelf-life 3h --dice 3")
    assert dice_of(table, "Faust") == [3, 2]


def test_a_homunculus_is_a_trapping_and_can_be_replaced_once_gone():
    table = parish(DEE, "invoke Dee Pip --homunculus --spend 3 --dice 3")
    assert table.run("spell faith Dee --spend 1").data["total"] == 2
    table.run("wait 3 hours")
    assert table.run("spell faith Dee --homunculus --spend 3").data["total"] == 1


def test_a_beings_end_is_told_once():
    digest = str(parish(DEE, "invoke Dee Pip --homunculus --spend 3 --dice 3").run("wait 3 hours"))
    assert "Pip is gone" in digest
    assert "Pip ends for Pip" not in digest


def test_faith_works_under_plain_risus_once_switched_on():
    table = game(LASLO, MEG)
    assert "rule faith on" in refusal_of(table, "invoke Laslo Grace --spend 1")
    table.run("rule faith on")
    table.run("invoke Laslo Cherub --agent --spend 2 --dice 3")
    assert pools_in(table.run("roll Cherub")) == ["1d6"]
    table.run("wait 7 hours")
    assert dice_of(table, "Laslo") == [6, 3]
