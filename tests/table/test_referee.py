"""The journal: undo, redo, amend, again and the log."""

import gc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import dice_of, game, pools_in, refusal_of, rolls_in

from risuskit import Refusal, Table
from risuskit.campaign.entities import Serial
from risuskit.rules.settings import PRESETS
from risuskit.store.file import CampaignFile

CAST = ('add "Rudy: Ninja (3), Cajun Chef (3), Lucky Shots 3"', 'add "Monster (6)"', 'add "Troll (3)"')


@pytest.fixture
def table():
    return game(*CAST)


def faces(reply):
    return [roll["faces"] for roll in rolls_in(reply)]


def test_undo_and_redo_any_number_of_steps_with_the_same_dice(table):
    start = table.view()
    for _ in range(2):
        table.run("attack Troll Monster")
    end, log = table.view(), table.log()
    table.run("undo 2")
    assert (table.view(), table.log()) == (start, log[:-2])
    table.run("redo 2")
    assert (table.view(), table.log()) == (end, log)


def test_a_question_or_a_refusal_leaves_the_redo(table):
    table.run("undo")
    table.run("show")
    refusal_of(table, "roll Troll")
    table.run("redo")
    assert dice_of(table, "Troll") == [3]


def test_undoing_too_much_undoes_nothing(table):
    assert refusal_of(table, "undo 4") == "There are only 3 commands to undo."


@pytest.mark.parametrize("line", ["undo", "redo", "amend --pump 1", "again"])
def test_an_empty_journal(line):
    assert refusal_of(game(), line).startswith("There is no")


PLAY = (
    "attack Rudy Monster",
    "attack Rudy Troll --using chef --pump 1 --inappropriate",
    "attack Troll Rudy --lend --foe-using none",
    'attack Monster "Rudy + Troll" --volunteer Rudy',
    "attack Monster Troll --contest mental",
    "roll Rudy --lucky 1",
    "contest Troll Monster --pump 1",
    "team Troll Rudy",
    "disband Rudy",
    "leave Troll",
    "use Rudy chef",
    "next",
    "end",
    "again",
    "heal --all",
    "night",
    "advance Rudy",
    "set Troll troll -1",
    "cliche Rudy ninja --remove",
    "give Rudy Wok --bonus 1 --for chef",
    "copy Troll",
    "remove Rudy",
    "rename Monster Beast",
    "note Rain",
    "rule leader-picks off",
)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(PLAY), min_size=5, max_size=20), st.integers(0, 99))
@pytest.mark.slow
def test_undo_and_redo_restore_the_state_exactly(lines, seed):
    file = CampaignFile.scratch([PRESETS["risus"]])
    with Table(file, seed) as table:

        def state():
            return [one for one in file.entities() if not isinstance(one, Serial)], table.view()

        for line in CAST:
            table.run(line)
        states = [state()]
        for line in lines:
            with suppress(Refusal):
                if table.run(line).entry:
                    states.append(state())
            assert state() == states[-1]
        for earlier in states[-2::-1]:
            table.run("undo")
            assert state() == earlier
        for later in states[1:]:
            table.run("redo")
            assert state() == later


def test_amending_keeps_the_dice_and_takes_the_entrys_place(table):
    start = table.view()
    first = table.run('attack Rudy Monster --dice "6 6 6 / ?"')
    original = table.view(), table.log()
    assert faces(table.run("amend --using chef")) == faces(first)
    assert [entry.number for entry in table.log()] == [1, 2, 3, 5]
    table.run("undo")
    assert (table.view(), table.log()) == original
    table.run("undo")
    assert table.view() == start


def test_a_forgotten_flag_is_added_and_taken_away(table):
    table.run('attack Rudy Monster --dice "=18 / =6"')
    table.run("amend --inappropriate")
    assert dice_of(table, "Monster") == [3]
    table.run("amend --no-inappropriate")
    assert dice_of(table, "Monster") == [5]


def test_a_larger_pool_rolls_only_the_extra_dice(table):
    table.run('attack Rudy Troll --dice "1 2 3 / 4 5 6"')
    rudy, troll = faces(table.run("amend --pump 2"))
    assert (rudy[:3], len(rudy), troll) == ([1, 2, 3], 5, [4, 5, 6])


