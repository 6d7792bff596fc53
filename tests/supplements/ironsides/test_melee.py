"""Pools, Mishaps, boosters, aims, teams and mobs."""

from functools import partial

import pytest
from playing import dice_of, game, pools_in, refusal_of, rolls_in

war = partial(game, rules="ironsides")


def duel(ann, bo="Thug (3)", *lines):
    return war(f'add "Ann: {ann}"', f'add "Bo: {bo}"', *lines)


def test_a_pool_is_added_up_and_only_then_halved():
    table = duel("Soldier (4d8), Brawler (2), LP 5, Bonus 1", "Thug (3)", "age Ann --level 1", "edge Ann 2")
    reply = table.run("attack Ann Bo --pump 1 --boost Brawler --aim torso")
    assert pools_in(reply)[0] == "4d8"  # 4 - 1 + 1 + 1 + 1 + 2 - 1 = 7, halved and rounded up
    assert "Seriously Wounded -3" in str(reply)


def test_a_contest_that_is_not_physical_ignores_the_body():
    table = duel("Poet (4), LP 3, Wound 2, Shock 2", "Wit (3), Armour 2")
    assert pools_in(table.run('attack Ann Bo --contest mental --dice "=24 / =4"')) == ["4d6", "3d6"]
    assert (dice_of(table, "Bo"), table.character("Bo").life, table.character("Bo").armour) == ([2], 12, 2)


@pytest.mark.parametrize(
    ("faces", "mishap"), [("1", True), ("2", False), ("2 2", True), ("1 2 1", True), ("1 3", False)]
)
def test_a_mishap_is_all_ones_and_twos_or_a_lone_one(faces, mishap):
    reply = duel(f"Soldier ({len(faces.split())})").run(f'roll Ann --dice "{faces}"')
    assert ("Mishap" in str(reply)) == mishap


def test_a_mishap_still_wins_and_damage_is_never_one():
    table = duel("Soldier (4), Wound 2", "Thug (1)")
    reply = table.run('attack Ann Bo --dice "2 2 2 1 / 3 / 1 1"')
    assert [roll.get("mishap", False) for roll in rolls_in(reply)] == [True, False, False]
    assert dice_of(table, "Bo") == [0]
    assert "drops her hat" in str(table.run('complication Ann "drops her hat"'))


@pytest.mark.parametrize(("switch", "left"), [("off", 2), ("on", 1)])
def test_a_losers_mishap_doubles_the_levels_only_by_the_switch(switch, left):
    table = duel("Soldier (3)", "Thug (3)", f"rule mishap-doubles {switch}", 'attack Ann Bo --dice "=7 / 2 2 2"')
    assert dice_of(table, "Bo") == [left]


def test_a_booster_is_at_least_one_and_at_most_the_active_calling():
    table = duel("Soldier (3), Brawler (3), Cook (1), Poet (4)", "Thug (3)", "set Ann cook 0")
    assert "higher" in refusal_of(table, "attack Ann Bo --boost Poet")
    assert "no dice left" in refusal_of(table, "attack Ann Bo --boost Cook")
    assert pools_in(table.run("attack Ann Bo --boost Brawler"))[0] == "4d6"


def test_every_booster_adds_a_die_and_loses_one_but_shock_falls_on_the_active_calling():
    table = duel("Soldier (4), Brawler (3), Cook (2)", "Thug (3), Shock 2")
    assert pools_in(table.run('attack Ann Bo --boost Brawler --boost Cook --dice "=10 / =11"'))[0] == "6d6"
    assert dice_of(table, "Ann") == [1, 2, 1]


def test_armour_that_soaks_a_blow_spares_the_booster_but_never_soaks_a_pump():
    table = duel("Soldier (4), Brawler (2), Armour 3")
    assert "at most 2" in refusal_of(table, "attack Ann Bo --boost Brawler --pump 3")
    table.run('attack Ann Bo --boost Brawler --pump 1 --dice "=10 / =11"')
    assert (dice_of(table, "Ann"), table.character("Ann").armour) == ([3, 1], 2)


