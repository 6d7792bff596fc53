"""The question in the panel, what is only waited for, and the GM's call for a roll."""

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, caught_up, pick, run, tap


@pytest.fixture
def sam(duel, served, visit):
    """The phone of Rudy's player."""
    seat = duel.join("Sam")
    duel.do("seat", "Sam", give="Rudy")
    return visit(served, served.link_for(seat), **PHONE)


def question(page):
    return page.locator("#prompts .prompt:visible")


def cliche(page, name):
    return question(page).locator(".choice", has_text=name)


def last_told(table):
    return "\n".join(line.text for line in table.log(last=1)[0].lines)


def test_a_defence_is_one_tap_with_the_odds_and_advice_on_request(duel, page, sam):
    duel.run("reveal Monster --numbers")
    run(page, 'attack Monster Rudy --for "Behold my <b>shears</b>!"')
    expect(question(sam).get_by_role("heading")).to_have_text("Monster attacks you")
    expect(question(sam)).to_contain_text("“Behold my <b>shears</b>!”")
    expect(sam.locator("#panel .go:visible")).to_have_attribute("value", "Ninja")
    tap(question(sam), "Pump", "Lucky Shot (3)", "Lucky Shot +1")
    odds = duel.run("odds attack Monster Rudy --foe-using cajun --foe-pump 1 --foe-lucky 2").data["exchange"]["lose"]
    expect(cliche(sam, "Cajun Chef")).to_contain_text(f"{odds:.1%} to win")
    cliche(sam, "Cajun Chef").click()
    expect(question(sam)).to_have_count(0)
    assert "Cajun Chef 3, pump +1, Lucky Shots +2" in last_told(duel)

    duel.run("undo")
    caught_up(page, duel)
    run(page, "attack Monster Rudy")
    best = duel.run("odds advise Rudy Monster").data["advised"]
    tap(question(sam), "Advice")
    expect(question(sam)).to_contain_text(f"{best['move']}.")
    tap(question(sam), "Roll it")
    expect(question(sam)).to_have_count(0)
    assert duel.character("Rudy").lucky_shots == 3 - best["lucky"] < 3

    duel.run("undo")
    caught_up(page, duel)
    run(page, "attack Monster Rudy")
    tap(question(sam), "Stop asking me")
    expect(sam.locator("#ask-me")).to_have_attribute("aria-pressed", "false")


def test_nothing_is_offered_that_the_rules_do_not_allow(duel, page, sam):
    for line in ("rule pumps off", "rule lucky-shots off", "set Rudy cajun 0", "reveal Monster --numbers"):
        duel.run(line)
    caught_up(page, duel)
    run(page, "attack Monster Rudy")
    expect(cliche(sam, "Ninja")).to_contain_text("to win")
    expect(question(sam).get_by_role("button")).to_contain_text(["Ninja", "Stop asking me"])
    assert question(sam).get_by_role("button").count() == 2


def test_a_question_takes_the_pads_place_but_no_tap_that_was_meant_for_it(duel, page, sam):
    pad = pick(sam, "Monster")
    sam.clock.install()
    sam.clock.pause_at(sam.evaluate("Date.now() / 1000 + 1"))
    run(page, "attack Monster Rudy")
    box = cliche(sam, "Ninja").bounding_box()
    sam.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(pad).to_be_hidden()
    sam.clock.resume()
    tap(question(sam), "Pump")
    assert duel.seat_session().prompts()
    tap(page, "Call it off")
    expect(pad).to_be_visible()


