"""The GM's scene: what its words do, its menu, and its foot."""

import pytest
from crowd import fill
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, caught_up, tap

LONG = "Bartholomew Featherstonehaugh"
TEXT = """> The eels are watching.

Big Sal takes TN 12 to pass. She fears the Eel King, and has The bill. %% She is bluffing. %%

Roll on Smells, and go on to [[The Quay]]."""


@pytest.fixture
def served(game, share):
    fill(game).do("prep", "The Smokehouse", text=TEXT)
    for line in ("table Smells --row Tar --row Eel", 'note "Nine shillings." --title "The bill"', "scene smokehouse"):
        game.run(line)
    return share(game)


def words(page, name):
    return page.locator("#scene-text").get_by_role("button", name=name, exact=True)


def test_names_in_the_text_pick_open_and_offer(game, page, watcher):
    words(page, "Big Sal").click()
    expect(page.locator("#pad")).to_contain_text("Big Sal")
    expect(page.locator("#scene-foot")).to_be_hidden()
    tap(page, "Call for a roll")
    expect(page.locator("#panel")).to_have_attribute("data-shows", "call")

    words(page, "The bill").click()
    note = page.locator("#scene-text .prose > details", has_text="Nine shillings.")
    tap(note, "Show to everyone (The bill)")
    expect(watcher.locator("body")).to_contain_text("Nine shillings.")
    expect(note.get_by_role("button", name="Take it back")).to_be_visible()
    assert flaws(page) == []

    words(page, "Eel King").click()
    expect(page.locator("#sheet h2")).to_have_text("Eel King")
    page.locator("#close-sheet").click()

    words(page, "The Quay").click()
    expect(page.locator("#scene-text details[open]").last).to_contain_text("Wharf Rat ×8")
    assert game.view().scene.title == "The Smokehouse"
    tap(page, "Start scene")
    expect(page.locator("#scene-title")).to_have_text("The Quay")


def test_what_is_read_aloud_is_told_and_a_table_is_rolled_in_secret(game, page, watcher):
    tap(page, "Read aloud")
    expect(watcher.locator("#log")).to_contain_text("The eels are watching.")
    expect(page.locator("#panel")).to_be_hidden()
    words(page, "Smells (secret)").click()
    expect(page.locator("#result")).to_contain_text("Smells")
    assert "Smells" not in str(game.run("journal --players"))
    page.locator("#log .entry.secret", has_text="Smells").hover()
    tap(page.locator("#log"), "Reveal")
    expect(watcher.locator("#log")).to_contain_text("Smells")


def test_the_foot_moves_the_evening_on(game, page):
    game.run("set Odile Gossip 0")
    caught_up(page, game)
    tap(page, "Next: The Quay")
    expect(page.locator("#scene-title")).to_have_text("The Quay")
    expect(page.locator("#next-scene")).to_contain_text("The Guildhall")
    assert flaws(page) == []
    page.locator("#foot-more").click()
    assert flaws(page) == []
    page.keyboard.press("Escape")
    page.locator("#scene-title").click()
    tap(page, "End scene")
    expect(page.locator("#scene-title")).to_have_text("Choose a scene")
    expect(page.locator("#next-scene")).to_contain_text("The Guildhall")


def test_one_scene_is_found_among_two_hundred(game, served, visit):
    game.do("load", text="# Long\n\n" + "".join(f"## Room {number} of {LONG}\n\nDust.\n\n" for number in range(194)))
    game.do("scene", f"Room 150 of {LONG}")
    phone = visit(served, **PHONE)
    tap(phone, "Scene")
    assert flaws(phone) == []
    phone.locator("#scene-title").click()
    expect(phone.locator("#scenes li")).to_have_count(200)
    for part in ("#scenes [aria-current]", "#find-scene", "#end-scene"):
        expect(phone.locator(part)).to_be_in_viewport()
    phone.get_by_label("Find a scene").fill("zoe")
    expect(phone.locator("#scenes li")).to_have_count(1)
    assert flaws(phone) == []
    tap(phone, "Start The Eel King's Barge")
    expect(phone.locator("#scene-title")).to_have_text("The Eel King's Barge")


def test_a_clock_waits_for_its_scene_and_its_steps_keep_the_readers_place(game, page):
    game.do("load", text="# More\n\n## Cellar\n\nCounters: Flood 0/4\n\n" + "Drip.\n\n" * 60)
    caught_up(page, game)
    expect(page.locator("#scene .clock")).to_have_count(0)
    game.run("scene Cellar")
    tap(page, "One more: Flood")
    expect(page.locator("#scene .clock")).to_contain_text("1/4")
    page.locator("#scene-text").evaluate("text => text.scrollTop = 500")
    game.run("counter Flood +1")
    expect(page.locator("#scene .clock")).to_contain_text("2/4")
    assert page.locator("#scene-text").evaluate("text => text.scrollTop") == 500


def test_an_empty_campaign_says_what_to_do_first(war, share, visit):
    page = visit(share(war))
    steps = page.locator(".first-steps :is(a, button)")
    expect(steps).to_have_text(["Add heroes", "Invite players", "Load an adventure", "New scene"])
    assert flaws(page) == []
    for width in (390, 1366):
        page.set_viewport_size({"width": width, "height": 800})
        for name in ("Add heroes", "Invite players"):
            expect(page.locator("main").get_by_role("button", name=name)).to_have_count(1)
    steps.first.click()
    expect(page.get_by_role("radio", name="Heroes")).to_be_checked()
    war.do("add", "Ann: Cook (3)", hero=True)
    war.join("Sam")
    expect(steps).to_have_text(["Load an adventure", "New scene"])


def test_a_clock_is_added_by_its_name_and_segments_and_never_over_another(game, page):
    def add(name, segments):
        tap(page.locator("#scene"), "More", "Add a clock")
        dialog.get_by_label("Name").fill(name)
        dialog.get_by_label("Segments").fill(segments)
        dialog.get_by_label("Secret").check()
        tap(dialog, "Add it")

    dialog = page.locator("#new-clock")
    add("Flood", "6")
    expect(page.locator("#scene .clock")).to_contain_text("0/6")
    add("flood", "3")
    expect(dialog.locator(".verdict")).to_contain_text("is there already")
    assert flaws(page) == []
    assert [(one.name, one.most, one.secret) for one in game.view().tracks] == [("Flood", 6, True)]


def test_only_ironsides_has_a_date(game, war, gm, share, client):
    assert str(war.view().date.year) in client(share(war).link).get("").text.partition('id="scene-head"')[2]
    assert f"{game.view().date:%B %Y}" not in gm.get("").text


def test_a_player_is_refused_the_menu_and_the_editor(game, served, client):
    scene = game.view().scene
    for address in ("ask/scenes", "ask/scene-editor"):
        answer = client(served.watch).post(address, data={"scene": scene.id})
        assert (answer.is_error, "Quay" in answer.text) == (True, False)


def test_a_loaded_adventure_can_be_started_at_once(game, share, visit):
    page = visit(share(game))
    text = b"# Wharf\n\n## Quay\n\nPorter x2d6: Hauler (2)\n"
    page.set_input_files("#pick-adventure", {"name": "wharf.md", "mimeType": "text/markdown", "buffer": text})
    expect(page.locator("#result")).to_contain_text("Wharf is loaded.")
    expect(page.locator("#result .die")).to_have_count(0)
    expect(page.get_by_role("button", name="Start: Quay")).to_be_in_viewport(ratio=1)
