"""What Mishaps cost and aimed blows earn, and Shock on one blow."""

from itertools import product

import pytest
from playing import check_undo_and_redo, dice_of, game, pools_in, refusal_of

from risuskit.refusal import Refusal

FUMBLE = 'attack Ann Bo --dice "1 1 2 2 / =7"'


def duel(*lines):
    cast = 'add "Ann: Soldier (4), LP 20"', 'add "Bo: Warrior (4), LP 20"'
    table = game(*cast, rules="ironsides")
    table.run = table.seat_session().run  # as from a page or chat, where questions are kept
    for line in lines:
        table.run(line)
    return table


def aimed(part):
    return f'attack Ann Bo --aim {part} --dice "=12 / =11"'


def offered(table):
    return {one.purpose: one.options[1:] for one in table.seat_session().prompts()}


def in_hand(table, name):
    return [one.name for one in table.character(name).gear if one.ready]


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        ([FUMBLE], {"mishap": ["trip"]}),
        (["give Ann sword", "give Ann shield", "give Ann helmet", FUMBLE], {"mishap": ["weapon", "shield", "trip"]}),
        (["give Ann musket", FUMBLE], {"mishap": ["trip"]}),
        (["give Ann sword", "give Bo half-pike", "give Bo lance", FUMBLE], {"mishap": ["weapon"]}),
        (["give Ann sword", "set Ann soldier 1", 'attack Ann Bo --dice "1 / =6"'], {}),
        (["give Ann sword", f"{FUMBLE} --contest mental"], {}),
        (["give Ann sword", 'roll Ann --dice "1 1 1 1"'], {}),
        ([aimed("weapon")], {"aim": ["bonus"]}),
        (["give Bo sword", aimed("weapon")], {"aim": ["disarm", "bonus"]}),
        (["give Bo sword", aimed("torso")], {"aim": ["wound", "bonus"]}),
        (["give Bo shield", "give Bo helmet", aimed("limb")], {"aim": ["shield", "trip", "wound", "bonus"]}),
        ([aimed("chink")], {"aim": ["bonus"]}),
        (["set Bo warrior 1", 'attack Ann Bo --aim limb --dice "=7 / 6"'], {}),
        (['attack Ann Bo --aim limb --dice "=10 / =11"'], {}),
    ],
)
def test_only_outcomes_that_suit_the_two_fighters_are_offered(lines, options):
    assert offered(duel(*lines)) == options


def test_a_dropped_weapon_counts_for_nothing_until_an_action_picks_it_up():
    table = duel("give Ann half-pike", FUMBLE, "answer weapon", "next")
    assert (in_hand(table, "Ann"), offered(table)) == ([], {})
    table.run('attack Bo Ann --dice "=10 / =11"')
    assert dice_of(table, "Bo") == [3]
    for line in ("stow Ann half-pike", "hand Ann half-pike Bo"):
        assert "has dropped Half-pike" in refusal_of(table, line)
    assert "picks up" in str(table.run("wield Ann half-pike"))
    assert table.character("Ann").id in table.view().fight.acted
    table.run('attack Bo Ann --dice "=10 / =11"')
    assert dice_of(table, "Bo") == [1]


def test_a_shooter_drops_what_they_shot_with_and_cannot_shoot_with_it():
    table = duel("give Ann sword", "give Ann musket", 'shoot Ann Bo --range 50 --dice "1 1 1 1"', "answer weapon")
    assert in_hand(table, "Ann") == ["Sword"]
    for line in ("shoot Ann Bo --range 5", "shoot Ann Bo --range 5 --with musket"):
        assert "has dropped Musket" in refusal_of(table, line)


def test_a_shield_takes_its_armour_with_it_and_brings_it_back():
    table = duel("give Bo shield", "give Bo helmet", "give Bo greaves", aimed("limb"))
    table.run("answer shield")
    assert (table.character("Bo").armour, table.character("Bo").initial_armour) == (1, 2)
    table.run("wield Bo shield")
    assert (table.character("Bo").armour, table.character("Bo").initial_armour) == (2, 3)


@pytest.mark.parametrize(
    ("answer", "changed"), [("bonus", ["5d6", "3d6"]), ("trip", ["4d6", "2d6"])], ids=["bonus", "trip"]
)
def test_a_bonus_die_or_a_trip_lasts_until_the_next_round_ends_in_play_and_in_the_odds(answer, changed):
    table = duel(aimed("limb"), f"answer {answer}")
    for pools in (changed, ["4d6", "3d6"]):
        assert [side[0]["pool"] for side in table.run("odds attack Ann Bo").data["pools"]] == pools
        assert pools_in(table.run('attack Ann Bo --dice "=11 / =11"')) == pools


def test_neither_counts_in_a_debate_or_outlasts_the_fight():
    table = duel(aimed("limb"), "answer bonus", "complication Bo --outcome trip")
    assert pools_in(table.run("contest Ann Bo --contest mental"))[:2] == ["4d6", "3d6"]
    table.run("end")
    assert pools_in(table.run("contest Ann Bo"))[:2] == ["4d6", "3d6"]
    assert "no fight" in refusal_of(table, "complication Bo --outcome trip")


def test_an_extra_wound_die_takes_real_dice_and_meets_soft_armour():
    table = duel('give Bo "leather jerkin"', aimed("torso"))
    table.run('reward Ann Bo --outcome wound --dice "5"')
    assert (table.character("Bo").life, dice_of(table, "Bo"), offered(table)) == (16, [3], {})


