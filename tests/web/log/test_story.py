"""The result in the panel, and the log beside it."""

import re

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, caught_up, run, say, tap

LONG = "Wolfeschlegelsteinhausenberger"


@pytest.fixture
def duel(game):
    game.do("add", "Rudy: Ninja (3)\n\nBo: Thief (2)", hero=True)
    game.do("add", "Monster: Brute (2)", npc=True)
    return game


@pytest.fixture
def sam(duel, served, visit):
    seat = duel.join("Sam")
    duel.run("seat Sam --give Rudy")
    return visit(served, served.link_for(seat), **PHONE)


def entry(page, text):
    return page.locator("#log .entry:visible", has_text=text).last


def press(page, text, button):
    entry(page, text).hover()
    tap(entry(page, text), button)


def test_a_roll_lands_for_everyone_and_offers_what_comes_next(duel, page, sam, watcher):
    run(page, 'attack Rudy Monster --dice "6 5 4 / 1 2"')
    result = page.locator("#result")
    for seat, title in ((page, "Rudy wins the exchange"), (watcher, "Rudy wins"), (sam, "You win the exchange!")):
        expect(seat.locator("#result h2")).to_contain_text(title)
    expect(result.locator(".total")).to_have_text(["15", "3"])
    expect(sam.locator("#result .total")).to_have_text(["15"])
    expect(result.get_by_role("img", name="6 5 4")).to_be_visible()
    expect(result.get_by_role("link", name="combat")).to_be_hidden()
    tap(result, "Why?")
    expect(result.get_by_role("link", name="combat")).to_be_visible()
    expect(result.locator(".likely button")).to_have_text(["Again", "Monster strikes back", "Next: Bo"])

    tap(result, "Next: Bo")
    expect(page.locator("#pad")).to_contain_text("Thief")
    duel.run("roll 2d6")
    expect(watcher.locator("#result h2")).to_have_text("GM rolls 2d6")
    caught_up(page, duel)
    expect(page.locator("#pad")).to_be_visible()
    duel.run("undo")
    expect(watcher.locator("#panel")).to_be_hidden()

    run(page, 'attack Bo Monster --dice "6 6 / 1"')
    tap(result, "End the fight")
    expect(page.locator("#log")).to_contain_text("The fight ends")
    expect(result).to_be_empty()


def test_undo_says_what_it_took_back_above_the_pad_that_it_puts_back(duel, page):
    run(page, 'attack Rudy Monster --dice "6 5 4 / 1 2"')
    expect(page.locator("#result h2")).to_be_visible()
    caught_up(page, duel)
    tap(page, "Undo")
    expect(page.locator("#pad")).to_be_visible()
    expect(page.locator("#undone")).to_contain_text("Undone: Rudy hits Monster, 15 to 3")
    tap(page, "Close the pad")
    expect(page.locator("#panel")).to_be_hidden()


def test_a_players_own_result_is_not_swept_away_by_the_next(duel, sam):
    sam.clock.install()
    sam.clock.pause_at(sam.evaluate("Date.now()") / 1000 + 1)
    duel.run('roll Rudy --tn 5 --dice "3 3 3"')
    expect(sam.locator("#result h2")).to_have_text("You succeed!")
    duel.run("roll 2d6")
    caught_up(sam, duel)
    expect(sam.locator("#result h2")).to_have_text("You succeed!")
    sam.clock.run_for(3000)
    expect(sam.locator("#result h2")).to_have_text("GM rolls 2d6")


def test_what_is_in_plain_view_opens_no_result_and_is_still_heard(duel, page):
    say(page, "It rains.")
    expect(page.locator("#heard")).to_have_text("It rains.")
    run(page, "scene Inn")
    expect(page.locator("#log .divider")).to_have_text("Inn")
    expect(page.locator("#panel")).to_be_hidden()
    run(page, "roll 2d6")
    expect(page.locator("#result h2")).to_be_visible()
    say(page, "It pours.")
    expect(page.locator("#heard")).to_have_text("It pours.")
    expect(page.locator("#result h2")).to_be_visible()
    run(page, "show Rudy")
    expect(page.locator("#result")).to_contain_text("Ninja")