def test_what_is_waited_for_can_be_put_aside_and_answered_on_any_page(duel, served, page, sam):
    run(page, "attack Monster Rudy")
    expect(page.get_by_role("heading", name="Waiting for Sam")).to_be_visible()
    expect(pick(page, "Monster")).to_be_visible()
    expect(page.locator("#reminder")).to_have_text("Waiting for Sam")
    expect(page.locator("#turn")).not_to_contain_text("Waiting")
    page.keyboard.press("q")
    tap(page, "Answer for them", "Back", "Put this aside")
    expect(page.locator("#pad")).to_be_visible()
    page.goto(f"{served.root}rules")
    tap(page, "Answer for them")
    cliche(page, "Cajun Chef").click()
    expect(question(sam)).to_have_count(0)
    assert "Rudy, Cajun Chef 3" in last_told(duel)
    expect(page.locator("#reminder")).to_be_hidden()


def test_notices_share_one_slip(duel, sam):
    seat_session = duel.seat_session(next(one.id for one in duel.seats() if one.name == "Sam"))
    for line in ("dice real", "roll Rudy --tn 5", "roll Rudy --tn 6"):
        seat_session.run(line)
    expect(question(sam)).to_be_visible()
    duel.run("cancel")
    expect(sam.locator(".notice")).to_be_visible()
    expect(sam.locator(".notice")).to_contain_text("2 waiting rolls are cancelled")
    tap(sam, "Dismiss")
    expect(sam.locator("#panel")).to_be_hidden()


def test_whether_a_wound_bleeds_waits_above_the_result(war, share, visit):
    war.do("add", "Thatcher: Soldier (4), LP 17\n\nWerner: Robber (3), LP 12")
    war.run("give Thatcher claymore")
    page = visit(share(war))
    run(page, 'attack Thatcher Werner --dice "=17 / =11 / 55"')
    expect(page.locator("#result .follow-up")).to_contain_text("Does Werner's wound bleed?")
    page.locator("#dismiss").click()
    expect(page.locator("#reminder")).to_have_text("Does Werner's wound bleed?")
    page.locator("#reminder").click()
    tap(page.locator("#prompts"), "Yes")
    expect(page.locator("#waits")).to_have_count(0)
    assert "bleeding" in war.character("Werner").conditions


def test_the_gm_taps_or_types_both_sides_dice_in_one_go(duel, page):
    duel.run("dice real")
    run(page, "attack Rudy Monster")
    tap(question(page), "6", "6")
    expect(question(page)).to_contain_text("3d6 · 1 to go")
    tap(question(page), "1", "Take back a die", "5", *"111112")
    expect(question(page).locator(".die[data-face]").and_(page.locator(".throw .die"))).to_have_count(9)
    tap(question(page), "Done")
    expect(question(page)).to_have_count(0)
    assert "17 to 7" in last_told(duel)

    page.locator("#said").blur()
    duel.seat_session().run("attack Monster Rudy")
    expect(page.get_by_label("Faces for Monster")).to_be_focused()
    page.keyboard.type("33333\n12\n")
    expect(question(page).locator(".verdict")).to_contain_text("For a total, write =12.")
    caught_up(page, duel)
    expect(question(page).locator(".verdict")).to_be_visible()
    page.get_by_label("Faces for Monster").fill("44444")
    page.get_by_label("Faces for Rudy").fill("=12")
    page.keyboard.press("Enter")
    expect(question(page)).to_have_count(0)
    assert "20 to 12" in last_told(duel)


def test_a_player_changes_their_dice_while_the_gms_are_half_entered(duel, page, sam):
    duel.run("dice real")
    run(sam, "dice real")
    expect(sam.locator("#real-dice")).to_have_attribute("aria-pressed", "true")
    run(sam, "attack Rudy Monster")
    tap(question(page), "2", "2")
    tap(question(sam), "1", "1", "1", "Done")
    expect(sam.locator("#waits").get_by_role("img", name="1 1 1")).to_be_visible()
    tap(sam, "Change the dice of Rudy", "6", "6", "6", "Done")
    expect(sam.locator("#waits").get_by_role("img", name="6 6 6")).to_be_visible()
    expect(page.get_by_label("Faces for Rudy")).to_have_value("6 6 6")
    tap(question(page), *"2222", "Done")
    expect(sam.locator("#waits")).to_have_count(0)
    assert "18 to 12" in last_told(duel)


