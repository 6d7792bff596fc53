"""Odds count what will happen in a fight unasked, and name what they leave out."""

import pytest
from playing import game

BLEEDING = ('add "Ann: Soldier (6)"', 'add "Bo: Thug (3)"', "hurt Ann 9", "bleed Ann")
HEXED = ('add "Ann: Knight (3)"', 'add "Mo: Mage (3), Rank 5"', 'add "Bo: Thug (4)"', "fight", "hex Mo --on Bo")
UNBOUND = ('add "Imp: Demon (3), Energy 1"', 'add "Bo: Thug (3)"', "spirit Imp --bound off")


def fight_of(table, sides="Ann Bo"):
    return table.run(f"odds attack {sides}").data["fight"]


def test_bleeding_is_counted():
    table = game(*BLEEDING, rules="ironsides")
    odds = fight_of(table)
    assert odds["win"] == pytest.approx(0.345, abs=0.005)
    assert (odds["exact"], odds["counted"]) == (False, [{"kind": "round-end", "who": ["Ann"]}])
    assert "This counts what the end of each round does to Ann." in str(table.run("odds fight Ann Bo"))
    table.run("bandage Ann")
    odds = fight_of(table)
    assert (odds["exact"], odds["counted"], round(odds["win"], 2)) == (True, [], 0.73)


def test_a_waiting_spell_is_counted():
    table = game(*HEXED)
    odds = fight_of(table)
    assert odds["interval"][0] < 0.82 < odds["interval"][1] < odds["interval"][0] + 0.06
    assert odds["counted"] == [{"kind": "spell", "who": ["Mo"], "name": "a spell"}]
    assert odds["left_out"] == [{"kind": "others", "who": ["Mo"]}]
    assert "This counts a spell, which Mo is casting.\nThis leaves out whatever else Mo may do." in str(
        table.run("odds attack Ann Bo")
    )


def test_an_unbound_spirits_energy_is_counted():
    assert fight_of(game(*UNBOUND), "Imp Bo")["win"] == pytest.approx(0.342, abs=0.005)


@pytest.mark.parametrize(("lines", "rules"), [(BLEEDING, "ironsides"), (HEXED, "risus")])
@pytest.mark.slow
def test_every_question_counts_the_same(lines, rules):
    table = game(*lines, rules=rules)
    odds = fight_of(table)
    assert table.run("odds fight Ann Bo").data == odds
    advice = table.run("odds advise Ann Bo").data
    assert (advice["plain"], advice["counted"], advice["best_play"]) == (odds["win"], odds["counted"], False)


def test_the_answer_does_not_depend_on_the_tables_dice_or_use_them():
    one, other = game(*HEXED, seed=1), game(*HEXED, seed=2)
    assert fight_of(one) == fight_of(other)
    assert str(one.run("attack Ann Bo")) == str(game(*HEXED, seed=1).run("attack Ann Bo"))


def test_a_fair_foe_is_found_for_someone_who_bleeds():
    found = game(*BLEEDING, rules="ironsides").run("odds balance Ann --win 0.35").data
    assert (found["dice"], found["counted"]) == (3, [{"kind": "round-end", "who": ["Ann"]}])


def test_a_spell_between_other_people_leaves_the_odds_exact():
    table = game(*HEXED, 'add "Cy: Thug (4)"')
    odds = fight_of(table, "Ann Cy")
    assert (odds["exact"], round(odds["win"], 3)) == (True, 0.105)


def test_a_spell_that_may_stop_another_is_counted():
    table = game(*HEXED[:-1], 'add "Ed: Mage (3), Rank 5"', "hex Ed --on Mo", HEXED[-1])
    odds = fight_of(table)
    assert [factor["who"] for factor in odds["counted"]] == [["Ed"], ["Mo"]]
    assert odds["win"] < 0.35