def test_an_entrys_buttons_show_only_for_the_entry_in_hand(duel, page, sam):
    duel.run('roll Rudy --tn 5 --dice "3 3 3"')
    say(page, "It rians.")
    expect(entry(page, "It rians.")).to_be_visible()
    expect(page.locator("#log").get_by_role("button")).to_have_count(0)

    press(page, "Rudy succeeds", "Hide")
    expect(entry(page, "Rudy succeeds")).to_contain_text("Hidden from players")
    expect(sam.locator("#log")).not_to_contain_text("Rudy succeeds")
    expect(entry(page, "is hidden from the players")).to_be_hidden()
    tap(page, "More for the story", "Show bookkeeping")
    expect(entry(page, "is hidden from the players")).to_be_visible()
    press(page, "Rudy succeeds", "Reveal")
    expect(sam.locator("#log")).to_contain_text("Rudy succeeds")

    press(page, "It rians.", "Correct")
    page.get_by_label("What was said").fill("It rains.")
    duel.run("hide Monster")  # the whole log is drawn again
    expect(entry(page, "Monster is hidden")).to_be_visible()
    tap(page, "Save")
    expect(sam.locator("#log")).to_contain_text("It rains.")
    expect(page.get_by_label("What was said")).to_have_count(0)

    page.mouse.move(0, 0)
    page.locator("#log").focus()
    for _ in range(4):
        page.keyboard.press("ArrowUp")
    expect(entry(page, "It rains.")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(sam.locator("#log")).not_to_contain_text("It rains.")


def test_the_log_comes_with_the_page_and_stays_at_its_foot_until_it_is_scrolled_up(duel, page):
    for number in range(70):
        duel.run(f'say "Line {number}."')
    asked = []
    caught_up(page, duel)
    expect(entry(page, "Line 69.")).to_be_in_viewport()
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")
    expect(entry(page, "Line 69.")).to_be_in_viewport()
    assert [url for url in asked if "ask/log" in url] == []
    player = duel.seat_session(duel.join("Sam").id)
    player.run("say One")
    expect(entry(page, "One")).to_be_in_viewport()

    tap(page, "Earlier")
    expect(entry(page, "Line 20.")).to_be_attached()
    expect(entry(page, "Line 42.")).to_be_in_viewport()
    player.run("say Two")
    duel.run("hide Monster")
    expect(page.locator("#log")).to_contain_text("Monster is hidden")
    expect(entry(page, "Line 20.")).to_be_attached()
    expect(entry(page, "Two")).not_to_be_in_viewport()

    page.keyboard.press("/")
    page.keyboard.type("line 5.")
    expect(page.locator("#log .entry")).to_have_count(7)
    page.keyboard.press("Escape")
    expect(entry(page, "Two")).to_be_in_viewport()


def test_a_handout_is_in_the_log_once_however_often_it_is_shown(duel, served, gm, client):
    duel.run('note "Forty pots of paint." --title Bill')
    duel.run("reveal --note 1")
    assert "The players have that already." in gm.post("do/command", data={"line": "reveal --note 1"}).text
    for line in ("hide --note 1", "reveal --note 1"):
        duel.run(line)
    log = client(served.watch).post("ask/log").text
    assert len(re.findall('class="said handout"', log)) == 1


def test_news_is_told_to_the_page(duel, sam):
    sam.evaluate("window.told = []; document.addEventListener('risus:told', ({detail}) => told.push(detail.kind))")
    for line in ("whisper Rudy Psst", "whisper Bo Hush", 'note "Paint." --title Bill --public', "roll 1d6"):
        duel.run(line)
    expect(sam.locator("#log .entry").last).to_contain_text("GM rolls")
    assert sam.evaluate("told") == ["whisper", "handout", "roll"]
    expect(sam.locator("#log .whisper").first).to_contain_text("GM, to you alone")


def test_results_and_the_log_are_whole_on_every_screen(duel, page, sam, watcher):
    duel.do("add", f"{LONG}: {LONG} (30)\n\nRat x17: Biter (2)", npc=True)
    for line in (f"scene {LONG}", f'whisper Rudy "{LONG} waits."', "roll 30d6"):
        duel.run(line)
    for line, title in ((f'attack "Rudy + Bo" {LONG}', "exchange"), ("attack Rat Monster --mob", "17 exchanges")):
        duel.run(line)
        expect(page.locator("#result h2")).to_contain_text(title)
        assert flaws(page) == []
    duel.run("roll Rudy --tn 5")
    expect(sam.locator("#result h2")).to_contain_text("You")
    assert flaws(sam) == flaws(watcher) == []
    tap(sam, "Dismiss the result")
    sam.locator("#tab-story").click()
    entry(sam, "against 5").tap()
    tap(entry(sam, "against 5"), "Why?")
    assert flaws(sam) == []


def test_a_secret_result_says_so_and_offers_to_reveal_it(duel, page, sam):
    run(page, "roll Rudy --secret")
    result = page.locator("#result")
    expect(result).to_contain_text("Secret: players do not see this.")
    assert flaws(page) == []
    expect(entry(sam, "Rudy rolls")).to_have_count(0)
    tap(result, "Reveal")
    expect(sam.locator("#log")).to_contain_text("Rudy rolls")

    run(page, "roll Bo --secret")
    expect(result).to_contain_text("Bo rolls")
    duel.run(f"reveal --entry {duel.log(last=1)[0].number}")
    expect(result).not_to_contain_text("Secret")
    expect(result).to_contain_text("Bo rolls")


def test_a_ticked_item_of_a_menu_keeps_its_name(duel, sam):
    tap(sam, "Menu", "I roll real dice", "Menu")
    expect(sam.get_by_role("button", name="I roll real dice", exact=True, pressed=True)).to_be_visible()
