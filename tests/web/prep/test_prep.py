"""The Prep page, a started scene's text, and a PDF's way to the table."""

import base64
import re
from pathlib import Path

import pytest
from crowd import fill
from looking import flaws
from playwright.sync_api import expect
from printing import picture
from tapping import PHONE, card, go_to, hand_over, open_in_prep, tap, unfold

from risuskit.table.demos import DEMOS, start_demo

EELS = (Path(__file__).parents[2] / "cases" / "eel-market.md").read_bytes()
LONG = "Wolfeschlegelsteinhausenberger"


@pytest.fixture
def eels(game, share):
    game.do("load", text=EELS.decode(), dice="3")
    return share(game)


@pytest.fixture
def prep(eels, visit):
    page = visit(eels)
    page.get_by_role("link", name="Prep").click()
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")
    return page


def test_an_adventure_is_dropped_with_its_picture_and_run_from_its_text(game, share, visit, join):
    page, sam = visit(served := share(game)), join(served, **PHONE)
    hand_over(page.locator("main"), {"eels.md": EELS, "smokehouse.png": picture()})
    expect(page.locator("#result")).to_contain_text("is loaded")
    tap(page, "Dismiss the result", "Start: The Quay", "Read aloud")
    expect(sam.locator("#log")).to_contain_text("The tide is out")
    tap(page, "TN 10")
    expect(page.get_by_label("Target number")).to_have_value("10")
    tap(page, "Call", "Dismiss the result", "Next: The Smokehouse", "Map")
    expect(page.get_by_alt_text("The smokehouse from above")).to_have_js_property("naturalWidth", 40)
    assert "picture/" not in sam.content()
    tap(page, "Show the players", "Notes")
    expect(sam.get_by_alt_text("The smokehouse from above")).to_have_js_property("naturalWidth", 40)
    tap(sam, "Play Odile")
    page.locator("summary", has_text="The paint bill").click()
    tap(page, "Show to one hero (The paint bill)")
    page.get_by_role("button", name="Show to Odile").click()
    sam.locator("#tab-story").click()
    tap(sam, "Handouts")
    expect(sam.locator("#handouts").get_by_text("To 40 pots")).to_be_visible()
    assert "barrels are light" not in sam.content()


def test_dice_and_tables_in_the_text_are_rolled_behind_the_screen_and_markup_stays_text(game, eels, visit):
    nasty = '<img src=x onerror="alert(1)"> [go](javascript:alert(1)) ![far](https://example.invalid/a.png)'
    game.do("prep", "Quay", text=f"There are 2d6+1 gulls, and Weather.\n\n> {nasty}\n\n{nasty}")
    game.run("scene Quay")
    page = visit(eels)
    for name, told in (("2d6+1", "2d6 + 1"), ("Weather (secret)", "Weather")):
        tap(page.locator("#scene"), name)
        expect(page.locator("#result")).to_contain_text(told)
    expect(page.locator("#scene .prose").locator("img, a, script")).to_have_count(0)
    assert not re.search("Weather|2d6 . 1", str(game.run("journal --players")))


