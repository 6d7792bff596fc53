"""The odds, held to counting faces and to play."""

from itertools import product
from math import sqrt

import pytest
from playing import game, refusal_of


@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 6), (4, 6), (1, 8), (3, 10)])
def test_the_chance_of_a_mishap_is_a_count_of_faces(table, dice, sides):
    throws = list(product(range(1, sides + 1), repeat=dice))
    unlucky = [faces for faces in throws if set(faces) <= {1, 2} and faces != (2,)]
    assert table.run(f"odds mishap {dice}d{sides}").data["mishap"] == pytest.approx(len(unlucky) / len(throws))


@pytest.mark.parametrize(
    ("dice", "sides", "wound", "tn", "life", "armour", "soft"),
    [(2, 6, 2, 5, 6, 2, 1), (3, 6, 0, 4, 3, 0, 0), (2, 8, 1, 9, 4, 5, 2), (1, 6, 2, 7, 1, 0, 0)],
)
def test_the_odds_of_a_shot_are_a_count_of_faces(table, dice, sides, wound, tn, life, armour, soft):
    faces, expected = range(1, sides + 1), dict.fromkeys(("hit", "fell", "kill", "damage"), 0.0)
    for total in [total for total in map(sum, product(faces, repeat=dice)) if total >= tn]:
        damages = list(map(sum, product(faces, repeat=wound + (total - tn) // 6)))
        for plate, damage in product(range(1, 7), damages):
            lost = max(0, ((damage + 1) // 2 if plate <= armour else damage) - soft)
            for key, value in (("hit", 1), ("fell", lost >= life), ("kill", lost >= life + 6), ("damage", lost)):
                expected[key] += value / sides**dice / 6 / len(damages)
    shooter, target = (
        f"A: Gunner ({dice}d{sides}), Wound {wound}" if wound else f"A: Gunner ({dice}d{sides})\nGear: Sling (missile)",
        f"B: Pike (3), LP {life}, Armour {armour}, Soft {soft}",
    )
    odds = table.run(f'odds shoot "{shooter}" "{target}" --range {tn}').data
    assert {key: odds[key] for key in expected} == pytest.approx(expected)


def test_shock_that_would_end_a_fight_makes_every_hit_fell(table):
    odds = table.run('odds shoot "A: Gunner (2), Shock 1" "B: Pike (1)" --range 7 --engaged').data
    assert odds["hit"] == odds["fell"] == pytest.approx(21 / 36)


@pytest.mark.parametrize(
    ("ann", "bo"),
    [
        ("Soldier (3), LP 8, Armour 2", "Warrior (3), LP 9, Soft 1, Wound 1, Shock 1"),
        ("Fencer (3), LP 5, Soft 2, Bonus 2", "Brute (2d8), LP 7, Armour 1, Wound 1"),
    ],
)
@pytest.mark.slow
def test_played_duels_are_won_as_often_as_the_odds_say(ann, bo):
    """Within three and a half standard errors, over 2,000 seeded duels."""
    duels, wins = 2_000, 0
    table = game(f'add "Ann: {ann}"', f'add "Bo: {bo}"', rules="ironsides", seed=1648)
    chance = table.run("odds fight Ann Bo").data["win"]
    for _ in range(duels):
        rounds = 0
        while not (table.character("Ann").out or table.character("Bo").out):
            table.run("attack Ann Bo")
            rounds += 1
        wins += table.character("Bo").out
        table.run(f"undo {rounds}")
    assert 0.15 < chance < 0.85
    assert abs(wins / duels - chance) < 3.5 * sqrt(chance * (1 - chance) / duels)


@pytest.mark.parametrize("question", ["odds mishap 2d6", 'odds shoot "A: Gunner (2), Wound 1" "B: Pike (1)" --range 7'])
def test_the_preset_may_be_named_but_no_other(table, question):
    assert table.run(f"{question} --rules ironsides").data["mishap"] == pytest.approx(1 / 9)
    assert "ironsides" in refusal_of(table, f"{question} --rules risus")
