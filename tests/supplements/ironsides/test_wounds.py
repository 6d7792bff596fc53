"""Blows, armour, Life Points, bleeding and missiles."""

from functools import partial

import pytest
from playing import dice_of, game, pools_in

war = partial(game, rules="ironsides")


def duel(ann, bo="Thug (3)", *lines):
    return war(f'add "Ann: {ann}"', f'add "Bo: {bo}"', *lines)


@pytest.mark.parametrize(("margin", "dice"), [(1, 1), (5, 1), (6, 2), (11, 2), (12, 3)])
def test_life_dice_are_the_margin_in_sixes_plus_wound_dice(margin, dice):
    reply = duel("Soldier (4), Wound 1").run(f'attack Ann Bo --dice "={5 + margin} / =5"')
    assert pools_in(reply)[2] == f"{dice}d6"


def test_shock_is_added_after_an_inappropriate_calling_triples():
    table = duel("Cook (3), Shock 1", "Thug (6)", 'attack Ann Bo --inappropriate --dice "=11 / =10"')
    assert dice_of(table, "Bo") == [2]


def test_armour_soaks_life_dice_first_and_what_is_left_is_rolled():
    table = duel("Soldier (4), Wound 2", "Thug (3), Armour 1", 'attack Ann Bo --dice "=11 / =10 / 5"')
    assert (dice_of(table, "Bo"), table.character("Bo").life) == ([2], 7)


def test_each_fall_to_zero_breaks_the_piece_put_on_last_until_it_is_replaced():
    table = duel("Soldier (4), Shock 1", "Thug (3)", "give Bo shield", "give Bo helmet")
    table.run('attack Ann Bo --dice "=11 / =10"')
    assert [item.name for item in table.character("Bo").gear] == ["Shield"]
    table.run("wait 1 day")
    assert table.character("Bo").armour == 1
    table.run('attack Ann Bo --dice "=11 / =10"')
    assert table.character("Bo").initial_armour == 0
    table.run("give Bo helmet")
    assert (table.character("Bo").armour, table.character("Bo").initial_armour) == (1, 1)


@pytest.mark.parametrize(("faces", "life"), [("8 1", 5), ("1 1", 12)])
def test_damage_is_in_the_winners_die_type_less_soft_armour_once(faces, life):
    table = duel("Soldier (3d8), Wound 2", "Thug (3), Soft 2")
    assert pools_in(table.run(f'attack Ann Bo --dice "=11 / =10 / {faces}"'))[2] == "2d8"
    assert table.character("Bo").life == life


@pytest.mark.parametrize(
    ("life", "conditions"),
    [
        (6, []),
        (5, ["seriously wounded"]),
        (1, ["seriously wounded"]),
        (0, ["unconscious", "seriously wounded"]),
        (-5, ["unconscious", "seriously wounded"]),
        (-6, ["dead"]),
    ],
)
def test_wounded_at_five_unconscious_at_zero_and_dead_at_minus_six(life, conditions):
    ann = duel("Soldier (3), Soft 2, Armour 5", "Thug (3)", f"hurt Ann {12 - life} --for plague").character("Ann")
    assert (ann.life, ann.conditions, ann.out) == (life, conditions, life <= 0)


@pytest.mark.parametrize(("life", "blow", "offered"), [(12, 7, True), (11, 6, False), (13, 7, False)])
def test_bleeding_is_offered_when_a_blow_of_seven_leaves_fewer_than_six(life, blow, offered):
    table = duel("Soldier (4), Wound 2", f"Thug (3), LP {life}")
    assert ("could bleed" in str(table.run(f'attack Ann Bo --dice "=11 / =10 / ={blow}"'))) == offered
    assert "bleeding" not in table.character("Bo").conditions


def test_bleeding_costs_a_point_for_each_later_round_of_exertion_until_bandaged():
    table = duel("Soldier (4), Wound 2", "Thug (4)", 'attack Ann Bo --dice "=11 / =10 / =7"', "bleed Bo")
    tie = 'attack Ann Bo --dice "=8 / =8"'
    for lines, life in (([], 5), ([tie], 4), ([], 4), ([tie], 3), (["bandage Bo", tie], 3)):
        for line in (*lines, "next"):
            table.run(line)
        assert table.character("Bo").life == life


