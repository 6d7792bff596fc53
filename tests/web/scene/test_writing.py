"""Writing a scene without leaving Play."""

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import caught_up, tap

from risuskit.refusal import Refusal


@pytest.fixture
def served(duel, share):
    for line in ("prep Inn --text Old --site Village", "prep Yard", "scene Inn"):
        duel.run(line)
    return share(duel)


def field(page, label):
    return page.locator("#scene-editor").get_by_label(label, exact=True)


def scenes(game):
    return [(one.title, one.text) for one in game.view().scenes]


def new_scene(page, title, text):
    page.locator("#scene-title").click()
    tap(page, "New scene")
    field(page, "Title").fill(title)
    field(page, "Text").fill(text)


def test_typing_outlasts_a_rename_another_scene_and_a_reload(duel, page):
    tap(page, "Edit the scene")
    field(page, "Text").fill("Monster waits")
    for line in ("prep Inn --rename Tavern", "scene Yard"):
        duel.run(line)
    caught_up(page, duel)
    page.keyboard.type(" here.")
    assert flaws(page) == []
    page.reload()
    expect(field(page, "Text")).to_have_value("Monster waits here.")
    field(page, "Text").press("Control+Enter")
    expect(page.locator("#scene-title")).to_be_focused()
    expect(page.locator("#panel")).to_be_hidden()
    assert (scenes(duel), duel.view().scenes[0].site) == ([("Tavern", "Monster waits here."), ("Yard", "")], "Village")


def test_anothers_change_is_shown_and_kept_until_i_choose(duel, page):
    for mine, choice, left in (("Mine", "Drop mine", "Theirs"), ("Mine again", "Save mine anyway", "Mine again")):
        tap(page, "Edit the scene")
        expect(field(page, "Text")).to_have_value(duel.view().scene.text)
        field(page, "Text").fill(mine)
        duel.do("prep", "Inn", text=mine.replace("Mine", "Theirs"))
        page.reload()
        tap(page, "Save")
        expect(page.locator("#scene-editor .clash")).to_contain_text("Theirs")
        tap(page, choice)
        expect(page.locator("#scene-text .prose")).to_have_text(left)
        expect(page.locator("#scene-editor")).to_be_hidden()


def test_a_save_that_does_not_arrive_leaves_the_text_to_be_saved_again(duel, page):
    tap(page, "Edit the scene")
    field(page, "Text").fill("First")
    page.route("**/do/edit-scene", lambda route: route.abort(), times=1)
    tap(page, "Save")
    expect(page.locator("#result")).to_contain_text("did not answer")
    field(page, "Text").press_sequentially(", and second")
    tap(page, "Save")
    expect(page.locator("#scene-text .prose")).to_have_text("First, and second")


def test_a_new_scene_is_kept_or_started_and_never_replaces_an_old_one(duel, page):
    new_scene(page, "the inn", "Cobwebs.")
    tap(page, "Start scene")
    expect(page.locator("#scene-editor .refusal")).to_contain_text("called Inn already")
    field(page, "Title").fill("Attic")
    field(page, "Title").press("Enter")
    expect(field(page, "Text")).to_be_focused()
    tap(page, "Keep for later")
    expect(page.locator("#result")).to_contain_text("Attic is kept for later")
    assert duel.view().scene.title == "Inn"

    new_scene(page, "Roof", "> Wind.")
    tap(page, "Start scene")
    expect(page.locator("#scene-text blockquote")).to_contain_text("Wind.")
    page.locator("#do-undo").click()
    expect(page.locator("#scene-title")).to_have_text("Inn")
    assert scenes(duel) == [("Inn", "Old"), ("Yard", ""), ("Attic", "Cobwebs."), ("Roof", "> Wind.")]


def test_a_new_scene_that_is_sent_twice_is_made_and_started_once(duel, gm):
    before, fields = len(duel.log()), {"title": "Roof", "text": "Wind.", "start": "on"}
    answers = [gm.post("do/new-scene", data=fields, headers={"Risus-Request": "1-2-3-4"}) for _ in range(2)]
    assert ([one.status_code for one in answers], len(duel.log()) - before) == ([200, 200], 2)


def test_prep_with_new_leaves_an_old_scene_as_it_is(duel, served):
    with pytest.raises(Refusal, match="called Inn already"):
        duel.run("prep inn --new --text Replaced")
    assert duel.view().scene.text == "Old"


def test_an_empty_table_leads_from_heroes_to_a_scene(war, share, visit):
    page = visit(share(war))
    tap(page.locator("#scene"), "Add heroes")
    page.locator("#build-name").fill("Ann")
    page.get_by_label("Cliché 1").fill("Thief")
    tap(page, "Add to the table")
    expect(page.locator("#scene .go")).to_have_text("New scene")
    assert war.view().characters[0].hero
