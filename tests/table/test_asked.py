"""Players who are asked how they defend, and how they answer a call for a roll."""

import pytest
from hiding import answer_of, everything_for
from playing import game, pools_in, refusal_of

from risuskit.dice.ask import Pick

CAST = (
    'add "Ann: Spy (4), Cook (2), Lucky Shots 3" --hero',
    'add "Bo: Nun (3), Poet (1)" --hero',
    'add "Troll (9)" --npc',
)


@pytest.fixture
def table():
    return game(*CAST)


@pytest.fixture
def gm(table):
    return table.seat_session()


def seat(table, name, hero):
    seat_session = table.seat_session(table.join(name).id)
    seat_session.run(f"claim {hero}")
    return seat_session


@pytest.fixture
def sam(table):
    with (seat_session := seat(table, "Sam", "Ann")).present():
        yield seat_session


@pytest.fixture
def kit(table):
    with (seat_session := seat(table, "Kit", "Bo")).present():
        yield seat_session


def texts(seat_session):
    return [prompt.text for prompt in seat_session.prompts()]


def test_a_player_who_is_there_chooses_their_defence(table, gm, sam):
    gm.run('attack Troll Ann --for "a grudge"')
    assert texts(sam) == ["Troll attacks Ann (a grudge). How does Ann defend?"]
    assert sam.prompts()[0].options == ["Spy", "Cook", "Stop asking me"]
    assert pools_in(sam.run("answer cook --pump 1 --lucky 2")) == ["5d6"]
    assert table.character("Ann").lucky_shots == 1
    assert "No such question" in answer_of(sam, "answer cook")


def test_nobody_waits_for_a_player_who_is_not_there(table, gm):
    sam = seat(table, "Sam", "Ann")
    assert gm.run("attack Troll Ann").entry
    sam.run("defence ask")
    assert not gm.run("attack Troll Ann").entry


@pytest.mark.parametrize("options", ["--foe-using cook", '--dice "=9 / =9"'])
def test_nobody_is_asked_what_the_gm_has_said(gm, sam, options):
    assert gm.run(f"attack Troll Ann {options}").entry


def test_a_standing_order_holds_until_it_is_withdrawn(gm, sam):
    gm.run("attack Troll Ann")
    assert pools_in(sam.run("answer stop")) == ["4d6"]
    assert gm.run("attack Troll Ann").entry
    sam.run("defence page")
    assert not gm.run("attack Troll Ann").entry


def test_the_gm_can_answer_and_another_player_cannot(gm, sam, kit):
    gm.run("attack Troll Ann")
    assert "No such question" in answer_of(kit, f"answer cook --to {sam.prompts()[0].id}")
    assert pools_in(gm.run("answer cook")) == ["9d6", "2d6"]


def test_a_defence_that_cannot_be_played_is_asked_again_and_tells_no_secret(gm, sam):
    gm.run("effect Ann Curse 2 --harmful --modifies spy --secret")
    gm.run("attack Troll Ann")
    assert answer_of(sam, "answer spy --pump 5") == "Ann has 4 dice left in Spy, so can pump at most 4."
    assert answer_of(sam, "answer spy --pump 3") == "Ann cannot do that just now."
    assert sam.run("answer usual").logged


def test_a_hidden_attacker_is_someone(gm, sam):
    gm.run('add "Assassin (3)" --secret')
    gm.run("attack Assassin Ann --for Assassination")
    assert texts(sam) == ["Someone attacks Ann. How does Ann defend?"]
    assert "Assassin" not in everything_for(sam)
    assert sam.answer_odds(sam.prompts()[0].id, Pick("Spy")) is None


def test_the_odds_of_a_defence_are_those_of_the_roll(table, gm, sam):
    gm.run("attack Troll Ann --pump 1")
    prompt = sam.prompts()[0].id
    assert sam.answer_odds(prompt, Pick("Cook", 2)) is None
    gm.run("reveal Troll --numbers")
    odds = sam.run(sam.answer_odds(prompt, Pick("Cook", 2)).odds).data
    assert sam.answer_odds(prompt, Pick("Cook", 2)).advice is None
    assert odds == table.run("odds attack Troll Ann --pump 1 --foe-using cook --foe-pump 2").data


