"""The creation budget, which only ever warns."""

import pytest
from playing import game

TEN_DICE = "Ann\nClichés: Knight (4), Poet (3), Cook (2), Spy (1)"
HOOK, TALE = "\nHook: Afraid of geese", "\nTale: Raised by a lighthouse."


def warnings(sheet, *lines, rules="risus"):
    table = game(*lines, rules=rules)
    reply = table.do("add", sheet)
    assert len(table.view().characters) == 1
    return " ".join(line.text for line in reply.lines if line.kind == "warning")


@pytest.mark.parametrize("rules", ["risus", "risus-1.5"])
@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        (TEN_DICE, None),
        (TEN_DICE + ", Thief (1)", "11 dice of 10"),
        (TEN_DICE + ", Thief (1)" + HOOK, None),
        (TEN_DICE + ", Thief (1)" + TALE, None),
        (TEN_DICE + ", Thief (2)" + HOOK + TALE, None),
        (TEN_DICE + ", Thief (3)" + HOOK + TALE, "13 dice of 12"),
        ("Ann: Knight (5), Poet (1)", "at most 4 dice in Knight"),
        ("Ann: Sorcerer [3], Poet (4)", None),
        ("Ann: Sorcerer [4], Poet (3)", "11 dice of 10"),
        ("Ann: Knight (3d8), Poet (3d12)", None),
        ("Ann: Knight (3d8), Poet (2d20)", "64 points of 60"),
        ("Ann\nClichés: Knight (3d8), Poet (2d20)" + HOOK, None),
        ("Ann: Knight (4), Bonus 1", "found in play"),
    ],
)
def test_the_budget(rules, sheet, warning):
    found = warnings(sheet, rules=rules)
    assert warning in found if warning else not found


def test_one_die_buys_three_lucky_shots():
    assert not warnings("Ann: Knight (4), Poet (3), Cook (2), Lucky Shots 3")
    assert "11 dice of 10" in warnings("Ann: Knight (4), Poet (3), Cook (2), Lucky Shots 6")


def test_the_old_edition_has_no_lucky_shots():
    assert "Lucky Shots" in warnings("Ann: Knight (4), Lucky Shots 3", rules="risus-1.5")


def test_a_superhero_of_196_points():
    hero = "Ann: Flier [2d10], Blaster [2d20], Brick (4d10), Clerk (3), Cook (3)"
    assert "196 points of 60" in warnings(hero)
    assert not warnings(hero, "rule creation-points 200")


def test_a_hook_and_a_tale_each_add_a_tenth_of_a_superheros_points():
    giant = "Ann\nClichés: Giant (4d30), Titan (4d30)"
    assert "240 points of 220" in warnings(giant + HOOK, "rule creation-points 200")
    assert not warnings(giant + HOOK + TALE, "rule creation-points 200")


def test_a_grunt_squad_has_any_rating():
    assert not warnings("Rat Horde (12)")


def test_the_gms_own_characters_have_no_budget(table):
    assert [line.kind for line in table.run('add "Smaug: Dragon (9), Liar (6)" --npc').lines] == ["headline"]
