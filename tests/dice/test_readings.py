"""Each reading's distribution, against a count of every way that its dice can fall."""

from collections import Counter
from itertools import product

import pytest

from risuskit import Refusal
from risuskit.dice.enumeration import chances
from risuskit.dice.pool import Pool, read_pool
from risuskit.dice.readings import TOTAL
from risuskit.rules.core.growth import ALL_EVEN
from risuskit.rules.core.teams import SIXES

SMALL_POOLS = [Pool(1), Pool(2), Pool(5), Pool(1, 8), Pool(4, 8), Pool(3, 10), Pool(3, 12), Pool(3, 20), Pool(2, 30)]
every_reading = pytest.mark.parametrize("reading", [TOTAL, SIXES, ALL_EVEN], ids=lambda reading: reading.name)


@every_reading
@pytest.mark.parametrize("pool", SMALL_POOLS, ids=str)
def test_a_distribution_is_the_count_of_its_faces(reading, pool):
    ways = Counter(map(reading.read, product(range(1, pool.sides + 1), repeat=pool.dice)))
    assert reading.spread(pool) == pytest.approx({result: n / ways.total() for result, n in ways.items()})


@every_reading
@pytest.mark.parametrize("pool", [Pool(100), Pool(100, 30)], ids=str)
def test_the_largest_pools_still_add_up_to_one(reading, pool):
    spread = reading.spread(pool).values()
    assert min(spread) >= 0
    assert sum(spread) == pytest.approx(1)


def test_walking_every_way_follows_a_roll_that_depends_on_another():
    def second_chance(ask):
        return any(ask.roll(None, "a six", Pool(1)).value == 6 for _ in range(2))

    assert chances(second_chance) == pytest.approx({True: 11 / 36, False: 25 / 36})


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("3d6", Pool(3)),
        ("3D8", Pool(3, 8)),
        ("3d", Pool(3)),
        ("(4)", Pool(4)),
        ("100d30", Pool(100, 30)),
        ("Dan", None),
    ],
)
def test_a_pool_as_written(text, pool):
    assert read_pool(text) == pool


@pytest.mark.parametrize(("text", "why"), [("0d6", "at least one"), ("3d7", "no d7"), ("101d6", "100")])
def test_a_pool_that_risus_does_not_have(text, why):
    with pytest.raises(Refusal, match=why):
        read_pool(text)