def test_a_blow_cannot_be_slipped_by_acting_first_and_two_can_wait_at_once(table, gm, sam):
    for line in ('add "Rat (1)"', "attack Troll Ann", "attack Rat Ann"):
        gm.run(line)
    sam.run("attack Ann Troll")
    for _ in range(2):
        assert sam.run("answer usual").logged
    assert [entry.command for entry in table.log(last=2)] == ["attack Troll Ann", "attack Rat Ann"]


@pytest.mark.parametrize("line", ["end", "scene Docks", "move Troll --off"])
def test_the_end_of_the_fight_calls_it_off(gm, sam, line):
    for first in ('attack Troll Ann --dice "=9 / =9"', "attack Troll Ann", line):
        gm.run(first)
    assert sam.prompts() == []


def test_an_amendment_keeps_the_defence_and_asks_nobody(gm, sam):
    gm.run("attack Troll Ann")
    sam.run("answer cook")
    assert pools_in(gm.run("amend --pump 1")) == ["10d6", "2d6"]


def test_each_of_a_team_is_asked_at_once(gm, sam, kit):
    gm.run('attack Troll "Ann + Bo" --takes Ann')
    kit.run("answer poet")
    assert pools_in(sam.run("answer spy --lucky 1")) == ["5d6", "1d6"]


def test_a_call_collects_each_result_as_it_comes_and_makes_one_entry(table, gm, sam, kit):
    entries = len(table.log())
    gm.run('call Ann Bo --tn 11 --for "the jetty gives way"')
    assert texts(kit)[1] == "Bo is to roll against target number 11 (the jetty gives way). With which cliché?"
    kit.run("answer poet")
    so_far = [line.text for line in sam.prompts()[0].story]
    assert any(line.startswith("Failure for Bo") for line in so_far)
    assert "No such question" in answer_of(kit, "answer nun")
    reply = sam.run("answer cook --lucky 1")
    assert pools_in(reply) == ["3d6", "1d6"]
    assert set(so_far) <= {line.text for line in reply.lines}
    assert len(table.log()) == entries + 1


def test_the_gm_rolls_for_one_and_skips_another(gm, sam, kit):
    gm.run("call --heroes --tn 5")
    assert "Skip" not in sam.prompts()[0].options
    gm.run("answer usual")
    reply = gm.run("answer skip")
    assert pools_in(reply) == ["4d6"]
    assert "Bo does not roll." in str(reply)


def test_with_nobody_there_a_call_rolls_at_once(table):
    reply = table.run('call Ann Bo --tn 11 --using cook --dice "6 5 / 1 2 3"')
    assert reply.data["results"] == [
        {"name": "Ann", "total": 11, "success": True},
        {"name": "Bo", "total": 6, "success": False},
    ]


def test_a_secret_call_asks_and_tells_nobody(gm, sam):
    before = everything_for(sam)
    assert gm.run("call Ann Bo --tn 9 --secret").entry
    assert everything_for(sam) == before


def test_real_dice_in_a_call_hold_up_nobody_else(gm, sam, kit):
    sam.run("dice real")
    gm.run("call Ann Bo --tn 9")
    sam.run("answer cook")
    kit.run("answer usual")
    assert texts(sam) == ["Roll 2d6 for Ann: the task, against target number 9."]
    assert "Success for Ann: 11" in str(sam.run("answer 6 5"))


def test_someone_who_cannot_roll_does_not_stop_the_rest(table):
    table.run("set Bo dead on")
    assert "Bo cannot roll." in str(table.run("call Ann Bo"))


def test_each_member_of_a_team_has_their_own_options(table):
    reply = table.run('attack "Bo + Ann" Troll --member "Bo --pump 2" --member "Ann --using cook --inappropriate"')
    assert pools_in(reply) == ["5d6", "2d6", "9d6"]
    assert [one.inappropriate for name in ("Ann", "Bo") for one in table.character(name).cliches] == [
        False,
        True,
        False,
        False,
    ]
    table.run("heal --all")
    assert "pump" not in table.run("again").logged.command


