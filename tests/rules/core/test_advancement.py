"""Growing after an adventure."""

import pytest
from playing import dice_of, game, pools_in, refusal_of

RUDY = 'add "Rudy: Ninja (3), Cajun Chef (2), Poet (1)"'


@pytest.fixture(params=["risus", "risus-1.5"])
def table(request):
    return game(RUDY, 'add "Troll (3)"', rules=request.param)


def ratings(table):
    return [(cliche.dice, cliche.sides) for cliche in table.character("Rudy").cliches]


def test_each_cliche_used_is_rolled_and_all_even_gains_a_die(table):
    table.run("roll Rudy --using ninja")
    table.run('attack Troll Rudy --foe-using chef --dice "=3 / =12"')
    table.run('advance Rudy --dice "2 4 6 / 2 3"')
    assert dice_of(table, "Rudy") == [4, 2, 1]
    assert "since the last advancement" in refusal_of(table, "advance Rudy")


@pytest.mark.parametrize(("rules", "pool"), [("risus", "3d6"), ("risus-1.5", "1d6")])
def test_the_new_edition_rolls_the_rating_and_the_old_the_current_dice(rules, pool):
    assert pools_in(game(RUDY, "roll Rudy --pump 2", rules=rules).run("advance Rudy")) == [pool]


def test_in_the_old_edition_a_cliche_at_nought_does_not_stop_the_others():
    table = game(RUDY, "roll Rudy --pump 3", "roll Rudy --using chef", rules="risus-1.5")
    table.run('advance Rudy --dice "2 2"')
    assert ratings(table) == [(3, 6), (3, 6), (1, 6)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((5, 6), (6, 6)),
        ((6, 6), (5, 8)),
        ((6, 8), (5, 10)),
        ((6, 10), (5, 12)),
        ((6, 12), (5, 20)),
        ((6, 20), (5, 30)),
        ((6, 30), (6, 30)),
    ],
)
def test_six_dice_become_five_of_the_next_size(table, before, after):
    table.run(f"set Rudy ninja ({before[0]}d{before[1]})")
    table.do("advance", "Rudy", using="ninja", dice="2 " * before[0])
    assert ratings(table)[0] == after


def test_without_funky_dice_six_is_the_most(table):
    table.run("rule funky-dice off")
    table.run("set Rudy ninja (6)")
    table.run('advance Rudy --using ninja --dice "2 2 2 2 2 2"')
    assert ratings(table)[0] == (6, 6)


def test_an_extra_roll_in_play_leaves_the_one_after_the_adventure(table):
    table.run("roll Rudy --using poet")
    table.run("advance Rudy --using poet --dice 4")
    table.run('advance Rudy --dice "4 4"')
    assert dice_of(table, "Rudy") == [3, 2, 3]


def test_an_earned_die_may_start_a_new_cliche(table):
    table.run('advance Rudy --using poet --new "Tea Master" --dice 3')
    assert dice_of(table, "Rudy") == [3, 2, 1]
    table.run('advance Rudy --using poet --new "Tea Master" --dice 4')
    assert dice_of(table, "Rudy") == [3, 2, 1, 1]
    assert table.character("Rudy").cliches[-1].name == "Tea Master"
