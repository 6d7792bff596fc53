"""What a command is `--for` is withheld if it names someone hidden, and never hints at someone whom it does not name."""

import pytest
from playing import game

CAST = [
    'add "Al: Mage (4), Rank 2" --hero',
    "rule faith on",
    'add "Nun: Religion (4)" --hero',
    'add "Guard x2: Soldier (3)" --npc',
    'add "Spy x2: Sneak (3)" --secret',
    'add "Imp: Energy 3" --secret',
    "spirit Imp --bound off",
    'hide "Guard 2"',
    "chant Al --dice 1",
    "next",
]


def is_told(*lines):
    *earlier, last = lines
    return "a grudge" in str(game(*CAST, *earlier, f'{last} --for "a grudge"').run("journal --players"))


@pytest.mark.parametrize("line", ["sigil Al hurricane", "sigil Al earthquake", "banish Al", "hex Al --on Guard"])
def test_a_spell_that_catches_someone_hidden_keeps_its_purpose(line):
    assert is_told(f"{line} --quick")


def test_so_does_a_blow_that_ends_a_round_in_which_someone_hidden_rolls():
    assert is_told('attack Al "Guard 1"', 'attack Al "Guard 1"')


@pytest.mark.parametrize(
    "line",
    [
        'hex Al --on "Guard 2" --quick',
        "hex Al --on Spy --quick",
        "attack Spy Al",
        'invoke Nun Woe --on "Guard 2" --spend 2',
    ],
)
def test_it_is_withheld_if_someone_hidden_is_named(line):
    assert not is_told(line)


def test_or_a_team_of_the_hidden():
    assert not is_told("team Spy --name Cabal", "attack Cabal Al")