def test_losses_past_level_zero_come_off_the_situational_dice():
    table = duel("Soldier (1)", "Thug (3)", "edge Ann 2")
    for spare, out in ((2, False), (1, False), (0, True)):
        table.run('attack Bo Ann --dice "=6 / =5"')
        assert (table.character("Ann").spare_dice, table.character("Ann").out) == (spare, out)


def test_someone_who_began_at_level_zero_is_out_when_the_situation_ends():
    table = duel("Soldier (2)", "Thug (3)", "set Ann soldier 0", "edge Ann 1")
    table.run('attack Ann Bo --using soldier --dice "6 / =5"')
    table.run("edge Ann 0")
    assert table.character("Ann").out


def test_gear_dice_keep_nobody_up():
    assert duel("Soldier (1), Bonus 2", "Thug (3)", 'attack Bo Ann --dice "=6 / =5"').character("Ann").out


@pytest.mark.parametrize(
    ("aim", "pools"),
    [
        *[(aim, ["3d6", "3d6"]) for aim in ("torso", "limb", "weapon")],
        *[(aim, ["2d6", "3d6"]) for aim in ("groin", "chink", "two-handed-weapon")],
        *[(aim, ["2d6", "3d6", "1d6"]) for aim in ("head", "bowels")],
    ],
)
def test_an_aim_sets_dice_aside_and_head_and_bowels_add_a_wound_die(aim, pools):
    table = duel("Soldier (4)")
    assert pools_in(table.run(f'attack Ann Bo --aim {aim} --dice "=10 / =9"')) == pools
    assert (dice_of(table, "Ann"), dice_of(table, "Bo")) == ([4], [2])


def test_a_chink_ignores_hard_armour():
    table = duel("Soldier (4)", "Thug (3), Armour 5", 'attack Ann Bo --aim chink --dice "=12 / =6 / 3"')
    assert (dice_of(table, "Bo"), table.character("Bo").life, table.character("Bo").armour) == ([2], 9, 5)


def band(*lines):
    return duel("Soldier (4), Shock 1", "Thug (3), Wound 2", 'add "Cy: Cook (3)"', 'add "Ogre (5)"', *lines)


def test_a_team_rolls_its_leaders_dice_and_weapon_and_a_die_a_head():
    table = band()
    assert pools_in(table.run('attack "Ann + Bo + Cy" Ogre --dice "=20 / =19"')) == ["6d6", "5d6"]
    assert (dice_of(table, "Ogre"), table.character("Ogre").life) == ([3], 12)


def test_a_volunteer_doubles_the_levels_but_not_the_life_dice_and_earns_vengeance():
    table = band('attack Ogre "Ann + Bo + Cy" --volunteer Cy --dice "=20 / =14 / 3"')
    assert (dice_of(table, "Cy"), table.character("Cy").life) == ([1], 9)
    assert pools_in(table.run("attack Ann Ogre"))[0] == "10d6"


def test_by_the_switch_helpers_roll_for_sixes_instead():
    reply = band("rule helpers-roll on").run('attack "Ann + Bo" Ogre --dice "3 3 3 3 / 6 5 5 / =17"')
    assert "18 to 17" in str(reply)


def test_the_target_of_a_mob_wounds_all_it_beats_even_as_it_falls():
    table = war('add "Ann: Soldier (1)"', 'add "Rat x3: Rat (1)"')
    reply = table.run('attack Rat Ann --mob --dice "3 4 / 1 3 / 3 3 / 6"')
    assert pools_in(reply) == ["2d6", "2d6", "2d6", "1d6"]
    assert [table.character(name).out for name in ("Ann", "Rat 1", "Rat 2", "Rat 3")] == [True, False, True, False]


def test_the_last_of_a_mob_has_no_extra_die():
    table = war('add "Ann: Soldier (2)"', 'add "Rat x2: Rat (1)"', 'attack Rat Ann --mob --dice "1 3 / 3 3 / 3 3"')
    assert pools_in(table.run("attack Rat Ann --mob"))[0] == "1d6"
