"""The GM's pencil: set, cliche, rename, copy, remove and notes."""

import pytest
from playing import dice_of, game, pools_in, refusal_of


@pytest.fixture
def table():
    return game('add "Rudy: Ninja (3), Cajun Chef (3), Lucky Shots 3"', 'add "Monster (6)"')


def names(table):
    return [character.name for character in table.view().characters]


def test_a_number_sets_the_current_dice_and_a_sign_changes_them(table):
    for value, dice in (("1", 1), ("+2", 3), ("-1", 2), ("0", 0)):
        table.run(f"set Rudy ninja {value}")
        assert dice_of(table, "Rudy") == [dice, 3]


def test_brackets_set_the_rating_and_lost_dice_stay_lost(table):
    table.run("set Rudy ninja 2")
    table.run("set Rudy ninja [5d8]")
    ninja = table.character("Rudy").cliches[0]
    assert (ninja.dice, ninja.current, ninja.sides, ninja.double_pump) == (5, 4, 8, True)


def test_the_reason_for_a_change_is_in_the_log(table):
    table.run('set Rudy ninja -1 --note "fell off the roof"')
    [entry] = table.log("roof")
    assert "Ninja 3 → 2" in "\n".join(map(str, entry.lines))


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("lucky-shots 1", "lucky_shots", 1),
        ('"Lucky Shots" +2', "lucky_shots", 5),
        ("full-lucky-shots 6", "full_lucky_shots", 6),
        ('hooks "Vain; Owes money"', "hooks", ["Vain", "Owes money"]),
        ('tale "Born at sea."', "tale", "Born at sea."),
        ("description Tall", "description", "Tall"),
        ("out yes", "out", True),
        ("dead on", "conditions", ["dead"]),
    ],
)
def test_the_other_fields(table, words, field, value):
    table.run(f"set Rudy {words}")
    assert getattr(table.character("Rudy"), field) == value


def test_a_cliche_is_added_renamed_put_first_and_removed(table):
    for line in ('"Poet (1)"', "poet --rename Bard", "bard --primary", "ninja --remove"):
        table.run(f"cliche Rudy {line}")
    assert [cliche.name for cliche in table.character("Rudy").cliches] == ["Bard", "Cajun Chef"]
    assert pools_in(table.run("roll Rudy")) == ["1d6"]


def test_a_rename_keeps_the_character_and_leaves_history_as_it_was(table):
    table.run('attack Rudy Monster --dice "=18 / =6"')
    table.run('rename Monster "Bog Horror"')
    assert (names(table), dice_of(table, "horror")) == (["Rudy", "Bog Horror"], [5])
    assert "Rudy hits Monster" in str(table.run("log"))


def test_a_copy_is_as_they_stand_and_then_goes_its_own_way(table):
    table.run("set Monster monster 4")
    table.run("copy Monster --count 2")
    table.run("copy Monster Beast")
    table.run("heal Beast")
    assert {name: dice_of(table, name) for name in names(table)[1:]} == {
        "Monster": [4],
        "Monster 2": [4],
        "Monster 3": [4],
        "Beast": [6],
    }


def test_removing_a_leader_leaves_the_team_to_the_next(table):
    table.run('add "Imp (1)"')
    table.run("team Imp Rudy Monster")
    table.run("remove Monster")
    assert (names(table), table.view().teams[0].members) == (["Rudy", "Imp"], ["Rudy", "Imp"])


def test_notes_are_kept_until_they_are_removed(table):
    table.run("note The innkeeper's a smuggler.")
    table.run('note "The key says ""no""."')
    assert [note["text"] for note in table.run("notes").data] == ["The innkeeper's a smuggler.", 'The key says "no".']
    table.run("note --remove 1")
    assert [note["number"] for note in table.run("notes").data] == [2]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("set Rudy ninja 4", '"(4)"'),
        ("set Rudy ninja -4", "negative"),
        ("set Rudy ninja lots", "number"),
        ("set Rudy ninja (101)", "100"),
        ("set Rudy life 10", "ironsides"),
        ("set Rudy out maybe", "on or off"),
        ('cliche Rudy "ninja (2)"', "already"),
        ("rename Rudy monster", "taken"),
        ('rename Rudy " "', "empty"),
        ("copy Rudy --count 5000", "2,000"),
        ("remove Rudy Nobody", "Nobody"),
        ("note", "text of a note"),
        ("note --remove 9", "no note 9"),
        ("heal", "--all"),
        ("rule gravity off", "no rule"),
        ('add "Thatcher: Soldier (4), LP 17"', "only Ironsides uses"),
        ("give Rudy Axe --wound 1", "ironsides"),
        ("attack Rudy Monster --aim head", "ironsides"),
    ],
)
def test_what_has_no_meaning(table, line, why):
    assert why in refusal_of(table, line)
