"""The plan that a page shows before it loads an adventure again."""

import pytest
from adventuring import EELS, casts, load
from looking import flaws
from playing import dice_of
from playwright.sync_api import expect
from printing import picture
from tapping import hand_over, tap

EDITION = EELS.replace("humming", "<b>singing</b>").replace("Gossip (2)", "Gossip (3)") + "\n## The Alley\n"


@pytest.fixture
def page(game, share, visit):
    load(game, dice="3")
    game.run("prep Smokehouse --text Mine.")
    return visit(share(game))


def drop(page, text):
    hand_over(page.locator("main"), {"eels.md": text.encode(), "smokehouse.png": picture()})
    return page.locator("#plan")


def test_nothing_changes_until_the_plan_is_loaded(game, page):
    before, plan = game.view(), drop(page, EDITION)
    expect(plan.locator(".question")).to_contain_text("<b>singing</b>")
    tap(plan, "Cancel")
    assert game.view() == before
    tap(drop(page, EDITION), "Load what is ticked")
    expect(page.locator("#result")).to_contain_text("is loaded")
    assert (dice_of(game, "Odile")[2], game.view().scenes[1].text, len(casts(game))) == (3, "Mine.", 3)
    assert game.seat_session().picture(game.view().scenes[1].picture)


def test_a_plan_with_long_names_has_no_flaws(page):
    plan = drop(page, EDITION.replace("Mother Lamprey", "Wolfeschlegelsteinhausenberger"))
    plan.get_by_label("Different").check()
    expect(plan).to_contain_text("Remove it")
    assert flaws(page) == []


def test_only_what_is_ticked_is_loaded(game, page):
    plan = drop(page, EDITION)
    plan.get_by_label("Keep mine").check()
    plan.get_by_label("Take the file's").check()
    expect(plan.get_by_label("Keep mine")).not_to_be_checked()
    plan.get_by_label("Odile").uncheck()
    tap(plan, "Load what is ticked")
    expect(plan).to_be_hidden()
    assert (dice_of(game, "Odile")[2], "singing" in game.view().scenes[1].text) == (2, True)


def test_an_answer_brings_the_items_that_waited_on_it(game, page):
    plan = drop(page, EELS.replace("Mother Lamprey", "Granny Conger"))
    expect(plan).not_to_contain_text("New in the file")
    plan.get_by_label("Different").check()
    expect(plan).to_contain_text("New in the file")
    plan.get_by_label("Remove it").check()
    tap(plan, "Load what is ticked")
    expect(plan).to_be_hidden()
    assert casts(game)["The Smokehouse"] == ["Her Nephew", "Granny Conger"]


def test_an_answer_about_words_that_have_since_changed_is_refused(game, page):
    plan = drop(page, EDITION)
    plan.get_by_label("Take the file's").check()
    expect(plan.get_by_role("button", name="Load what is ticked")).to_be_enabled()
    game.run('prep Smokehouse --text "Mine, and better."')
    tap(plan, "Load what is ticked")
    expect(plan.locator(".question")).to_contain_text("and better")
    expect(plan.locator(".verdict")).to_contain_text("changed")
    assert game.view().scenes[1].text == "Mine, and better."


def test_a_pasted_adventure_has_a_plan_too(game, page):
    page.goto(page.url.rpartition("/")[0] + "/form?command=load")
    page.locator("textarea[name=text]").fill(EDITION)
    tap(page, "Load a pasted adventure")
    tap(page.locator("#plan"), "Load what is ticked")
    expect(page.locator("#result")).to_contain_text("is loaded")
    assert len(casts(game)) == 3
