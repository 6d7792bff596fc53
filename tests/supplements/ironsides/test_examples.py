"""The worked examples of Ironsides §2 to §14, with the dice given by hand."""

from datetime import timedelta
from functools import partial

import pytest
from playing import dice_of, game, pools_in

war = partial(game, rules="ironsides")
WERNER = 'add "Werner: Highwayman (3), Swordsman (2)"'
DRAGOONS = 'add "Dragoon x3: Soldier (3)"'


def test_werner_boosts_and_pumps_to_five_dice_then_drops_to_two_and_one():
    table = war(WERNER, DRAGOONS)
    reply = table.run('attack Werner "Dragoon 1" --boost Swordsman --pump 1 --dice "3 3 3 3 3 / 4 4 4"')
    assert pools_in(reply) == ["5d6", "3d6"]
    assert dice_of(table, "Werner") == [2, 1]
    assert not table.character("Werner").out


def test_werner_is_out_if_he_also_loses_that_round():
    table = war(WERNER, DRAGOONS)
    table.run('attack Werner "Dragoon 1" --boost Swordsman --pump 1 --dice "3 3 3 3 3 / 6 6 4"')
    assert dice_of(table, "Werner") == [1, 0]
    assert table.character("Werner").out


def test_three_dragoons_roll_five_dice_as_a_team_and_wound_once():
    table = war(WERNER, DRAGOONS)
    assert pools_in(table.run('attack Dragoon Werner --dice "3 3 3 3 3 / 4 4 4"')) == ["5d6", "3d6"]
    assert dice_of(table, "Werner") == [2, 2]


def test_three_dragoons_roll_four_dice_each_as_a_mob_and_can_fell_werner_at_once():
    table = war(WERNER, DRAGOONS)
    reply = table.run('attack Dragoon Werner --mob --dice "4 3 3 3 / 4 4 3 3 / 4 4 4 3 / 4 4 4"')
    assert pools_in(reply) == ["4d6", "4d6", "4d6", "3d6"]
    assert dice_of(table, "Werner") == [0, 2]
    assert table.character("Werner").out


def test_de_luche_rolls_five_on_the_stair_and_is_out_if_it_ends_at_level_zero():
    table = war('add "de Luche: Old Soldier (4)"', 'add "Assailant: Cutthroat (3)"', "edge Luche 1 --for stair")
    assert pools_in(table.run('attack Assailant Luche --dice "=16 / =15"')) == ["3d6", "5d6"]
    for _ in range(3):
        table.run('attack Assailant Luche --dice "=7 / =6"')
    assert dice_of(table, "Luche") == [0]
    assert not table.character("Luche").out
    table.run("edge Luche 0")
    assert table.character("Luche").out


def test_gurney_hollenbeck_has_twelve_life_points_and_siegfried_three_dice_more():
    table = war('add "Gurney: Courtier (4), Bookworm [2], Astronomer (2)"')
    reply = table.run(
        'add "Siegfried: Tavern Brawler (3), Musketeer (3), Unstoppable (3), Athlete (1)" --dice "2 4 5"'
        " --physical brawler --physical musketeer --physical unstoppable --physical athlete"
    )
    assert pools_in(reply) == ["3d6"]
    assert (table.character("Gurney").life, table.character("Siegfried").life) == (12, 12 + 11)


def test_holm_beaten_fourteen_to_six_loses_a_level_and_a_die_of_life():
    table = war('add "Holm: Watchman (3), LP 17"', 'add "Cutpurse: Thief (3)"')
    table.run('attack Cutpurse Holm --dice "5 5 4 / 1 2 3 / 6"')
    holm = table.character("Holm")
    assert (dice_of(table, "Holm"), holm.life, holm.conditions) == ([2], 11, [])


def test_quietus_does_a_die_of_damage_on_a_win_by_one():
    table = war('add "Holm: Watchman (3)"', 'add "Cutpurse: Thief (3)"', "give Holm Quietus --wound 1")
    table.run('attack Holm Cutpurse --dice "=11 / =10 / 4"')
    assert (dice_of(table, "Cutpurse"), table.character("Cutpurse").life) == ([2], 8)


def chamber():
    return war('add "Caroline: Feisty Old Battleaxe (3)"', 'add "Assassin: Knifeman (4)"', "give Caroline half-pike")


def test_a_glancing_blow_of_carolines_half_pike_costs_two_levels():
    table = chamber()
    table.run('attack Caroline Assassin --dice "=13 / =12"')
    assert (dice_of(table, "Assassin"), table.character("Assassin").life) == ([2], 12)


