"""Ten times the characters take ten times the work, which is counted in calls and not by the clock."""

import cProfile
import pstats

import pytest
from playing import game


def crowd(size):
    """Hurt and ageing, in pairs: each pair is a team, and one nurses the other."""
    table = game(f'add "G x{size}: Soldier (2/4), LP 9/20, Age 30"', 'add "Last: Cook (1)" --npc', rules="ironsides")
    for number in range(1, size, 2):
        table.run(f'team "G {number}" "G {number + 1}" --name "Pair {number}"')
        table.run(f'nurse "G {number}" --by "G {number + 1}"')
    return table


def calls(table, line):
    with cProfile.Profile() as profile:
        table.run(line)
    return pstats.Stats(profile).total_calls


@pytest.fixture(scope="module")
def crowds():
    return crowd(20), crowd(200)


@pytest.mark.parametrize("line", ["wait 60 years", "set G dead yes", "remove G", "heal --all", "night"])
def test_work_grows_in_step_with_the_crowd(crowds, line):
    counts = []
    for table in crowds:
        table.run(line)  # so that imports and caches are left out
        table.run("undo")
        counts.append(calls(table, line))
        table.run("undo")
    assert counts[1] < 12 * counts[0]


def test_undo_puts_a_group_back_in_its_place_with_one_sort(monkeypatch):
    table = game('add "First (1)"', 'add "G x50: X (1)"', 'add "Last (1)"')
    before, sorts = table.view().characters, []
    table.run("remove G")

    def counted(items, key):
        sorts.append(len(items))
        return sorted(items, key=key)

    monkeypatch.setattr("risuskit.campaign.state.sorted", counted, raising=False)
    table.run("undo")
    assert (table.view().characters, sorts) == (before, [52])
