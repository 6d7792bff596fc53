"""The Prep page, a started scene's text, and a PDF's way to the table."""

import base64
import re
from pathlib import Path

import pytest
from crowd import fill
from looking import flaws
from playwright.sync_api import expect
from printing import CELLAR, pdf, picture
from tapping import PHONE, card, go_to, hand_over, tap, unfold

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


def item(page, name):
    found = page.locator(".item", has=page.locator("summary b", has_text=name))
    found.locator("summary").first.click()
    return found


def test_an_adventure_is_dropped_with_its_picture_and_run_from_its_text(game, share, visit, join):
    page, sam = visit(served := share(game)), join(served, **PHONE)
    hand_over(page.locator("main"), {"eels.md": EELS, "smokehouse.png": picture()})
    expect(page.locator("#result")).to_contain_text("is loaded")
    tap(page, "Dismiss the result", "Start: The Quay", "Read aloud")
    expect(sam.locator("#log")).to_contain_text("The tide is out")
    tap(page, "TN 10")
    expect(page.get_by_label("Target number")).to_have_value("10")
    tap(page, "Call", "Dismiss the result", "Next: The Smokehouse")
    expect(page.get_by_alt_text("The smokehouse from above")).to_have_js_property("naturalWidth", 40)
    assert "picture/" not in sam.content()
    tap(page, "Show the players this picture")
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


def test_scenes_are_written_reordered_searched_and_balanced(game, prep):
    quay = item(prep, "The Quay")
    expect(quay.locator(".chance")).to_have_text(f"heroes win {game.run('scenes').data[0]['win']:.0%}")
    quay.get_by_text("Edit", exact=True).click()
    prep.get_by_label("Text of The Quay").fill("> Gulls, and more gulls.")
    game.do("shelve", "Gull: Thief (1)")
    game.run("prep Elsewhere")
    expect(prep.locator("#scene-list")).to_contain_text("Elsewhere")
    tap(quay, "Save")
    expect(quay.locator("blockquote")).to_have_text("Gulls, and more gulls.")
    quay.get_by_text("Balance the fight").click()
    tap(quay, "Grim, 30%", "Make it so")
    expect(quay.locator(".rating")).to_contain_text(re.compile(r"win [23]\d%"))
    quay.get_by_text("Add someone").click()
    prep.get_by_label("Someone for The Quay").fill("Gull")
    quay.get_by_label("How many").fill("2")
    tap(quay, "Add to The Quay")
    expect(quay.locator("summary").first).to_contain_text("Gull ×2")
    prep.get_by_role("button", name="Move down: The Quay").click()
    expect(prep.locator("#scene-list .item").first).to_contain_text("The Smokehouse")
    prep.get_by_label("Search the prep").fill("brush")
    expect(prep.locator(".item:visible")).to_have_count(1)


def test_an_empty_prep_says_what_to_do_and_is_filled_by_tapping(game, share, visit):
    page = visit(share(game))
    page.get_by_role("link", name="Prep").click()
    expect(page.locator("main .go")).to_have_text("Load an adventure")
    assert flaws(page) == []
    for fold, label, text, button in (
        ("a scene", "Title of a new scene", "Inn", "Add the scene"),
        ("a stat block", "Stat blocks for the Bestiary", "Porter: Lifter (3)", "Add to the Bestiary"),
    ):
        page.get_by_text(f"+ Add {fold}").click()
        page.get_by_label(label).fill(text)
        tap(page, button)
        expect(page.get_by_label(label)).to_have_value("")
    expect(page.locator(".empty")).to_have_count(0)
    porter = item(page, "Porter")
    porter.get_by_text("Put copies in a scene").click()
    tap(porter, "Add copies of Porter", "More for Porter", "Remove Porter")
    expect(page.locator("#shelf .item")).to_have_count(0)
    tap(item(page, "Inn"), "Start scene Inn")
    expect(page.locator("#scene-list mark")).to_have_text("Now")
    assert game.view().scene.cast == ["Porter"]


