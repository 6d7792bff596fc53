"""A fight begins with every hero who is present, and waits for those whose players are there."""

import pytest
from playing import check_undo_and_redo, game, refusal_of

from risuskit import Refusal

CAST = ('add "Ann: Spy (6), Rank 1" --hero', 'add "Bo: Nun (3)" --hero', 'add "Troll (9)" --npc')
TIE = '--dice "=12 / =12"'
STRIKE = "attack Ann Troll"


def seated(*lines, rules="risus"):
    """Sam plays Ann and Kit plays Bo, and both are there."""
    table = game(*CAST, *lines, rules=rules)
    sam, kit = (table.seat_session(table.join(name).id) for name in ("Sam", "Kit"))
    for seat_session, hero in ((sam, "Ann"), (kit, "Bo")):
        seat_session.run(f"claim {hero}")
        seat_session.run("defence ask")
    return table, sam, kit


def round_of(table):
    return table.view().fight.round


def test_the_first_to_strike_waits_for_a_hero_who_has_yet_to_join():
    table, sam, kit = seated()
    sam.run(STRIKE)
    for line in (STRIKE, "again"):
        with pytest.raises(Refusal, match="Bo has yet to act"):
            sam.run(line)
    bo = table.character("Bo").id
    assert [one.turn().text for one in (sam, kit, table.seat_session())] == [
        "Waiting for Bo.",
        "Your turn.",
        "Yet to act: Bo.",
    ]
    assert (sam.snapshot().turn.waiting_for, kit.snapshot().turn.yours, table.view().fight.to_act) == ([bo], [bo], [bo])
    assert str(kit.run("show")).endswith("Your turn.")
    assert kit.prepared_query("show").answer(10).lines[-1].text == "Your turn."
    assert "Your turn" not in str(kit.run("show Bo"))


def test_a_pass_lasts_for_a_round():
    table, sam, kit = seated()
    sam.run(STRIKE)
    assert str(kit.run("pass")) == "Bo passes."
    assert sam.turn().text == "Act again to begin round 2."
    sam.run(STRIKE)
    assert (round_of(table), kit.turn().text) == (2, "Your turn.")


def test_whoever_has_passed_can_still_act_in_that_round_alone_or_in_a_team():
    for line in ("attack Bo Troll", 'attack "Ann + Bo" Troll'):
        table = game(*CAST, "fight", "pass Bo", line)
        assert round_of(table) == 1


def test_sitting_out_lasts_for_the_fight():
    table, sam, kit = seated("fight")
    kit.run("sit-out")
    for _ in range(3):
        sam.run(STRIKE)
    assert (round_of(table), kit.turn().text) == (3, "No hero is waited for. Sitting out: Bo.")
    table.run("end")
    table.run("fight")
    assert kit.turn().text == "Your turn."


@pytest.mark.parametrize(
    "line",
    [
        f"attack Bo Troll {TIE}",
        f"attack Troll Bo --contest mental {TIE}",
        "divine Bo",
        "pass Bo",
        "melee Troll Bo --result fine",
        "hex Ann --on Bo --result fine",
        "body Troll --on Bo --by -1 --dice =9",
    ],
)
def test_acting_or_being_attacked_ends_sitting_out(line):
    table = game(*CAST, "fight", "sit-out Bo", line, "next")
    assert table.character("Bo").id in table.view().fight.to_act


@pytest.mark.parametrize("line", ["body Ann --on Bo --by 1", "body Troll --on Bo --by -1 --secret", "roll Bo"])
def test_a_boon_a_secret_curse_and_a_plain_roll_do_not(line):
    table = game(*CAST, "fight", "sit-out Bo", line)
    assert table.view().fight.sitting_out == [table.character("Bo").id]


def test_a_player_is_waited_for_while_their_page_is_open():
    table, sam, kit = seated()
    kit.run("defence usual")
    sam.run(STRIKE)
    with kit.present(), pytest.raises(Refusal, match="Bo has yet to act"):
        sam.run(STRIKE)
    sam.run(STRIKE)
    assert round_of(table) == 2


