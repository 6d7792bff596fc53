"""Each of the keyboard's shortcuts, and the list of them."""

import re

from looking import flaws
from playwright.sync_api import expect
from tapping import caught_up, run, tap


def actions_of(page):
    sent = []
    page.on("request", lambda request: "/do/" in request.url and sent.append(request.url.rpartition("/")[2]))
    return sent


def play(page, table, key):
    """Presses a key that changes the game, and returns the last entry of the log."""
    with page.expect_response("**/do/*") as answered:
        page.keyboard.press(key)
    assert answered.value.ok, answered.value.text()
    caught_up(page, table)
    return str(table.run("log --last 1")).split(maxsplit=1)[1]


def pick(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#side-second")).to_be_visible()


def test_a_fight_is_played_from_the_keyboard(duel, page):
    duel.run("hero Rudy")
    caught_up(page, duel)
    pick(page, "2", "1")
    page.keyboard.press("s")
    expect(page.locator("#side-first")).to_contain_text("Rudy")
    page.keyboard.press("c")
    expect(page.locator("#side-first .chip[aria-pressed=true]")).to_contain_text("Cajun Chef")
    page.keyboard.type("ppPllLi")
    line = play(page, duel, "r")
    assert re.match("attack Rudy Monster", line)
    assert [part for part in ("Cajun Chef", "--pump 1", "--lucky 1", "--inappropriate") if part not in line] == []
    assert "attack" not in play(page, duel, "u")
    assert "Cajun Chef" in play(page, duel, "y")


def test_rolling_again_the_next_round_and_the_end_have_keys(duel, page):
    pick(page, "1", "2")
    for key in "ra":
        assert play(page, duel, key).startswith("attack Rudy Monster")
    assert str(duel.run("log")).count("attack Rudy Monster") == 2
    before = duel.view().fight.round
    play(page, duel, "n")
    assert duel.view().fight.round == before + 1
    play(page, duel, "e")
    assert duel.view().fight is None


def test_the_arrows_pick_and_escape_clears_and_the_best_move_is_rolled(duel, page):
    pick(page, "ArrowRight", "Enter", "ArrowRight", "Enter")
    page.keyboard.press("Escape")
    expect(page.locator("#pad")).to_be_hidden()
    pick(page, "ArrowLeft", "Enter", "2")
    assert play(page, duel, "b").startswith("attack Rudy Monster")


def test_a_mob_attacks_by_a_key(duel, page):
    duel.do("add", "Rat x3: Biter (1)")
    caught_up(page, duel)
    pick(page, "3", "1")
    line = play(page, duel, "m")
    assert re.match("(attack|mob) .*Rat.*Rudy", line), line


def test_magic_has_a_key(war, share, visit):
    war.do("add", "Merlin: Wizard (4), Rank 1")
    page = visit(share(war))
    page.keyboard.press("1")
    expect(page.locator("#pad")).to_be_visible()
    page.keyboard.press("w")
    expect(page.locator("#spells")).to_be_visible()


def test_keys_go_to_boxes_dialogs_and_the_question(duel, page):
    for key, box in ((".", "#said"), ("/", "#search"), ("t", "#formula"), ("+", "#build-name"), ("f", "#find")):
        page.keyboard.press(key)
        expect(page.locator(box)).to_be_focused()
        expect(page.locator(box)).to_have_value("")
        page.keyboard.press("Escape")
        expect(page.locator(box)).not_to_be_focused()
    with page.expect_response("**/do/*"):
        page.keyboard.press("d")
    assert duel.seat_session().seat.real_dice
    page.keyboard.type(":roll Rudy\n")
    expect(page.locator("#prompts")).to_be_visible()
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("q")
    expect(page.locator("#prompts :focus")).to_have_count(1)


def test_words_that_were_meant_for_a_box_run_no_shortcuts(duel, page):
    sent = actions_of(page)
    page.keyboard.type("fundy")
    page.locator("#elsewhere").get_by_label("Close").click()
    page.keyboard.press(".")
    duel.seat_session().run("dice real")
    duel.seat_session().run("roll Rudy")
    expect(page.locator("#prompts")).to_be_visible()
    page.keyboard.type("you run")
    expect(page.locator("#said")).to_have_value("you run")
    assert sent == []


def test_the_list_suits_the_seat_and_turns_the_shortcuts_off(page, player):
    for one in (page, player):
        one.keyboard.press("?")
    expect(page.locator("#keys")).to_contain_text("End the fight")
    expect(player.locator("#keys")).not_to_contain_text("End the fight")
    assert flaws(page) == []
    page.get_by_label("Shortcuts are on").uncheck()
    tap(page.locator("#keys"), "Close")
    page.reload()
    sent = actions_of(page)
    page.keyboard.press("u")
    run(page, "roll 2d6")
    expect(page.locator("#result")).to_be_visible()
    assert sent == ["command"]
