"""The odds, against every way that the dice can fall."""

from collections import Counter
from itertools import product

import pytest

from risuskit.dice.pool import Pool
from risuskit.supplements.wizard_violence.rules.contests import SURGE

RANKS = [(2, 1), (1, 1), (1, 5), (5, 1), (3, 4)]


def falls(dice):
    return list(product(range(1, 7), repeat=dice))


def margins(dice, bonus):
    """Of 2d6 and a bonus over so many dice."""
    return [sum(ours) + bonus - sum(theirs) for ours, theirs in product(falls(2), falls(dice))]


def share(values, holds):
    return pytest.approx(sum(map(holds, values)) / len(values))


@pytest.mark.parametrize(("attacker", "defender"), RANKS)
def test_a_counter(table, attacker, defender):
    for answers in range(4):
        odds = table.run(f"odds counter --ranks {attacker} {defender} --answers {answers}").data
        assert odds["countered"] == share(margins(answers, attacker - defender), lambda lead: lead < 0)


@pytest.mark.parametrize(("first", "second"), RANKS)
def test_a_clash(table, first, second):
    odds, leads = table.run(f"odds clash --ranks {first} {second}").data, margins(2, first - second)
    assert odds["both_harmed"] == share(leads, lambda lead: abs(lead) <= 1)
    assert odds["first_harmed"] == share(leads, lambda lead: lead <= -2)
    assert odds["second_harmed"] == share(leads, lambda lead: lead >= 2)
    assert odds["first_routed"] == share(leads, lambda lead: lead <= -3)
    assert odds["second_routed"] == share(leads, lambda lead: lead >= 3)


@pytest.mark.parametrize(("rank", "energy"), [(1, 1), (2, 3), (5, 1), (1, 4)])
def test_a_command(table, rank, energy):
    odds, leads = table.run(f"odds command --rank {rank} --energy {energy}").data, margins(energy, rank)
    assert odds["obeyed"] == share(leads, lambda lead: lead > 0)
    assert odds["subtle"] == share(leads, lambda lead: lead == 1)
    assert odds["standard"] == share(leads, lambda lead: lead == 2)
    assert odds["mighty"] == share(leads, lambda lead: lead >= 3)


@pytest.mark.parametrize(("rank", "fractures"), [(0, 0), (2, 0), (2, 1), (5, 4), (5, 5)])
def test_a_ward(table, rank, fractures):
    odds = table.run(f"odds ward --rank {rank} --fractures {fractures}").data
    totals = [face + rank + 2 * fractures for face in range(1, 21)]
    assert odds["holds"] == share(totals, lambda total: total <= 15)
    assert odds["unscathed"] == share(totals, lambda total: total <= 10)


@pytest.mark.parametrize("dice", [1, 2, 3, 4])
def test_the_spread_of_a_surge_agrees_with_its_faces(dice):
    assert all(SURGE.read(faces).value == sum((f == 6) - (f == 1) for f in faces) for faces in falls(dice))
    counted = Counter(SURGE.read(faces) for faces in falls(dice))
    assert SURGE.spread(Pool(dice)) == pytest.approx({result: ways / 6**dice for result, ways in counted.items()})
