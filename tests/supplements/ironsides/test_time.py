"""The clock: healing, nursing and age."""

from datetime import datetime
from functools import partial

import pytest
from playing import dice_of, game, pools_in

war = partial(game, rules="ironsides")
HOUR, DAY = 3600, 86400


def hurt(*lines):
    return war('add "Ann: Soldier (4), Poet (3), Armour 5"', 'add "Bo: Thug (3)"', 'add "Cy: Cook (3)"', *lines)


def whole_in(table, what):
    return table.run("when Ann").data["hurts"][what]["latest_seconds"]


@pytest.mark.parametrize(("activity", "dice", "life"), [("rest", 3, 10), ("mild", 2, 9), ("strenuous", 1, 8)])
def test_rest_heals_twice_as_fast_as_mild_exertion_and_strenuous_not_at_all(activity, dice, life):
    table = hurt("set Ann soldier 1", "set Ann poet 1", "hurt Ann 4", f"activity {activity} Ann", "wait 1 hour")
    assert dice_of(table, "Ann") == [dice, dice]
    table.run("wait 47 hours")
    assert table.character("Ann").life == life


def test_progress_toward_the_next_die_is_kept_across_waits():
    table = hurt("set Ann soldier 1", "wait 20 minutes --rest", "wait 19 minutes")
    assert dice_of(table, "Ann") == [1, 3]
    table.run("wait 1 minute")
    assert dice_of(table, "Ann") == [2, 3]


