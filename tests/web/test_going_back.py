"""Undo and Amend act on what the GM was looking at, and nothing that a reply says is lost."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from tapping import PHONE, caught_up, run, tap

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
    expect(page.locator("#undo-last")).to_be_visible()
    page.clock.pause_at(START + timedelta(seconds=5))
    return page


def sam_rolls(sam, page):
    sam.run('roll Rudy --dice "6 5 4"')
    expect(page.locator("#log .entry").first).to_contain_text("6 5 4")


@pytest.mark.parametrize("how", ["toolbar", "key", "log"])
def test_undo_is_refused_until_a_players_roll_has_been_on_the_screen(duel, sam, still, how):
    undo = {
        "toolbar": lambda: tap(still, "Undo"),
        "key": lambda: still.keyboard.press("u"),
        "log": lambda: still.locator("#undo-last").click(),
    }[how]
    sam_rolls(sam, still)
    undo()
    expect(still.locator("#result .refusal")).to_contain_text("where Sam played “roll Rudy")
    assert duel.log(last=1)[0].by == "Sam"
    still.clock.run_for(1100)
    undo()
    expect(still.locator("#result")).to_contain_text("Undone: roll Rudy")


def test_amend_is_refused_however_long_its_dialog_is_open(duel, sam, still):
    sam_rolls(sam, still)
    still.locator("#amend-last").click()
    still.clock.run_for(2000)
    still.get_by_label("What it should have been").fill("--tn 20")
    tap(still, "Play it again")
    expect(still.locator("#amend .refusal")).to_contain_text("where Sam played")
    expect(still.locator("#amend .refusal")).to_contain_text("only the last entry can be amended")
    expect(still.locator("#amend .refusal")).to_contain_text("Undo each entry after it")
    assert "--tn" not in duel.log(last=1)[0].command
    tap(still, "Cancel")
    still.locator("#amend-last").click()
    still.get_by_label("What it should have been").fill("--tn 20")
    tap(still, "Play it again")
    expect(still.locator("#result")).to_contain_text("20")
    assert "--tn 20" in duel.log(last=1)[0].command


def test_the_way_round_a_refused_amendment_works(duel, sam, page):
    run(page, "roll Monster --tn 10")
    expect(page.locator("#log .entry").first).to_contain_text("10")
    page.locator("#amend-last").click()
    sam_rolls(sam, page)
    page.get_by_label("What it should have been").fill("--tn 20")
    tap(page, "Play it again")
    expect(page.locator("#amend .refusal")).to_contain_text("Nothing was amended")
    for line in ("undo", "amend --tn 20", "redo"):
        duel.run(line)
    assert {entry.by for entry in duel.log(last=2)} == {"GM", "Sam"}


@pytest.mark.parametrize("line", ["undo", "amend --tn 20", "redo"])
def test_what_comes_during_typing_has_not_been_read(duel, sam, still, line):
    for earlier in ("note Geese", "undo"):
        duel.run(earlier)
    caught_up(still, duel)
    still.clock.run_for(1100)
    still.locator("#line").press_sequentially(line[:2])
    sam_rolls(sam, still)
    still.clock.run_for(2000)
    revision = duel.revision
    still.keyboard.type(f"{line[2:]}\n")
    expect(still.locator("#result .refusal")).to_contain_text("where Sam played")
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
    tap(still, "Undo")
    expect(result).to_contain_text("where Sam played")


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
    expect(page.locator(".prompt.mine")).to_contain_text("Roll 5d6 for Ogre")
    caught_up(page, game)
    expect(page.locator("#result")).to_contain_text("Ogre hits")
    expect(page.locator("#result")).not_to_contain_text("Roll 5d6")


def test_the_gm_is_told_whose_command_is_cancelled(duel, served, sam, page, visit):
    for line in ("dice real", "roll Rudy"):
        sam.run(line)
    player = visit(served, served.link_for(sam.seat))
    caught_up(page, duel)
    run(page, "set Rudy ninja 1")
    expect(page.locator("#log .entry").first).to_contain_text("Ninja")
    expect(page.locator("#result")).to_contain_text("Sam's “roll Rudy” is cancelled")
    expect(player.locator(".prompt")).to_contain_text("“roll Rudy” is cancelled")


def test_notices_share_one_slip_that_leaves_a_phones_pad_clear(duel, served, sam, visit):
    def cancel_rolls():
        for tn in range(5, 10):
            sam.run(f"roll Rudy --tn {tn}")
        duel.run("cancel")
        expect(phone.locator(".prompt")).to_contain_text(["5 waiting commands are cancelled"])
        caught_up(phone, duel)

    sam.run("dice real")
    phone = visit(served, served.link_for(sam.seat), **PHONE)
    cancel_rolls()
    slip = phone.locator(".prompt").bounding_box()
    assert slip["y"] + slip["height"] < 70
    tap(phone, "Dismiss")
    expect(phone.locator(".prompt")).to_have_count(0)
    expect(phone.locator("#result")).to_be_empty()
    cancel_rolls()
    run(phone, "roll Rudy")
    expect(phone.locator(".keypad")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#dock")).not_to_contain_text("cancelled")


def test_a_blow_lands_before_the_gm_is_asked_whether_it_bleeds(war, share, visit):
    war.do("add", "Thatcher: Soldier (4), LP 17\n\nWerner: Robber (3), LP 12")
    war.run("give Thatcher claymore")
    page = visit(share(war))
    run(page, 'attack Thatcher Werner --dice "=17 / =11 / 5 5"')
    expect(page.locator(".prompt.mine")).to_contain_text("Does Werner's wound bleed?")
    expect(page.locator("#result")).to_contain_text("Thatcher hits Werner")
    assert war.character("Werner").life == 2
    page.locator(".prompt.mine button[name=answer]").last.click()
    expect(page.locator("#cards .stamp", has_text="bleeding")).to_be_visible()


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
