"""Several seats at the play page at once, and what goes wrong between them."""

import json
import re

from playwright.sync_api import expect
from tapping import PHONE, card, caught_up, cut_off, dice, menu, more, pick, run, tap, type_dice


def seated(table, served, visit, name, character, **options):
    seat = table.join(name)
    table.do("seat", name, give=character)
    return visit(served, served.link_for(seat), **options)


def question(page):
    return page.locator(".prompt:visible")


def roll(player, cliche):
    player.locator("#cliches button", has_text=cliche).click()


def test_a_gm_and_two_players_fight_with_real_dice_and_a_volunteer(game, share, visit, join):
    game.do("add", "Ann: Knight (4)", offer=True)
    game.do("add", "Ogre (5)")
    served = share(game)
    gm, sam, kit = visit(served), join(served, "Sam", **PHONE), join(served, "Kit")
    tap(sam, "Play Ann", "Menu", "I roll real dice")
    tap(kit, "Build your own", "Paste a stat block")
    kit.locator("#text").fill("Bo: Thief (3), Poet (2)")
    expect(kit.locator("#preview")).to_contain_text("5 of 10")
    tap(kit, "Join the table")
    expect(card(gm, "Bo")).to_contain_text("Kit")
    expect(card(sam, "Ogre").locator(".pips")).to_have_count(0)
    tap(gm, "Menu", "I roll real dice")
    tap(pick(gm, "Ann", "Bo"), "Form the team")
    expect(sam.locator("#log")).to_contain_text("Ann leads")
    tap(gm, "Close the pad")

    pick(sam, "Ogre")
    roll(sam, "Knight")
    tap(question(sam), "1", "6")
    question(gm).get_by_label("Faces for Ogre").fill("=30")
    tap(question(gm), "Done")
    expect(question(gm)).to_have_count(0)
    caught_up(sam, game)
    tap(question(sam), "Take back a die", "1", "1", "2", "Done")
    expect(kit.get_by_role("button", name="Bo volunteers")).to_be_visible()
    expect(kit.get_by_role("button", name="Call it off")).to_have_count(0)
    tap(kit, "Bo volunteers")
    for page, title in ((gm, "Ogre wins the exchange"), (sam, "You lose the exchange"), (kit, "You lose the exchange")):
        expect(dice(page, "Thief")).to_have_count(1)
        expect(page.locator(".prompt")).to_have_count(0)
        expect(page.get_by_role("heading", name=title)).to_be_visible()
    assert sam.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_gm_answers_for_a_player_on_any_page(duel, served, page, visit):
    sam = seated(duel, served, visit, "Sam", "Rudy")
    tap(sam, "Menu", "I roll real dice")
    run(sam, "roll Rudy")
    page.goto(f"{served.root}seats")
    expect(page.get_by_role("heading", name="Waiting for Sam")).to_be_visible()
    tap(page, "Answer for them")
    page.get_by_label("Faces for Rudy").fill("6 4 1")
    tap(page, "Done")
    expect(sam.locator("#result")).to_contain_text("6 4 1 = 11")


def test_a_player_drops_is_refused_a_stale_action_and_catches_up(duel, served, page, visit):
    sam = seated(duel, served, visit, "Sam", "Rudy")
    line = cut_off(sam)
    pick(sam, "Monster")
    line(up=False)
    run(page, "set Rudy ninja 1")
    expect(dice(page, "Ninja")).to_have_count(1)
    duel.do("add", "Goose (2)")
    roll(sam, "Ninja")
    expect(sam.locator("#pad .refusal")).to_contain_text("Rudy has changed since you chose that")
    line(up=True)
    expect(dice(sam, "Ninja")).to_have_count(1)
    expect(card(sam, "Goose")).to_be_visible()
    roll(sam, "Ninja")
    expect(sam.locator("#result h2")).to_contain_text(re.compile("exchange|tie"))


def test_a_double_tap_and_a_retry_act_once(duel, page):
    pick(page, "Rudy")
    expect(page.locator("#odds")).to_contain_text("62.5%")
    ids = []
    page.on("request", lambda request: "/do/" in request.url and ids.append(request.headers["risus-request"]))
    page.get_by_role("button", name="Roll", exact=True).dblclick(delay=40)
    expect(page.locator("#log .entry")).to_have_count(3)
    assert len(set(ids)) == 1

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/do/roll-again", lose_the_answer, times=1)
    tap(page, "Again")
    expect(page.locator("#log .entry")).to_have_count(4)
    with page.expect_response("**/do/roll-again"):
        tap(page, "Again")
    assert len(duel.log()) == 4