def test_a_player_who_is_away_is_neither_waited_for_nor_asked_until_they_play():
    table, sam, kit = seated()
    with pytest.raises(Refusal, match="Only the GM"):
        sam.run("away Kit")
    table.run("away Kit")
    sam.run(STRIKE)
    sam.run(STRIKE)
    table.seat_session().run("attack Troll Bo --dice =9")
    assert (round_of(table), kit.prompts()) == (2, [])
    kit.run("roll Bo")
    assert sam.turn().text == "Waiting for Bo."


def test_a_hero_whom_nobody_plays_is_waited_for_once_the_gm_has_brought_them_in():
    table, sam, kit = seated()
    kit.run("claim Bo --release")
    with table.seat_session().present():
        sam.run(STRIKE)
        assert sam.turn().waiting_for == []
        table.run(f"attack Troll Bo {TIE}")
        assert sam.turn().text == "Waiting for Bo."
    assert sam.turn().waiting_for == []


def test_nobody_waits_for_the_fallen_or_the_hidden():
    for line in ("hex Ann --on Bo --result down --quick", "hide Bo"):
        table, sam, _ = seated("fight")
        table.run(line)
        table.run("next")
        sam.run(STRIKE)
        sam.run(STRIKE)
        assert sam.turn().waiting_for == []


def test_a_late_arrival_is_waited_for():
    _, sam, kit = seated("fight", "pass Bo")
    sam.run(STRIKE)
    kit.run('add "Cy: Cook (4)"')
    assert (sam.turn().text, kit.turn().text) == ("Waiting for Cy.", "Your turn: Cy.")


@pytest.mark.parametrize("options", ["", "--mob"])
def test_an_attack_by_several_is_the_action_of_each(options):
    table = game(*CAST, f'attack "Ann + Bo" Troll {options}')
    assert table.view().fight.to_act == []


def test_an_attack_that_waits_for_dice_lands_though_someone_has_come_since():
    table, sam, kit = seated()
    kit.run("defence page")
    sam.run(STRIKE)
    sam.run("dice real")
    sam.run("attack Ann Troll")
    with kit.present():
        sam.run("answer =20")
    assert round_of(table) == 2


def test_a_slow_contest_takes_no_turn_in_the_fight():
    table, sam, _ = seated("fight", f'attack Ann Troll --each "1 day" --contest other {TIE}', rules="ironsides")
    assert sam.turn().text == "Your turn."
    table.run("end")
    assert (sam.turn().text, refusal_of(table, "pass Ann")) == ("", "Ann is in no fight.")


def test_a_secret_fight_tells_players_nothing():
    table, sam, _ = seated('add "Rat x2: Rat (2)" --secret', f'attack "Rat 1" "Rat 2" {TIE}')
    assert (sam.turn().text, table.view().fight.to_act) == ("", [])
    for line in ("pass", "sit-out"):
        with pytest.raises(Refusal, match="Ann is in no fight"):
            sam.run(line)


def test_nobody_is_made_to_miss_a_round_by_an_aimed_shot():
    table, sam, kit = seated("give Ann musket", "fight", "shoot Ann Troll --range 500", "pass Bo", rules="ironsides")
    with pytest.raises(Refusal, match="Bo would miss one"):
        sam.run("shoot Ann Troll --range 500 --aimed")
    for line in ("next", "pass Ann", "pass Bo"):
        table.run(line)
    sam.run("shoot Ann Troll --range 500 --aimed")
    assert (round_of(table), kit.turn().text) == (3, "Your turn.")


def test_what_has_no_meaning_is_refused():
    table, sam, _ = seated("fight", "pass Ann", "sit-out Bo", "divine Troll")
    assert [refusal_of(table, line) for line in ("pass", "pass Ann", "pass Troll", "sit-out Bo")] == [
        "Say which character.",
        "Ann has passed in this round already.",
        "Troll has acted in this round already.",
        "Bo is sitting this fight out already.",
    ]
    with pytest.raises(Refusal, match="not yours"):
        sam.run("pass Bo")


def test_passing_and_sitting_out_are_undone_and_amended():
    check_undo_and_redo(game(*CAST), ["fight", "pass Ann", "sit-out Bo", "next", "attack Troll Bo", "remove Ann"])
    table = game(*CAST, "fight", "pass Ann", "amend pass Bo")
    assert table.view().fight.to_act == [table.character("Ann").id]
