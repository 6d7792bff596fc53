"""What players are told of harm done to someone whose numbers are hidden, and of their dice when rolls are open."""

import pytest
from hiding import answer_of, everything_for, leak_in, pages_for, records_for
from playing import game

HEROES = ['add "Ann: Duellist (4), Cook (2), Wizard (4)" --hero', 'add "Bo: Soldier (3)" --hero']
ANN_WINS = 'attack Ann Troll --dice "=20 / =6"'


def seated(*lines, rules="risus", troll="Troll: Zqbrute (4), Zqwit (2)"):
    table = game(*HEROES, f'add "{troll}"', *lines, rules=rules)
    sam = table.seat_session(table.join("Sam").id)
    table.run("seat Sam --give Ann --give Bo")
    return table, sam


def last_told(seat_session):
    return [line.text for line in seat_session.log(last=1)[0].lines]


def card(seat_session, name="Troll"):
    return next(one for one in seat_session.snapshot().view.characters if one.name == name)


def test_a_lost_die_is_told_wherever_a_player_reads_and_counted_on_the_card():
    table, sam = seated(ANN_WINS)
    reply = sam.run("attack Ann Troll --dice =24 --using duellist")
    assert "Troll loses 1 die." in str(reply)
    assert last_told(sam)[-1] == "Troll loses 1 die."
    assert {"what": "seen-to-lose", "facts": {"dice": 1}}.items() <= reply.data["events"][-1].items()
    assert [one["dice_lost"] for one in reply.data["characters"] if one["name"] == "Troll"] == [2]
    assert answer_of(table.seat_session(), "journal --players").count("Troll loses 1 die.") >= 2
    assert "Troll · lost 2 dice · numbers hidden" in str(sam.run("show"))
    assert "lost 2 dice" in pages_for(sam)
    assert not leak_in(everything_for(sam) + records_for(sam) + pages_for(sam))


def test_those_who_see_the_numbers_are_not_told_twice():
    table, sam = seated("reveal Troll --numbers")
    assert "loses" not in str(table.run(ANN_WINS))
    assert last_told(sam)[-1] == "Troll: Zqbrute 4 → 3"
    assert card(sam).dice_lost == 0


def test_a_loss_is_told_as_it_was_dealt_however_few_dice_were_left():
    for rating in (1, 2, 3):
        table, sam = seated(troll=f"Troll: Zqbrute ({rating})")
        table.run('attack Ann Troll --using cook --inappropriate --dice "=12 / =5"')
        assert last_told(sam)[-2:] == ["Troll loses 3 dice.", "Troll is out of the fight."]
        assert (card(sam).dice_lost, card(sam).seen_harm) == (3, [])


def test_a_foes_pump_is_not_counted():
    table, sam = seated()
    table.run('attack Troll Ann --pump 2 --dice "=7 / =20"')
    assert last_told(sam)[-2:] == ["Troll loses 1 die.", "Troll pays for the pump."]
    assert card(sam).seen_harm == ["lost a die"]


@pytest.mark.parametrize(
    "lines",
    [
        ["set Troll Zqbrute 1"],
        ["hide Troll", ANN_WINS, "reveal Troll"],
        ["affront Ann --name Zqbolt --on Troll --damage harmful --secret --dice =24"],
    ],
)
def test_what_players_did_not_see_is_not_counted(lines):
    table, sam = seated()
    for line in lines:
        table.run(line)
    assert card(table.seat_session()).cliches[0].current < 4
    assert card(sam).dice_lost == 0
    assert "Troll loses" not in records_for(sam)


def test_a_blow_from_someone_hidden_is_still_seen_to_tell():
    table, sam = seated("hide Bo")
    watcher = table.seat_session(table.link("watch").id)
    table.run('attack Bo Troll --dice "=18 / =6"')
    assert last_told(watcher)[-2:] == ["Someone hits Troll.", "Troll loses 1 die."]
    assert card(sam).dice_lost == 1


def test_the_count_outlasts_the_fight_and_follows_healing_and_undo():
    table, sam = seated(ANN_WINS, ANN_WINS, 'attack Ann Troll --dice "=20 / =2"', "end")
    counts = [card(sam).dice_lost]
    for line in ("copy Troll", "heal Troll --by 1", "undo", "heal --all"):
        table.run(line)
        counts.append(sum(one.dice_lost for one in sam.snapshot().view.characters))
    assert counts == [3, 3, 2, 3, 0]


def test_an_amended_blow_is_counted_as_amended():
    table, sam = seated(ANN_WINS)
    table.run('amend --dice "=5 / =20"')
    assert card(sam).dice_lost == 0


def test_each_member_of_a_mob_or_a_team_has_a_count_of_their_own():
    table, sam = seated('add "Rat x2: Zqbite (3)"')
    table.run('attack Rat Ann --mob --dice "=4 / =18 / =10"')
    assert [card(sam, name).dice_lost for name in ("Rat 1", "Rat 2")] == [1, 0]
    table.run("team Troll Rat")
    table.run('attack Ann Troll --volunteer "Rat 2" --dice "=18 / =4 / 1 1 / 1 1 1"')
    assert "Rat 2 loses 2 dice." in last_told(sam)
    table.run("disband Troll")
    assert [card(sam, name).dice_lost for name in ("Troll", "Rat 1", "Rat 2")] == [1, 2, 3]