def test_a_scene_is_written_peopled_balanced_and_moved_where_it_is_open(game, prep):
    quay, opened = prep.locator("#scene-list a", has_text="The Quay"), prep.locator("#prep-open")
    expect(quay).to_contain_text(f"{game.run('scenes').data[0]['win']:.0%}")
    game.do("shelve", "Gull: Thief (1)")
    game.do("scene", "The Smokehouse")
    tap(opened, "Edit")
    text = "> Gulls, and more gulls.\n\nCrab x2: Pincher (2)"
    opened.get_by_label("Text", exact=True).fill(text)
    tap(opened, "Save")
    expect(opened.locator("blockquote")).to_have_text("Gulls, and more gulls.")
    tap(opened, "Add Crab")
    expect(opened.locator(".member", has_text="Crab ×2")).to_contain_text("Pincher")
    expect(opened.locator(".offered")).to_have_count(0)
    assert game.view().scenes[0].text == text
    tap(opened, "× Take Crab out of this scene", "+ Add someone")
    tap(prep, "Someone met, or from Prep", "Add Gull")
    expect(opened.locator("#cards")).to_contain_text("Gull")
    assert [name for name in game.view().scenes[0].cast if name[:4] in ("Crab", "Gull")] == ["Gull"]
    opened.get_by_text("Balance the fight").click()
    tap(opened, "Easy, 90%")
    promised = opened.locator(".proposal b").last.inner_text()
    tap(opened, "Weaken them")
    expect(quay).to_contain_text(promised)
    tap(opened, "More", "Move down")
    expect(prep.locator("#scene-list a").first).to_contain_text("The Smokehouse")
    tap(opened, "Gull", "Edit Gull")
    opened.get_by_label("Name", exact=True).fill("Tern")
    tap(opened, "Done")
    expect(opened.get_by_role("button", name="Edit Tern")).to_be_visible()
    prep.reload()
    expect(opened.locator("h2")).to_have_text("Tern")
    prep.go_back()
    expect(opened.locator("h2")).to_have_text("The Quay")
    prep.get_by_label("Search the prep").fill("brush")
    expect(prep.locator("#prep-lists a")).to_have_count(1)


def test_an_empty_prep_says_what_to_do_and_is_filled_by_tapping_on_a_phone(game, share, visit):
    page = visit(share(game), **PHONE)
    go_to(page, "Prep")
    expect(page.locator("main .go")).to_have_text("Load an adventure")
    assert flaws(page) == []
    open_in_prep(page, "Write a scene").get_by_label("Title").fill("Inn")
    tap(page, "Keep for later")
    page.get_by_text("+ Add a handout or a note").click()
    page.get_by_label("Title of a new note").fill("Cellar")
    tap(page, "Write it down")
    tap(open_in_prep(page, "Cellar"), "More", "Make it a scene")
    expect(page.get_by_role("button", name="Start this scene")).to_be_visible()
    expect(page.locator("#prep-list")).to_be_hidden()
    page.get_by_role("link", name="← Prep").click()
    open_in_prep(page, "Bestiary").get_by_text("+ Add a stat block").click()
    page.get_by_label("Stat blocks for the Bestiary").fill("Porter: Lifter (3)")
    tap(page, "Add to the Bestiary")
    tap(open_in_prep(page, "Porter"), "Add copies", "More", "Remove Porter")
    expect(page.locator("#prep-thing")).to_contain_text("no longer there")
    page.get_by_role("link", name="← Prep").click()
    open_in_prep(page, "Inn")
    tap(page, "Start this scene")
    expect(page.get_by_role("link", name="Go to Play")).to_be_visible()
    view = game.view()
    assert ([one.title for one in view.scenes], view.scene.cast, view.notes) == (["Inn", "Cellar"], ["Porter"], [])


def test_a_crowded_prep_and_the_printed_sheets_have_no_flaws(game, share, visit):
    fill(game).do("add", f"{LONG}: {LONG} (3)", hero=True)
    game.do("add", f"{LONG}s: Brute (2)", scene=[LONG])
    game.do("prep", LONG, text=f"Old {LONG}: {LONG} (3)")
    for line in (f"note {LONG} --title {LONG} --scene {LONG}", f"reveal --note 1 --to {LONG}"):
        game.run(line)
    page = visit(share(game))
    page.get_by_role("link", name="Prep").click()
    open_in_prep(page, LONG)
    expect(page.locator(".rating")).not_to_be_empty()
    unfold(page, "main details:not(.editor)")
    assert flaws(page) == []
    open_in_prep(page, "Handouts")
    page.locator("#notes .lines a").last.click()
    expect(page.get_by_role("link", name="← Handouts")).to_be_visible()
    tap(page, "Edit")
    assert flaws(page) == []
    go_to(page, "Print sheets")
    expect(page.locator(".sheet").first).to_be_visible()
    assert flaws(page) == []
    tap(page, "One character")
    assert flaws(page) == []
    page.get_by_role("link", name=LONG, exact=True).click()
    expect(page.locator(".sheet h3")).to_have_text([LONG])


