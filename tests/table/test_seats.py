import pytest
from playing import dice_of

from risuskit import Refusal, Table

CAST = ['add "Ann: Knight (4), Poet (2)" --offer', 'add "Bo: Bard (3)" --offer', 'add "Ogre (5)"']


@pytest.fixture
def table(tmp_path):
    with Table.new(tmp_path / "game.risus", seed=1) as table:
        for line in CAST:
            table.run(line)
        yield table


def sit(table, name, character):
    seat_session = table.seat_session(table.join(name).id)
    seat_session.run(f"claim {character}")
    return seat_session


@pytest.fixture
def sam(table):
    return sit(table, "Sam", "Ann")


@pytest.fixture
def kit(table):
    return sit(table, "Kit", "Bo")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("attack Bo Ogre", "not yours"),
        ('attack "Ann + Bo" Ogre', "not yours"),
        ("roll Ogre", "not yours"),
        ('attack Ann "Bo + Ogre"', "make a team"),
        ("claim Bo", "Kit plays"),
        ("claim Ogre", "not offered"),
        ("attack Ann Ogre --foe-pump 1", "for the GM"),
        ("roll Ann --bonus 9", "for the GM"),
        ("cast Ann Light --harm 3", "for the GM"),
        ("set Ann knight 1", "for the GM"),
        ("undo", "Only the GM"),
        ("seat Sam --role gm", "Only the GM"),
        ("backup copy.risus", "Only the GM"),
        ("add --file party.txt", "for the GM"),
        ("sheet party.txt", "Only the command line"),
        ("attack Ann Ogre --pump 5", "pump at most 4"),
        ('attack Ann Ogre --dice "6 6 6 6 / 1 1 1 1 1"', "to spare"),
        ('add "Mook x11: Mook (1)"', "for one player"),
    ],
)
def test_players_act_only_for_their_own(table, sam, kit, line, why):
    before = table.revision
    with pytest.raises(Refusal, match=why):
        sam.run(line)
    assert table.revision == before


def test_again_is_each_seats_own_and_takes_no_option_of_the_gms(table, sam, kit):
    sam.run("roll Ann --using poet")
    kit.run("roll Bo")
    assert "Poet" in str(sam.run("again"))
    with pytest.raises(Refusal, match="for the GM"):
        sam.run("again --bonus 5")


def test_a_watcher_only_looks(table):
    watch = table.seat_session(table.link("watch").id)
    assert "Knight" in str(watch.run("show Ann"))
    with pytest.raises(Refusal, match="only watches"):
        watch.run("roll 3d6")


def test_a_character_that_a_player_builds_is_theirs_and_an_undone_one_is_not_replaced(table, sam):
    sam.run('add "Dee: Thief (3)"')
    assert sam.snapshot().seat.characters == ["Ann", "Dee"]
    table.run("undo")
    table.run('add "Villain (6)"')
    assert sam.snapshot().seat.characters == ["Ann"]


def test_real_dice_are_asked_of_both_at_once_and_outlast_a_restart(table, sam, kit):
    sam.run("dice real")
    kit.run("dice real")
    assert sam.run("attack Ann Bo").entry is None
    assert [[prompt.pool for prompt in one.prompts() if prompt.mine] for one in (sam, kit)] == [["4d6"], ["3d6"]]
    with pytest.raises(Refusal, match="cannot show 7"):
        kit.run("answer 7 1 1")
    kit.run("answer 1 1 2")
    with Table.open(table.path) as restarted:
        assert "Ann hits Bo, 20 to 4" in str(restarted.seat_session(sam.seat.id).run("answer =20"))
    assert (dice_of(table, "Bo"), sam.prompts()) == ([2], [])


