"""The one box for talk and commands."""

import re

import pytest
from looking import controls_in_view, flaws
from playwright.sync_api import expect
from tapping import PHONE, caught_up, run, say, tap

LONG_NAME = "Wolfeschlegelsteinhausenberger"


@pytest.fixture
def box(page):
    return page.locator("#said")


def choose(page, group, name):
    page.locator("#voice").click()
    page.get_by_role("group", name=group).get_by_role("button", name=name).click()


def heard(table):
    return str(table.run("journal --players"))


def test_a_click_on_the_box_does_nothing_but_give_it_the_keys(page, box):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    box.click()
    page.keyboard.type("Hello there\n")
    expect(page.locator("#log")).to_contain_text("Hello there")
    assert [address for address in asked if "invit" in address] == []


def test_talk_is_never_held_back_and_only_one_slash_makes_a_command(duel, page, box):
    lines = ["hide Monster", 'add "Assassin (4)" --secret', "Roll Monster --secret"]
    for line in (*lines, "//roll is how you roll", " /note Aside", "Done."):
        say(page, line)
    expect(page.locator("#log")).to_contain_text("Done.")
    expect(box).to_have_value("")
    assert [line for line in (*lines, "/roll is how you roll") if line not in heard(duel)] == []
    assert ("//" in heard(duel), "Aside" in heard(duel), duel.view().notes[0].text) == (False, False, "Aside")
    assert len(duel.view().characters) == 2


def test_a_command_is_completed_by_tab_arrows_and_tap(page, box):
    offers = page.locator("#completions").get_by_role("option")
    box.fill("/rol")
    expect(offers).to_have_text(["rollRoll a cliché, or bare dice"])
    box.press("Tab")
    expect(offers.first).to_have_text("Rudy")
    box.press("ArrowDown")
    box.press("ArrowDown")
    box.press("Enter")
    expect(box).to_have_value("/roll Monster ")
    box.press_sequentially("--se")
    expect(offers).to_have_count(1)
    expect(offers.locator("small")).to_contain_text("GM")
    offers.click()
    expect(box).to_have_value("/roll Monster --secret ")
    expect(box).to_be_focused()
    box.fill("/r")
    expect(offers.first).to_contain_text("roll")
    box.press("Tab")
    expect(box).not_to_be_focused()


def test_a_player_is_offered_nothing_of_the_gms(duel, served, client):
    duel.run("hide Monster")
    sam = client(served.link_for(duel.join("Sam")))
    offered = "".join(sam.post("ask/completions", data={"line": line}).text for line in ("un", "ro", "show "))
    assert [word in offered for word in ("/roll", "Rudy", "/undo", "Monster")] == [True, True, False, False]


def test_commands_are_remembered_and_a_line_that_failed_comes_back(duel, page, box):
    for line in ("note One", "show Nobody"):
        run(page, line)
    expect(page.locator("#result .refusal")).to_contain_text("Nobody")
    expect(box).to_have_value("/show Nobody")
    box.fill("")
    for key, line in (("Up", "/show Nobody"), ("Up", "/note One"), ("Down", "/show Nobody"), ("Down", "")):
        box.press(f"Arrow{key}")
        expect(box).to_have_value(line)
    box.press("Escape")
    page.keyboard.press(":")
    box.press("ArrowUp")
    expect(box).to_have_value("/show Nobody")
    say(page, "la " * 7000)
    expect(page.locator("#result .refusal")).to_contain_text("20,000")
    expect(box).to_have_value("la " * 7000)
    assert "la la" not in heard(duel)
    page.route("**/do/command", lambda route: route.abort())
    run(page, "roll 2d6")
    expect(page.locator("#result")).to_contain_text("did not answer")
    expect(box).to_have_value("/roll 2d6")


def test_a_command_that_interrupts_talk_is_not_said_with_it(duel, page, box):
    page.keyboard.type(".The door")
    page.keyboard.press("Escape")
    page.keyboard.type(":/note A trap\n")
    expect(box).to_have_value("The door")
    page.keyboard.type(" creaks.\n")
    expect(page.locator("#log")).to_contain_text("The door creaks.")
    assert ("trap" in heard(duel), duel.view().notes[0].text) == (False, "A trap")


