"""Written dice: how they are read and rolled, and their odds."""

import icepool
import pytest
from icepool import d
from playing import game, pools_in, refusal_of, rolls_in

from risuskit import Table


@pytest.mark.parametrize(
    ("typed", "dice", "total", "read_as"),
    [
        ("2d6 + 3", "4 5", 12, "2d6 + 3: 9 + 3 = 12"),
        ("9+2D6", "1 2", 12, "9 + 2d6: 9 + 3 = 12"),
        ("d7", "7", 7, "1d7: 7"),
        ("d%", "00", 100, "1d100: 100"),
        ("d66", "3 5", 35, "1d66: 35"),
        ("2d66", "35 61", 96, "2d66: 96"),
        ("4dF", "+ - 0 -", -1, "4dF: -1"),
        ("4 df + 2", "1 1 -1 0", 3, "4dF + 2: 1 + 2 = 3"),
        ("(d4+1)*(2d6-3)", "2 / =10", 21, "(1d4 + 1) × (2d6 - 3): (2 + 1) × (10 - 3) = 21"),
        ("10-d4*2", "4", 2, "10 - 1d4 × 2: 10 - 4 × 2 = 2"),
        ("10-(d4-1)", "4", 7, "10 - (1d4 - 1): 10 - (4 - 1) = 7"),
        ("3d6x10", "1 2 3", 60, "3d6 × 10: 6 × 10 = 60"),
        ("4d6kh3", "1 6 3 4", 13, "4d6kh3: 13"),
        ("2d20KL", "17 4", 4, "2d20kl1: 4"),
        ("4d6d1", "1 6 3 4", 13, "4d6kh3: 13"),
        ("5d8dl2", "1 8 2 7 3", 18, "5d8kh3: 18"),
        ("2d20dh", "17 4", 4, "2d20kl1: 4"),
        ("4d6-L", "1 6 3 4", 13, "4d6kh3: 13"),
        ("4d6 - h + 2", "1 6 3 4", 10, "4d6kl3 + 2: 8 + 2 = 10"),
        ("4dFd1", "+ - 0 +", 2, "4dFkh3: 2"),
        ("5d6>4", "4 5 6 1 4", 2, "5d6>=5: 2"),
        ("5d10>=8", "8 10 7 1 9", 3, "5d10>=8: 3"),
        ("2d6!", "6 3 6 1", 16, "2d6!: 16"),
        ("2d6!", "6 3 / 2", 11, "2d6!: 11"),
        ("d6!+d4", "6 2 / 3", 11, "1d6! + 1d4: 8 + 3 = 11"),
        ("2d6!kh1", "5 6 2", 8, "2d6!kh1: 8"),
        ("2d6!>=5", "6 1 5", 2, "2d6!>=5: 2"),
    ],
)
def test_real_dice_come_to_their_total_and_it_says_how_it_read_them(table, typed, dice, total, read_as):
    reply = table.do("roll", typed, dice=dice)
    assert reply.data["total"] == total
    assert f"Read as {read_as}" in [line.text for line in reply.lines]
    assert Table.restore(table.export()).log() == table.log()


def test_a_group_of_typed_dice_is_never_taken_for_an_explosion(table):
    assert rolls_in(table.run('roll d6!+d4 --dice "6 / 3"'))[-1]["faces"] == [3]


def test_it_needs_no_quotes_and_a_player_may_roll_it(table):
    sam = table.seat_session(table.join("Sam").id)
    assert sam.run('roll 2d6 - 1 --dice "4 5" --tn 8').lines[0].text == "Success: 8 against target number 8."
    sam.run("dice real")
    sam.run("roll 4dF + d4")
    assert [prompt.pool for prompt in sam.prompts()] == ["4dF"]
    sam.run("answer + + + 0")
    assert sam.run("answer 2").lines[0].text == "5."


@pytest.mark.parametrize(
    "typed",
    ["4dF + 1 # the Fog's edge", "4dF+1#the Fog's edge", "4dF FOR the Fog's edge", '"d20 for the Fog\'s edge"'],
)
def test_a_comment_says_what_a_roll_is_for(table, typed):
    assert table.run(f"roll {typed} --tn 3").lines[0].text == "For: the Fog's edge"
    assert table.run(f"odds roll {typed} --tn 3").data["tn"] == 3


def test_a_name_takes_a_comment_too_and_may_hold_what_begins_one():
    table = game('add "Tea for Two: Waiter (2)"', 'add "D4: Robot (3)"')
    robot = table.character("D4")
    assert table.run('roll "Tea for Two" for a tip').lines[0].text == "For: a tip"
    assert pools_in(table.run('roll "Tea for Two"')) == ["2d6"]
    assert pools_in(table.run(f"roll D4{{#{robot.id}}}")) == ["3d6"]