def test_a_player_gives_no_options_for_others_nor_the_gms(gm, sam):
    gm.run("team Ann Bo")
    assert "not yours" in answer_of(sam, 'attack Ann Troll --member "Bo --pump 3"')
    assert "for the GM" in answer_of(sam, 'attack Ann Troll --member "Ann --bonus 9"')


def test_a_blow_that_waits_for_real_dice_after_its_defence_is_not_lost(gm, sam):
    sam.run("dice real")
    gm.run("attack Troll Ann")
    for line in ("answer cook", 'roll Ann --dice "=9"'):
        sam.run(line)
    assert "Troll hits Ann" in str(sam.run("answer 1 1"))


def test_correcting_the_dice_keeps_what_was_chosen(table, gm, sam, kit):
    gm.run("attack Troll Ann")
    sam.run("answer cook --lucky 1")
    assert pools_in(gm.run('amend --dice "=9 / 6 6 6"')) == ["9d6", "3d6"]
    for line in ("call Ann Bo", "answer skip", "answer poet"):
        gm.run(line)
    assert pools_in(gm.run("amend --dice 6")) == ["1d6"]


def test_a_defence_that_can_no_longer_be_paid_for_is_asked_again(gm, sam, kit):
    gm.run('attack Troll "Ann + Bo"')
    for line in ("answer spy --lucky 3", "roll Ann --lucky 1"):
        sam.run(line)
    assert [prompt.tactic for one in (sam, kit) for prompt in one.prompts() if prompt.mine] == ["defence"] * 2


def test_a_call_with_dice_down_is_answered_before_a_defence(gm, sam, kit):
    for line in ("attack Troll Ann", "call Ann Bo --tn 9"):
        gm.run(line)
    kit.run("answer usual")
    assert "calls for a roll" in str(sam.run("answer cook"))
    assert "Troll" in str(sam.run("answer spy"))


def test_each_cliche_of_a_call_has_its_own_target_number(gm, sam, kit):
    sam.run("dice real")
    gm.run('call Ann Bo --tn 15 --needs "Ann: cook=5" --needs cook=9 --needs nun=no')
    [ann], [bo] = ([one for one in player.prompts() if one.mine] for player in (sam, kit))
    assert ann.text == "Ann is to roll. Spy needs 15, Cook needs 5. With which cliché?"
    assert (ann.options, ann.usual, bo.options, bo.needs) == (["Spy", "Cook"], "", ["Poet"], {"Nun": None, "Poet": 15})
    assert sam.run(sam.answer_odds(ann.id, Pick("Cook")).odds).data["success"] == pytest.approx(30 / 36)
    assert answer_of(kit, "answer nun") == "The GM has ruled that Nun cannot try this."
    kit.run("answer poet")
    sam.run("answer cook")
    assert texts(sam) == ["Roll 2d6 for Ann: the task, against target number 5."]
    told = str(sam.run("answer 23"))
    assert "The GM calls for a roll.\n" in told
    assert "Success for Ann: 5 against target number 5." in told
    assert "against target number 15." in told


@pytest.mark.parametrize(
    ("options", "pools"),
    [
        ("--needs cook=4", ["2d6"]),
        ("--needs cook=12", ["4d6"]),
        ("--needs cook=4 --using spy", ["4d6"]),
        ("--needs spy=no --using spy", ["2d6"]),
        ("--needs spy=no --needs cook=no", []),
    ],
)
def test_whoever_is_not_asked_rolls_their_best_chance(table, options, pools):
    assert pools_in(table.run(f"call Ann --tn 15 {options}")) == pools


