"""Talk in the log, forum posts, tables and counters on the page."""

import re

import pytest
from playing import dice_of
from playwright.sync_api import expect
from tapping import caught_up, dice, open_in_prep, pick, run, say, sheet, tap


@pytest.fixture
def sam(duel, player):
    duel.run("seat Sam --give Rudy")
    expect(player.locator("#voice")).to_contain_text("Rudy")
    return player


def newest(page):
    return page.locator("#log .entry").last


def choose(entry, tool):
    entry.click()
    tap(entry, tool)


def test_talk_is_heard_corrected_and_withdrawn(page, sam, watcher):
    say(sam, "After <b>you</b>, `sir`.")
    expect(newest(watcher)).to_contain_text(re.compile("Rudy.*After <b>you</b>, `sir`."))
    expect(sam.get_by_label("Something to say")).to_have_value("")
    say(page, "The door creaks.")
    expect(newest(watcher)).to_contain_text("The door creaks.")
    choose(sam.locator("#log .entry", has_text="After"), "Correct")
    sam.get_by_label("What was said").fill("Me first.")
    tap(sam, "Save")
    expect(watcher.locator("#log .entry").nth(-2)).to_contain_text("Me first.")
    choose(sam.locator("#log .entry", has_text="Me first."), "Withdraw")
    expect(watcher.locator("#log")).not_to_contain_text("Me first.")


def test_undo_stays_on_the_last_roll_under_talk(duel, page, sam):
    for count in (1, 2):
        run(page, 'attack Rudy Monster --dice "=18 / =6"')
        expect(dice(page, "Monster")).to_have_count(6 - count)
        for text in ("Ha!", "Take that!"):
            say(sam, text)
            expect(newest(page)).to_contain_text(text)
    page.locator("#do-undo").click()
    expect(sam.locator("#log .entry", has_text="Monster").filter(has_text="18")).to_have_count(1)
    assert dice_of(duel, "Monster") == [5]


def test_a_tab_shows_that_something_awaits_it(duel, page, sam):
    sam.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    say(page, "Anyone there?")
    expect(sam).to_have_title(re.compile("^● Play"))
    run(page, "attack Monster Rudy")
    expect(sam).to_have_title(re.compile(r"^\(\?\) Play"))


