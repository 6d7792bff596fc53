"""Undo and Amend act on what the GM was looking at, and nothing that a reply says is lost."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from tapping import PHONE, card, caught_up, pick, run, tap

START = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def sam(duel):
    seat = duel.join("Sam")
    duel.run("seat Sam --give Rudy")
    return duel.seat_session(seat.id)


@pytest.fixture
def still(sam, page):
    """The GM's page, where time passes only when the test says."""
    page.clock.install(time=START)
    page.reload()
    expect(page.locator("#connection")).to_have_text("Live")
    page.clock.pause_at(START + timedelta(seconds=5))
    return page


def sam_rolls(sam, page):
    sam.run('roll Rudy --dice "6 5 4"')
    expect(page.locator("#log .entry").last.get_by_role("img", name="6 5 4").first).to_be_attached()


def to_waits(page):
    if not page.locator("#waits").is_visible():
        page.locator("#reminder").click()


def correct(page):
    entry = page.locator("#log .entry:has(.dice)").last
    entry.click()
    tap(entry, "Correct")


@pytest.mark.parametrize("how", ["toolbar", "key"])
def test_undo_is_refused_until_a_players_roll_has_been_on_the_screen(duel, sam, still, how):
    undo = {
        "toolbar": lambda: still.locator("#masthead").get_by_role("button", name="Undo").click(),
        "key": lambda: still.keyboard.press("u"),
    }[how]
    sam_rolls(sam, still)
    undo()
    expect(still.locator("#result .refusal")).to_contain_text("The last entry is now Sam’s: Rudy")
    assert duel.log(last=1)[0].by == "Sam"
    still.clock.run_for(1100)
    undo()
    expect(still.locator("#result")).to_contain_text(re.compile("Undone: .*Rudy"))