def test_the_round_that_a_second_attack_ends_comes_before_its_pools():
    table = game(*BLEEDING[:2], "hurt Ann 6", "bleed Ann", 'attack Ann Bo --dice "=10 / =10"', rules="ironsides")
    assert table.run("odds attack Ann Bo").data["pools"][0] == [{"name": "Ann", "pool": "3d6"}]
    assert table.run("odds attack Bo Ann").data["pools"][1] == [{"name": "Ann", "pool": "6d6"}]


def test_someone_who_will_swoon_before_her_blow_cannot_win():
    table = game(*BLEEDING[:2], "hurt Ann 11", "bleed Ann", 'attack Ann Bo --dice "=10 / =10"', rules="ironsides")
    odds = fight_of(table)
    assert (odds["win"], odds["lose"], odds["rounds"]) == (0, 1, 0)


def test_raw_faith_is_drained_only_once_in_the_round_under_way():
    table = game('add "Ann: Religion (2)"', 'add "Bo: Thug (1)"', 'attack Bo Ann --dice "=5 / =5"', rules="ironsides")
    assert fight_of(table)["counted"] == [{"kind": "drained", "who": ["Ann"]}]
    assert fight_of(table)["neither"] < 0.1  # her last die outlasts this exchange
    table.run("next")
    assert fight_of(table)["exact"]
    assert fight_of(table)["neither"] > 0.4


def test_raw_faith_drains_in_each_round_of_a_slow_contest():
    tie = 'attack Ann Bo --each 1hour --dice "=10 / =10"'
    table = game('add "Ann: Religion (4)"', 'add "Bo: Thug (3)"', tie, "wait 1 hour", tie, rules="ironsides")
    assert table.character("Ann").cliches[0].current == 2


def test_a_slow_contest_counts_a_boon_that_runs_out_between_its_rounds():
    cast = ('add "Ann: Poet (2)"', 'add "Bo: Poet (3)"')
    question = "Ann Bo --contest other --each 1day"
    assert fight_of(game(*cast, rules="ironsides"), question)["exact"]
    brief, lasting = (
        fight_of(game(*cast, f"effect Ann Muse 3 --modifies Poet --duration {time}", rules="ironsides"), question)
        for time in ("1hour", "1year")
    )
    assert brief["counted"] == [{"kind": "time", "who": ["Ann"]}]
    assert brief["interval"][1] < 0.7 < 0.9 < lasting["interval"][0]


