"""Casting Call: every row of its tables, added up by hand."""

from itertools import product

import pytest
from playing import game, refusal_of


def priced(spell, *lines):
    return game(*lines).run(f"spell {spell}").data


@pytest.mark.parametrize(
    ("spell", "tn"),
    [
        ("transmute --pounds 250 --change similar-state", 18),
        ("shapeshift --change same-type --reach personal --duration melee", 12),
        ("body --by 2 --reach personal --duration melee", 10),
        ("mind --by 2 --reach personal --duration melee", 10),
        ("divine --reach unknown --scope complex --duration lasting --impact average", 20),
    ],
)
def test_the_worked_examples_and_their_odds(spell, tn):
    data = priced(spell)
    assert data["tn"] == sum(term["amount"] for term in data["terms"]) == tn
    assert data["success"] == pytest.approx(sum(sum(faces) >= tn for faces in product(range(1, 7), repeat=4)) / 6**4)


@pytest.mark.parametrize(
    ("weights", "tn", "added"),
    [
        ((0, 0.99), 15, 15),
        ((1, 20), 16, 16),
        ((20.5, 21, 100), 17, 17),
        ((100.5, 101, 400), 18, 18),
        ((400.5, 401, 1000), 19, 19),
        ((1000.5, 1001, 2500), 30, 20),
        ((2500.5, 2501, 100000), 45, 21),
    ],
)
def test_each_weight_takes_its_row_and_the_heaviest_multiply_unless_switched(weights, tn, added):
    for pounds in weights:
        spell = f"transmute --pounds {pounds} --change similar-state"
        assert (priced(spell)["tn"], priced(spell, "rule transmute-adds on")["tn"]) == (tn, added)


def test_kilos_are_turned_into_pounds():
    assert [priced(f"transmute --kilos {kilos} --change similar-state")["tn"] for kilos in (9.07, 9.08)] == [16, 17]


def test_each_kind_of_transmutation_has_its_impact():
    changes = ("similar-material", "similar-state", "different-state", "different-material")
    assert [priced(f"transmute --pounds 0.5 --change {change}")["tn"] for change in changes] == [14, 15, 16, 17]


@pytest.mark.parametrize(
    ("change", "scope", "impact", "lost"),
    [
        ("form", 1, 4, 0),
        ("sex", 3, 4, 1),
        ("same-family", 2, 4, 1),
        ("same-type", 3, 4, 2),
        ("similar-size", 3, 4, 3),
        ("different-size", 4, 5, 4),
    ],
)
def test_each_shape_guards_the_caster_and_attacks_anyone_else(change, scope, impact, lost):
    own, other = (priced(f"shapeshift --change {change} --reach {reach}") for reach in ("personal", "touch"))
    assert (own["tn"], other["tn"], own["dice_lost"]) == (scope + 1 + 4 + impact, 1 + scope + 1 + 5 + impact, lost)


@pytest.mark.parametrize("kind", ["body", "mind"])
def test_control_guards_upward_and_attacks_downward(kind):
    assert [priced(f"{kind} --by {by}")["tn"] for by in (1, -1, 6, -6)] == [9, 10, 14, 15]


@pytest.mark.parametrize(
    ("factor", "rungs"),
    {
        "reach": {"personal": 0, "touch": 1, "unknown": 6, "hypersensate": 6},
        "scope": {
            "trivial": 0,
            "simple": 1,
            "ordinary": 2,
            "complex": 3,
            "difficult": 4,
            "exacting": 5,
            "dangerous": 6,
        },
        "duration": {"melee": 1, "lasting": 6},
        "nature": {"detect": 2, "guarding": 4, "guarding/healing": 4, "attacking": 5},
        "impact": {"colour": 0, "color": 0, "moderate": 2, "average": 3, "significant": 4, "potent": 5, "major": 6},
    }.items(),
)
def test_a_rung_is_a_name_from_the_text_or_a_number(factor, rungs):
    for typed, rung in (*rungs.items(), *enumerate(range(7))):
        assert priced(f"weave --{factor} {typed}")["tn"] == rung
    assert "0 to 6" in refusal_of(game(), f"spell weave --{factor} 7")