def test_the_next_post_is_copied_in_one_tap(duel, served, visit):
    page = visit(served, permissions=["clipboard-read"])
    expect(page.locator("#copy-post")).to_have_css("display", "none")
    tap(page, "More for the story", "Play by post, on a forum")
    tap(page, "Copy the next post", "Done")
    for line in ("say Night falls.", "note Plot"):
        duel.run(line)
    tap(page, "Copy the next post")
    expect(page.locator("#post-state")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "Night falls."
    tap(page, "Include the last post")
    expect(page.get_by_label("The post", exact=True)).to_have_value(re.compile("Rudy joins"))


def test_a_passer_by_is_put_on_stage_once_and_as_secretly_as_drawn(duel, page):
    duel.run("draw Passer-by --stage")
    caught_up(page, duel)
    expect(page.locator("#log button", has_text="Bring on")).to_have_count(0)
    duel.run("draw Passer-by --secret")
    choose(page.locator("#log .entry.secret"), "Bring on")
    expect(page.locator("#cards .who")).to_have_count(4)
    assert [one.secret for one in duel.view().characters if one.walk_on] == [False, True]


def test_a_roll_that_was_to_be_secret_is_never_made_aloud(duel, page):
    before = duel.revision
    pad = pick(page, "Rudy")
    tap(pad, "Secret")
    pad.locator("#stranger").fill("Sniper (3)")
    pad.locator(".go").click()
    expect(pad.locator(".refusal")).to_contain_text("never secret")
    assert duel.revision == before
    tap(pad, "Secret")
    page.locator("#pad .go").click()
    expect(page.locator("#result")).to_contain_text("Sniper")


def test_the_form_for_a_heros_sheet_says_who_can_read_it(duel, gm):
    duel.run("hero Rudy")
    form = gm.get("form?command=note&on=Rudy").text
    assert ("for their player and the GM" in form, 'name="public"' in form) == (True, False)
    assert 'name="public"' in gm.get("form?command=note").text


def test_a_table_is_pasted_and_changed_on_the_prep_page(duel, page):
    page.get_by_role("link", name="Prep").click()
    open_in_prep(page, "Tables")
    page.get_by_text("+ Add a table").click()
    page.get_by_label("The new table's name").fill("Weather")
    page.get_by_label("The new table's rows").fill("2d6 Sky\n2–8 Drizzle\n9+ Fog")
    tap(page, "Add the table")
    open_in_prep(page, "Weather")
    expect(page.get_by_label("Rows of Weather")).to_have_value("2–8: Drizzle\n9–12: Fog")
    page.get_by_label("Rows of Weather").fill("2–8: Sun\n9–12: Fog")
    tap(page, "Save")
    expect(page.locator("#result")).to_contain_text("2 rows")
    expect(page.get_by_label("Rows of Weather")).to_have_text("2–8: Sun\n9–12: Fog")
    assert duel.run("draw Weather --dice 7").data["result"] == "Sun"


def test_counters_change_with_a_tap(duel, page, sam):
    for line in ("counter Gold 30 --on Rudy", "counter Alarm 1 --max 4", "counter Doom 0 --max 6 --secret"):
        duel.run(line)
    own, gms = sheet(sam, "Rudy"), sheet(page, "Rudy")
    for left in (29, 28, 27):
        tap(own, "One less: Gold")
        expect(gms.locator(".stat", has_text="Gold")).to_contain_text(str(left))
        sam.wait_for_timeout(200)
    tap(own, "Edit Rudy")
    own.get_by_role("textbox", name="Gold", exact=True).fill("+100")
    sam.keyboard.press("Enter")
    expect(gms.locator(".stat", has_text="Gold")).to_contain_text("127")
    tap(page, "Close the sheet", "One more: Alarm")
    expect(sam.locator(".clock .filled")).to_have_attribute("stroke-dasharray", "2 4")
    assert "Doom" not in sam.content()


def test_a_name_on_the_shelf_is_previewed_for_the_gm_alone(duel, served, gm, client):
    duel.do("shelve", "Porter: Heavy Lifter (3)")
    asked = {"text": "Porter x2d6", "as": "foes", "pasting": "on"}
    assert "Heavy Lifter" in gm.post("ask/builder", data=asked).text
    assert "Heavy Lifter" not in client(served.link_for(duel.join("Sam"))).post("ask/builder", data=asked).text


def test_healing_the_heroes_leaves_a_beaten_foe_as_it_is(duel, page):
    for line in ("hero Rudy", "set Rudy ninja 1", "set Monster monster 0"):
        duel.run(line)
    expect(dice(page, "Ninja")).to_have_count(1)
    tap(page.locator("#scene"), "More", "Heal heroes")
    expect(dice(page, "Ninja")).to_have_count(3)
    assert [duel.character(name).cliches[0].current for name in ("Rudy", "Monster")] == [3, 0]


def test_a_form_that_cannot_be_secret_does_not_open_as_if_it_could(gm):
    for command, status in (("attack", 422), ("roll", 200)):
        assert gm.post("ask/form-in-place", data={"command": command, "secret": "on"}).status_code == status
    assert gm.post("ask/form-in-place", data={"command": "attack", "secret": ""}).status_code == 200


def test_bbcode_is_offered_once_settings_say_that_the_game_is_played_by_post(duel, served, client):
    gm = client(served.link)
    assert "Played by post" in gm.get("settings").text
    assert "BBCode" not in gm.get("seats").text
    duel.run("rule by-post on")
    assert "BBCode" in gm.get("seats").text
