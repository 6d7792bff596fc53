"""A group plays in a guild channel."""

import signal
import sqlite3
from contextlib import closing

import pytest

from risuskit import Table

from .guild import settled

LOSING = "6 6 6 / 1 1 1 1 / 1 1 1 1"


def test_a_whole_fight(channel):
    gm, sam = channel.gm, channel.sam
    assert "Gwen is the GM" in gm.slash("start").public
    dialog = gm.slash("add", offer=True).dialog
    assert "Rudy" in gm.submit(dialog, "Rudy\nClichés: Ninja (4), Cajun Chef (3), Poet (2), Spy (1)").public
    gm.slash("add", 2, text="Troll: Bridgekeeper (2)", npc=True)
    assert "Sam plays Rudy" in sam.slash("claim", 2, who="ru").public
    first = gm.slash("attack", 2, attacker="Rudy", defender="Troll", using="ninja", dice="6 6 6 6 / 1 1")
    assert "Bridgekeeper 2 → 1" in first.private and "Troll" in first.public
    last = gm.slash("attack", 2, attacker="Rudy", defender="Troll", dice="6 6 6 6 / 1")
    assert "out" in last.public
    assert "Undone" in gm.slash("undo", 2).public
    assert "Redone" in gm.line("redo", 2).public
    assert gm.line("end").public
    assert "Bridgekeeper" not in channel.heard()
    with Table.open(channel.path) as table:
        assert table.character("Troll").cliches[0].current == 0


def test_dice_and_odds_need_no_campaign_and_make_none(channel):
    rolled = channel.sam.slash("roll", who="3d6", tn=10, dice="6 5 4")
    assert "15" in rolled.public
    assert "someone else" in channel.kim.press(rolled.buttons["Again"]).private
    assert "Sam" in channel.sam.press(rolled.buttons["Again"]).public
    assert not channel.sam.slash("roll", who="3d6", secret=True).public
    assert "62.5%" in channel.sam.slash("odds", question="roll 3d6 --tn 10").public
    assert "%" in channel.sam.slash("odds", question='fight "Viking (4)" "Troll (3)"').public
    assert "/start" in channel.sam.slash("roll", who="Rudy").private
    assert "/start" in channel.sam.slash("add", text="Rudy: Ninja (3)").private
    assert not channel.path.exists()


def test_the_oracle_gives_words_for_an_open_question_unless_told_not_to(game):
    assert "Prompt: " in game.sam.slash("risus", line="ask Who is there?").public
    assert "Prompt: " not in game.sam.slash("risus", line="ask Who is there? --answer yes-no").public


def test_only_a_gm_names_another(game):
    assert "already" in game.sam.slash("start").private
    assert "Only the GM" in game.sam.slash("gm", user=game.sam).private
    assert "Only the GM" in game.sam.slash("undo").private
    assert "not yours" in game.sam.slash("roll", who="Bo").private
    assert "Sam is a GM" in game.gm.slash("gm", 2, user=game.sam).public
    assert "Bridgekeeper" in game.sam.slash("show", who="Troll").private
    game.gm.slash("gm", 2, user=game.sam, remove=True)
    assert "Bridgekeeper" not in game.sam.slash("show", who="Troll").private


def test_again_is_for_its_roller_and_never_repeats_some_other_roll(game):
    again = game.sam.slash("attack", attacker="Ann", defender="Troll").buttons["Again"]
    assert "someone else" in game.kim.press(again).private
    assert "someone else" in game.gm.press(again).private
    game.kim.slash("pass")
    assert "Troll" in game.sam.press(again).public
    other = game.sam.slash("roll", who="2d6").buttons["Again"]
    assert "different roll" in game.sam.press(again).private
    game.gm.slash("undo", 2)
    game.sam.slash("roll", who="4d6")
    assert "undone" in game.sam.press(other).private


