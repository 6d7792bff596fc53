"""Talk, the dice tray, tables and counters on the page."""

import re

import pytest
from playing import dice_of
from playwright.sync_api import expect
from tapping import card, caught_up, run, tap


@pytest.fixture
def sam(duel, player):
    duel.run("seat Sam --give Rudy")
    expect(player.locator(".card.mine")).to_be_visible()
    return player


def say(page, text):
    page.get_by_label("Something to say").fill(text)
    page.get_by_label("Something to say").press("Enter")


def newest(page):
    return page.locator("#log .entry").first


def test_talk_is_heard_corrected_and_withdrawn(page, sam, watcher):
    say(sam, "After <b>you</b>, `sir`.")
    expect(newest(watcher)).to_contain_text("Rudy: “After <b>you</b>, `sir`.”")
    expect(sam.get_by_label("Something to say")).to_have_value("")
    say(page, "The door creaks.")
    expect(newest(watcher)).to_contain_text("The door creaks.")
    tap(sam, "Correct")
    sam.get_by_label("What it should say").fill("Me first.")
    tap(sam, "Correct it")
    expect(watcher.locator("#log .entry").nth(1)).to_contain_text("Me first.")
    tap(sam, "Withdraw")
    expect(watcher.locator("#log")).not_to_contain_text("Me first.")


def test_a_whisper_is_marked_and_never_falls_back_to_everyone(duel, page, sam, watcher):
    page.get_by_label("Who hears").select_option(label="whisper to Sam (Rudy)")
    say(page, "You smell smoke.")
    expect(newest(sam)).to_contain_text("Whisper from GM to Sam: You smell smoke.")
    duel.run("seat Sam --remove")
    caught_up(page, duel)
    say(page, "More smoke.")
    expect(page.locator("#result .refusal")).to_be_visible()
    assert "smoke" not in watcher.content() + str(duel.run("journal --players"))


@pytest.mark.parametrize(
    "line",
    [
        'add "Assassin (4)" --secret',
        "hide Monster",
        "Roll Monster --secret",
        "Note the mayor did it",
        "/w Sam psst",
        'Whisper Rudy "psst',
    ],
)
def test_a_command_in_the_wrong_box_is_not_said(duel, page, line):
    entries = duel.log()
    say(page, line)
    expect(page.locator("#result")).to_contain_text("looks like a command")
    expect(page.get_by_label("Something to say")).to_have_value(line)
    assert duel.log() == entries
    tap(page, "Say it anyway")
    expect(newest(page)).to_contain_text(line)
    expect(page.get_by_label("Something to say")).to_have_value("")


def test_a_players_whisper_in_the_wrong_box_is_not_said_and_neither_is_half_of_a_long_speech(duel, sam):
    entries = duel.log()
    for text, why in (("whisper gm I pocket the key", "looks like a command"), ("la " * 2000, "4,000")):
        say(sam, text)
        expect(sam.locator("#result")).to_contain_text(why)
    assert duel.log() == entries


def test_undo_stays_on_the_last_roll_under_talk(duel, page, sam):
    for count in (1, 2):
        run(page, 'attack Rudy Monster --dice "=18 / =6"')
        expect(card(page, "Monster")).to_contain_text(f"{6 - count}/6")
        for text in ("Ha!", "Take that!"):
            say(sam, text)
            expect(newest(page)).to_contain_text(text)
    page.locator("#undo-last").click()
    expect(sam.locator("#log .entry", has_text="Rudy hits")).to_have_count(1)
    assert dice_of(duel, "Monster") == [5]


def test_a_tab_shows_that_something_awaits_it(duel, page, sam):
    sam.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    say(page, "Anyone there?")
    expect(sam).to_have_title(re.compile("^● Play"))
    run(page, "attack Monster Rudy")
    expect(sam).to_have_title(re.compile(r"^\(\?\) Play"))


