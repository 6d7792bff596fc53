"""A name is looked up once, and no id is given out twice."""

import pytest
from playing import dice_of, effects_on, game, pools_in, refusal_of

from risuskit import Refusal

ANN = 'add "Ann: Spy (4), Cook (2)" --hero'
RATS = 'add "Rat x10: Biter (1)"'


def seat_sam(table, *lines):
    sam = table.seat_session(table.join("Sam").id)
    for line in lines:
        sam.run(line)
    return sam


def test_again_is_refused_once_its_target_has_gone():
    table = game(ANN, RATS, 'attack Ann "Rat 1"', 'remove "Rat 1"')
    assert refusal_of(table, "again") == 'The character that "Rat 1" meant is no longer there.'
    table.run('add "Rat 1: Biter (1)"')
    assert "no longer there" in refusal_of(table, "again")


def test_a_number_in_a_name_is_never_taken_for_the_start_of_a_longer_one():
    assert "no character called" in refusal_of(game(ANN, RATS, 'remove "Rat 1"'), 'attack Ann "Rat 1"')


def test_again_follows_its_target_through_a_rename_unless_the_name_is_typed_anew():
    table = game(ANN, 'add "Troll (9)"', "attack Ann Troll", "rename Troll Ogre", 'add "Troll (8)"')
    assert pools_in(table.run("again"))[1] == "9d6"
    assert pools_in(table.run("again --defender Troll"))[1] == "8d6"


def test_again_takes_whoever_is_left_of_a_group_and_no_newcomer():
    table = game(
        'add "Ann: Spy (30)"', 'add "Rat x3: Biter (5)"', "attack Rat Ann --mob", 'remove "Rat 1"', 'copy "Rat 2"'
    )
    assert len(pools_in(table.run("again"))) == 3


def test_again_repeats_with_a_cliche_that_a_shapeshift_has_renamed():
    table = game(ANN, "roll Ann --using spy", 'shapeshift Ann --change same-type --into Wolf --dice "=24"')
    assert "Ann, Wolf" in str(table.run("again"))


def test_a_new_cliche_does_not_take_a_removed_ones_place():
    table = game(ANN, "roll Ann --using cook", "cliche Ann cook --remove", 'cliche Ann "Cookie Thief (3)"')
    assert "no longer there" in refusal_of(table, "again")


@pytest.mark.parametrize(
    ("change", "reason"),
    [('remove "Rat 1"', "Rat 1 has been removed"), ('set "Rat 1" biter "(3)"', "Rat 1 has changed")],
)
def test_an_attack_that_waits_on_real_dice_is_cancelled_when_its_foe_changes(change, reason):
    table = game(ANN, RATS)
    sam = seat_sam(table, "claim Ann", "dice real", 'attack Ann "Rat 1"')
    [asked] = sam.prompts()
    assert "is cancelled" in str(table.run(change))
    with pytest.raises(Refusal, match=f"cancelled: {reason}"):
        sam.run(f"answer 6 6 6 6 --to {asked.id}")
    assert dice_of(table, "Rat 10") == [1]


def test_a_waiting_attack_follows_its_target_through_a_rename():
    table = game(ANN, 'add "Troll (2)"')
    sam = seat_sam(table, "claim Ann", "dice real", "attack Ann Troll")
    for line in ("rename Troll Ogre", 'add "Troll (2)"', "set Ogre notes Hungry"):
        table.run(line)
    sam.run("answer 6 6 6 6")
    assert (dice_of(table, "Ogre"), dice_of(table, "Troll")) == ([1], [2])


def test_a_saved_spell_keeps_its_target_through_a_rename():
    table = game(ANN, 'add "Troll (4)"', 'add "Trolley Boy (4)"', "learn Zap affront --damage harmful --on Troll")
    table.run("rename Troll Grendel")
    table.run('cast Ann Zap --dice "=24"')
    assert (dice_of(table, "Grendel"), dice_of(table, "Trolley Boy")) == ([3], [4])
    assert "--on Grendel" in str(table.run("spellbook"))
    table.run("remove Grendel")
    assert "no longer there" in refusal_of(table, "cast Ann Zap")


@pytest.mark.parametrize("second", ["Ann", "Bo"])
def test_a_tagged_name_means_that_very_effect(second):
    table = game(ANN, 'add "Bo: Nun (3)"', "effect Ann Luck 1", f"effect {second} Luck 2")
    luck = f"Luck{{#{table.character(second).effects[-1].id}}}"
    table.run(f"set {second} {luck} 3")
    assert effects_on(table, second)[-1] == ("Luck", 3)
    assert table.run(f"lift {luck}").data["command"] == "lift Luck"
    assert effects_on(table, "Ann") + effects_on(table, "Bo") == [("Luck", 1)]
    assert "no longer there" in refusal_of(table, f"lift {luck}")


def test_a_name_cannot_hold_a_tag_and_a_tag_finds_nothing_hidden():
    table = game(ANN, 'add "Shade (5)" --secret')
    assert "cannot hold" in refusal_of(table, "rename Ann Ann{#2}")
    sam = seat_sam(table, "claim Ann")
    for id in (2, 99):
        with pytest.raises(Refusal, match=r'^The character that "X" meant is no longer there\.$'):
            sam.run(f"attack Ann X{{#{id}}}")


@pytest.mark.parametrize(
    "lines",
    [["undo", "site Zqlair --secret"], ["undo", 'add "Zqspy (5)" --secret'], ['amend add "Zqspy (5)" --secret']],
)
def test_what_takes_the_place_of_a_players_character_is_not_theirs_to_see(lines):
    table = game()
    sam = seat_sam(table, 'add "Ann: Spy (4)"')
    for line in lines:
        table.run(line)
    assert "Zq" not in repr((sam.snapshot(), sam.log()))
    assert sam.snapshot().mine == []


def test_undo_frees_no_id_and_no_number():
    table = game(ANN, "note First")
    first = table.character("Ann").id
    table.run("undo 2")
    assert table.run(ANN).entry == 3
    assert table.character("Ann").id != first
    assert str(table.run("note Second")) == "Note 2: Second"


def test_tags_serve_for_odds_sites_and_names_with_a_plus():
    table = game(ANN, 'add "Bo: Nun (3)"', 'rename Bo "B + O"', 'add "Troll (3)"', "site Chapel", "site Chapelry")
    ann, bo, _ = (one.id for one in table.view().characters)
    assert len(pools_in(table.run(f'attack "B + O{{#{bo}}} + Ann{{#{ann}}}" Troll'))) == 3
    table.run(f"site Chapel{{#{table.view().sites[1].id}}} --people 3")
    assert [site.people for site in table.view().sites] == [1, 3]
    assert "no longer there" in refusal_of(table, "odds roll Cy{#9}")