@pytest.mark.parametrize(
    ("line", "minutes"),
    [
        ('attack Ann Bo --dice "=6 / =6"', [60, 60]),
        ('attack Ann Bo --contest mental --using poet --dice "=6 / =6"', [10, 60]),
        ('contest Ann Bo --contest mental --using poet --dice "=7 / =6"', [10, 60]),
        ("shoot Ann Bo --range 100", [60, 60]),
    ],
)
def test_combat_discards_all_progress_and_another_contest_that_of_its_calling(line, minutes):
    table = hurt("give Ann musket", "set Ann soldier 3", "set Ann poet 2", "wait 50 minutes", line)
    assert [whole_in(table, calling) // 60 for calling in ("Soldier", "Poet")] == minutes


def test_a_loss_in_a_slow_contest_heals_in_its_unit():
    table = hurt('attack Bo Ann --contest other --each "1 week" --dice "=9 / =8"', "wait 13 days")
    assert (dice_of(table, "Ann"), whole_in(table, "Soldier")) == ([3, 3], DAY)


def test_a_calling_at_zero_rests_a_die_of_hours_then_heals_at_half_speed_alone():
    table = hurt("set Ann soldier 0", "set Ann poet 1", 'wait "1 hour" --rest --dice 2')
    assert dice_of(table, "Ann") == [0, 3]
    table.run("wait 4 hours --rest")
    assert dice_of(table, "Ann") == [3, 3]


def test_the_rest_is_rolled_once_as_the_next_wait_begins_and_travel_does_not_count():
    table = hurt("set Ann soldier 0")
    assert table.run("when Ann").data["at_rest"] == {"soonest_seconds": 5 * HOUR, "latest_seconds": 10 * HOUR}
    assert str(table.run("when Ann")).startswith("Ann must rest")
    assert "still needs 3 hours of rest" in str(table.run('wait "1 week" --dice 3'))
    assert pools_in(table.run("wait 4 hours --rest")) == []
    assert dice_of(table, "Ann") == [1, 3]


def test_life_that_fell_under_six_heals_at_half_speed_until_full():
    table = hurt("hurt Ann 7", "wait 13 days --rest")
    assert table.character("Ann").life == 11


def test_an_assistant_doubles_one_thing_and_does_not_stack():
    table = hurt("set Ann soldier 2", "set Ann poet 1", "hurt Ann 1", "nurse Ann poet --by Bo", "nurse Ann poet")
    assert [whole_in(table, what) for what in ("Soldier", "Poet", "Life")] == [2 * HOUR, HOUR, 2 * DAY]
    table.run("nurse Ann soldier --by Cy")
    table.run("nurse Ann life --by Cy")
    assert [whole_in(table, what) for what in ("Soldier", "Life")] == [2 * HOUR, DAY]


def test_an_assistant_does_not_shorten_the_rest():
    table = hurt("set Ann soldier 0", "nurse Ann", "activity rest", 'wait "1 hour" --dice 6')
    assert whole_in(table, "Soldier") == (5 + 2) * HOUR


def test_armour_regains_a_point_each_half_hour_and_one_for_each_assistant():
    table = hurt("set Ann armour 1", "nurse Ann armour --by Bo", "nurse Ann armour --by Cy", "wait 30 minutes")
    assert table.character("Ann").armour == 4
    table.run("nurse Ann --stop --by Bo")
    assert whole_in(table, "Armour") == HOUR // 4
    table.run("wait 1 day")
    assert table.character("Ann").armour == 5


def test_an_assistant_who_swoons_stops_helping():
    assert whole_in(hurt("hurt Ann 1", "nurse Ann --by Bo", "hurt Bo 12"), "Life") == 2 * DAY


def test_the_gm_swaps_rest_and_exertion_or_sets_a_pace_and_each_keeps_the_other():
    table = hurt("set Ann poet 2")
    for line, minutes in (("--times 3", 20), ("--swap", 10), ('--each "2 hours"', 20), ("", 120)):
        table.run(f"pace Ann poet {line}")
        assert whole_in(table, "Poet") == minutes * 60


def test_a_new_unit_stretches_the_rest_that_is_still_owed():
    table = hurt("set Ann poet 0", "activity rest", 'wait "1 hour" --dice 3', 'pace Ann poet --each "1 day"')
    assert whole_in(table, "Poet") == (2 + 3) * DAY


def test_a_wait_ends_the_fight_and_bandages_the_bleeding():
    table = hurt('attack Ann Bo --dice "=9 / =9"', "hurt Bo 7", "bleed Bo", "wait 1 hour")
    assert (table.view().fight, table.character("Bo").conditions) == (None, ["seriously wounded"])
    assert table.character("Bo").life == 5


def test_the_unconscious_count_as_resting_until_they_wake():
    table = hurt("activity strenuous", "hurt Ann 13", "wait 30 days")
    assert table.character("Ann").life == 1


def test_resting_for_a_wait_leaves_each_activity_as_it_was():
    assert hurt("wait 1 hour --rest").character("Ann").activity == "mild"


def test_a_month_is_28_days_and_a_year_keeps_the_date():
    table = war("date 1 February 1648", "wait 1 month")
    assert table.view().date == datetime(1648, 2, 29, 8)
    assert war("date 1 February 1648", "wait 1 year").view().date == datetime(1649, 2, 1, 8)


def test_only_ironsides_heals_by_the_clock():
    assert dice_of(game('add "Ann: Soldier (4)"', "set Ann soldier 1", "wait 1 year --rest"), "Ann") == [1]


def test_someone_who_starts_old_makes_every_check_and_the_last_is_certain():
    table = war('add "Ann: Soldier (4), Age 60" --dice "2 / 3 / 4 / 5 / 6 / 3 / 6"')
    assert (table.character("Ann").age_level, table.character("Ann").full_life) == (1, 9)


def test_added_years_bring_the_checks_passed_over_unless_waived():
    table = war('add "Ann: Soldier (4), Age 30"', 'age Ann --by 10 --dice "2 / 2 / 1 / 6"')
    assert (table.character("Ann").age, table.character("Ann").age_level) == (40, 1)
    table.run("age Ann --by 30 --no-checks")
    assert (table.character("Ann").age, table.character("Ann").age_level) == (70, 1)


def test_the_clock_keeps_the_next_age_level_secret():
    table = war('add "Ann: Soldier (4), Age 35" --dice "1 / 1 / 6"')
    assert [due["text"] for due in table.run("clock").data["due"]] == ["Ann turns 36"]
    assert table.run("age Ann --next 50").data["next_level"] == 50


def test_age_lowers_callings_and_life_for_good_and_a_calling_aged_to_zero_defeats_nobody():
    table = war('add "Ann: Cook (1), Soldier (4), Age 35" --dice "1 / 4 / 6"', "heal Ann", "wait 1 year --rest")
    ann = table.character("Ann")
    assert (dice_of(table, "Ann"), ann.life, ann.out) == ([0, 3], 8, False)
    assert pools_in(table.run("roll Ann")) == ["3d6"]


def test_life_lost_to_age_brings_the_usual_penalties():
    table = war('add "Ann: Soldier (4), Age 35" --dice "1 / 6 / 1"', 'wait "1 year" --dice "6 / 6"')
    assert "unconscious" in table.character("Ann").conditions


def test_age_may_be_named_rolled_and_used_to_boost():
    table = hurt('age Ann 50 --level 2 --name "Seen It All"')
    assert (table.character("Ann").age, table.character("Ann").age_level) == (50, 2)
    assert pools_in(table.run("roll Ann --using seen")) == ["2d6"]
    assert pools_in(table.run("attack Ann Bo --boost seen"))[0] == "3d6"


def test_a_sheet_shows_what_age_is_called():
    assert "Stiff Joints" in str(hurt('age Ann --level 1 --name "Stiff Joints"').run("show Ann"))


def test_an_age_level_set_as_high_as_the_best_calling_is_fatal():
    assert hurt("age Ann --level 4").character("Ann").conditions == ["dead"]


def test_a_birthday_moved_to_a_leap_day_falls_alike_after_long_and_short_waits():
    scene = ("date 1 March 1646", 'add "Ann: Soldier (4), Age 20"', "date 1 March 1647")
    long, short = war(*scene, "wait 1600 days"), war(*scene, *["wait 400 days"] * 4)
    assert long.run("clock").data == short.run("clock").data
