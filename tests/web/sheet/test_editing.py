"""A sheet that is edited in place."""

import html
import re
from base64 import b64encode
from io import BytesIO
from random import Random

import pytest
from looking import flaws
from PIL import Image
from playwright.sync_api import expect
from tapping import PHONE, caught_up, edit, tap

from risuskit.web.digest import digest
from risuskit.web.tags import tag

LONG = "Wolfeschlegelsteinhausenberger"


@pytest.fixture
def ann(game, share):
    game.do("add", "Ann: Knight (4), Poet (3), Cook (2)\nHook: Fears geese\nTale: Born in a barn", hero=True)
    for line in ('add "Bo: Thief (3)" --hero', "give Ann Rope", "give Ann Lance --bonus 1", "counter Gold 30 --on Ann"):
        game.run(line)
    served, seat = share(game), game.join("Sam")
    game.run("seat Sam --give Ann")
    served.sam = served.link_for(seat)
    return served


def box(within, name):
    return within.get_by_role("textbox", name=name, exact=True)


def write(within, name, text):
    """Types in a box, leaves it or presses Enter, and waits for the table's answer."""
    box(within, name).fill(text)
    is_text = box(within, name).evaluate("one => one.matches('textarea')")
    with within.page.expect_response("**/do/edit?*"):
        within.page.keyboard.press("Tab" if is_text else "Enter")


def ratings(who):
    return [(one.name, one.dice, one.sides, one.double_pump) for one in who.cliches]


def test_a_player_is_offered_the_numbers_only_until_their_first_roll(game, ann, client):
    def offered(link):
        sent = {"who": game.character("Ann").id, "editing": "on"}
        return set(
            map(html.unescape, re.findall(r'aria-label="([^"]+)"', client(link).post("ask/sheet", data=sent).text))
        )

    words = {
        "Name",
        "Hook 1",
        "Another Hook",
        "Tale",
        "Description",
        "Tools",
        "Notes",
        "More gear",
        "Drop Rope",
        "Gold",
    }
    numbers = {
        "Name of Poet",
        "Poet: 4 dice",
        "Remove Poet",
        "Another cliché",
        "Double pump: Poet",
        "One more: Lucky Shots",
    }
    gms = {"One less: Poet", "Tools: Poet", "A new effect", "Secret: Gold"}
    everything = words | numbers | gms
    assert offered(ann.sam) & everything == words | numbers
    game.run("roll Ann --using poet")
    assert offered(ann.sam) & everything == words
    assert offered(ann.link) >= everything
    assert not offered(ann.link_for(game.join("Jo"))) & everything


def test_one_writer_does_not_overwrite_another_unasked_and_other_changes_do_not_hinder_them(game, ann, client):
    sam, who = client(ann.sam), tag(game.character("Ann"))

    def save(what, was, value, **more):
        sent = {"_command": "set", "_field": "value", "_was-value": digest([was]), "_now": was, "who": who}
        return sam.post("do/edit", data={**sent, "what": what, "value": value, **more})

    for line in ("rename Ann Anna", "set Anna Gold 2", "set Anna tale Foundling", 'set Anna hooks "Vain; Fears geese"'):
        game.run(line)
    assert save("notes", "", "--owes Bo").is_success
    clash = save("tale", "Born in a barn", "Born at sea")
    assert (clash.status_code, "Foundling" in clash.text) == (422, True)
    assert save("tale", "Born in a barn", "Born at sea", _over=digest(["Foundling"])).is_success
    assert save("hooks", "Fears geese", "", _at=0).status_code == 422
    assert save("hooks", "Fears geese", "", _at=1).is_success
    anna = game.character("Anna")
    assert (anna.notes, anna.tale, anna.hooks) == ("--owes Bo", "Born at sea", ["Vain"])


def test_a_hook_keeps_its_semicolons(game, ann, client):
    sent = {"_command": "set", "who": tag(game.character("Ann")), "what": "hooks"}
    hooks = ["Vain; and proud of it", "Leans \\", "a\\;b"]
    for hook in hooks:
        client(ann.sam).post("do/edit", data={**sent, "value": hook}).raise_for_status()
    assert game.character("Ann").hooks == ["Fears geese", *hooks]


def test_gear_of_one_name_is_told_apart_and_changed_in_place(game, ann, visit):
    game.run("give Ann Lance --bonus 2")
    sam = visit(ann, ann.sam, **PHONE)
    tap(sam, "Me", "Stow Lance 2")
    expect(sam.locator("#me")).to_contain_text("Bonus 2, stowed")
    sam.close()
    opened = edit(gm := visit(ann), "Ann")
    opened.get_by_label("Numbers of Lance 2").click()
    write(opened, "Bonus dice: Lance 2", "3")
    expect(opened).to_contain_text("Bonus 3, stowed")
    write(opened, "Name of Lance 2", LONG)
    expect(box(opened, f"Name of {LONG}")).to_be_visible()
    assert flaws(gm) == []
    gear = [(one.name, one.bonus, one.ready) for one in game.character("Ann").gear]
    assert gear == [("Rope", 0, True), ("Lance", 1, True), (LONG, 3, False)]