def test_a_row_of_a_table_may_drop_dice(table):
    table.run('table Loot --row "4d6-L coins, 3d6d1 gems and a 1d4-Level spell"')
    assert table.run('draw Loot --dice "1 2 3 4 / 1 2 3 / 2"').data["result"] == "9 coins, 5 gems and a 2-Level spell"


def test_names_that_look_like_dice_are_still_names():
    table = game('add "D20: Robot (3)"', 'add "Dfang: Wolf (2)"')
    assert [pools_in(table.do("roll", who)) for who in ("D20", "1d20", "dfa", "d6")] == [
        ["3d6"],
        ["1d20"],
        ["2d6"],
        ["1d6"],
    ]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("9999999d9999999", "limit is 100 dice"),
        ("d9999999", "sides on a die"),
        ("1d1!", "for ever"),
        ("dF!", "can explode"),
        ("(" * 50 + "d6" + ")" * 50, "brackets"),
        ("d6+" * 100, "letters"),
        ("d1000000*d1000000*d1000000", "could come to more"),
        ("2d6 3", "side by side"),
        ("2d6+", "ends too soon"),
        ("2d6/2", 'from "/2"'),
        ("2d6 + 1 Sneak attack", 'from "Sneak attack" on. To say what a roll is for'),
        ("2d6kh3", "cannot keep"),
        ("4d6d4", "cannot drop 4"),
        ("d6-L", "cannot drop 1"),
        ("8d6 d4", "side by side"),
        ("4d6kh3d1", "cannot also"),
        ("4d6kh3kl1", "cannot also"),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
    ],
)
def test_bad_dice_are_refused_with_the_reason(table, typed, reason):
    assert reason in refusal_of(table, f'roll "{typed}"')
    assert reason in refusal_of(table, f'odds roll "{typed}"')


EXPLODING = d(6).explode(depth=22)


@pytest.mark.parametrize(
    ("typed", "theirs"),
    [
        ("9+2d7", 9 + 2 @ d(7)),
        ("d%", d(100)),
        ("d66", 10 * d(6) + d(6)),
        ("4dF-d4", 4 @ icepool.Die([-1, 0, 1]) - d(4)),
        ("(d4+1)*(2d6-7)+d8", (d(4) + 1) * (2 @ d(6) - 7) + d(8)),
        ("d6*1000+d6*10", d(6) * 1000 + d(6) * 10),
        ("4d6kh3", d(6).highest(4, 3)),
        ("9d10kl4", d(10).lowest(9, 4)),
        ("5dFkh2", icepool.Die([-1, 0, 1]).highest(5, 2)),
        ("3d6!", 3 @ EXPLODING),
        ("3d6!kh2", EXPLODING.highest(3, 2)),
        ("7d10>=8", 7 @ d(10).map(lambda face: int(face >= 8))),
        ("5d6kl3>=4", d(6).pool(5).lowest(3).keep_outcomes([4, 5, 6]).size()),
        ("3d6!>=5", 3 @ EXPLODING.map(lambda total: total // 6 + (total % 6 == 5))),
        ("30d40", 30 @ d(40)),
    ],
)
def test_the_odds_agree_with_icepool(table, typed, theirs):
    odds = table.do("odds roll", typed, tn=3).data
    for total in {*map(int, odds["distribution"]), *theirs.outcomes()}:
        assert odds["distribution"].get(str(total), 0) == pytest.approx(float(theirs.probability(total)), abs=1e-13)
    assert odds["success"] == pytest.approx(float(theirs.probability(">=", 3)), abs=1e-12)
    assert str(table.do("odds roll", typed))


@pytest.mark.parametrize("typed", ["3d4!kl2", "3d4!>=3", "d66-4dF"])
@pytest.mark.slow
def test_play_has_the_mean_that_the_odds_give(table, typed):
    odds = table.do("odds roll", typed).data
    deviation = sum(chance * (int(total) - odds["mean"]) ** 2 for total, chance in odds["distribution"].items()) ** 0.5
    totals = [table.do("roll", typed).data["total"] for _ in range(900)]
    assert sum(totals) / 900 == pytest.approx(odds["mean"], abs=4 * deviation / 30)


def test_odds_with_too_many_outcomes_are_refused(table):
    assert "too many ways" in refusal_of(table, "odds roll 100d1000000")
