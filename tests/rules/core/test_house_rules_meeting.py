"""House rules where they meet a supplement's."""

from itertools import product

import pytest
from playing import dice_of, game, pools_in, refusal_of, rolls_in

CAST = ('add "Mo: Wizard (4), Rank 1"', 'add "Al: Rank 1"', 'add "Imp: Energy 2"')
PAIRS = list(product(range(1, 7), repeat=2))


def test_with_double_pumps_off_a_double_pump_boosts_as_a_plain_cliche():
    table = game('add "Werner: Highwayman (3), Poet [2]"', rules="ironsides")
    assert "do not combine" in refusal_of(table, "roll Werner --boost poet")
    table.run("rule double-pumps off")
    assert pools_in(table.run("roll Werner --boost poet")) == ["4d6"]
    assert table.run("odds roll Werner --boost poet").data["pool"] == "4d6"


def values_in(reply):
    return [roll["value"] for roll in rolls_in(reply)]


@pytest.mark.parametrize(
    "line",
    [
        "hex Mo --on Al --quick --counter --opposite-nature --opposite-function",
        "hex Mo --on Al --quick --clash",
        "command Mo --on Imp --quick",
        "melee Imp Mo",
    ],
)
@pytest.mark.parametrize(("rule", "totals"), [("best-of-set", [5, 4]), ("exploding-dice", [8, 6])])
def test_both_sides_of_an_opposed_roll_are_read_alike(line, rule, totals):
    assert values_in(game(f"rule {rule} on", *CAST).run(f'{line} --dice "3 5 / 2 4"'))[:2] == totals


def test_so_are_those_of_the_affront_check():
    table = game("rule best-of-set on", *CAST)
    assert values_in(table.run('affront Mo --affront 2 --dice "2 2 3 5 / 2 2 3 5 / 2 4"')) == [5, 5, 4]
    assert dice_of(table, "Mo") == [4]
    table = game("rule exploding-dice on", *CAST)
    assert "10" in str(table.run('affront Mo --affront 1 --dice "=12 / =12 / 6 / 4"'))


def test_under_highest_die_only_a_melee_is_combat():
    table = game("rule highest-die on", *CAST)
    assert values_in(table.run('command Mo --on Imp --quick --dice "3 5 / 2 4"')) == [8, 6]
    table.run("undo")
    assert values_in(table.run('melee Imp Mo --dice "3 5 / 2 4"'))[:2] == [5, 4]


def test_the_odds_of_opposed_rolls_follow_the_house_rule():
    def best(pair):
        return sum(pair) if pair[0] == pair[1] else max(pair)

    leads = [best(mine) - best(theirs) for mine in PAIRS for theirs in PAIRS]
    behind, level, ahead = (sum(map(test, leads)) / len(leads) for test in ((0).__gt__, (0).__eq__, (0).__lt__))
    table = game("rule best-of-set on", 'add "Mo: Wizard (2)"')
    assert table.run("odds counter --ranks 1 1 --answers 2").data["countered"] == pytest.approx(behind)
    assert table.run("odds counter --ranks 1 1 --answers 0").data["countered"] == 0
    assert table.run("odds command --rank 1 --energy 2").data["obeyed"] == pytest.approx(level + ahead)
    routs = sum(lead >= 3 for lead in leads) / len(leads)
    assert game().run("odds clash --ranks 1 1 --rule best-of-set").data["second_routed"] == pytest.approx(routs)