def test_each_pair_keeps_its_kind_in_every_question():
    table = game(
        *[f'add "{name}: Talker (3)"' for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")],
        *[f"set {name} life 1" for name in ("Ann", "Cy", "Ed")],
        'attack Ed Flo --contest other --each 1day --dice "=10 / =10"',
        'attack Ann Bo --contest mental --dice "=10 / =10"',
        'attack Cy Di --contest physical --dice "=10 / =10"',
        rules="ironsides",
    )
    for pair, is_even in (("Ann Bo", True), ("Ed Flo", True), ("Cy Di", False)):
        win = fight_of(table, pair)["win"]
        assert (win == pytest.approx(0.5)) == is_even
        assert table.run(f"odds fight {pair}").data["win"] == pytest.approx(win)
        assert table.run(f"odds advise {pair}").data["plain"] == pytest.approx(win)


def test_a_delayed_spell_is_named_as_left_out():
    table = game(*HEXED[:3], "affront Mo --on Bo --damage harmful --delayed --difficulty 1 --name Trap")
    odds = fight_of(table)
    assert (odds["exact"], odds["left_out"][0]) == (True, {"kind": "delayed-spell", "who": ["Bo"], "name": "Trap"})


def odds_for_a_player(mage, *lines):
    table = game(HEXED[0], f'add "Mo: {mage}"', *HEXED[2:], "reveal Bo --numbers", *lines)
    sam = table.seat_session(table.join("Sam").id)
    table.run("seat Sam --give Ann")
    return sam.run("odds attack Ann Bo")


def test_a_players_odds_leave_out_a_spell_whose_strength_is_hidden_and_say_so():
    weak, strong = (odds_for_a_player(f"Mage (3), Rank {rank}") for rank in (1, 5))
    assert (weak.data, str(weak)) == (strong.data, str(strong))
    odds = weak.data["fight"]
    assert (round(odds["win"], 3), odds["left_out"][0]) == (
        0.105,
        {"kind": "hidden-spell", "who": ["Mo"], "name": "a spell"},
    )
    assert odds_for_a_player("Mage (3), Rank 5", "reveal Mo --numbers").data["fight"]["win"] > 0.75


def test_a_players_odds_say_nothing_of_a_hidden_caster():
    odds = odds_for_a_player("Mage (3), Rank 5", "hide Mo").data["fight"]
    assert (odds["exact"], odds["counted"], odds["left_out"]) == (True, [], [])


@pytest.mark.parametrize(
    "fall", [("hex Bo --on Ann --result down",), ("set Ann life 1", "bleed Ann", "next", "hex Ann --on Mo --quick")]
)
def test_a_team_that_has_yet_to_form_pays_nothing_for_a_leader_who_falls_first(fall):
    cast = ('add "Ann: Pike (4), Rank 1"', 'add "Al: Pike (3), Rank 1"', 'add "Bo: Pike (3), Rank 1"', 'add "Mo (1)"')
    table = game(*cast, "fight", *fall, "hex Al --on Mo --quick", rules="ironsides")
    assert fight_of(table, '"Ann + Al" Bo')["win"] == pytest.approx(0.5, abs=0.04)


def test_a_scene_is_rated_with_what_comes_unasked():
    table = game('add "Ann: Soldier (6)" --hero', 'add "Bo: Thug (3)" --scene Quay', *BLEEDING[2:], rules="ironsides")
    [scene] = table.run("scenes").data
    assert scene["win"] == pytest.approx(0.345, abs=0.01)
    assert scene["difficulty"]["counted"] == [{"kind": "round-end", "who": ["Ann"]}]
    assert "This counts what the end of each round does to Ann." in str(table.run("odds scene Quay"))


def test_a_scene_is_rated_in_the_kind_that_its_pairs_share_and_says_when_they_differ():
    cast = [f'add "{name}: Talker (3), LP 1" --hero' for name in ("Ann", "Cy")]
    cast += [f'add "{name}: Talker (3)" --scene Quay' for name in ("Bo", "Di")]
    table = game(*cast, "scene Quay", 'attack Ann Bo --contest mental --dice "=9 / =9"', rules="ironsides")
    assert table.run("scenes").data[0]["win"] == pytest.approx(0.5)
    table.run('attack Cy Di --contest physical --dice "=9 / =9"')
    [scene] = table.run("scenes").data
    assert scene["win"] < 0.3
    assert scene["difficulty"]["left_out"] == [{"kind": "other-kinds", "name": "physical"}]


def test_a_shooter_who_would_go_on_shooting_is_named_unless_an_attack_stops_it():
    table = game(*BLEEDING[:2], "give Bo musket", "fight", 'shoot Bo Ann --range 12 --dice "1 2 3"', rules="ironsides")
    assert table.run("odds fight Ann Bo").data["left_out"] == [{"kind": "other-attacks", "who": ["Bo"]}]
    assert fight_of(table)["left_out"] == []


def test_those_who_have_yet_to_strike_are_named_and_bystanders_are_not():
    table = game('add "Ann (3)" --hero', 'add "Bo (3)"', 'add "Rat x5: Rat (1)"', 'add "Widow (2)" --side bystander')
    reply = table.run("odds attack Ann Bo")
    assert "This leaves out whatever else Rat 1, Rat 2, Rat 3 and 2 others may do." in str(reply)
    assert reply.data["fight"]["exact"]


def test_a_team_forms_again_in_a_slow_contest_that_is_played_out_as_the_odds_suppose():
    cast = ('add "Ann: Religion (2)"', 'add "Al: Pike (2)"', 'add "Amy: Pike (2)"', 'add "Bo: Pike (3), LP 90"')
    table = game(*cast, 'attack "Ann + Al + Amy" Bo --each 1day --dice "=10 / =10"', rules="ironsides")
    assert "team-forms" in [event.get("what") for event in table.run("finish").data["events"]]
