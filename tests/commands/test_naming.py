"""Finding a character by what was typed."""

import pytest
from playing import game, refusal_of

from risuskit import Ambiguous, Unknown


@pytest.fixture
def table():
    cast = ("Dan: Swordsman (3), Swindler (2)", "Daniel: Cook (2)", "Zoë O’Hara: Pilot (3)", "Dragoon x3: Soldier (3)")
    return game(*[f'add "{sheet}"' for sheet in cast])


def names(table):
    return [character.name for character in table.view().characters]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("dan", "Dan"),
        ("DANI", "Daniel"),
        ("zoe o’hara", "Zoë O'Hara"),
        ("zoe\u0308", "Zoë O'Hara"),
        ("o'h", "Zoë O'Hara"),
        ("hara", "Zoë O'Hara"),
        ("dragoon 2", "Dragoon 2"),
    ],
)
def test_a_name_matches_whatever_its_case_accents_or_apostrophe_or_by_a_prefix(table, typed, name):
    assert table.character(typed).name == name


def test_an_apostrophe_needs_no_quotes_in_a_line(table):
    assert table.run("show O'Hara").data["name"] == "Zoë O'Hara"


def test_an_ambiguous_name_lists_the_candidates(table):
    with pytest.raises(Ambiguous, match="Dan or Daniel"):
        table.run("roll da")
    assert refusal_of(table, "roll Dan --using sw") == '"sw" could be Swordsman or Swindler.'


@pytest.mark.parametrize("typed", ["niel", "Bob", ""])
def test_an_unknown_name(table, typed):
    with pytest.raises(Unknown):
        table.character(typed)


@pytest.mark.parametrize("typed", ["Dragoon", "drag"])
def test_a_groups_name_stands_for_them_all(table, typed):
    assert [one["name"] for one in table.do("show", typed).data] == ["Dragoon 1", "Dragoon 2", "Dragoon 3"]
    assert "Name one" in refusal_of(table, f"roll {typed}")


def test_with_no_name_a_character_is_called_after_its_first_cliche():
    assert names(game('add "Viking (4), Poet (1)"')) == ["Viking"]


def test_a_repeated_name_takes_the_next_number(table):
    table.run('add "Dan: Spy (1)"')
    table.run('add "Dan: Spy (1)"')
    table.run('add "Dragoon x2: Soldier (3)"')
    assert names(table)[6:] == ["Dan 2", "Dan 3", "Dragoon 4", "Dragoon 5"]


def test_a_character_cannot_take_a_teams_name(table):
    table.run("team Dan Daniel --name Heroes")
    assert "taken" in refusal_of(table, "rename Zoe Heroes")


def test_a_new_character_does_not_hide_a_team(table):
    table.run("team Dan Daniel --name Heroes")
    table.run('add "Heroes (3)"')
    assert "Heroes" not in names(table)
