"""Tuning a scene's foes, and the other things that are done to a scene as it is prepared."""

import pytest
from playing import game, refusal_of

from risuskit.readers.adventure.typed import stat_blocks_in


@pytest.fixture
def table():
    return game(
        'add "Ann: Spy (4), Cook (2)" --hero',
        'add "Baron: Tyrant (6), Bore (2)" --scene Hall',
        'add "Rat x2: Vermin (1)" --scene Hall --scene Cellar',
    )


def ratings(table, name):
    return [(one.current, one.dice) for one in table.character(name).cliches]


def test_a_rating_says_who_is_taken_for_a_team(table):
    table.run('add "Cook (2)" --scene Pantry')
    assert "with the foes fighting as one team" in str(table.run("scenes Hall"))
    assert "team" not in str(table.run("scenes Pantry"))
    table.run('add "Bo: Thief (3)" --hero')
    assert "with each side fighting as one team" in str(table.run("scenes Hall"))
    assert "with the heroes fighting as one team" in str(table.run("scenes Pantry"))


def test_a_lone_foe_who_is_too_strong_is_weakened_to_the_chance_that_was_proposed(table):
    proposal = table.run("odds scene Hall --win 0.5").data
    strength = proposal["strength"]
    assert (strength["foe"], strength["dice_now"], strength["dice"] < 6) == ("Baron", 6, True)
    assert abs(strength["difficulty"]["win"] - 0.5) < abs(proposal["difficulty"]["win"] - 0.5)
    table.do("foes", "Hall", rating=strength["dice"])
    assert table.run("scenes --only Hall").data[0]["win"] == pytest.approx(strength["difficulty"]["win"], abs=0.02)


@pytest.mark.parametrize(("rats", "most"), [(2, 12), (15, 15)])
def test_a_scene_is_given_no_more_foes_than_the_lab_would_offer(rats, most):
    table = game('add "Ann: Titan (20)" --hero', f'add "Rat x{rats}: Vermin (1)" --scene Cellar')
    assert table.run("odds balance Ann --foe Rat --win 0.01").data["count"] == 12
    assert table.run("odds scene Cellar --win 0.01").data["foes"] == most


def test_a_witch_is_strengthened_in_the_cliche_that_she_fights_with_and_never_in_her_faith():
    war = game(rules="ironsides")
    war.run('add "Ann: Soldier (4)" --hero')
    war.run('add "Meg: Witchcraft (3), Widow (2)" --scene Mill')
    assert war.run("odds scene Mill --win 0.3").data["strength"]["cliche"] == "Widow"
    war.run('add "Nan: Witchcraft (3)" --scene Heath')
    assert war.run("odds scene Heath --win 0.3").data["strength"] is None
    assert "Nan fights with Witchcraft: raw Faith" in str(war.run("scenes"))


def test_other_cliches_follow_the_best_and_nobody_is_put_out_or_brought_back(table):
    for line in ("set Baron Tyrant 2", "set Baron Bore 0", "foes Hall --rating 3"):
        table.run(line)
    assert ratings(table, "Baron") == [(1, 3), (0, 1)]
    table.run("foes Hall 4 --foe Rat --rating 3")
    assert [ratings(table, f"Rat {number}") for number in (1, 2, 3)] == [[(3, 3)]] * 3
    assert "no foe in Cellar" in refusal_of(table, "foes Cellar --foe Baron --rating 2")
    assert "--rating" in refusal_of(table, "foes Hall")


def test_someone_leaves_one_scene_and_keeps_their_others(table):
    table.run("move Rat --out-of Hall")
    assert [one.cast for one in table.view().scenes] == [["Baron"], ["Rat 1", "Rat 2"]]


@pytest.mark.parametrize(("more", "is_kept"), [("", False), ("--public", True), ('--due "2 days"', True)])
def test_a_note_becomes_a_scene_and_stays_only_if_it_is_shown_or_due(table, more, is_kept):
    table.run(f"note Dusty. {more}")
    assert "already" in refusal_of(table, "prep Hall --from-note 1")
    table.run("prep Attic --from-note 1")
    assert (table.view().scenes[-1].text, bool(table.view().notes)) == ("Dusty.", is_kept)
    table.run("undo")
    assert (len(table.view().scenes), table.view().notes[0].text) == (2, "Dusty.")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("It is dark.\nOgre: Brute (4)\n\nAlly: Pip: Urchin (2)", ["Ogre", "Pip"]),
        ("### Ogre\n\nBrute (4), Cook (2)", ["Ogre"]),
        ("The lock is TN 10 (2 tries).\n\n> Ogre: Brute (4)", []),
        ("<!-- never closed", []),
    ],
)
def test_stat_blocks_are_found_in_a_scenes_text(text, names):
    assert [one.name for one in stat_blocks_in(text)] == names


def test_a_stat_block_is_not_offered_to_a_scene_that_has_them_under_a_number_or_a_place():
    text = "Rat: Biter (1)\n\nGuard: Soldier (3)\n\nCook: Baker (2)\n\nIvo: Spy (4)"
    assert [one.name for one in stat_blocks_in(text, ["Rat 2", "guard in The Shed", "Cook Ingrid", "Ivo"])] == ["Cook"]
