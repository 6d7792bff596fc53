"""Bad input gets a plain reason, and changes nothing."""

import pytest
from playing import game, refusal_of


@pytest.fixture(scope="module")
def camp():
    return game(
        'add "Ann: Soldier (4), Poet [1], Armour 5"',
        'add "Bo: Thug (2)"',
        'add "Corpse: Thug (2)"',
        "give Bo sword",
        "hurt Corpse 18",
        "bleed Bo",
        rules="ironsides",
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("attack Ann Bo --boost Poet", "single- and double-pump"),
        ("attack Bo Ann --aim head", "no die to roll"),
        ("attack Ann Bo --aim head --contest mental", "Only a physical attack"),
        ('add "Cy: Knight (3), Armour 6"', "at most 5 pieces"),
        ('give Ann "mail shirt"', "already wears"),
        ("shoot Ann Bo --range -5", "cannot be negative"),
        ("shoot Ann Bo --range 5 --larger 1 --smaller 1", "not both"),
        ("shoot Ann Ann --range 5", "someone else"),
        ("shoot Bo Ann --range 5 --with sword", "not a missile weapon"),
        ('wait "-1 hour"', "cannot be negative"),
        ("wait 0 days", "longer than nothing"),
        ("wait soon", "not a duration"),
        ("wait 9000 years", "calendar"),
        ("date 30 February 1648", "not a date"),
        ("attack Corpse Ann", "dead"),
        ("attack Ann Corpse", "dead"),
        ("roll Corpse", "dead"),
        ("shoot Corpse Ann --range 5", "dead"),
        ("shoot Ann Corpse --range 5", "dead"),
        ("nurse Ann --by Corpse", "dead"),
        *[(f"{command} Corpse", "dead") for command in ("nurse", "pace", "when", "bleed", "bandage", "activity rest")],
        *[(f"{command} Corpse 1", "dead") for command in ("edge", "hurt", "age")],
        ("physical Corpse thug", "dead"),
        ("hurt Ann plenty", "whole number"),
        ("bleed Bo", "does not stack"),
        ("bandage Ann", "not bleeding"),
        ("nurse Ann", "nothing there to heal"),
        ("nurse Ann --stop", "Nobody is tending Ann"),
        ('pace Ann soldier --each "1 day"', "no lost dice"),
        ('pace Ann life --each "1 day"', "Only a Calling"),
        ("pace Ann --times 0.001", "slowest pace"),
        ("age Ann", "Give an age"),
        ("age Ann --next 50", "later age"),
    ],
)
def test_bad_input_is_refused_with_its_reason(camp, line, reason):
    assert reason in refusal_of(camp, line)


@pytest.mark.parametrize(
    "line",
    [
        *[f"{command} Ann" for command in ("nurse", "pace", "when", "bleed", "bandage", "activity rest")],
        *[f"{command} Ann 1" for command in ("edge", "hurt", "age", "complication")],
        "shoot Ann Bo --range 5",
        "attack Ann Bo --aim torso",
    ],
)
def test_other_presets_name_the_one_that_is_needed(line):
    assert "ironsides" in refusal_of(game('add "Ann: Soldier (4)"', 'add "Bo: Thug (2)"'), line)
