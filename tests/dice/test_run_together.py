"""Faces that are typed with no spaces between them."""

import pytest
from playing import game, refusal_of, rolls_in


@pytest.mark.parametrize(
    ("dice", "typed", "faces"),
    [
        ("5d6", "33333", [3] * 5),
        ("5d6", "654 21", [6, 5, 4, 2, 1]),
        ("12d6", "123456123456", [1, 2, 3, 4, 5, 6] * 2),
        ("2d6", "34", [3, 4]),
        ("3d10", "057", [10, 5, 7]),
        ("2d10", "107", [10, 7]),
        ("2d20", "1920", [19, 20]),
        ("1d20", "12", [12]),
        ("2d100", "0700", [7, 100]),
        ("2d66", "3456", [34, 56]),
        ("4dF", "+-0+", [1, -1, 0, 1]),
        ("4dF", "0000", [0] * 4),
    ],
)
def test_they_are_read_where_there_is_one_way(dice, typed, faces):
    assert list(rolls_in(game().run(f'roll {dice} --dice="{typed}"'))[0]["faces"]) == faces


@pytest.mark.parametrize(
    ("dice", "typed", "cause"),
    [
        ("2d6", "11", "could be the faces 1 1 or a total of 11. Put spaces between faces, or write =11."),
        ("2d12", "112", "could be the faces 1 12 or the faces 11 2. Put spaces between faces."),
        ("5d6", "3333", "is 5d6, but 4 faces were given."),
        ("3d6", "14", "For a total, write =14."),
        ("3d6", "337", "a d6 cannot show 7."),
        ("1d6", "12", "a d6 cannot show 12."),
    ],
)
def test_otherwise_the_refusal_gives_the_cause(dice, typed, cause):
    assert cause in refusal_of(game(), f"roll {dice} --dice {typed}")


def test_dice_that_were_rolled_on_may_follow():
    assert game().run("roll 2d6! --dice 6263").data["total"] == 17
