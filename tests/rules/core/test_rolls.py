"""Target numbers and single actions, and what adds dice to a roll or takes them away."""

import pytest
from playing import dice_of, game, pools_in, refusal_of

CAST = ('add "Rudy: Ninja (3), Cajun Chef (4), Sorcerer [2], Lucky Shots 3"', 'add "Troll (3)"')


@pytest.fixture(params=["risus", "risus-1.5"])
def table(request):
    return game(*CAST, rules=request.param)


@pytest.mark.parametrize(("dice", "total", "success"), [("6 2 1", 9, False), ("6 3 1", 10, True), ("6 4 1", 11, True)])
def test_equal_or_over_succeeds(table, dice, total, success):
    data = table.do("roll", "Rudy", tn=10, dice=dice).data
    assert (data["total"], data["success"]) == (total, success)
    assert dice_of(table, "Rudy") == [3, 4, 2]


def test_with_no_target_number_there_is_only_a_total(table):
    data = table.run('roll 2d8 --dice "8 3"').data
    assert (data["total"], data["success"]) == (11, None)


def test_the_first_cliche_is_rolled_unless_another_is_named(table):
    assert pools_in(table.run("roll Rudy --using chef")) == ["4d6"]
    assert pools_in(table.run("roll Rudy")) == ["3d6"]


@pytest.mark.parametrize(("dice", "winner"), [("=11 / =10", "Rudy"), ("=10 / =11", "Troll")])
def test_the_higher_wins_a_single_action_and_nobody_loses_dice(table, dice, winner):
    assert table.do("contest", "Rudy", "Troll", dice=dice).data["winner"] == winner
    assert (dice_of(table, "Rudy"), dice_of(table, "Troll"), table.view().fight) == ([3, 4, 2], [3], None)


def test_a_tied_single_action_is_rolled_again(table):
    assert table.run('contest Rudy Troll --dice "=9 / =9 / =12 / =12 / =3 / =4"').data["winner"] == "Troll"


def test_nobody_contends_with_themselves(table):
    assert "someone else" in refusal_of(table, "contest Rudy Rudy")


def test_a_pumped_single_action_is_paid_for_once_though_it_ties():
    table = game(*CAST)
    assert pools_in(table.run('contest Rudy Troll --pump 1 --dice "=9 / =9 / =4 / =5"')) == ["4d6", "3d6"] * 2
    assert dice_of(table, "Rudy") == [2, 4, 2]


@pytest.mark.parametrize("option", ["--pump", "--foe-pump"])
def test_the_old_edition_bars_pumps_in_a_single_action(option):
    assert "cannot be pumped" in refusal_of(game(*CAST, rules="risus-1.5"), f"contest Rudy Troll {option} 1")


def test_a_pump_against_a_target_number(table):
    assert pools_in(table.run("roll Rudy --tn 20 --pump 2")) == ["5d6"]
    assert dice_of(table, "Rudy") == [1, 4, 2]


def test_a_cliche_pumped_away_outside_a_fight_is_only_unusable(table):
    table.run("roll Rudy --pump 3")
    assert not table.character("Rudy").out
    assert "no dice left in Ninja" in refusal_of(table, "roll Rudy --using ninja")
    assert pools_in(table.run("roll Rudy --using chef")) == ["4d6"]


def test_each_lucky_shot_adds_a_die_to_one_roll_until_the_next_game_night():
    table = game(*CAST)
    assert pools_in(table.run("roll Rudy --lucky 2")) == ["5d6"]
    assert pools_in(table.run("roll Rudy")) == ["3d6"]
    assert "1 Lucky Shot left" in refusal_of(table, "roll Rudy --lucky 2")
    assert pools_in(table.run("attack Troll Rudy --foe-lucky 1")) == ["3d6", "4d6"]
    table.run("heal Rudy")
    assert table.character("Rudy").lucky_shots == 0
    table.run("night")
    assert table.character("Rudy").lucky_shots == 3


def test_a_lucky_shot_is_one_die_even_for_a_double_pump():
    assert pools_in(game(*CAST).run("roll Rudy --using sorcerer --lucky 1")) == ["3d6"]


def test_the_old_edition_has_no_lucky_shots_until_they_are_switched_on():
    table = game(*CAST, rules="risus-1.5")
    assert "no Lucky Shots" in refusal_of(table, "roll Rudy --lucky 1")
    table.run("rule lucky-shots on")
    assert pools_in(table.run("roll Rudy --lucky 1")) == ["4d6"]


@pytest.mark.parametrize(("cliche", "pool"), [("ninja", "2d6"), ("chef", "2d6"), ("sorcerer", "1d6")])
def test_without_tools_a_cliche_rolls_half_rounded_up(table, cliche, pool):
    table.do("tools", "Rudy", cliche, "missing")
    assert pools_in(table.do("roll", "Rudy", using=cliche)) == [pool]
    assert dice_of(table, "Rudy") == [3, 4, 2]


def test_without_essential_tools_it_cannot_be_used_until_they_are_back(table):
    table.run("tools Rudy ninja essential")
    assert "without its tools" in refusal_of(table, "roll Rudy --using ninja --bonus 2")
    assert "without its tools" in refusal_of(table, "attack Troll Rudy --foe-using ninja")
    table.run("tools Rudy ninja ready")
    assert pools_in(table.run("roll Rudy")) == ["3d6"]


def test_bonus_gear_helps_its_own_cliche_while_it_is_in_use(table):
    table.run('give Rudy "Singing Cleaver" --bonus 2 --for chef')
    assert pools_in(table.run("roll Rudy --using chef")) == ["6d6"]
    assert pools_in(table.run("roll Rudy --using ninja")) == ["3d6"]
    table.run("stow Rudy cleaver")
    assert pools_in(table.run("roll Rudy --using chef")) == ["4d6"]
    table.run("wield Rudy cleaver")
    assert pools_in(table.run("contest Rudy Troll --using chef"))[0] == "6d6"
    table.run("hand Rudy cleaver Troll --for troll")
    assert pools_in(table.run("attack Rudy Troll --using chef")) == ["4d6", "5d6"]


def test_lent_dice_count_in_a_single_action(table):
    assert pools_in(table.run('contest Rudy Troll --lend --using none --dice "=2 / =5"')) == ["2d6", "5d6"]


def test_lent_dice_never_count_against_a_target_number(table):
    table.run('attack Rudy Troll --lend --dice "=10 / =10"')
    assert pools_in(table.run("roll Rudy --tn 10")) == ["3d6"]
    refusal_of(table, "roll Rudy --tn 10 --using none")


def test_a_pool_holds_from_one_die_to_a_hundred(table):
    assert pools_in(table.run("roll Rudy --bonus 97")) == ["100d6"]
    assert "100" in refusal_of(table, "roll Rudy --bonus 98")
    assert "no die" in refusal_of(table, "roll Rudy --bonus -3")