def test_the_next_post_is_copied_in_one_tap(duel, served, visit):
    page = visit(served, permissions=["clipboard-read"])
    tap(page, "Copy the next post", "Close")
    for line in ("say Night falls.", "note Plot"):
        duel.run(line)
    tap(page, "Copy the next post")
    expect(page.locator("#post-state")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "Night falls."
    tap(page, "Include the last post")
    expect(page.get_by_label("The post", exact=True)).to_have_value(re.compile("Rudy joins"))


def test_a_passer_by_is_put_on_stage_once_and_as_secretly_as_drawn(duel, page):
    duel.run("draw Passer-by --stage")
    expect(page.locator("#log")).to_contain_text("walks on")
    expect(page.get_by_role("button", name="Put on stage")).to_have_count(0)
    duel.run("draw Passer-by --secret")
    tap(page, "Put on stage")
    expect(page.locator("#cards .walk-on.secret")).to_have_count(1)


def test_a_roll_that_was_to_be_secret_is_never_made_aloud(duel, page):
    before = duel.revision
    tap(page, "Rudy")
    page.get_by_label("In secret").check()
    page.get_by_label("Or someone new").fill("Sniper (3)")
    page.locator("#pad .go").click()
    expect(page.locator("#result")).to_contain_text("never secret")
    assert duel.revision == before
    page.get_by_label("In secret").uncheck()
    page.locator("#pad .go").click()
    expect(page.locator("#result")).to_contain_text("Sniper walks on")


def test_the_form_for_a_heros_sheet_promises_no_secrecy(duel, gm):
    duel.run("hero Rudy")
    form = gm.get("form?command=note&on=Rudy").text
    assert ("Every player can read" in form, 'name="public"' in form) == (True, False)
    assert 'name="public"' in gm.get("form?command=note").text


def test_the_tray_throws_dice_draws_and_asks(duel, page):
    tap(page, "Dice tray", "d6", "d6", "d20", "Throw")
    expect(page.locator("#result")).to_contain_text("Read as 2d6 + 1d20")
    page.get_by_label("A question for the oracle").fill("Is it locked?")
    page.get_by_label("How likely is a yes").select_option("very likely")
    tap(page, "Ask")
    expect(page.locator("#result")).to_contain_text("83.3%")
    expect(page.get_by_label("A question for the oracle")).to_have_value("")
    page.get_by_label("Table", exact=True).select_option("Passer-by")
    tap(page, "Draw", "Put on stage")
    expect(page.locator("#cards .walk-on")).to_have_count(1)
    tap(page, "A passer-by")
    expect(page.locator("#cards .walk-on")).to_have_count(2)


def test_a_table_is_pasted_and_changed_on_the_prep_page(duel, page):
    page.get_by_role("link", name="Prep").click()
    page.get_by_label("The new table's name").fill("Weather")
    page.get_by_label("The new table's rows").fill("2d6 Sky\n2–8 Drizzle\n9+ Fog")
    tap(page, "Add the table")
    page.locator("summary", has_text="Weather").click()
    expect(page.get_by_label("Rows of Weather")).to_have_value("2–8: Drizzle\n9–12: Fog")
    page.get_by_label("Rows of Weather").fill("2–8: Sun\n9–12: Fog")
    page.locator("details[open]").get_by_role("button", name="Use these rows").click()
    expect(page.locator("#result")).to_contain_text("2 rows")
    expect(page.locator("details[open] textarea")).to_have_text("2–8: Sun\n9–12: Fog")
    assert duel.run("draw Weather --dice 7").data["result"] == "Sun"


def test_counters_change_with_a_tap(duel, page, sam):
    for line in ("counter Gold 30 --on Rudy", "counter Alarm 1 --max 4", "counter Doom 0 --max 6 --secret"):
        duel.run(line)
    for left in (29, 28, 27):
        tap(sam, "One less: Gold of Rudy")
        expect(card(page, "Rudy").locator(".counter")).to_contain_text(str(left))
        sam.wait_for_timeout(200)
    tap(sam, "27: edit Gold of Rudy")
    sam.get_by_label("Now").fill("+100")
    sam.get_by_label("Now").press("Enter")
    expect(card(page, "Rudy").locator(".counter")).to_contain_text("127")
    tap(page, "One more: Alarm")
    expect(sam.locator(".clock .filled")).to_have_count(2)
    assert "Doom" not in sam.content()


def test_a_name_on_the_shelf_is_previewed_for_the_gm_alone(duel, served, gm, client):
    duel.do("shelve", "Porter: Heavy Lifter (3)")
    asked = {"text": "Porter x2d6", "as": "foes"}
    assert "Heavy Lifter" in gm.post("ask/preview", data=asked).text
    assert "Heavy Lifter" not in client(served.link_for(duel.join("Sam"))).post("ask/preview", data=asked).text


def test_healing_the_heroes_leaves_a_beaten_foe_as_it_is(duel, page):
    for line in ("hero Rudy", "set Rudy ninja 1", "set Monster monster 0"):
        duel.run(line)
    tap(page, "Heal heroes")
    expect(page.locator("#result")).to_contain_text("Rudy")
    assert [duel.character(name).cliches[0].current for name in ("Rudy", "Monster")] == [3, 0]
    expect(page.get_by_role("button", name="Heal all")).to_have_count(0)


def test_a_form_that_cannot_be_secret_does_not_open_as_if_it_could(gm):
    for command, status in (("attack", 422), ("roll", 200)):
        assert gm.post("ask/form-in-place", data={"command": command, "secret": "on"}).status_code == status
    assert gm.post("ask/form-in-place", data={"command": "attack", "secret": ""}).status_code == 200
