"""Each bad input is told its true cause, and changes nothing."""

import pytest
from playing import game, refusal_of


@pytest.fixture(scope="module")
def scene():
    return game(
        'add "Mage: Occultist (3), Rank 2, Wards 1"',
        'add "Foe: Fanatic (3), Rank 1"',
        'add "Rube: Farmer (3)"',
        'add "Mook x9: Thug (1)"',
        'add "Wisp: Energy 1"',
        'add "Fallen: Seer (2), Rank 1"',
        "injure Wisp --result down",
        "injure Fallen --result down",
        "daimon Mage",
        "chant Mage --dice 1",
        "next",
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('add "King: Mage (3), Rank 6"', "Rank runs from 0 to 5"),
        ("set Mage rank 6", "at most 5"),
        ("odds clash --ranks 6 1", "at most 5"),
        ("odds counter --ranks 0 1 --answers 1", "at least 1"),
        ("odds counter --ranks 2 1 --answers 4", "at most 3"),
        ("hex Rube --on Mage", "Rube is Rank 0"),
        ("hex Mage --on Rube --clash", "Rube is Rank 0"),
        ("command Rube --on Daimon", "Rube is Rank 0"),
        *[(f"{spell} Rube", "Rube is Rank 0") for spell in ("malqu", "banish", "chant", "daimon")],
        ("hex Fallen --on Mage", "Fallen is Down"),
        ("hex Mage --on Mage", "someone else"),
        ("hex Mage --on Foe --clash --same", "only one of those"),
        ("hex Mage --on Foe --answers 2 --same", "not both"),
        ("hex Foe --on Mage --ward Salt", "Salt"),
        ("command Mage --on Rube", "Rube is no spirit"),
        *[(line, "Wisp is gone") for line in ("hex Mage --on Wisp", "injure Wisp", "sigil Mage lightning --on Wisp")],
        ("sigil Mage stars --on Mook", "8 targets for Shooting Stars"),
        ("sigil Mage lightning --on Foe --on Rube", "1 target"),
        ("sigil Mage lightning", "--on"),
        ("sigil Mage hail --on Foe", "everyone alike"),
        ("sigil Mage destroy", "--object"),
        ("sigil Mage elements --on Foe", "--element"),
        ("sigil Mage stars --on Foe --object door", "Only destroy"),
        ("sigil Mage stars --on Foe --does grab", "Only elements"),
        ("sigil Mage destroy --object door --result down", "unscathed, fractured, trashed"),
        ("sigil Mage stars --on Foe --result trashed", "fine, injury, down"),
        ("chant Mage", "the Sigil ready"),
        ("daimon Mage", "only one shadow"),
        ("shadow Rube --fire near", "not a Shadow Daimon"),
        ("spirit Rube --bound off", "no spirit"),
        ('ward Mage "ward 1"', "already has"),
        ("table injury", "has no rows"),
        ('table injury --row "1 trashed"', "not a row"),
        ('table injury --row "1 fine" --row "1 down"', "same total"),
        ('table melee --row "0 both" --die 6', "no die"),
    ],
)
def test_a_refusal_names_its_cause(scene, line, cause):
    assert cause in refusal_of(scene, line)