def test_a_round_by_keyboard_alone(duel, page):
    press = page.keyboard.press
    press("?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()
    press("Escape")
    press("d")
    expect(page.locator("#real-dice")).to_have_attribute("aria-pressed", "true")
    for key in ("1", "ArrowRight", "ArrowRight", "Enter"):
        press(key)
    expect(page.locator("#odds")).to_contain_text("Monster rolls 6d6")
    page.keyboard.type("cp")
    expect(page.locator("#odds")).to_contain_text("Rudy rolls 4d6")
    for keys, totals in (("r", ("=24", "=6")), ("sr", ("=30", "=3"))):
        page.keyboard.type(keys)
        for at, total in enumerate(totals):
            expect(question(page).get_by_label("Faces for").nth(at)).to_be_focused()
            page.keyboard.type(f"{total}\n")
        expect(page.locator(".prompt")).to_have_count(0)
    expect(page.get_by_role("status", name="Result")).to_contain_text("Monster hits Rudy")
    expect(dice(page, "Cajun Chef")).to_have_count(1)
    press("n")
    expect(page.locator("#turn")).to_contain_text("Round 2")


def test_no_byte_that_a_player_receives_holds_a_secret(duel, served, page, browse):
    duel.do("add", "Zorblax: Assassin (4)", secret=True)
    duel.do("add", "Troll: Quibbler (17d12), Lucky Shots: 23")
    seat = duel.join("Sam")
    duel.do("seat", "Sam", give="Rudy")
    sam, received = browse("about:blank"), []
    finished = []
    sam.on("requestfinished", lambda request: "/static/" in request.url or finished.append(request))
    sam.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    sam.goto(served.link_for(seat))
    expect(sam.locator("#connection")).to_have_text("Live")
    expect(sam.locator("#log")).to_contain_text("Troll joins")
    caught_up(page, duel)
    pick(page, "Troll", "Rudy")
    type_dice(page, "=197 / =3")
    tap(page, "Roll")
    expect(sam.locator("#result")).to_contain_text("Troll hits Rudy")
    for line in ("attack Zorblax Rudy", "roll Troll --secret", "heal --all", "note Zorblax lurks"):
        duel.run(line)
    caught_up(sam, duel)
    pick(sam, "Troll")
    more(sam)
    expect(sam.locator("#odds")).to_contain_text("No odds")
    roll(sam, "Ninja")
    expect(sam.locator("#log .entry").last).to_contain_text("Troll")
    for line in ("show ", "show Troll", "odds attack Rudy Troll", "show Z", "log"):
        with sam.expect_response("**/do/command"):
            run(sam, line)
    tap(sam, "More for the story", "Search")
    with sam.expect_response("**/ask/log"):
        sam.get_by_label("Search the story").fill("quib")
    expect(sam.locator("#log")).to_contain_text("Nothing in the story matches")
    answers = [request.response() for request in list(finished)]
    everything = "".join(received + [answer.text() for answer in answers if answer.status // 100 != 3])
    assert "<!doctype html>" in everything
    assert "Troll hits Rudy" in everything
    assert [
        one for one in ("Zorblax", "Assassin", "Quibbler", r"\b17d12", r"\b197\b", ">23<") if re.search(one, everything)
    ] == []

    menu(page, "Troll", "Show numbers")
    expect(card(sam, "Troll")).to_contain_text("Quibbler")


def test_only_changed_cards_are_sent_and_a_renewed_link_is_cut_off(duel, served, visit):
    sam, frames = seated(duel, served, visit, "Sam", "Rudy"), []
    sam.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(json.loads(frame))))
    sam.reload()
    expect(sam.locator("#connection")).to_have_text("Live")
    duel.run("set Rudy ninja 2")
    caught_up(sam, duel)
    duel.run("seat Sam --renew")
    expect(sam.locator("#connection")).to_contain_text("no longer works")
    assert [len(frame["cards"]) for frame in frames if frame.get("cards")] == [1]
