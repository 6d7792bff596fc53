"""Scenes, who is on stage in them, and what the players know of that."""

import re

import pytest
from hiding import answer_of, everything_for
from playing import check_undo_and_redo, dice_of, effects_on, game, pools_in, refusal_of

CAST = (
    'add "Ann: Spy (4), Cook (2)" --hero',
    'add "Bo: Nun (3)" --hero',
    'add "Thug x3: Brute (2)" --scene Docks',
    'add "Thief: Sneak (3)" --scene Tavern',
)
HIT = '--dice "=20 / =2"'


@pytest.fixture
def table():
    return game(*CAST)


@pytest.fixture
def sam(table):
    seat_session = table.seat_session(table.join("Sam").id)
    seat_session.run("claim Ann")
    return seat_session


def names(seat_session):
    return [one.name for one in seat_session.snapshot().view.characters]


def story(seat_session):
    return [line.text for entry in seat_session.log(last=99) for line in entry.lines if line.kind != "working"]


def test_players_know_nothing_of_a_prepared_scene(table, sam):
    revision = sam.snapshot().revision
    for line in ('add "Ogre (5)" --scene Cave', "prep Attic", "roll Ogre --for lurking", "copy Ogre", "remove Thief"):
        table.run(line)
    told = everything_for(sam) + "".join(answer_of(sam, line) for line in ("scenes", "show", "journal", "attack Ann O"))
    assert not re.search("Thug|Docks|Thief|Tavern|Ogre|Cave|Attic|lurking", told)
    assert sam.snapshot().revision == revision


def test_staging_shows_a_title_and_its_cast_and_no_other(table, sam):
    table.run("scene Docks")
    assert names(sam) == ["Ann", "Bo", "Thug 1", "Thug 2", "Thug 3"]
    assert str(sam.run("scenes")) == "Docks (staged)"
    assert [line.text for line in table.run("scenes").lines if "In a fight" not in line.text] == [
        "Docks (staged)",
        "Thug ×3",
        "Tavern",
        "Thief",
    ]


def test_those_who_leave_the_stage_keep_their_wounds_and_their_place_in_the_story(table, sam):
    for line in ("scene Docks", f'attack Ann "Thug 1" {HIT}', "scene Tavern"):
        table.run(line)
    assert (names(sam), table.view().fight) == (["Ann", "Bo", "Thief"], None)
    told = ["Docks", "Ann hits Thug 1.", "Thug 1 loses 1 die.", "The fight ends, after 1 round.", "Tavern"]
    assert story(sam)[-5:] == told
    table.run("scene Docks")
    assert dice_of(table, "Thug 1") == [1]
    assert re.findall("^### (.*)", str(table.run("journal --players")), re.M) == ["Docks", "Tavern", "Docks"]


def test_a_bare_scene_ends_it_and_those_in_no_scene_stay(table, sam):
    for line in ('add "Cat (1)"', "scene Docks", "effect Ann Bold --duration scene", "scene"):
        table.run(line)
    assert (names(sam), table.view().scene, effects_on(table, "Ann")) == (["Ann", "Bo", "Cat"], None, [])


def test_a_long_wait_leaves_the_scene_staged(table):
    for line in ("scene Docks", "wait 2 hours"):
        table.run(line)
    assert table.view().scene.title == "Docks"


@pytest.mark.parametrize(
    ("scene", "typed", "meant"),
    [
        ("Docks", "Th", ["Thug 1", "Thug 2", "Thug 3"]),
        ("Tavern", "Th", ["Thief"]),
        ("Docks", "Thief", ["Thief"]),
        ("Gate", "Thug", ["Thug"]),
        ("Gate", "Thief", ["Thief"]),
        ("Gate", "Thief in Tavern", ["Thief 2"]),
        ("Gate", "Cat", ["Cat"]),
    ],
)
def test_a_name_means_someone_on_stage_first(table, scene, typed, meant):
    table.do("add", "Thug: Brute (3)\n\nThief: Sneak (2)\n\nCatherine: Nun (2)", scene="Gate")
    table.do("add", "Cat (1)", scene="Docks")
    table.do("scene", scene)
    assert [event.who.name for event in table.do("heal", typed).events] == meant


def test_part_of_a_title_makes_a_new_scene_and_says_so(table, sam):
    assert "Dock is a new scene, and not Docks" in str(table.run("scene Dock"))
    assert "Docks" not in everything_for(sam)
    table.run('scene "the docks"')
    assert table.view().scene.title == "Docks"


def test_moving_between_scenes(table, sam):
    table.run("scene Docks")
    table.run("move Thief")
    table.run('move "Thug 1" --to Tavern')
    table.run('move "Thug 2" --to Tavern --also')
    table.run('move "Thug 3" --off')
    assert story(sam)[-3:] == ["Thief appears.", "Thug 1 leaves.", "Thug 3 leaves."]
    assert [scene.cast for scene in table.view().scenes] == [["Thug 2", "Thief"], ["Thug 1", "Thug 2", "Thief"]]
    assert "Tavern" not in everything_for(sam)


def test_removing_a_scene_does_not_show_its_cast(table, sam):
    table.run("prep Docks --remove")
    assert names(sam) == ["Ann", "Bo"]
    assert table.character("Thug 1").off_stage