def test_the_enter_that_ends_a_composition_sends_nothing(duel, page, box):
    box.fill("こんに")
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    page.keyboard.insert_text("ちは")
    box.press("Enter")
    expect(page.locator("#log")).to_contain_text("こんにちは")


def test_the_voice_goes_back_to_the_narrator_with_each_scene_but_a_whisper_stays_one(duel, page):
    duel.join("Sam")
    choose(page, "Who speaks", "Monster")
    say(page, "Grr.")
    expect(page.locator("#log")).to_contain_text("Grr.")
    assert "Monster: “Grr.”" in heard(duel)
    choose(page, "Who hears", "Sam")
    duel.run("rename Monster Ogre")
    page.reload()
    expect(page.locator("#voice")).to_contain_text("Ogre")
    duel.run("scene Docks")
    expect(page.locator("#voice")).to_contain_text("Narrator")
    expect(page.locator("#hearer")).to_have_text("Whisper to Sam")


def test_a_whisper_outlasts_a_visit_elsewhere_and_never_falls_back_to_everyone(duel, served, page, box, visit):
    sam = visit(served, served.link_for(duel.join("Sam")))
    choose(page, "Who hears", "Sam")
    box.fill("You smell smoke.")
    page.reload()
    tap(page, "Whisper")
    expect(sam.locator("#log")).to_contain_text("You smell smoke.")
    page.reload()
    expect(box).to_have_value("")
    box.fill("More smoke.")
    duel.run("seat Sam --remove")
    caught_up(page, duel)
    for _ in ("at once", "after a reload"):
        tap(page, "Whisper")
        expect(page.locator("#result .refusal")).to_be_visible()
        expect(box).to_have_value("More smoke.")
        page.reload()
    assert "smoke" not in heard(duel)


def test_a_player_speaks_as_their_hero_once_they_have_one_and_whispers_to_the_gm(duel, page, player):
    expect(player.locator("#voice")).to_contain_text("Out of character")
    duel.run("seat Sam --give Rudy")
    expect(player.locator("#voice")).to_contain_text("Rudy")
    choose(player, "Who hears", "The GM")
    say(player, "I pocket the key.")
    expect(page.locator("#log")).to_contain_text("I pocket the key.")
    assert "pocket" not in heard(duel)


def test_another_seat_in_the_same_tab_is_shown_nothing_that_was_typed(duel, served, page, box):
    run(page, "note The vicar did it.")
    box.fill("A draft")
    page.goto(served.link_for(duel.join("Sam")))
    box.press("ArrowUp")
    expect(box).to_have_value("")
    page.goto(served.link)
    expect(box).to_have_value("A draft")


def test_each_state_of_the_box_is_sound_at_every_size(duel, served, visit):
    duel.do("rename", "Monster", LONG_NAME)
    duel.do("add", "Goose x18: Goose (2)")
    duel.join(LONG_NAME)
    page = visit(served, **PHONE)
    box = page.locator("#said")
    page.keyboard.press(".")
    expect(box).to_be_focused()
    assert len([one for one in controls_in_view(page) if one.split()[0].endswith(("#voice", "#said", "tray"))]) == 3
    one_line = box.bounding_box()["height"]
    for group in ("Who speaks", "Who hears"):
        choose(page, group, LONG_NAME)
    assert flaws(page) == []
    box.fill("שלום\nעולם\nומלואו")
    assert box.bounding_box()["height"] > 1.5 * one_line
    assert (box.evaluate("box => getComputedStyle(box).direction"), flaws(page)) == ("rtl", [])
    page.locator("#voice").click()
    assert flaws(page) == []
    page.keyboard.press("Escape")
    box.fill("/")
    expect(page.locator("#completions")).to_be_visible()
    assert flaws(page) == []


def test_the_roll_that_the_box_invites_can_be_typed_from_outside_it(duel, page, box):
    page.keyboard.type("/roll 2d6+100\n")
    expect(page.locator("#result .total")).to_have_text(re.compile(r"1[01]\d"))
    expect(page.locator("#search")).to_be_hidden()
