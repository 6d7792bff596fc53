"""A question stays open until it is answered or has no point, and real dice are never rolled for their owner."""

import pytest
from playing import dice_of, game, refusal_of, rolls_in

from risuskit import Table
from risuskit.campaign.prep import name_of_picture

CAST = ('add "Ann: Spy (4), Cook (2)" --hero', 'add "Bo: Nun (3)" --hero', 'add "Troll: Brute (5)"')
PORTRAIT = b"a portrait"
BLEEDS = ["Does Troll's wound bleed?"]


def seats(table):
    sam, kit = (table.seat_session(table.join(name).id) for name in ("Sam", "Kit"))
    sam.run("claim Ann")
    kit.run("claim Bo")
    return table.seat_session(), sam, kit


def texts(seat_session):
    return [prompt.text for prompt in seat_session.prompts()]


def pools(seat_session):
    return [prompt.pool for prompt in seat_session.prompts() if prompt.mine]


NO_BEARING = [
    f"picture Ann --kept {name_of_picture(PORTRAIT)}",
    f"picture Troll --kept {name_of_picture(PORTRAIT)}",
    "give Ann Rope",
    "give Troll Rope",
    "rename Troll Ogre",
    "effect Ann Muddy",
    "set Ann cook 1",
]


@pytest.mark.parametrize("line", NO_BEARING)
@pytest.mark.parametrize("dice", ["", '--dice "? / 1 1 1 1 1"'])
def test_a_roll_outlasts_a_change_that_has_no_bearing_on_it(line, dice):
    gm, sam, _ = seats(table := game(*CAST))
    sam.run("dice real")
    (gm if dice else sam).run(f"attack Ann Troll {dice}")
    for change in (line, "undo", "redo"):
        assert "cancelled" not in str(gm.run(change, pictures=[PORTRAIT]))
        assert pools(sam) == ["4d6"]
    sam.run("answer 6 6 6 6")
    assert table.log()[-1].command.startswith("attack")


@pytest.mark.parametrize(
    "line", ["set Ann spy 3", "set Troll brute 2", "give Ann Knife --bonus 1", "give Troll Club --bonus 1"]
)
def test_a_change_to_either_sides_dice_cancels_it(line):
    gm, sam, _ = seats(game(*CAST))
    sam.run("dice real")
    sam.run("attack Ann Troll")
    gm.run(line)
    assert f"{line.split()[1]} has changed" in texts(sam)[0]


@pytest.mark.parametrize("who", ["Ann", "Troll"])
def test_so_does_one_that_would_tell_only_if_they_lost(who):
    gm, sam, _ = seats(game(*CAST, rules="ironsides"))
    sam.run("dice real")
    sam.run("attack Ann Troll")
    gm.run(f"give {who} Helmet --piece helmet")
    assert f"{who} has changed" in texts(sam)[0]


@pytest.fixture
def team_hit():
    table = game(*CAST, "team Ann Bo")
    gm, sam, kit = seats(table)
    gm.run('attack Troll Ann --dice "=30 / =4 / 1 1 1"')
    return table, gm, sam, kit


@pytest.mark.parametrize(
    "line", ["remove Ann", "remove Bo", "remove Troll", "disband Ann --free", "rule highest-die on", "set Bo nun 1"]
)
def test_no_edit_answers_who_takes_the_loss(team_hit, line):
    table, _, sam, _ = team_hit
    assert "Troll’s roll, which must land first" in refusal_of(table, line)
    sam.run('answer "Ann takes it"')
    assert (dice_of(table, "Ann"), dice_of(table, "Bo")) == ([3, 2], [3])
    table.run(line)


@pytest.mark.parametrize("line", NO_BEARING)
def test_nor_is_an_edit_with_no_bearing_held_up_by_the_question(team_hit, line):
    table, gm, sam, _ = team_hit
    assert gm.run(line, pictures=[PORTRAIT]).entry
    sam.run('answer "Ann takes it"')
    assert dice_of(table, "Ann")[0] == 3


def test_the_next_blow_waits_for_a_player_who_is_there_and_says_when_it_does_not(team_hit):
    table, gm, sam, _ = team_hit
    with sam.present():
        assert "must land first" in refusal_of(table, "attack Troll Ann")
    assert "the usual answer" in str(gm.run("attack Troll Ann"))


def test_a_blow_that_makes_another_land_can_wait_in_its_turn(team_hit):
    _, gm, sam, _ = team_hit
    assert "cancelled" not in str(gm.run('attack Troll Ann --dice "=30 / =4 / ?"'))
    assert "Who takes the loss?" in texts(sam)[0]


WOUND = 'attack Ann Troll --dice "=24 / =15 / =12"'


def armed(table):
    for line in ('add "Ann: Spy (4)" --hero', 'add "Troll: Brute (5), LP 16"', "give Ann Axe --weapon melee --wound 2"):
        table.run(line)
    return table


