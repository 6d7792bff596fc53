"""The odds of a casting, worked out a second way."""

from collections import Counter
from itertools import product

import pytest
from playing import game


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 6), (3, 6), (6, 6), (1, 8), (4, 8), (3, 20)])
def test_the_odds_agree_with_counting_every_roll(dice, sides):
    rolls = list(product(range(1, sides + 1), repeat=dice))
    good = [faces for faces in rolls if faces != (1,) and (dice == 1 or max(faces) > 2)]
    counts = Counter(sum(face > 1 for face in faces) for faces in good)
    data = game().run(f"spell faith religion --spend {dice} --die {sides}").data
    assert data["mishap"] == pytest.approx(1 - len(good) / len(rolls))
    surviving = {int(left): chance for left, chance in data["surviving"].items()}
    assert surviving == pytest.approx({left: count / len(rolls) for left, count in counts.items()})


@pytest.mark.parametrize(("rating", "chance"), [("1", 1 / 2), ("1d8", 27 / 42), ("30d30", 1)])
def test_the_chance_of_banishing_a_spirit_of_one_die(rating, chance):
    table = game(f'add "Dee: Sorcery ({rating})"', rules="ironsides")
    assert table.run("spell faith Dee --spend 1").data["banishes"] == pytest.approx(chance)