def test_a_spell_tells_what_it_deals():
    table, sam = seated()
    table.run("affront Ann --using wizard --name Bolt --on Troll --damage harmful --dice =24")
    assert "Troll loses 1 die." in last_told(sam)
    assert card(sam).dice_lost == 1


@pytest.mark.parametrize(
    ("armour", "dice", "told", "on_the_card"),
    [
        (["give Troll Breastplate"], "=13 / =12", "It is turned aside, and Troll is unhurt.", []),
        ([], "=13 / =12", "Troll is shaken, but not wounded.", []),
        ([], "=19 / =12 / 4", "Troll is wounded.", ["wounded"]),
    ],
)
def test_under_ironsides_a_blow_is_told_in_words(armour, dice, told, on_the_card):
    table, sam = seated(*armour, rules="ironsides")
    table.run(f'attack Ann Troll --dice "{dice}"')
    assert last_told(sam)[-1] == told
    assert [line for line in last_told(sam) if any(map(str.isdigit, line))] == [
        f"Ann, Duellist 4 → 4d6: {dice[1:3]}",
    ]
    assert (card(sam).seen_harm, card(sam).dice_lost) == (on_the_card, 0)


def test_a_shot_wounds_until_the_wound_is_healed():
    table, sam = seated("give Ann Pistol --weapon missile --wound 1", rules="ironsides")
    table.run('shoot Ann Troll --range 10 --dice "=12 / 3"')
    assert last_told(sam)[-1] == "Troll is wounded."
    assert card(sam).wounded
    table.run("heal Troll")
    assert not card(sam).wounded


def test_a_debate_under_ironsides_costs_dice_as_it_does_elsewhere():
    table, sam = seated(rules="ironsides")
    table.run('attack Ann Troll --contest mental --dice "=20 / =12"')
    assert last_told(sam)[-1] == "Troll loses 1 die."


def test_the_end_of_a_secret_boost_does_not_show_in_the_count():
    table, sam = seated("effect Troll Zqrage 3 --modifies Zqbrute --secret", troll="Troll: Zqbrute (1)")
    table.run('attack Ann Troll --using cook --inappropriate --dice "=12 / =5"')
    table.run("lift Zqrage")
    assert card(sam).dice_lost == 3


@pytest.mark.parametrize(
    ("result", "told"), [("fine", "The Injury roll spares Troll."), ("injury", "Troll is wounded.")]
)
def test_an_injury_roll_is_told_in_words(result, told):
    table, sam = seated(f"injure Troll --result {result}")
    assert last_told(sam)[-1] == told
    assert card(sam).wounded == (result == "injury")
    table.run("heal Troll")
    assert not card(sam).wounded


TROLL_ROLLS = 'attack Ann Troll --dice "6 6 4 4 / 1 2 3 5"'


def test_open_rolls_show_faces_and_totals_but_no_sheet():
    table, sam = seated("give Troll Zqclub --bonus 1", "rule open-rolls on")
    table.run('attack Ann Troll --dice "6 6 4 4 / 1 2 3 5 1"')
    assert last_told(sam)[-4:] == [
        "Ann hits Troll, 20 to 12 (by 8).",
        "Ann, Duellist 4 → 4d6: 6 6 4 4 = 20",
        "Troll, combat → 5d6: 1 2 3 5 1 = 12",
        "Troll loses 1 die.",
    ]
    assert card(sam).veiled
    assert not leak_in(everything_for(sam) + records_for(sam) + pages_for(sam))


def test_the_rule_holds_as_it_stood_when_the_dice_were_rolled():
    table, sam = seated("roll Troll --dice =17", "rule open-rolls on", TROLL_ROLLS)
    table.run("rule open-rolls off")
    assert "1 2 3 5 = 11" in (log := str(sam.run("log")))
    assert "17" not in log


@pytest.mark.parametrize(
    "lines",
    [
        ["hide Troll --numbers", TROLL_ROLLS],
        [TROLL_ROLLS, "hide Troll --numbers"],
        ["hide Troll", TROLL_ROLLS, "reveal Troll"],
        ['roll Troll --secret --dice "1 2 3 5"'],
        ["move Troll --off", 'roll Troll --dice "1 2 3 5"', "move Troll"],
    ],
)
def test_open_rolls_give_way_to_whatever_the_gm_has_hidden(lines):
    table, sam = seated("scene Bridge", "rule open-rolls on", *lines)
    assert "1 2 3 5" in str(table.run("log"))
    assert not any(text in str(sam.run("log")) for text in ("1 2 3 5", "11"))


def test_open_rolls_leave_out_damage_and_upkeep():
    table, sam = seated("rule open-rolls on", rules="ironsides")
    table.run('attack Ann Troll --dice "6 6 4 4 / 1 2 3 5 / 4"')
    assert last_told(sam)[-2:] == ["Troll, combat → 4d6: 1 2 3 5 = 11", "Troll is wounded."]