def test_the_gm_changes_the_dice_while_a_team_has_yet_to_say_who_is_hit(duel, page):
    duel.do("add", "Bo: Nun (2)", hero=True)
    caught_up(page, duel)
    run(page, 'attack Monster "Rudy + Bo" --dice "=30 / 111 / 34"')
    tap(question(page), "Change the dice", "Back", "Change the dice")
    page.get_by_label("Faces for Monster").fill("=20")
    tap(question(page), "Done")
    expect(question(page)).to_contain_text("20 to 3")
    tap(question(page), "Bo volunteers")
    expect(question(page)).to_have_count(0)
    assert "20 to 3" in last_told(duel)


def test_a_call_has_a_number_for_each_cliche_and_pushes_none(duel, page, sam):
    duel.do("add", "Dr. Bo=Peep: Nun (3), Poet (1)\n\nCy: Clerk (2)", hero=True)
    caught_up(page, duel)
    page.get_by_role("button", name="Call for a roll").first.click()
    call = page.locator("#call")
    tap(call, "15", "Cy", "A number for each cliché")
    expect(call).to_contain_text("Anyone absent rolls at once, with the cliché in use.", use_inner_text=True)
    call.get_by_label("What it is for").fill("the jetty gives way")
    call.get_by_label("What Rudy needs with Cajun Chef").fill("10")
    call.get_by_label("Rudy cannot try with Ninja").check()
    call.get_by_label("needs with Poet").fill("1")
    expect(call).to_contain_text("with their best chance", use_inner_text=True)
    tap(call, "Call")
    expect(question(sam)).to_contain_text("You need 10.")
    expect(cliche(sam, "Cajun Chef")).to_contain_text("62.5%")
    expect(cliche(sam, "Ninja")).to_be_disabled()
    expect(question(sam)).to_contain_text("the jetty gives way")
    expect(sam.locator("#panel .go:visible")).to_have_count(0)
    expect(page.locator("#waits")).to_contain_text("Dr. Bo=Peep succeeds.")
    cliche(sam, "Cajun Chef").click()
    expect(page.locator("#waits")).to_have_count(0)
    assert "against target number 10" in last_told(duel)
    assert "Cy" not in last_told(duel)


def test_every_state_is_whole_on_every_screen(game, share, visit):
    hero, foe, long = (
        "Wolfeschlegel Steinhausenberge",
        "Baron Maximilian von Kompostus",
        "Correspondence-Course Witchery",
    )
    game.do("add", f"{hero}: {long} (4), Competitive Jam Maker [3], Glare (2d8), Lucky Shots 3", hero=True)
    game.do("add", "\n\n".join(f"Hero {letter}: Cook (2), Spy (1)" for letter in "ABCDEFGHIJKLMNOPQR"), hero=True)
    game.do("add", f"{foe}: Supremacist (9)")
    seat, served = game.join("Sam"), share(game)
    for line in ("seat Sam --give Wolfe", "reveal Baron --numbers", "dice real"):
        game.run(line)
    game.seat_session(seat.id).run("dice real")
    gm, phone = visit(served), visit(served, served.link_for(seat), **PHONE)

    def look(page):
        expect(page.locator("#prompts.arriving")).to_have_count(0)
        return flaws(page)

    gm.get_by_role("button", name="Call for a roll").first.click()
    tap(gm, "+ Others", "A number for each cliché")
    found = look(gm)
    run(gm, 'attack Baron Wolfe --for "Behold my pruning shears!"')
    tap(question(phone), "Advice")
    expect(question(phone).locator(".advice")).to_be_visible()
    found += look(phone)
    cliche(phone, long).click()
    tap(question(phone), *"1234", "Done")
    expect(gm.locator(".throw:visible")).to_have_count(2)
    assert found + look(gm) + look(phone) == []