def test_three_dividers_divide_the_range_by_six():
    table = chamber()
    table.run("give Caroline Sling --weapon missile")
    reply = table.run("shoot Caroline Assassin --range 48 --long-arm --braced --aimed")
    assert reply.data["tn"] == 8
    assert "(long arm, braced, aimed): ÷ 6" in str(reply)


def test_the_stewards_blunderbuss_does_three_dice_and_a_level():
    table = chamber()
    for line in ('attack Caroline Assassin --dice "=12 / =12"', 'add "Steward (3)"', "give Steward blunderbuss"):
        table.run(line)
    reply = table.run('shoot Steward Assassin --range 6 --dice "5 5 5 4 / 1 2 3"')
    assert (reply.data["tn"], reply.data["total"], pools_in(reply)) == (6, 19, ["4d6", "3d6"])
    assert (dice_of(table, "Assassin"), table.character("Assassin").life) == ([3], 6)


def test_thatchers_armour_soaks_the_wound_before_the_levels():
    table = war('add "Thatcher: Soldier (4), LP 17, Armour 3"', 'add "Highlander: Warrior (4)"', "give High claymore")
    table.run('attack Highlander Thatcher --dice "5 4 4 4 / 3 3 3 2"')
    thatcher = table.character("Thatcher")
    assert (dice_of(table, "Thatcher"), thatcher.life, thatcher.armour, thatcher.initial_armour) == ([3], 17, 0, 2)


def frieda_outmanoeuvred():
    """A week of daily rounds leaves both of her Callings at 0."""
    table = war('add "Frieda: Poet (4), Object of Adoration (3)"', 'add "Rival: Hussy (4)"')
    for calling, rounds in (("poet", 4), ("adoration", 3)):
        for _ in range(rounds):
            table.run(f'attack Rival Frieda --foe-using {calling} --contest other --each "1 day" --dice "=9 / =6"')
        table.run("end")
    assert dice_of(table, "Frieda") == [0, 0]
    table.run("activity rest Frieda")
    return table


def days_until_whole(table):
    began, reply = table.view().date, table.run('wait "10 days" --dice "4 / 4"')
    days = {}
    for event in reply.data["events"]:
        if event.get("what") == "dated":
            day = (began.fromisoformat(event["facts"]["date"]) - began) / timedelta(days=1)
        elif event.get("what") == "whole":
            days[event["facts"]["hurt"]] = day
    return days


def test_frieda_resting_at_the_inn_is_a_poet_again_on_the_eighth_day():
    assert days_until_whole(frieda_outmanoeuvred()) == {"Poet": 8, "Object of Adoration": 7}


def test_frieda_at_the_cottage_is_whole_on_days_six_and_five_and_a_half():
    table = frieda_outmanoeuvred()
    table.run("pace Frieda --times 2")
    assert days_until_whole(table) == {"Poet": 6, "Object of Adoration": 5.5}


def test_svensen_resting_in_friedas_care_regains_four_dice_an_hour():
    table = war('add "Svensen: Gutter Artist (5)"', 'add "Frieda: Poet (4)"', "set Svensen artist 1")
    table.run("nurse Svensen artist --by Frieda")
    table.run('wait "59 minutes" --rest')
    assert dice_of(table, "Svensen") == [4]
    table.run('wait "1 minute" --rest')
    assert dice_of(table, "Svensen") == [5]


def test_werner_ages_at_45_47_49_and_54_and_dies_at_57():
    table = war('add "Werner: Highwayman (5), Age 34"')
    table.run('wait "10 years" --dice "4 / 3"')
    assert table.character("Werner").age_level == 0
    table.run('wait "1 year" --dice "2 / 1 / 2"')  # the check, the Life Points, the years to the next level
    assert "Highwayman (5/4)" in str(table.run("show Werner"))
    for years, dice, age, level in ((2, "1 / 2", 47, 2), (2, "1 / 5", 49, 3), (5, "1 / 3", 54, 4)):
        table.run(f'wait "{years} years" --dice "{dice}"')
        werner = table.character("Werner")
        assert (werner.age, werner.age_level, werner.full_life) == (age, level, 12 - level)
    table.run('wait "20 years"')
    assert (table.character("Werner").age, table.character("Werner").conditions) == (57, ["dead"])


@pytest.mark.parametrize(("checks", "gap", "death"), [("1", 1, 40), ("6 / 6 / 6 / 6 / 6", 6, 90)])
def test_old_age_takes_a_master_between_forty_and_ninety(checks, gap, death):
    table = war('add "Master: Swordsman (6), Age 30"')
    levels = f" / 1 / {gap}" * 5
    table.run(f'wait "100 years" --dice "{checks}{levels}"')
    assert (table.character("Master").age, table.character("Master").conditions) == (death, ["dead"])