def test_a_choice_holds_nothing_up_goes_when_they_roll_again_and_comes_back_with_undo():
    table = duel("give Bo sword", 'add "Cy: Thug (3)"', aimed("weapon"), 'attack Cy Bo --dice "=9 / =9"')
    assert offered(table) == {"aim": ["disarm", "bonus"]}
    for line in ('attack Ann Bo --dice "=9 / =9"', "answer disarm", 'reward Ann Bo "the crowd cheers"', "end"):
        table.run(line)
        assert offered(table) == {}
        table.run("undo")
        assert (offered(table), in_hand(table, "Bo")) == ({"aim": ["disarm", "bonus"]}, ["Sword"])
    table.run("answer nothing")
    assert offered(table) == {}


def test_a_mishap_and_an_aim_in_one_exchange_are_answered_apart():
    table = duel("give Bo sword", 'attack Ann Bo --aim torso --dice "=7 / 1 1 2 2"')
    table.run("answer bonus")
    assert offered(table) == {"mishap": ["weapon", "trip"]}
    table.run("answer weapon")
    assert (pools_in(table.run("roll Ann")), in_hand(table, "Bo")) == (["5d6"], [])


def test_every_outcome_can_be_undone():
    table = duel("give Ann sword", "give Bo sword", "give Bo shield", "fight")
    prizes = [f"reward Ann Bo --outcome {one}" for one in ("disarm", "shield", "trip", "bonus", "wound")]
    check_undo_and_redo(table, [*prizes, "complication Ann --outcome weapon", "wield Ann sword", "next", "next"])
    assert "Say what happens" in refusal_of(table, "complication Ann")


def test_players_are_not_asked_and_are_not_told_a_hidden_weapons_name():
    table = duel("give Bo claymore", "hide Bo --numbers", "hero Ann")
    seat = table.join("Sam")
    table.run("seat Sam --give Ann")
    sam = table.seat_session(seat.id)
    table.run('attack Bo Ann --dice "1 1 2 2 / =7"')
    assert (sam.prompts(), offered(table)) == ([], {"mishap": ["weapon", "trip"]})
    table.run("answer weapon")
    table.run("wield Bo claymore")
    told = str([entry.lines for entry in sam.log()])
    assert "Bo drops a weapon." in told
    assert "Claymore" not in told
    with pytest.raises(Refusal, match="GM"):
        sam.run("attack Ann Bo --shock 1")


def test_the_terminal_lists_the_choices(risus):
    risus.ok("new", "war.risus", "--rules", "ironsides")
    script = (
        f'add "Ann: Soldier (4)"\nadd "Bo: Warrior (4)"\ngive Ann sword\n{FUMBLE}\ncomplication Ann --outcome weapon\n'
    )
    printed = risus.ok("play", "--campaign", "war.risus", risus.write("script.txt", script))
    assert "`complication Ann` takes your own words, or `--outcome weapon` or `--outcome trip`." in printed
    assert "Ann drops a weapon: Sword." in printed


def test_shock_on_one_blow_adds_to_the_weapons_and_is_not_repeated():
    table = duel("give Ann half-pike", 'add "Cy: Giant (9)"', 'attack Ann Cy --shock 2 --dice "=20 / =19"')
    assert dice_of(table, "Cy") == [5]
    table.run('again --dice "=20 / =19"')
    assert dice_of(table, "Cy") == [3]
    assert "Shock" not in str(table.run("finish"))
    assert offered(table) == {}


def test_shock_needs_a_physical_blow_by_whoever_strikes():
    table = duel('add "Cy: Thug (2)"')
    assert "physical" in refusal_of(table, "attack Ann Bo --shock 1 --contest mental")
    assert "leads" in refusal_of(table, 'attack "Ann + Cy" Bo --member "Cy --shock 1"')


def test_the_odds_of_a_charge_are_a_count_of_faces_and_then_a_plain_fight():
    def chance(ann, bo):
        table = game(f'add "Ann: Rider ({ann})"', f'add "Bo: Pike ({bo})"', rules="ironsides")
        return table, table.run("odds fight Ann Bo").data["win"]

    table, plain = chance(1, 2)
    leads = [mine - sum(theirs) for mine, *theirs in product(range(1, 7), repeat=3)]
    wins, ties = sum(lead > 0 for lead in leads) / 216, leads.count(0) / 216
    assert table.run("odds attack Ann Bo --shock 1").data["fight"]["win"] == pytest.approx(wins + ties * plain)


def test_a_bonus_die_in_its_last_round_is_worth_a_die_on_one_roll_to_the_whole_fight():
    earned, plain = duel(aimed("limb"), "answer bonus", "next"), duel("set Bo warrior 3")
    sampled = earned.run("odds attack Bo Ann").data["fight"]["win"]
    assert sampled == pytest.approx(plain.run("odds attack Bo Ann --foe-bonus 1").data["fight"]["win"], abs=0.005)
    assert sampled < plain.run("odds attack Bo Ann").data["fight"]["win"] - 0.01


def test_a_player_is_told_when_someone_unseen_disarms_their_hero():
    table = duel("hero Ann", "give Ann sword", "hide Bo", "reward Bo Ann --outcome disarm")
    told = str(table.seat_session(table.join("Sam").id).run("log"))
    assert "Someone disarms Ann" in told and "Bo" not in told.partition("Sword")[2]
