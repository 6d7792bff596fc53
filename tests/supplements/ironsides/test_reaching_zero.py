"""However a Calling reaches 0, it rests for d6 units and then heals at half speed."""

import pytest
from playing import dice_of, game

HOUR = 3_600
STRUCK = 'attack Troll Kay --dice "=6 / =5"'


def struck_twice(boost):
    cast = ('add "Dee: Sorcery (4)"', 'add "Kay: Knight (2)"', 'add "Troll: Troll (4)"')
    return game(*cast, boost, STRUCK, STRUCK, rules="ironsides")


def hours_at_rest(table):
    return [seconds / HOUR for seconds in table.run("when Kay").data["at_rest"].values()]


def test_a_calling_left_at_0_by_the_end_of_a_boost_rests_and_is_slowed():
    table = struck_twice('invoke Dee Might --on Kay --calling knight --spend 4 --dice "3 3 3"')
    table.run("lift Might")
    table.run("end")
    assert table.run("when Kay").data["whole"] is None
    assert hours_at_rest(table) == [3, 8]


@pytest.mark.parametrize("waits", [["5 hours --dice 4"], ["2 hours --dice 4", "3 hours"]])
def test_so_does_one_whose_boost_runs_out_in_a_wait(waits):
    table = struck_twice('effect Kay Might 3 --modifies knight --duration "15 minutes"')
    assert hours_at_rest(table) == [3.25, 8.25]
    for wait in waits:
        table.run(f"wait {wait} --rest")
    assert dice_of(table, "Kay") == [0]
    table.run("wait 15 minutes --rest")
    assert dice_of(table, "Kay") == [1]


def test_a_curse_that_takes_a_hurt_calling_to_0_again_costs_another_rest():
    table = game('add "Kay: Knight (2)"', "set Kay knight 0", "wait 2 hours --rest --dice 1", rules="ironsides")
    assert hours_at_rest(table) == [1, 1]
    table.run("effect Kay Ache 1 --harmful --modifies knight")
    table.run("lift Ache")
    assert hours_at_rest(table) == [2, 7]
