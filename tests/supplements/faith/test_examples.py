"""The worked examples of Ironsides §15, with the dice given by hand."""

import pytest
from parishioners import AGNES, DEE, LASLO, MEG, parish
from playing import dice_of, effects_on, game, pools_in, refusal_of


def stores_of(table, name):
    stores = table.character(name).stores
    return {one.name: one.uses for one in stores.ingredients} if stores else {}


MARKED = 'effect Meg "Marked for Death" 3 --harmful --faith sorcery --duration "1 month"'


def test_the_bodyguard_goes_from_four_to_seven():
    table = parish(DEE, 'add "Joan: Bodyguard (4)"')
    table.run('invoke Dee Might --on Joan --spend 5 --calling bodyguard --dice "6 2 1 4"')
    assert pools_in(table.run("roll Joan")) == ["7d6"]
    table.run("wait 3 hours")
    assert dice_of(table, "Joan") == [4]


def test_the_witch_is_at_minus_seven_and_needs_four_uses_beside_three_stones():
    table = parish(AGNES, 'add "Folk x50: Farmer (2)"', "ingredient Agnes Stone --kind reusable --uses 3")
    blessing = 'invoke Agnes Plenty --on Folk --spend 6 --duration "8 days" --benevolent --modifies'
    blessing += " --trapping ingredients --trapping words --dice 4"
    table.run("ingredient Agnes Hemlock --uses 3")
    assert "takes 7 ingredients" in refusal_of(table, blessing)
    table.run("ingredient Agnes Hemlock --uses 2")
    assert table.run(blessing).data["total"] == 6 - 7 + 2
    assert stores_of(table, "Agnes") == {"Stone": 3, "Hemlock": 1}
    assert dice_of(table, "Folk 50") == [3]


def test_six_ingredients_in_a_week_cost_thirty_two_dice_of_shillings():
    table = parish(LASLO, "set Laslo purse 200")
    assert pools_in(table.run("buy Laslo 6 --dice =112")) == ["32d6"]
    assert table.character("Laslo").stores.shillings == 88


def test_one_die_brings_the_hamlets_ill_health_from_two_to_one():
    table = parish(LASLO, "site Hamlet --people 50", 'effect Hamlet "Ill Health" 2 --harmful --duration "8 days"')
    assert table.run('dispel Laslo "Ill Health" --spend 5 --dice 4').data["total"] == 1
    table.run("wait 7 days")
    assert [effect["dice"] for effect in table.run("effects").data] == [1]


def test_holy_ground_eases_the_curse_from_three_to_two_for_a_few_hours():
    table = parish(MEG, MARKED, "site Chapel --faith religion", "enter Chapel Meg")
    assert pools_in(table.run("dispel Meg Marked --dice 4")) == ["1d6"]
    assert effects_on(table, "Meg") == [("Marked for Death", 2)]
    table.run("wait 3 hours")
    assert effects_on(table, "Meg") == [("Marked for Death", 3)]


@pytest.mark.parametrize(("duration", "faces"), [("a few hours", "3 3 3 3"), ("a day and a night", "3 3 3")])
def test_westminster_lends_four_dice_or_three_for_a_day_and_a_night(duration, faces):
    table = parish(MEG, MARKED, "site Westminster --faith religion --trappings 4", "enter Westminster")
    table.run(f'dispel Meg Marked --duration "{duration}" --dice "{faces}"')
    assert effects_on(table, "Meg") == [("Marked for Death", 0)]
    table.run(f'wait "{duration}"')
    assert effects_on(table, "Meg") == [("Marked for Death", 3)]


def test_father_laslos_cherub_has_two_dice_for_six_lunar_months():
    table = parish(LASLO)
    assert table.run("spell faith Laslo --agent --spend 4 --trappings 3").data["total"] == 6
    table.run('invoke Laslo Cherub --agent --spend 4 --trappings 3 --duration "6 months" --dice "5 3"')
    table.run("wait 167 days")
    assert pools_in(table.run("roll Cherub")) == ["2d6"]
    assert "Cherub vanishes" in str(table.run("clock"))
    assert "Cherub is gone" in str(table.run("wait 1 day"))


def test_the_angry_spirit_for_a_hundred_people_and_a_day_has_might_five():
    assert game().run('spell faith sorcery --spend 6 --targets 100 --duration "1 day"').data["might"] == 5