def test_what_is_sent_by_hand_gets_no_more_than_the_seat_may_do(game, ann, client):
    sam, before = client(ann.sam), game.view()
    own, other = (tag(game.character(name)) for name in ("Ann", "Bo"))
    png = b64encode(photo(8, 8, "PNG")).decode()
    for sent in (
        {"_command": "give", "who": own, "item": "Excalibur", "bonus": "3"},
        {"_command": "rename", "who": other, "name": "Fool"},
        {"_command": "picture", "who": other, "_picture": png},
        {"_command": "picture", "who": own, "_picture": "not a picture"},
        {"_command": "set", "who": own, "what": tag(game.character("Ann").cliches[0]), "_dice": "lots"},
        {"_command": "set", "who": "Nobody{#1}", "what": "notes", "value": "x"},
        {"_command": "export"},
        {},
    ):
        assert sam.post("do/edit", data=sent).status_code == 422, sent
    assert game.view() == before


def photo(width, height, kind="JPEG"):
    Image.frombytes("RGB", (width, height), Random(1).randbytes(3 * width * height)).save(file := BytesIO(), kind)
    return file.getvalue()


def test_a_player_mends_their_hero_on_a_phone_and_loses_no_typing(game, ann, visit):
    sam = visit(ann, ann.sam, **PHONE)
    tap(sam, "Me", "Stow Lance")
    expect(sam.locator("#me")).to_contain_text("Bonus 1, stowed")
    tap(sam, "Edit Ann")
    opened = sam.locator("#sheet")
    expect(opened.locator("footer")).to_contain_text("3 dice left")
    # A tap straight from a box both saves the box and counts.
    box(opened, "Name of Poet").fill("Sad, old poet")
    tap(opened, "Poet: 4 dice")
    expect(opened.locator("footer")).to_contain_text("2 dice left")
    write(opened, "Another cliché", "Liar (3)")
    expect(opened.locator("footer")).to_contain_text("1 die over")
    expect(sam.locator("#panel")).to_be_hidden()
    tap(opened, "Remove Cook")
    expect(opened.locator("footer")).to_contain_text("1 die left")
    assert [one[:2] for one in ratings(game.character("Ann"))] == [("Knight", 4), ("Sad, old poet", 4), ("Liar", 3)]
    write(opened, "Name", "Bo")
    expect(opened.locator("header .refusal")).to_have_text("The name Bo is taken.")
    tap(opened, "Done")
    expect(box(opened, "Name")).to_be_focused()
    write(opened, "Name", LONG)
    with sam.expect_file_chooser() as chooser:
        tap(opened, "Add a picture")
    chooser.value.set_files({"name": "me.jpg", "mimeType": "image/jpeg", "buffer": photo(1200, 900)})
    expect(opened.locator(".portrait img")).not_to_have_js_property("naturalWidth", 0)

    box(opened, "Tale").fill("Born at sea")
    game.run(f"set {LONG} tale Foundling")
    caught_up(sam, game)
    sam.reload()
    expect(box(opened, "Tale")).to_have_value("Born at sea")
    expect(opened.locator(".theirs")).to_have_text("Foundling")
    game.run("set Bo Thief 2")
    assert flaws(sam) == []
    tap(opened, "Save mine anyway")
    expect(opened.locator(".theirs")).to_have_count(0)
    box(opened, "Another Hook").fill("Vain")
    tap(opened, "Done")
    expect(sam.locator("#me")).to_be_visible()
    hero = game.character(LONG)
    assert (hero.tale, hero.hooks) == ("Born at sea", ["Fears geese", "Vain"])


def test_the_gm_changes_all_of_a_sheet_where_it_stands_one_undo_at_a_time(game, ann, visit):
    page = visit(ann)
    opened = edit(page, "Ann")
    opened.get_by_label("More of Poet").click()
    opened.get_by_label("Kind of die: Poet").select_option("d8")
    tap(opened, "Double pump: Poet", "Put first: Poet")
    expect(opened.locator(".rated b").first).to_have_text("3d8 double pump")
    write(opened, "Knight", "9")
    expect(opened.locator(".refusal")).to_contain_text("Knight is whole at 4")
    game.run("set Ann Knight 1")
    expect(opened.get_by_label("One more: Knight")).to_be_enabled()
    write(opened, "Knight", "3")
    tap(opened, "Drop mine")
    expect(box(opened, "Knight")).to_have_value("1")

    write(opened, "Gold", "+95")
    expect(box(opened, "Gold")).to_have_value("125")
    write(opened, "Name of Gold", "Ducats")
    box(opened, "More gear").fill("Arrows")
    write(opened, "How many", "20")
    tap(opened, "One less: Arrows", "Drop Rope")
    expect(opened.get_by_label("Drop Rope")).to_have_count(0)
    opened.get_by_text("Hand something over").click()
    tap(opened, "Hand over")
    box(opened, "A new effect").fill(LONG)
    write(opened, "Dice", "2")
    expect(opened).to_contain_text(f"{LONG} (2)")
    box(opened, "More gear").fill("Hat")
    assert flaws(page) == []
    hero = game.character("Ann")
    assert ratings(hero) == [("Poet", 3, 8, True), ("Knight", 4, 6, False), ("Cook", 2, 6, False)]
    assert (hero.counters, [(one.name, one.count) for one in hero.gear]) == ({"Ducats": 125}, [("Arrows", 19)])
    assert [one.name for one in game.character("Bo").gear] == ["Lance"]
    tap(opened, "Dead")
    expect(opened.get_by_role("button", name="Dead")).to_have_attribute("aria-pressed", "true")
    assert game.character("Ann").dead
    tap(opened, f"Lift {LONG}")
    expect(opened).not_to_contain_text(LONG)
    game.run("undo")
    expect(opened).to_contain_text(f"{LONG} (2)")