def test_real_dice_are_typed_into_a_dialog(game):
    game.sam.line("dice real")
    call = game.gm.slash("attack", 2, attacker="Troll", defender="Ann")
    assert "Waiting for Sam" in call.public
    assert "not waiting for you" in game.kim.press(call.buttons["Answer"]).private
    dialog = game.sam.press(call.buttons["Answer"]).dialog
    assert not game.kim.submit(dialog, "1 1 1 1").public
    assert not game.sam.submit(dialog, "7 7").public
    done = game.sam.submit(dialog, "6 6 6 6")
    assert "24" in done.public
    assert "someone else" in game.sam.press(done.buttons["Again"]).private
    asked = game.sam.slash("roll", 2, who="Ann")
    assert game.sam.press(asked.buttons["Type my dice"]).dialog
    assert "Knight" in game.sam.press(asked.buttons["Roll for me"]).public
    asked = game.sam.slash("roll", 2, who="Ann")
    assert "cancelled" in game.sam.press(asked.buttons["Cancel the command"], 2).public
    assert "Nothing is waiting" in game.sam.slash("waiting").private


def test_the_channel_hears_that_its_file_has_moved_and_plays_on_from_a_backup(game, tmp_path):
    with Table.open(game.path) as table:
        table.backup(tmp_path / "backup")
    game.gm.slash("add", 2, text="Ogre: Brute (3)", npc=True)
    game.path.rename(tmp_path / "away")
    for said in (game.gm.slash("roll", who="3d6").private, game.gm.slash("start").private):
        assert "has been moved" in said and game.path.parent.name not in said
    (tmp_path / "backup").rename(game.path)
    shown = game.gm.slash("show").private
    assert "Troll" in shown and "Ogre" not in shown


def test_buttons_outlast_a_restart_and_work_only_for_the_person_asked(bot, game):
    again = game.sam.slash("roll", who="3d6").buttons["Again"]
    call = game.gm.slash("attack", 2, attacker="Troll", defender="Ann + Bo", dice=LOSING)
    options = game.kim.press(call.buttons["Answer"]).buttons
    [volunteer] = [id for label, id in options.items() if "Bo" in label]
    assert bot.stop() == 0
    assert list(bot.folder.glob(f"{game.path.name}-*")) == []
    bot.start()
    assert not game.sam.press(volunteer).public
    assert "Thief 4 → 2" in game.kim.press(volunteer).public
    assert "No such question" in game.kim.press(volunteer).private
    assert game.sam.press(again).public


def test_the_channel_hears_that_a_player_waits_on_the_gm_but_not_that_the_gm_does(game):
    game.gm.line("dice real")
    game.gm.line("roll Troll --secret")
    assert "Type my dice" in game.gm.slash("waiting").buttons
    assert "Waiting" not in game.heard()
    game.gm.line("cancel")
    waits = game.sam.slash("attack", 2, attacker="Ann", defender="Troll")
    assert "Waiting for the GM" in waits.public
    assert game.gm.press(game.gm.slash("waiting").buttons["Roll for me"], 2).public


def test_completion_offers_what_the_seat_can_see(game):
    game.gm.slash("add", text="Assassin: Poisoner (4)", secret=True, npc=True)
    assert game.sam.typing("attack", attacker="a") == ["Ann"]
    assert game.gm.typing("attack", attacker="a") == ["Ann", "Assassin"]
    assert game.sam.typing("roll", who="Ann", using="") == ["Knight", "Poet", "Cook", "Spy"]
    assert game.sam.typing("roll", who="Troll", using="") == []
    assert game.sam.typing("risus", line="attack Ann Tr") == ["attack Ann Troll"]
    assert "attack Ann" in game.sam.typing("risus", line="attack")
    assert game.sam.typing("odds", question="fi") == ["fight"]
    assert len(game.gm.typing("risus", line="")) == 25
    assert game.gm.typing("risus", line="note " + "x" * 200 + " --") == []