def test_a_cliche_keeps_its_number_through_a_renaming_and_a_correction(table):
    table.run('call Ann --tn 20 --needs "Ann: Cook=5" --dice 23')
    assert "Failure for Ann: 4 against target number 5" in str(table.run("amend --dice 22"))
    table.run("rename Ann Zed")
    assert "Success for Zed: 6 against target number 5" in str(table.run("again --dice 33"))


@pytest.mark.parametrize(
    ("needs", "refusal"),
    [
        ("Cook", "needs a cliché and a number"),
        ("Cook=lots", "takes a whole number"),
        ("Nun=5", 'Nobody who is called on has "Nun"'),
        ("Bo: Nun=5", "Bo is not called on"),
    ],
)
def test_a_number_for_no_cliche_is_refused(table, needs, refusal):
    assert refusal in refusal_of(table, f'call Ann --needs "{needs}"')


def test_the_number_of_a_hidden_character_changes_nothing_that_players_see(gm, sam):
    gm.run('add "Lurker: Sneak (3)" --secret')
    gm.run("call Ann Lurker --tn 9 --needs sneak=5")
    assert [line.text for line in sam.prompts()[0].story] == ["The GM calls for a roll, against target number 9."]


def test_someone_with_no_cliche_to_choose_can_still_answer(gm, sam):
    for line in ("tools Ann spy essential", "tools Ann cook essential", "call Ann"):
        gm.run(line)
    assert (sam.prompts()[0].options, sam.prompts()[0].labels) == (["As usual"], {"As usual": "Roll"})
    assert "Ann cannot roll" in str(sam.run("answer usual"))


def entered(seat_session):
    return {one.roller: one for one in seat_session.prompts()[0].entered}


def test_real_dice_can_be_given_again_until_the_blow_lands(table, gm, sam, kit):
    for seat_session in (gm, sam):
        seat_session.run("dice real")
    sam.run("attack Ann Troll")
    sam.run("answer 1111")
    again = entered(sam)["Ann"].id
    assert (entered(gm)["Ann"].faces, entered(kit)) == ("1 1 1 1", {})
    assert "No such question" in answer_of(kit, f"answer 6666 --to {again}")
    assert "Give the faces that they show" in answer_of(sam, f"answer ? --to {again}")
    assert "3 faces were given" in answer_of(sam, f"answer 666 --to {again}")
    sam.run(f"answer 6666 --to {again}")
    gm.run(f"answer 6665 --to {again}")
    assert "Ann hits Troll, 23 to 9" in str(gm.run("answer =9"))
    assert "No such question" in answer_of(sam, f"answer 6666 --to {again}")


def test_faces_that_came_with_the_command_can_be_changed_and_then_corrected(gm, sam):
    for line in ("dice real", "defence usual"):
        sam.run(line)
    gm.run("attack Troll Ann --dice =9")
    gm.run(f"answer =30 --to {entered(gm)['Troll'].id}")
    assert entered(sam) == {}
    sam.run("answer 3333")
    assert "30 to 12" in str(gm.log()[-1].lines)
    assert "20 to 12" in str(gm.run("amend --dice =20"))


def test_nobody_changes_dice_that_the_table_rolled(gm, sam):
    for seat_session in (gm, sam):
        seat_session.run("dice real")
    sam.run("attack Ann Troll")
    sam.run("answer ?")
    assert entered(sam) == entered(gm) == {}


@pytest.mark.parametrize("numbers", ["hidden", "open"])
def test_a_player_changes_nothing_once_they_know_what_would_win(gm, sam, kit, numbers):
    for seat_session in (gm, sam, kit):
        seat_session.run("dice real")
    if numbers == "open":
        gm.run("reveal Troll --numbers")
    gm.run("team Ann Bo")
    sam.run("attack Ann Troll")
    sam.run("answer 1111")
    assert list(entered(sam)) == ["Ann"]
    gm.run("answer =30")
    assert list(entered(sam)) == ([] if numbers == "open" else ["Ann"])
    kit.run("answer 111")
    assert entered(sam) == {}
    gm.run(f"answer =9 --to {entered(gm)['Troll'].id}")
    assert "Troll hits" in str(gm.run("answer ann takes"))
