"""Real dice."""

import pytest
from playing import dice_of, game, refusal_of, rolls_in


@pytest.fixture
def table():
    return game('add "Ann: Knight (3)"', 'add "Bo: Bard (2)"', 'add "Troll (3)"', 'add "Djinn (2d10)"')


@pytest.mark.parametrize("dice", ["6 3 1", "6,3,1", " 6, 3,  1 ", "=10", "= 10", "6 3 1 /"])
def test_a_roll_is_given_as_faces_or_as_a_total(table, dice):
    [roll] = rolls_in(table.do("roll", "Ann", dice=dice))
    assert (roll["value"], roll["real"]) == (10, True)


def test_the_attacker_is_answered_first(table):
    table.run('attack Troll Ann --dice "6 6 6 / =4"')
    assert (dice_of(table, "Troll"), dice_of(table, "Ann")) == ([3], [2])


@pytest.mark.parametrize(
    ("dice", "real"),
    [
        ("6 6 6 / ?", [True, False]),
        ("6 6 6", [True, False]),
        ("? / =9", [False, True]),
        ("/ =9", [False, True]),
        ("?", [False, False]),
    ],
)
def test_a_question_mark_or_nothing_is_rolled_for_you(table, dice, real):
    rolls = rolls_in(table.do("attack", "Ann", "Troll", dice=dice))
    assert [roll.get("real", False) for roll in rolls] == real
    assert all(len(roll["faces"]) == 3 for roll in rolls if not roll.get("real"))


def test_a_team_is_answered_leader_first_however_it_was_named(table):
    rolls = rolls_in(table.run('attack "Bo + Ann" Troll --dice "1 2 3 / 6 5 / 4 4 4"'))
    assert [(roll["who"][1], roll["faces"]) for roll in rolls] == [
        ("Ann", [1, 2, 3]),
        ("Bo", [6, 5]),
        ("Troll", [4, 4, 4]),
    ]


def test_funky_dice_show_their_own_faces(table):
    assert table.run('roll Djinn --dice "10 7"').data["total"] == 17


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ('roll Ann --dice "6 3"', "3d6, but 2 faces"),
        ('roll Ann --dice "6 3 1 1"', "3d6, but 4 faces"),
        ("roll Ann --dice 12", "write =12"),
        ('roll Ann --dice "7 1 1"', "cannot show 7"),
        ('roll Ann --dice "0 1 1"', "cannot show 0"),
        ('roll Djinn --dice "11 1"', "cannot show 11"),
        ("roll Ann --dice =2", "cannot come to 2"),
        ("roll Ann --dice =19", "cannot come to 19"),
        ("roll Ann --dice =0", "cannot come to 0"),
        ("roll Ann --dice =4!", "Mishap"),
        ('roll Ann --dice "six three one"', "not a roll"),
        ('roll Ann --dice "1 -2 3"', "cannot show -2"),
        ('roll Ann --dice "1 2 3 / 4"', "to spare"),
        ('attack Ann Troll --dice "=18 / =3 / =3"', "to spare"),
        ('attack Ann Troll --pump 1 --dice "6 6 6"', "4d6"),
        ('attack Ann Troll --dice "6 6 6 / 1 1 7"', "Troll's roll"),
        ('attack "Ann + Bo" Troll --dice "=10 / =12 / =3"', "single faces count"),
        ("advance Ann --using knight --dice =12", "single faces count"),
        ('heal Ann --dice "3"', "to spare"),
    ],
)
def test_dice_that_could_not_have_been_rolled(table, line, why):
    assert why in refusal_of(table, line)


def test_faces_run_together_are_not_taken_for_an_impossible_total(table):
    assert "=6311" not in refusal_of(table, "roll Ann --dice 6311")