def test_a_slow_answer_is_deferred_privately_and_still_reaches_the_right_eyes(bot, game):
    with closing(sqlite3.connect(game.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        seen = game.sam.slash("roll", 0, who="Ann", dice="6 6 6 5")
        secret = game.gm.slash("roll", 0, who="3d6", secret=True, dice="6 6 5")
        bot.fake.until(lambda: seen.deferred and secret.deferred)
    assert "23" in settled(bot.fake, seen).public
    assert "17" in settled(bot.fake, secret).private and not secret.public


def test_a_429_is_waited_out_and_the_roll_is_made_once(bot, game):
    bot.fake.throttle = 2
    assert "15" in game.sam.slash("roll", who="3d6", dice="6 5 4").public
    assert bot.fake.throttle == 0
    with Table.open(game.path) as table:
        assert len(table.log("3d6")) == 1


def test_a_reconnect_loses_nothing_and_an_interaction_that_comes_twice_is_played_once(bot, game):
    before, resumed = game.sam.slash("roll", who="3d6"), bot.fake.resumed
    bot.fake.ask_to_reconnect()
    bot.fake.send(before.payload)
    assert game.sam.slash("roll", who="2d6").public
    bot.fake.until(lambda: bot.fake.resumed > resumed)
    with Table.open(game.path) as table:
        assert len(table.log("3d6")) == len(before.messages) == 1


@pytest.mark.parametrize(("windows", "how", "expected"), [("", signal.SIGTERM, 0), ("yes", signal.SIGINT, 130)])
def test_an_answer_under_way_is_still_given_when_the_bot_stops(bot, game, windows, how, expected):
    bot.stop()
    bot.start(AS_ON_WINDOWS=windows)
    with closing(sqlite3.connect(game.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        rolled = game.sam.slash("roll", 0, who="3d6", dice="6 5 4")
        bot.fake.until(lambda: rolled.deferred)
        status = bot.stop(other.rollback, how)
    bot.start()
    assert status == expected and "15" in rolled.public


def test_a_call_and_a_defence_are_answered_with_buttons(game):
    def answer(member, said, label):
        [button] = [one for message in said.messages if not message.private for one in message.buttons.values()]
        return member.press(member.press(button).messages[0].buttons[label])

    called = game.gm.line("call Ann --tn 3 --for sneaking", 2)
    assert "Success for Ann" in str(answer(game.sam, called, "Poet").messages)
    game.sam.line("defence ask")
    attacked = game.gm.line("attack Troll Ann", 2)
    assert "Ann, Cook 2" in str(answer(game.sam, attacked, "Cook").messages)


def test_a_saved_spell_asks_for_its_cliche_with_buttons(game):
    game.sam.line("learn Glow body --by 1 --cliche Brawler")
    asked = game.sam.line("cast Ann Glow --dice =12")
    assert "Which of Ann's clichés" in str(asked.messages)
    buttons = asked.buttons if "Poet" in asked.buttons else game.sam.press(asked.buttons["Answer"]).buttons
    assert "Ann has Glow" in game.sam.press(buttons["Poet"]).public


def test_talk_goes_to_the_channel_and_a_whisper_is_fetched_by_its_hearer_alone(game):
    assert "Ann: “Hello”" in str(game.sam.slash("say", text="Hello").messages)
    whispered = game.gm.slash("whisper", 2, to="Ann", text="Smoke")
    [button] = [one for message in whispered.messages for one in message.buttons.values()]
    assert "not for you" in game.kim.press(button).messages[0].text
    assert "Smoke" in game.sam.press(button).messages[0].text
    assert "Smoke" not in game.heard()
    assert "Complication" in str(game.kim.slash("draw", table="comp").messages)


def test_a_hero_advances_by_buttons(game):
    game.sam.slash("roll", who="Ann")
    advance = game.gm.line("advance --allow").buttons["Advance"]
    assert "nothing to advance" in game.kim.press(advance).private
    [roll] = game.sam.press(advance).buttons.values()
    assert "nothing to advance" in game.kim.press(roll).private
    game.sam.line("dice real")
    asked = game.sam.press(roll)
    with Table.open(game.path) as table:
        [prompt] = table.seat_session().prompts()
    assert prompt.pool in asked.private
    earned = game.sam.line(f"answer {' 2' * int(prompt.pool[0])}", 2)
    assert "earned its die" in game.sam.press(roll).private
    dialog = game.sam.press(earned.buttons["Start a new cliché"]).dialog
    assert "Tea Master (1)" in game.sam.submit(dialog, "Tea Master").public


def test_a_refused_roll_still_takes_a_seat_and_the_next_is_played_from_it(channel):
    channel.gm.slash("start")
    assert "Nobody" in channel.sam.slash("roll", who="Nobody").private
    with Table.open(channel.path) as table:
        assert "Sam" in [seat.name for seat in table.seats()]
        assert "15" in channel.sam.slash("roll", who="3d6", dice="6 5 4").public
        assert [entry.by for entry in table.log()] == ["Sam"]