def test_a_players_roll_is_corrected_after_a_reload_faces_and_all(duel, sam, page):
    sam.run('attack Rudy Monster --pump 1 --dice "6 5 4 3"')
    page.reload()
    correct(page)
    expect(page.get_by_role("button", name="Pump 1")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#side-second")).to_contain_text("Monster 6")
    expect(page.locator("#faces-0")).to_have_value("6 5 4 3")
    page.locator("#faces-1").fill("6 6 6 6 6 6")
    tap(page, "One less: Pump", "Correct it")
    expect(page.locator("#result .total")).to_have_text(["15", "36"])
    assert (duel.log(last=1)[0].by, duel.character("Monster").cliches[0].current) == ("Sam", 6)


def test_a_correction_gives_way_to_a_roll_that_comes_meanwhile(duel, sam, page):
    duel.run("roll Monster --tn 10")
    correct(page)
    tap(page.locator("#pad"), "20")
    sam_rolls(sam, page)
    expect(page.locator("#pad .verdict")).to_contain_text("Undo each entry after it")
    with page.expect_response("**/do/roll"):
        tap(page, "Correct it")
    assert [entry.command for entry in duel.log(last=2)] == ["roll Monster --tn 10", 'roll Rudy --dice "6 5 4"']


def test_what_is_no_roll_is_corrected_in_its_form(duel, page):
    duel.run('roll 2d6 --dice "3 4"')
    correct(page)
    form = page.locator("#in-place")
    expect(form.get_by_label("Real dice", exact=True)).to_have_value("3 4")
    form.get_by_label("Real dice", exact=True).fill("6 4")
    tap(form, "Correct it")
    expect(page.locator("#result .total")).to_have_text("10")
    assert len(duel.log()) == 3


def test_undo_puts_the_pad_back_with_real_dice_too(duel, page):
    duel.run("dice real")
    tap(pick(page, "Rudy"), "Cajun Chef 3", "Pump", "15", "Roll")
    answer = page.locator("#prompts input[name=faces]")
    answer.fill("6 5 4 3")
    answer.press("Enter")
    expect(page.locator("#result .total")).to_have_text("18")
    page.locator("#masthead").get_by_role("button", name="Undo").click()
    expect(page.locator("#pad [aria-pressed=true]:not(.kind)")).to_have_text(["Cajun Chef 3", "Pump 1", "15"])
    expect(page.locator("#dice")).to_be_visible()
    expect(page.locator("#dice")).to_have_value("6 5 4 3")


def test_each_of_three_quick_clicks_on_undo_is_a_step(duel, page):
    for number in range(4):
        duel.run(f"note {number}")
    caught_up(page, duel)
    page.wait_for_timeout(1100)  # an undo waits until its entry has had time to be read
    box = page.locator("#masthead").get_by_role("button", name="Undo").bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    for count in (1, 2, 3):
        with page.expect_response("**/do/undo"):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        page.wait_for_timeout(200)
    assert str(duel.run("notes")) == "1. 0"


@pytest.mark.parametrize("line", ["undo", "amend --tn 20", "redo"])
def test_what_comes_during_typing_has_not_been_read(duel, sam, still, line):
    for earlier in ("note Geese", "undo"):
        duel.run(earlier)
    caught_up(still, duel)
    still.clock.run_for(1100)
    still.locator("#said").press_sequentially(f"/{line[:2]}")
    sam_rolls(sam, still)
    still.clock.run_for(2000)
    revision = duel.revision
    still.keyboard.type(f"{line[2:]}\n")
    expect(still.locator("#result .refusal")).to_contain_text("is now Sam’s")
    assert duel.revision == revision


def test_the_gms_own_actions_count_at_once_but_a_question_does_not(duel, sam, still):
    result = still.locator("#result")
    for line, said in (("roll 2d6", "2d6"), ("undo", "Undone"), ("redo", "Redone"), ("amend --tn 30", "30")):
        run(still, line)
        expect(result).to_contain_text(said)
        still.clock.run_for(100)  # the news is drawn a frame after the reply
        caught_up(still, duel)
    sam_rolls(sam, still)
    run(still, "show Monster")
    expect(result).to_contain_text("Monster")
    still.locator("#masthead").get_by_role("button", name="Undo").click()
    expect(result).to_contain_text("is now Sam’s")


def test_a_reply_that_waits_keeps_the_blow_that_landed_first(game, share, visit):
    game.do("add", "Ann: Knight (4)\n\nBo: Thief (3)\n\nOgre (5)", hero=True)
    seat = game.join("Sam")
    for line in ("seat Sam --give Ann --give Bo", "team Ann Bo"):
        game.run(line)
    game.seat_session().run('attack Ogre Ann --dice "=30 / =4 / ?"')
    game.seat_session().run("dice real")
    assert game.seat_session(seat.id).prompts()
    page = visit(share(game))
    run(page, "attack Ogre Ann")
    expect(page.locator(".prompt.mine")).to_contain_text("5d6")
    caught_up(page, game)
    expect(page.locator("#result")).to_contain_text("Ogre hits")
    expect(page.locator("#result")).not_to_contain_text("Roll 5d6")


def test_the_gm_is_told_whose_command_is_cancelled(duel, served, sam, page, visit):
    for line in ("dice real", "roll Rudy"):
        sam.run(line)
    player = visit(served, served.link_for(sam.seat))
    caught_up(page, duel)
    run(page, "set Rudy ninja 1")
    expect(page.locator("#log .entry").last).to_contain_text("Ninja")
    expect(page.locator("#result")).to_contain_text("Sam's roll for Rudy is cancelled: Rudy has changed")
    expect(player.locator(".notice")).to_contain_text("Your roll for Rudy is cancelled: Rudy has changed")


def test_notices_share_one_slip(duel, served, sam, visit):
    def cancel_rolls():
        for tn in range(5, 10):
            sam.run(f"roll Rudy --tn {tn}")
        duel.run("cancel")
        expect(phone.locator(".notice")).to_contain_text(["5 waiting rolls are cancelled"])
        caught_up(phone, duel)

    sam.run("dice real")
    phone = visit(served, served.link_for(sam.seat), **PHONE)
    cancel_rolls()
    to_waits(phone)
    tap(phone, "Dismiss")
    expect(phone.locator(".notice")).to_have_count(0)
    expect(phone.locator("#result")).to_be_empty()
    cancel_rolls()
    run(phone, "roll Rudy")
    expect(phone.locator(".keypad")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#panel")).not_to_contain_text("cancelled")


def test_a_blow_lands_before_the_gm_is_asked_whether_it_bleeds(war, share, visit):
    war.do("add", "Thatcher: Soldier (4), LP 17\n\nWerner: Robber (3), LP 12")
    war.run("give Thatcher claymore")
    page = visit(share(war))
    run(page, 'attack Thatcher Werner --dice "=17 / =11 / 5 5"')
    expect(page.locator(".wait.mine")).to_contain_text("Does Werner's wound bleed?")
    expect(page.locator("#result")).to_contain_text("Thatcher hits Werner")
    assert war.character("Werner").life == 2
    tap(page.locator("#result"), "Yes")
    expect(card(page, "Werner")).to_contain_text("bleeding")


def test_a_retry_long_after_a_restart_counts_once(duel, serve, browse):
    served = serve()
    page = browse("about:blank")
    page.clock.install()
    page.goto(served.link)
    expect(page.locator("#connection")).to_have_text("Live")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/do/command", lose_the_answer, times=1)
    with page.expect_event("requestfailed", lambda request: "/do/" in request.url):
        run(page, "roll 2d6")
    served.stop()
    expect(page.locator("#connection")).to_contain_text("dropped")
    page.clock.fast_forward("05:00")
    serve("--port", str(served.said["port"]))
    expect(page.locator("#connection")).to_have_text("Live")
    with page.expect_response("**/do/command") as answer:
        run(page, "roll 2d6")
    assert f'data-entry="{duel.log(last=1)[0].stamp}"' in answer.value.text()
    assert len(duel.log()) == 3


def test_undo_calls_off_a_roll_that_still_wants_its_dice_and_spares_the_entry_before(duel, page):
    tap(page, "Menu", "I roll real dice")
    tap(pick(page, "Rudy", "Monster"), "Roll")
    expect(page.locator("#prompts")).to_contain_text("What do the dice show?")
    tap(page, "Menu", "Redo")
    expect(page.locator("#prompts .verdict")).to_contain_text("nothing to redo")
    page.locator("#do-undo").click()
    expect(page.locator("#prompts")).to_be_hidden()
    assert [one.name for one in duel.view().characters] == ["Rudy", "Monster"]


def test_what_undo_took_back_is_said_above_a_question_about_a_players_roll(duel, sam, page):
    tap(page, "Menu", "I roll real dice")
    run(page, 'add "Goose (2)"')
    expect(card(page, "Goose")).to_be_visible()
    sam.run("attack Rudy Monster")
    expect(page.locator("#prompts [data-insists]")).to_be_visible()
    page.locator("#do-undo").click()
    expect(page.locator("#undone")).to_contain_text(re.compile("Undone: .*Goose"))


def test_redo_puts_away_the_pad_that_undo_put_back(duel, page):
    tap(pick(page, "Rudy", "Monster"), "Roll")
    expect(page.locator("#result .landed")).to_be_visible()
    page.locator("#do-undo").click()
    expect(page.locator("#pad")).to_be_visible()
    tap(page, "Menu", "Redo")
    expect(page.locator("#result")).to_contain_text("Redone")
    page.locator("#dismiss").click()
    expect(page.locator("#panel")).to_be_hidden()


def test_undo_calls_off_a_call_that_waits_unless_something_has_been_played_since(duel, page, player):
    duel.run("seat Sam --give Rudy")
    caught_up(player, duel)
    for later in ("", "counter Doom 1"):
        run(page, "call Rudy --tn 10")
        expect(page.locator("#waits")).to_contain_text("Waiting for Sam")
        if later:
            run(page, later)
            expect(page.locator("#scene")).to_contain_text("Doom")
        page.locator("#do-undo").click()
        expect(page.locator("#scene")).not_to_contain_text("Doom")
        expect(page.locator("#waits")).to_have_count(1 if later else 0)
    assert [one.name for one in duel.view().characters] == ["Rudy", "Monster"]
