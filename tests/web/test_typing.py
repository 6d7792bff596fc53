"""What is typed goes into its box, stays there until it is sent, and counts once."""

import pytest
from playwright.sync_api import expect
from tapping import PHONE, caught_up, go_to, menu, open_in_prep, run, tap


def field(page, label):
    return page.get_by_label(label, exact=True)


def actions_of(page):
    sent = []
    page.on("request", lambda request: "/do/" in request.url and sent.append(request))
    return sent


def lose_the_answer(route):
    route.fetch()
    route.abort()


def lose(page, act):
    page.route("**/do/*", lose_the_answer, times=1)
    with page.expect_event("requestfailed", lambda request: "/do/" in request.url):
        act()


@pytest.mark.parametrize("button", ["#tray-dice .go", "#do-undo"])
def test_a_retry_that_is_tapped_twice_counts_once(duel, served, browse, button):
    duel.run("roll Rudy")
    page = browse("about:blank", **PHONE)
    page.clock.install()
    page.goto(served.link)
    expect(page.locator("#connection")).to_have_text("Live")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    tap(page, "Story", "Dice tray", "d6")

    def press():
        if not page.locator(button).is_visible():
            page.locator("#open-tray").dispatch_event("click")
        page.locator(button).tap()

    sent = actions_of(page)
    lose(page, press)
    played = len(duel.log())
    for pause in (2000, 250):
        page.clock.run_for(pause)
        with page.expect_request_finished(lambda request: "/do/" in request.url):
            press()
    assert (len(duel.log()), len({one.headers["risus-request"] for one in sent})) == (played, 1)
    page.clock.run_for(2000)
    with page.expect_response("**/do/*"):
        press()
    assert len(duel.log()) != played


def test_a_retry_counts_once_though_something_else_was_tried_between(duel, page):
    duel.run("roll Rudy")
    caught_up(page, duel)
    lose(page, lambda: page.keyboard.press("a"))
    run(page, "roll 2d6")
    expect(page.locator("#log .entry")).to_have_count(5)
    page.keyboard.press("Escape")
    with page.expect_response("**/do/roll-again"):
        page.keyboard.press("a")
    assert len(duel.log()) == 5


def there_and_back(page):
    here = page.url
    go_to(page, "Rules")
    page.wait_for_url("**/rules")
    page.goto(here)
    expect(page.locator("#connection")).to_have_text("Live")


def test_pasted_stat_blocks_are_kept_with_who_they_are(page):
    tap(page, "+ Add someone", "Paste stat blocks")
    page.get_by_label("Stat blocks").fill("Vicar: Killer (4)")
    page.get_by_role("radio", name="Hidden foes").check()
    page.reload()
    tap(page, "+ Add someone")
    expect(page.get_by_label("Stat blocks")).to_have_value("Vicar: Killer (4)")
    expect(page.get_by_role("radio", name="Hidden foes")).to_be_checked()


@pytest.fixture
def prep(duel, served, page):
    for line in ("prep Inn", "note Paint. --title Bill", "table Sky --row Sun --row Fog"):
        duel.run(line)
    page.on("dialog", lambda question: question.accept())
    page.goto(served.root + "prep")
    return page


def test_choices_and_ticks_on_the_prep_page_outlast_an_update_and_a_visit_elsewhere(duel, prep):
    scene, tick = prep.locator("#note-1-scene"), prep.locator("#prep-thing [name=public]")
    open_in_prep(prep, "Tables", "Sky")
    tick.check()
    open_in_prep(prep, "Handouts")
    prep.get_by_text("+ Add a note").click()
    field(prep, "A new note").fill("Half a thou")
    open_in_prep(prep, "Bill", editing=True)
    scene.select_option(label="Inn")
    duel.run("prep Sea")
    expect(prep.locator("#scene-list")).to_contain_text("Sea")
    expect(scene.locator(":checked")).to_have_text("Inn")
    there_and_back(prep)
    open_in_prep(prep, "Tables", "Sky")
    expect(tick).to_be_checked()
    open_in_prep(prep, "Handouts")
    expect(field(prep, "A new note")).to_have_value("Half a thou")
    open_in_prep(prep, "Bill")
    expect(prep.locator("#result textarea")).to_have_count(0)
    prep.locator("#note-1-save").click()
    expect(prep.locator("#result .line").first).to_be_visible()
    assert duel.view().notes[0].scene == duel.view().scenes[0].id


def test_a_draft_that_comes_back_still_knows_what_it_would_overwrite(duel, prep):
    tap(prep, "Edit")
    field(prep, "Text").fill("Mine")
    duel.run("prep Inn --text Theirs")
    there_and_back(prep)
    expect(field(prep, "Text")).to_have_value("Mine")
    tap(prep, "Save")
    expect(prep.locator("#result")).to_contain_text("Theirs")


def test_what_was_typed_for_something_that_is_removed_stays_on_screen(duel, prep):
    tap(prep, "Edit")
    field(prep, "Text").fill("An hour's work")
    duel.run("prep Inn --remove")
    expect(prep.locator("#result textarea")).to_have_value("An hour's work")


def test_a_form_comes_back_as_it_was_left_until_it_is_begun_again(served, page):
    page.goto(served.root + "form?command=add")
    field(page, "Stat blocks").fill("Vicar: Killer (4)\nHook: Guilt")
    page.locator("[name=secret]").check()
    there_and_back(page)
    expect(field(page, "Stat blocks")).to_have_value("Vicar: Killer (4)\nHook: Guilt")
    expect(page.locator("[name=secret]")).to_be_checked()
    tap(page, "Start again")
    expect(field(page, "Stat blocks")).to_have_value("")


def test_a_form_over_the_table_comes_back_until_it_is_sent(game, page):
    game.do("add", "Gooseherd (2)", hero=True)
    for line in ('add "Vicar (2)"', "counter Geese 9 --on Gooseherd"):
        game.run(line)

    def write():
        menu(page, "Gooseherd", "Pay")
        return page.locator("#in-place [name=amount]")

    write().fill("4")
    page.reload()
    expect(write()).to_have_value("4")
    page.locator("#in-place [name=taker]").select_option(label="Vicar")
    page.locator("#in-place button.go").click()
    expect(page.locator("#log")).to_contain_text("4 Geese")
    expect(write()).to_have_value("")