def test_a_crowded_prep_its_review_and_the_printed_sheets_have_no_flaws(game, share, visit):
    fill(game).do("add", f"{LONG}: {LONG} (3)", hero=True)
    game.do("add", f"{LONG}s: Brute (2)", scene=[LONG])
    game.do("shelve", f"{LONG}: {LONG} (3)")
    for line in (f"note {LONG} --title {LONG}", f"reveal --note 1 --to {LONG}", f"table {LONG} --row Tar --row Eel"):
        game.run(line)
    page = visit(share(game))
    page.get_by_role("link", name="Prep").click()
    expect(page.locator(".rating").last).not_to_be_empty()
    assert flaws(page) == []
    unfold(page, "main details:not(#other-tables *)")
    assert flaws(page) == []
    hand_over(page.locator("main"), {"cellar.pdf": pdf(CELLAR)})
    page.locator("#review .doubts summary").click()
    page.locator("#review .source p").first.select_text()
    assert flaws(page) == []
    tap(page, "Cancel")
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
    prep.reload()
    unfold(prep)
    saves = prep.locator("[id$=-save]:not(#other-tables *)")
    assert saves.count() == 8
    for at in range(8):
        prep.locator("#result").evaluate("one => one.replaceChildren()")
        saves.nth(at).click()
        expect(prep.locator("#result .line").first).to_be_visible()
    assert (game.view(), game.run("adventure").data) == before


def test_a_picture_is_pasted_on_a_note_and_dropped_on_a_card(game, eels, prep, visit):
    bill = item(prep, "The paint bill")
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


def test_a_pdf_is_looked_over_before_it_is_loaded(game, share, visit):
    page = visit(share(game))
    hand_over(page.locator("main"), {"cellar.pdf": pdf(CELLAR)})
    expect(page.locator("#review")).to_contain_text("5 characters found")
    assert not game.log()
    parts = page.locator("#review .part")
    parts.nth(0).get_by_label("Load this character").uncheck()
    parts.nth(1).get_by_label("Name").fill("Her Mouldiness")
    parts.nth(4).get_by_label("Who they are").select_option("A hero")
    tap(parts.nth(2), "Split in two")
    page.keyboard.type("The Cook")
    tap(parts.nth(4), "Merge with the one above")
    page.locator("#review .source p", has_text="Characters are built").evaluate(
        """line => { const at = line.textContent.indexOf("Rat Catcher");
          getSelection().setBaseAndExtent(line.firstChild, at, line.firstChild, at + "Rat Catcher (3)".length); }"""
    )
    tap(page.locator("#review .selected"), "Make a character")
    expect(parts).to_have_count(6)
    page.locator("#review .source p", has_text="The steps are slick").select_text()
    tap(page, "Make a table")
    page.get_by_label("The table's rows").fill("1 Cheese\n3-4 Worse")
    tap(page, "Load it")
    expect(page.locator("#review .verdict")).to_contain_text("gap")
    page.get_by_label("The table's rows").fill("Cheese\nWorse")
    tap(page, "Load it")
    expect(page.locator("#review")).to_be_hidden()
    assert {scene.title: scene.cast for scene in game.view().scenes} == {
        "The Damp Cellar": ["Rat Catcher"],
        "The Stairs": ["Her Mouldiness"],
        "The Vault": ["Old Mother Bung", "The Cook"],
    }
    assert [one.name for one in game.character("The Cook").cliches] == ["Ill-Tempered Cook", "Barrel Wight"]
    assert (game.character("Potboy").hero, game.view().tables, len(game.log())) == (True, ["The Stairs"], 1)


def test_a_pdf_that_is_dropped_again_starts_from_what_was_chosen_and_adds_nothing(game, share, visit):
    def prep():
        view = game.view()
        return (
            [one.name for one in view.characters],
            [one.title for one in view.scenes + view.notes],
            str(game.run("shelf")),
        )

    page = visit(share(game))
    hand_over(page.locator("main"), {"cellar.pdf": pdf(CELLAR)})
    tap(page, "Change all")
    page.keyboard.press("Escape")
    tap(page, "Change all", "Make every part a scene")
    expect(page.locator("#review")).not_to_contain_text("loaded already")
    page.locator("#review .part").first.get_by_label("Who they are").select_option("For the Bestiary")
    tap(page, "Load it")
    expect(page.locator("#review")).to_be_hidden()
    before = prep()
    hand_over(page.locator("main"), {"cellar.pdf": pdf(CELLAR)})
    expect(page.locator("#review")).to_contain_text("loaded already")
    tap(page, "Load it")
    expect(page.locator("#review")).to_be_hidden()
    assert prep() == before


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
        expect(page.locator("#next-scene")).to_have_count(0)