def test_a_smaller_pool_says_what_it_dropped(table):
    table.run('attack Rudy Troll --pump 2 --dice "1 2 3 4 5 / 1 1 1"')
    reply = table.run("amend --no-pump")
    assert faces(reply) == [[1, 2, 3], [1, 1, 1]]
    assert "Dropped from Rudy's roll for combat: 4 5." in str(reply)
    assert (dice_of(table, "Rudy"), dice_of(table, "Troll")) == ([3, 3], [2])


def test_dice_stay_with_whoever_rolled_them(table):
    table.run('attack Rudy Troll --dice "1 2 3 / 4 5 6"')
    assert faces(table.run("amend attack Troll Rudy")) == [[4, 5, 6], [1, 2, 3]]


def test_a_new_defender_rolls_afresh_and_the_old_one_is_restored(table):
    table.run('attack Rudy Troll --dice "6 6 6 / 1 1 2"')
    reply = table.run("amend --defender Monster")
    assert (faces(reply)[0], pools_in(reply), dice_of(table, "Troll")) == ([6, 6, 6], ["3d6", "6d6"], [3])
    assert "Dropped from Troll's roll for combat: 1 1 2." in str(reply)


def test_one_misread_roll_is_corrected_and_the_other_kept(table):
    table.run('attack Rudy Troll --dice "1 2 3 / 4 5 6"')
    assert faces(table.run('amend --dice "? / 1 1 1"')) == [[1, 2, 3], [1, 1, 1]]
    assert (dice_of(table, "Rudy"), dice_of(table, "Troll")) == ([3, 3], [2])


@pytest.mark.parametrize("line", ["amend", "amend --pump 9", "amend --nonsense", "amend undo", "amend roll Nobody"])
def test_a_refused_amendment_leaves_the_original_standing(table, line):
    table.run('attack Rudy Troll --dice "=18 / =3"')
    refusal_of(table, line)
    table.run("undo")
    assert (dice_of(table, "Troll"), len(table.log())) == ([3], 3)


def test_again_drops_dice_pumps_and_lucky_shots(table):
    table.run('attack Rudy Monster --using chef --pump 1 --lucky 1 --foe-pump 1 --dice "=20 / =20"')
    table.run("note Thunder")
    reply = table.run("again")
    assert pools_in(reply) == ["2d6", "5d6"]
    assert not any(roll.get("real") for roll in rolls_in(reply))
    assert table.character("Rudy").lucky_shots == 2


def test_again_takes_options_of_its_own(table):
    table.run("roll Rudy --tn 10")
    data = table.run('again --pump 1 --dice "1 2 3 4"').data
    assert (data["total"], data["success"]) == (10, True)


def test_again_forgets_what_was_undone(table):
    for line in ("roll Monster", "roll Troll", "undo"):
        table.run(line)
    assert pools_in(table.run("again")) == ["6d6"]


def test_a_search_finds_entries_with_every_word_whatever_their_case_or_accents(table):
    for line in ("note Zoë owes 100% of it", "note Zoë is gone", 'attack ru tr --dice "=18 / =3"'):
        table.run(line)

    def found(words):
        return [entry["entry"] for entry in table.run(f"log {words}").data]

    assert found("ZOE") == [4, 5]
    assert found("owes zoë") == found("%") == [4]
    assert found("troll hits") == [6]
    assert found("dragon") == []
    assert found("--last 2") == [5, 6]
    assert found("--last 2 --before 5") == [3, 4]


def test_play_leaves_nothing_for_the_garbage_collector(table):
    player = table.seat_session(table.join("Sam").id)

    def play():
        for line in ("roll Rudy --tn 10", "attack Rudy Monster", "again", "heal --all", "end"):
            table.run(line)
            player.turn()

    play()  # what is imported on first use does leave some
    gc.collect()
    gc.disable()
    try:
        play()
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_again_in_a_batch_repeats_only_what_stands_and_is_the_seats_own(table):
    player = table.seat_session(table.join("Sam").id)
    with table.batch():
        table.run("roll Troll")
        table.run("roll Rudy")
        table.run("undo")
        assert table.run("again").logged.command == "roll Troll"
        player.run("roll 2d6")
        assert table.run("again").logged.command == "roll Troll"
        assert player.run("again").logged.command == "roll 2d6"