def test_volunteering_goes_to_the_player_concerned_and_the_gm_can_answer_for_anyone(table, sam, kit):
    gm, hit = table.seat_session(), 'attack Ogre Ann --dice "=30 / =4 / 1 1 1"'
    table.run("team Ann Bo")
    gm.run(hit)
    assert sam.prompts()[0].options == ["Bo takes it", "Ann takes it", "Ann volunteers"]
    assert kit.prompts()[0].options == ["Bo volunteers"]
    with pytest.raises(Refusal):
        sam.run("answer Bo volunteers")
    kit.run("answer Bo volunteers")
    assert dice_of(table, "Bo") == [1]
    gm.run('attack Ogre Ann --dice "=30 / =8 / 1"')
    gm.run("answer Ann takes it")
    assert dice_of(table, "Ann") == [3, 2]


def test_a_waiting_command_keeps_what_was_rolled_for_it(table, sam, kit):
    table.run("team Ann Bo")
    table.run('set Ogre ogre "(60)"')
    rolled = [line.text for line in table.seat_session().run("attack Ogre Ann").lines if "d6" in line.text]
    sam.run("answer Bo takes it")
    assert [line.text for line in table.log(last=1)[0].lines if "d6" in line.text] == rolled != []


def test_the_foes_dice_are_not_rolled_until_real_ones_are_down(table, sam):
    table.run("reveal Ogre --numbers")
    sam.run("dice real")
    sam.run("attack Ann Ogre")
    assert [(prompt.story, prompt.may_cancel) for prompt in sam.prompts()] == [([], True)]


def test_a_players_roll_ends_under_open_ended_dice_and_in_a_tie(table, sam, kit):
    table.run("rule exploding-dice on")
    assert sam.run("roll Ann").logged
    assert sam.run("contest Ann Bo --pump 0 --using poet").logged


def test_a_waiting_command_is_cancelled_with_the_reason_when_what_it_read_changes(table, sam):
    sam.run("dice real")
    sam.run("attack Ann Ogre")
    [asked] = sam.prompts()
    table.run("set Ann knight 2")
    assert "Ann has changed" in sam.prompts()[0].text
    with pytest.raises(Refusal, match="cancelled: Ann has changed"):
        sam.run(f"answer 1 1 1 1 --to {asked.id}")


def test_a_player_cannot_cancel_their_way_out_of_a_bad_roll(table, sam, kit):
    kit.run("dice real")
    sam.run('attack Ann Bo --dice "1 1 1 1"')
    with pytest.raises(Refusal):
        sam.run("cancel")
    table.run("cancel")
    assert kit.prompts() == []


def test_a_stale_action_is_refused_but_two_unrelated_ones_both_stand(table, sam, kit):
    seen, seen_by_the_gm = sam.snapshot().revision, table.revision
    sam.run("attack Ann Ogre", seen=seen)
    kit.run("roll Bo", seen=seen)
    with pytest.raises(Refusal, match="has changed since"):
        kit.run("attack Bo Ogre", seen=seen)
    with pytest.raises(Refusal, match="moved on"):
        table.seat_session().run("undo", seen=seen_by_the_gm)


def test_a_retried_request_acts_once(table, sam):
    first = sam.run("roll Ann", request="abc")
    assert sam.run("roll Ann", request="abc").data == first.data
    assert len(table.log("roll")) == 1


def test_a_link_can_be_renewed_a_seat_removed_and_no_secret_is_exported(table, sam):
    old = sam.seat.secret
    table.run("seat Sam --renew")
    assert len(old) >= 32
    assert sam.seat.secret != old
    assert not any(
        seat.secret in table.export() + str(table.run("seats").data) for seat in (sam.seat, table.link("gm"))
    )
    table.run("seat Sam --remove")
    with pytest.raises(Refusal, match="removed"):
        sam.run("show")


def test_what_a_player_summons_is_theirs_to_play(sam):
    sam.run('cast Ann "Summon Familiar" --dice "6 6 6 6 / 6 6 6 6"')
    assert sam.snapshot().seat.characters == ["Ann", "Familiar"]


def test_an_onlooker_hears_once_of_a_player_who_has_two_questions(table, sam, kit):
    table.run("seat Sam --give Bo")
    sam.run("dice real")
    table.seat_session().run("contest Ann Bo")
    assert len(sam.prompts()) == 2
    assert [one.text for one in kit.prompts()] == ["Waiting for Sam."]
