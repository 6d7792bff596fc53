"""Readings of core Risus in docs/rulings.md that no test of a rule holds in passing."""

import pytest
from playing import dice_of, game, pools_in

from risuskit import Undecided

CAST = ('add "Ann: Knight (4), Poet (2)"', 'add "Bo: Bard (3)"', 'add "Cy: Cook (2)"', 'add "Ogre (6)"')


def test_with_no_cliche_named_the_first_with_dice_left_is_used():
    assert pools_in(game(*CAST, "set Ann knight 0").run("roll Ann")) == ["2d6"]


def test_the_leader_is_fixed_when_the_team_forms():
    table = game(*CAST, "team Ann Bo", "set Ann knight 1")
    assert pools_in(table.run('attack Bo Ogre --dice "=6 / 6 6 6 / =6"')) == ["1d6", "3d6", "6d6"]
    assert table.view().teams[0].members == ["Ann", "Bo"]
    table.run("team Ann Cy")
    assert table.view().teams[0].members[0] == "Bo"


@pytest.mark.parametrize(("team", "left"), [("team Ann Bo --name Heroes", ["Heroes"]), ("team Ann Bo", [])])
def test_only_a_named_team_outlasts_a_fight(team, left):
    table = game(*CAST, team, 'attack Ann Ogre --dice "=24 / 1 1 1 / =6"', "end")
    assert [team.name for team in table.view().teams] == left
    assert (dice_of(table, "Ann"), dice_of(table, "Bo")) == ([4, 2], [3])


def test_in_the_old_edition_the_leader_picks_among_those_tied_for_lowest():
    table = game(*CAST, "team Ann Bo Cy", rules="risus-1.5")
    line, answers = 'attack Ogre Ann --dice "=36 / =4 / 1 1 1 / 1 1 / =9 / =5 / =5"', []
    for answer in ("Roll for it", "Cy"):
        with pytest.raises(Undecided) as raised:
            table.run(line, answers, asks=True)
        answers = raised.value.answered(answer)
    assert (raised.value.choice.who.name, raised.value.choice.options) == ("Ann", ("Bo", "Cy"))
    table.run(line, answers, asks=True)
    assert (dice_of(table, "Bo"), dice_of(table, "Cy")) == ([3], [1])


def test_a_lone_survivor_keeps_a_martyrs_vengeance():
    table = game(*CAST, "team Ann Bo", 'attack Ogre Ann --inappropriate --volunteer Ann --dice "=36 / =4 / 1 1 1"')
    assert (dice_of(table, "Bo"), table.view().teams) == ([2], [])
    assert pools_in(table.run('attack Bo Ogre --dice "=10 / =10"'))[0] == "4d6"
    assert pools_in(table.run("again"))[0] == "2d6"
