"""Coming by ingredients, and using them up."""

import pytest
from parishioners import AGNES, LASLO, MEG, parish
from playing import pools_in, refusal_of


def stores_of(table, name):
    stores = table.character(name).stores
    return {one.name: one.uses for one in stores.ingredients} if stores else {}


def test_a_potent_ingredient_is_spent_whole_and_only_when_it_must_be():
    table = parish(LASLO, "ingredient Laslo Blood --kind potent --uses 5", "ingredient Laslo Oil --uses 2")
    table.run("invoke Laslo A --spend 1 --trapping ingredients")
    assert stores_of(table, "Laslo") == {"Blood": 5, "Oil": 1}
    table.run('invoke Laslo B --spend 3 --trapping ingredients --duration "8 days"')
    assert stores_of(table, "Laslo") == {"Oil": 1}


def test_only_the_best_bonus_counts_but_every_item_is_an_ingredient():
    table = parish(LASLO, "ingredient Laslo Bone --kind reusable --bonus 1")
    table.run("ingredient Laslo Nail --kind reusable --bonus 2")
    assert table.run('spell faith Laslo --spend 3 --duration "8 days"').data["total"] == 3 - 2 + 1 + 2


def test_a_count_of_trappings_takes_ingredients_last_and_only_if_they_are_held():
    table = parish(LASLO, "ingredient Laslo Oil", "invoke Laslo A --spend 1 --trappings 3")
    assert stores_of(table, "Laslo") == {"Oil": 1}
    assert table.run("invoke Laslo B --spend 1 --trappings 4").data["total"] == 5
    assert stores_of(table, "Laslo") == {}
    reply = table.run("invoke Laslo C --spend 1 --trappings 4")
    assert (reply.data["total"], "no die for ingredients" in str(reply)) == (4, True)
    assert table.run("spell faith religion --spend 1 --trappings 4").data["total"] == 5


def test_each_worker_makes_one_use_a_week():
    table = parish(LASLO, MEG, "prepare Laslo --name Oil --weeks 2", "prepare Laslo --by Meg --name Wax")
    assert "busy" in refusal_of(table, "prepare Laslo")
    table.run("wait 27 days")
    assert stores_of(table, "Laslo") == {"Oil": 2, "Wax": 3}
    table.run("prepare Laslo --by Meg --stop")
    table.run("wait 1 month")
    assert stores_of(table, "Laslo") == {"Oil": 2, "Wax": 3}


def test_a_second_order_pays_the_difference_and_home_made_uses_do_not_count():
    table = parish(AGNES, "prepare Agnes --name Hemlock")
    reply = table.run('buy Agnes 2 --name Fat --dice "3 4"')
    assert "callous" in str(reply)
    assert table.character("Agnes").stores.shillings == -7
    table.run("wait 3 days")
    assert pools_in(table.run("buy Agnes 2 --name Fat")) == ["6d6"]
    table.run("wait 4 days")
    assert stores_of(table, "Agnes") == {"Hemlock": 1, "Fat": 4}
    assert pools_in(table.run("buy Agnes 1")) == ["1d6"]


@pytest.mark.parametrize(
    ("line", "weeks", "uses"), [('seek Dee Star --dice "2 3"', 6, 5), ('relic Dee Star --dice "1 2 3 4 5 6"', 21, 1)]
)
def test_a_potent_ingredient_takes_two_dice_more_weeks_and_a_relic_six(line, weeks, uses):
    table = parish('add "Dee: Sorcery (3d8)"', line, f"wait {weeks * 7 - 1} days")
    assert stores_of(table, "Dee") == {}
    table.run("wait 1 day")
    assert stores_of(table, "Dee") == {"Star": uses}


def test_ingredients_change_hands_and_serve_only_their_own_faith():
    table = parish(LASLO, AGNES, "ingredient Laslo Oil --uses 3", "supply Laslo Oil Agnes --amount 2")
    assert (stores_of(table, "Laslo"), stores_of(table, "Agnes")) == ({"Oil": 1}, {"Oil": 2})
    assert table.run("spell faith Agnes --spend 1").data["ingredients_held"] == 0


def test_one_of_two_like_potent_ingredients_can_be_taken_out():
    table = parish(LASLO, *["ingredient Laslo Blood --kind potent --uses 5"] * 2, "ingredient Laslo Blood --remove")
    assert len(table.character("Laslo").stores.ingredients) == 1
