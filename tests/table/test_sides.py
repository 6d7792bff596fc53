"""Heroes, allies, bystanders and foes."""

import pytest
from playing import game

from risuskit import Table
from risuskit.parts.allegiance import are_opposed

AL = 'add "Al: Sorcery (4), Mage (4), Rank 1"'
SUMMONINGS = [
    'invoke Al Imp --agent --spend 3 --dice "3 3"',
    "affront Al --name Imp --summon 2 --dice =20",
    "daimon Al --name Imp",
]


def sides(table: Table) -> dict[str, str]:
    campaign = table._snapshot()
    return {one.name: campaign.side_of(one) for one in campaign.characters.values()}


def test_heroes_and_allies_are_opposed_to_foes_and_bystanders_to_nobody():
    every = ("hero", "ally", "bystander", "foe")
    opposed = {(one, other) for one in every for other in every if are_opposed(one, other)}
    assert opposed == {("hero", "foe"), ("ally", "foe"), ("foe", "hero"), ("foe", "ally")}


@pytest.mark.parametrize("summoning", SUMMONINGS)
def test_a_summoned_being_follows_its_master_from_side_to_side(summoning):
    table = game(AL, summoning, rules="ironsides")
    assert sides(table) == {"Al": "foe", "Imp": "foe"}
    table.run("hero Al")
    assert sides(table) == {"Al": "hero", "Imp": "ally"}
    table.run("remove Al")
    assert sides(table) == {"Imp": "ally"}
    table.run("undo 2")
    assert sides(table) == {"Al": "foe", "Imp": "foe"}


def test_each_sidekick_follows_their_own_master():
    table = game("rule sidekicks on", 'add "Scout x2: Tracker (3)\nSidekick: Dog: Hound (2)"', 'hero "Scout 2"')
    assert sides(table) == {"Scout 1": "foe", "Scout 2": "hero", "Dog 1": "foe", "Dog 2": "ally"}