def test_a_team_goes_on_without_whoever_is_left_behind(table):
    for line in ("team Thug --name Gang", "scene Tavern", "team Ann Bo Thief --name Us", "scene Docks"):
        table.run(line)
    assert [team.members for team in table.view().teams] == [["Thug 1", "Thug 2", "Thug 3"], ["Ann", "Bo"]]


def test_a_blow_from_off_stage_is_felt_but_not_seen(table, sam):
    assert "Thief is not in this scene" in str(table.run('attack Thief Ann --dice "=18 / =4"'))
    assert "Someone hits Ann." in story(sam)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("move Thief --to Moon", 'no scene called "Moon"'),
        ("prep Moon --remove", 'no scene called "Moon"'),
        ("prep Moon --rename Sun", 'no scene called "Moon"'),
        ("prep Docks", "already"),
        ("prep Docks --rename tavern", "already"),
        ("move Ann --off", "is a hero"),
        ("move Thief", "No scene is staged"),
        ('add "Cy (3)" --hero --scene Docks', "every scene"),
        ("keep Ann", "no walk-on"),
        ("call --tn 10", "Say who"),
        ("call Nobody", 'no character called "Nobody"'),
        ("finish", "no fight"),
        ('contest Ann "Rat x2: Rat (1)"', "one character"),
    ],
)
def test_bad_input_changes_nothing(table, line, reason):
    assert reason in refusal_of(table, line)


@pytest.mark.parametrize(
    ("opponent", "name"), [("Harbour Master (3)", "Harbour Master"), ("3d6", "The opposition"), ("3", "The opposition")]
)
def test_a_contest_with_someone_made_up_leaves_no_card_and_shows_no_numbers(opponent, name):
    table = game(CAST[0])
    assert pools_in(table.do("contest", "Ann", opponent, dice="=20 / =7")) == ["4d6", "3d6"]
    assert [one.name for one in table.view().characters] == ["Ann"]
    seen = str(table.run("journal --players"))
    assert f"Ann beats {name} in a single action." in seen
    assert "3d6" not in seen
    assert table.do("odds contest", "Ann", opponent).data == table.run('odds contest Ann "Foe (3)"').data


def test_a_walk_on_fights_on_and_goes_with_the_scene_unless_kept(table, sam):
    table.run("scene Tavern")
    table.run('attack Ann "Drunk (3)" --dice "=20 / =3"')
    table.run("amend --pump 1")
    table.run('attack Bo "Drunk (3)" --dice "=18 / =2"')
    table.run('attack Bo "Bard (2)"')
    table.run("keep Bard")
    assert names(sam) == ["Ann", "Bo", "Thief", "Drunk", "Bard"]
    assert sam.snapshot().view.characters[3].veiled
    table.run("scene Docks")
    assert "Drunk" not in str(table.run("show"))
    assert table.view().scenes[1].cast == ["Thief", "Bard"]
    assert "Bo hits Drunk." in story(sam)
    table.run("undo")
    assert table.character("Drunk").walk_on


def test_again_hits_the_same_walk_on_under_any_name(table):
    for line in ('attack Ann "Drunk (9)"', "rename Drunk Sot"):
        table.run(line)
    assert "Sot" in str(table.run("again"))
    assert sum(one.walk_on for one in table.view().characters) == 1


def test_a_walk_on_can_wait_for_real_dice(table):
    gm = table.seat_session()
    for line in ("dice real", 'attack Ann "Drunk (2)"'):
        gm.run(line)
    assert [one.text for one in gm.prompts()] == [
        "Roll 4d6 for Ann: combat, against Drunk.",
        "Roll 2d6 for Drunk: combat, against Ann.",
    ]
    for line in ("answer =20", "note Meanwhile", "answer =3"):
        gm.run(line)
    assert dice_of(table, "Drunk") == [1]


@pytest.mark.parametrize("line", ['attack Ann "Drunk (2)"', "contest Ann 1d6", 'contest Ann "Wimp (1)"'])
def test_only_the_gm_makes_up_opponents(sam, line):
    assert "Only the GM" in answer_of(sam, line)


def test_every_step_can_be_undone(table):
    lines = [
        "scene Docks",
        'attack Ann "Drunk (2)"',
        "move Thief",
        "finish",
        "scene Tavern",
        "prep Docks --remove",
        "scene",
    ]
    check_undo_and_redo(table, lines)


def test_a_fight_that_is_wholly_off_stage_is_unknown(table, sam):
    before = everything_for(sam)
    for line in ('attack Thief "Thug 1" --dice "=4 / =4"', "finish", "end"):
        table.run(line)
    assert everything_for(sam) == before


def test_a_number_is_dice_though_someone_off_stage_has_it(table):
    assert pools_in(table.run("contest Ann 3"))[:2] == ["4d6", "3d6"]


def test_a_walk_on_who_is_kept_is_still_the_same(table):
    for line in ('attack Ann "Drunk (9)"', "keep Drunk"):
        table.run(line)
    assert "Drunk 2" not in str(table.run('attack Ann "Drunk (9)"'))