def test_the_unconscious_bleed_to_death():
    table = duel("Soldier (4)", "Thug (4)", "hurt Bo 16", "bleed Bo", "next", "next")
    assert table.character("Bo").conditions == ["dead"]


def test_a_physical_calling_adds_a_point_as_it_reaches_three_and_after():
    table = war('add "Ann: Brawler (1), Poet (3)" --physical brawler')
    for calling, faces, life in (("brawler", "2", 12), ("brawler", "2 2", 13), ("brawler", "2 2 2", 14)):
        table.run(f'advance Ann --using {calling} --dice "{faces}"')
        assert table.character("Ann").full_life == life
    table.run('advance Ann --using poet --dice "2 2 2"')
    assert table.character("Ann").full_life == 14


def test_a_debility_costs_a_die_of_life_and_can_kill():
    table = war('add "Ann: Poet (3)" --debilitated --dice 6')
    assert table.character("Ann").full_life == 6
    for _ in range(2):
        table.run("physical Ann --debilitated --dice 6")
    assert table.character("Ann").conditions == ["dead"]


@pytest.mark.parametrize(
    ("options", "tn"),
    [
        ("--range 45", 45),
        ("--range 45 --long-arm --braced", 12),
        ("--range 45 --long-arm --braced --rifled --aimed", 6),
        ("--range 45 --larger 2", 12),
        ("--range 5 --smaller 2", 20),
        ("--range 5 --smaller 3", 30),
        ("--range 5 --smaller 1 --long-arm --braced", 3),
        ("--range 0", 1),
    ],
)
def test_the_target_number_is_doubled_then_divided_and_rounded_up(options, tn):
    assert duel("Soldier (3), Wound 1").run(f"shoot Ann Bo {options}").data["tn"] == tn


def test_a_bare_hit_with_no_wound_dice_does_nothing():
    table = duel("Soldier (3), Shock 1")
    assert table.run('shoot Ann Bo --range 10 --dice "=15"').data["hit"]
    assert (dice_of(table, "Bo"), table.character("Bo").life) == ([3], 12)


@pytest.mark.parametrize(("face", "life"), [(3, 12 - (4 - 1)), (4, 12 - (7 - 1))])
def test_plate_halves_a_shot_by_its_initial_value_before_soft_armour(face, life):
    table = duel("Soldier (3), Wound 2", "Thug (3), Armour 3, Soft 1", "set Bo armour 1")
    table.run(f'shoot Ann Bo --range 10 --dice "=10 / {face} / 3 4"')
    assert (table.character("Bo").life, table.character("Bo").armour) == (life, 1)


@pytest.mark.parametrize(("foe", "left"), [("Ann", 3), ("Cy", 2)])
def test_shock_from_a_shot_needs_a_contest_with_someone_else_and_passes_armour(foe, left):
    table = duel("Soldier (3), Shock 1", "Thug (3), Armour 5", 'add "Cy (3)"', f'attack Bo {foe} --dice "=9 / =9"')
    table.run('shoot Ann Bo --range 10 --dice "=10 / 1"')
    assert (dice_of(table, "Bo"), table.character("Bo").armour) == ([left], 5)


def test_a_second_shot_in_a_fight_begins_a_new_round():
    table = duel("Soldier (3)", "Thug (3)", 'add "Cy (3), Wound 1"', "bleed Cy", 'attack Ann Bo --dice "=9 / =9"')
    for round in (1, 2, 3):
        table.run("shoot Cy Bo --range 100")
        assert (table.view().fight.round, table.character("Cy").life) == (round, 13 - round)


def test_shooting_with_another_weapon_says_what_is_put_away():
    table = duel("Soldier (3)", "Thug (3)", "give Ann musket", "give Ann pistol")
    reply = table.run("shoot Ann Bo --range 100 --with musket")
    assert reply.data["tn"] == 50
    assert "puts away Pistol" in str(reply)
