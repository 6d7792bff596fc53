"""Whose turn it is, who is asked, and who advances."""

import pytest
from playing import game, pools_in, refusal_of

from risuskit import Refusal

CAST = ('add "Ann: Spy (4)" --hero', 'add "Bo: Nun (3)" --hero', 'add "Troll (9)" --npc')
TIE = '--dice "=12 / =12"'


def seated():
    table = game(*CAST, f"attack Troll Bo {TIE}")
    sam, kit = (table.seat_session(table.join(name).id) for name in ("Sam", "Kit"))
    sam.run("claim Ann")
    kit.run("claim Bo")
    kit.run("defence ask")
    return table, sam, kit


@pytest.mark.parametrize("line", ["attack Ann Troll", "again", "divine Ann"])
def test_a_player_who_has_acted_waits_for_the_other_heroes_in_the_fight(line):
    table, sam, kit = seated()
    sam.run("attack Ann Troll")
    with pytest.raises(Refusal, match="Bo has yet to act"):
        sam.run(line)
    assert table.view().fight.round == 1
    kit.run("attack Bo Troll")
    sam.run(line)
    assert (table.view().fight.round, table.view().fight.acted) == (2, [table.character("Ann").id])


def test_the_gm_can_end_the_round_instead():
    table, sam, _ = seated()
    sam.run("attack Ann Troll")
    table.run("next")
    assert pools_in(sam.run("attack Ann Troll"))


def test_the_gm_chooses_who_takes_the_loss_of_heroes_whom_nobody_plays():
    table = game(*CAST)
    gm = table.seat_session()
    gm.run('attack Troll "Ann + Bo" --dice "=50 / =4 / 1 1 1"')
    assert "Bo volunteers" in gm.prompts()[0].options


@pytest.mark.parametrize(
    ("first", "asked", "answer", "faces"),
    [("1 2 3 4", "1d6", "6", [1, 2, 3, 4, 6]), ("=10", "1d6", "6", [])],
)
def test_an_amendment_asks_for_the_real_dice_that_it_lacks(first, asked, answer, faces):
    gm = game(*CAST).seat_session()
    for line in ("dice real", f'roll Ann --dice "{first}"', "amend --pump 1"):
        gm.run(line)
    assert [prompt.pool for prompt in gm.prompts()] == [asked]
    [rolled] = [event for event in gm.run(f"answer {answer}").data["events"] if event["type"] == "rolled"]
    assert (list(rolled["faces"]), rolled["value"], rolled["real"]) == (faces, 16, True)


@pytest.mark.parametrize("ann", ['add "Ann: Spy (4)" --hero', 'add "Ann: Spy (4)"'])
def test_a_bare_advance_leaves_out_npcs(ann):
    table = game(ann, CAST[2], 'add "Rat x2: Rat (2)"', "attack Troll Ann", 'roll "Rat 1"')
    assert pools_in(table.run("advance")) == ["4d6"]
    assert pools_in(table.run("advance Troll")) == ["9d6"]


def test_a_copy_has_rolled_nothing():
    assert "No cliché has been rolled" in refusal_of(game(*CAST, "roll Troll", "copy Troll Ogre"), "advance Ogre")


def test_ending_no_fight_logs_nothing_and_a_new_night_ends_one():
    table = game(*CAST)
    before = table.log()
    assert "no fight" in str(table.run("end"))
    assert table.log() == before
    table.run(f"attack Troll Bo {TIE}")
    table.run("night")
    assert table.view().fight is None