@pytest.fixture
def wounded():
    table = armed(game(rules="ironsides"))
    (gm := table.seat_session()).run(WOUND)
    assert texts(gm) == BLEEDS
    return table, gm


@pytest.mark.parametrize(
    ("away", "back"),
    [
        ("undo", "redo"),
        ("undo 4", "redo 4"),
        ("end", "undo"),
        ("answer yes", "undo"),
        ("bleed Troll", "undo"),
        ("remove Troll", "undo"),
        ('amend --dice "=15 / =15"', "undo"),
    ],
)
def test_whether_a_wound_bleeds_is_asked_again_when_the_game_returns_to_it(wounded, away, back):
    table, gm = wounded
    gm.run(away)
    assert texts(gm) == []
    assert "Nothing is waiting" in refusal_of(table, "cancel")
    gm.run(back)
    assert texts(gm) == BLEEDS
    gm.run("answer yes")
    assert "bleeding" in table.character("Troll").conditions


@pytest.mark.parametrize(
    "lines",
    [["answer no", "undo", "redo"], ["answer yes", "bandage Troll"], ["end", "fight"], ["end", "undo", "redo"]],
)
def test_it_is_not_asked_again_once_it_is_settled(wounded, lines):
    _, gm = wounded
    for line in lines:
        gm.run(line)
    assert texts(gm) == []


def test_two_wounds_are_one_question_which_outlasts_undoing_the_second(wounded):
    _, gm = wounded
    gm.run("set Troll life 16")
    gm.run('attack Ann Troll --dice "=24 / =12 / =12"')
    assert texts(gm) == BLEEDS
    gm.run("undo")
    assert texts(gm) == BLEEDS
    gm.run("redo")
    gm.run("answer no")
    assert texts(gm) == []


def test_it_outlasts_a_restart_between_the_undo_and_the_redo(tmp_path):
    with armed(Table.new(tmp_path / "game.risus", rules="ironsides")) as table:
        table.seat_session().run(WOUND)
        table.run("undo")
    with Table.open(tmp_path / "game.risus") as table:
        table.run("redo")
        assert texts(table.seat_session()) == BLEEDS


def test_outside_a_fight_it_lasts_until_time_passes():
    gm = armed(game(rules="ironsides")).seat_session()
    gm.run("hurt Troll 12 --blow")
    gm.run("give Troll Rope")
    assert texts(gm) == BLEEDS
    gm.run('wait "1 hour"')
    assert texts(gm) == []


@pytest.fixture
def real():
    gm, sam, _ = seats(game(*CAST))
    sam.run("dice real")
    return gm, sam


def test_a_pump_that_is_amended_away_and_back_asks_for_its_dice(real):
    gm, sam = real
    sam.run('roll Ann --pump 2 --dice "1 2 3 4 5 6"')
    assert rolls_in(gm.run("amend --no-pump"))[0]["real"]
    gm.run("amend --pump 2")
    assert pools(sam) == ["2d6"]
    [roll] = rolls_in(sam.run("answer 1 1"))
    assert (roll["faces"], roll["real"]) == ([1, 2, 3, 4, 1, 1], True)


def test_asking_to_have_one_roll_made_does_not_cover_the_dice_that_an_amendment_adds(real):
    gm, sam = real
    sam.run("roll Ann")
    sam.run("answer ?")
    gm.run("amend --pump 1")
    assert pools(sam) == ["1d6"]
    assert "real" not in rolls_in(sam.run("answer 6"))[0]


@pytest.mark.parametrize(
    ("roll", "change", "asked"),
    [
        ('roll 2d6 --dice "1 2"', "roll 3d6", "1d6"),
        ("roll 2d6 --dice =7", "roll 2d6kh1", "2d6"),
        ('roll Ann --secret --dice "1 2 3 4"', "--pump 1", "1d6"),
        ("roll Ann --pump 1 --dice =20", "--no-pump", "4d6"),
    ],
)
def test_whatever_an_amendment_needs_is_asked_of_whoever_rolled(real, roll, change, asked):
    gm, sam = real
    sam.run(roll)
    assert not gm.run(f"amend {change}").entry
    assert pools(sam) == [asked]
    sam.run("answer " + "6 " * int(asked[0]))
    assert gm.prompts() == []


def test_an_amendment_that_makes_a_roll_secret_asks_no_player(real):
    gm, sam = real
    sam.run('roll Ann --dice "1 2 3 4"')
    assert gm.run("amend --secret --pump 1").entry
    assert sam.prompts() == []


def test_again_asks_and_redo_keeps_the_dice(real):
    gm, sam = real
    sam.run('roll Ann --dice "1 2 3 4"')
    gm.run("undo")
    gm.run("redo")
    sam.run("again")
    assert pools(sam) == ["4d6"]
