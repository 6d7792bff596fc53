"""Bad input gets its true reason, and spends nothing."""

import pytest
from parishioners import AGNES, DEE, LASLO, MEG, parish
from playing import refusal_of


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("invoke Laslo X --spend 7", "has 6 of Religion left"),
        ("invoke Laslo X --spend 0", "at least one die"),
        ("invoke Laslo X", "--spend"),
        ('invoke Laslo X --spend 1 --duration "1 day"', "would be 0"),
        ('invoke Laslo X --spend 1 --duration "1 day" --takes "1 week"', "would be 0"),
        ('invoke Laslo X --spend 9 --shelf-life "1 day"', "Only a witch"),
        ("brew Laslo X --spend 1 --shelf-life 3h", "Only a witch"),
        ("brew Agnes X --spend 1", "how long it is to keep"),
        ("invoke Dee Pop --homunculus --spend 3", "already has a homunculus"),
        ("invoke Laslo Pop --homunculus --spend 3", "Only a Sorcerer"),
        ("invoke Laslo X --spend 9 --targets 1000001", "table ends"),
        ('invoke Laslo X --spend 6 --duration "76 years"', "table ends"),
        ("invoke Laslo X --spend 6 --on Hamlet --targets 5", "50 targets"),
        ("invoke Laslo X --spend 6 --on Hamlet --modifies", "no Calling"),
        ("invoke Laslo X --spend 1 --trappings 5", "4"),
        ("invoke Laslo X --spend 3 --harmful --benevolent", "Choose one"),
        ("invoke Laslo X --spend 3 --pump 1", "--pump"),
        ("invoke Laslo X --spend 2 --dice =7", "face"),
        ("invoke Meg X --spend 1", "needs a Calling of"),
        ("dispel Meg Pip", "has no Faith"),
        ("dispel Laslo Pip --borrowed", "not on holy ground"),
        ("relic Laslo Bone", "d8"),
        ("buy Laslo 13", "limit is 12"),
        ("supply Laslo Oil Meg --amount 2", "only 1"),
        ("supply Laslo Oil Laslo", "someone else"),
    ],
)
def test_a_refusal_names_its_cause(line, why):
    table = parish(LASLO, DEE, MEG, "site Hamlet --people 50", "ingredient Laslo Oil")
    table.run("invoke Dee Pip --homunculus --spend 3 --dice 3")
    assert why in refusal_of(table, line)


@pytest.mark.parametrize(
    "line", ["invoke Laslo X --spend 1", "brew Agnes X --spend 1 --shelf-life 3h", "dispel Laslo Pox --spend 6"]
)
def test_nothing_is_cast_during_spiritual_combat(line):
    table = parish(LASLO, AGNES, 'effect Laslo Pox 1 --duration "1 hour"', "attack Laslo Agnes")
    assert "Spiritual Combat" in refusal_of(table, line)