def test_saving_anything_unchanged_changes_nothing(game, prep):
    game.run('note --edit 2 --due "2 days"')
    before = game.view(), game.run("adventure").data
    for names in (["The Quay"], ["Handouts", "The paint bill"], ["Bestiary", "Porter"], ["Tables", "Weather"]):
        opened = open_in_prep(prep, *names, editing=names[0] in ("The Quay", "Handouts"))
        with prep.expect_response("**/do/*") as answer:
            tap(opened, "Save")
        assert answer.value.status == 200
    assert (game.view(), game.run("adventure").data) == before


def test_only_what_is_open_is_drawn_and_only_the_scenes_asked_for_are_rated(game, eels, client):
    gm, (quay, smokehouse, *_) = client(eels.link), game.view().scenes
    page = gm.get(f"prep?open=scene:{smokehouse.id}").text
    assert ("The Quay" in page, "The tide is out" in page, "To 40 pots" in page) == (True, False, False)
    rated = gm.post("ask/ratings", data={"scenes": f"{quay.id} nonsense"}).text
    assert re.findall(r'id="chance-(\d+)', rated) == [str(quay.id)]
    for key in ("scene:0", "note:x", "character", "table:<i>", "page", ":"):
        assert "no longer there" in gm.get("prep", params={"open": key}).text


def test_a_picture_is_pasted_on_a_note_and_dropped_on_a_card(game, eels, prep, visit):
    bill = open_in_prep(prep, "Handouts", "The paint bill").locator("article")
    hand_over(prep.locator("body"), {"image.png": picture()}, "paste")
    expect(bill.locator("img")).to_have_js_property("naturalWidth", 40)
    hand_over(bill, {"image.png": b"no picture"})
    expect(prep.locator("#result")).to_contain_text("not a picture")
    with prep.expect_download() as download:
        prep.get_by_role("link", name="Download it all").click()
    assert download.value.suggested_filename.endswith(".zip")
    page = visit(eels)
    hand_over(card(page, "Odile"), {"odile.png": picture("blue")})
    expect(card(page, "Odile").locator("img")).to_have_js_property("naturalWidth", 40)


def test_only_the_gm_sends_files_or_reads_the_prep(game, eels, client):
    gm, sam = client(eels.link), client(eels.link_for(game.join("Sam")))
    files = {"a.png": base64.b64encode(picture()).decode()}
    order = {"command": "picture", "arguments": ["Lamprey"], "files": files}
    refused = [
        sam.post("upload", json={"files": files}),
        sam.post("api/run", json=order),
        sam.get("prep"),
        sam.get("adventure"),
    ]
    assert [one.status_code for one in refused] == [422] * 4
    assert gm.post("api/run", json=order).status_code == 200
    address = f"picture/{game.character('Lamprey').picture}"
    assert [one.get(address).status_code for one in (gm, sam)] == [200, 404]


def test_printed_sheets_are_whole_and_keep_secrets_off_the_heroes_page(game, eels, visit):
    game.add("Cy: Thief (3)\nGear: Lockpicks (Bonus 1, for Thief)\nSidekick: Rex: Hound (2)", hero=True)
    game.run("set Cy thief 2")
    page = visit(eels)
    go_to(page, "Print sheets")
    text = page.locator(".sheet", has_text="Lockpicks").inner_text()
    assert all(words in text for words in ("Thief (3) now 2", "for Thief", "Rex: Hound (2)"))
    expect(page.locator(".quire").first.locator("h3")).to_have_text(["Odile", "Brother Tench", "Cy"])
    page.emulate_media(media="print")
    expect(page.locator(".quire").last).to_have_css("break-before", "page")


@pytest.mark.parametrize("name", DEMOS)
def test_a_demo_is_run_to_its_end_by_tapping(tmp_path, share, visit, name):
    with start_demo(name, tmp_path / "demo.risus") as table:
        page = visit(share(table))
        for scene in table.view().scenes:
            page.locator("#next-scene", has_text=scene.title).click()
            expect(page.locator("#scene h2")).to_contain_text(scene.title)
            page.get_by_role("button", name="Read aloud").first.click()
            expect(page.locator("#log .entry").last).to_contain_text(re.search("> (.{20})", scene.text)[1])
        expect(page.locator("#next-scene")).to_have_text("End the session")
