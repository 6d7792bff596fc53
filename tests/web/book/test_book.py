"""The book in Prep and on Play: keeping it, reading it, and taking things from it."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from looking import controls_in_view, flaws
from playwright.sync_api import expect
from printing import Page, locked_pdf, pdf, picture
from tapping import PHONE, hand_over, pick, tap

from risuskit.commands.books.marks import write_places
from risuskit.intake.open_book import OpenBook

NOISES = "# Random Noises\n1\tA drip\n2\tA creak\n3\tA sigh\n4\tA rattle\n5-6\tA long, wet <b>chuckle</b>"
ALOUD = "The door swings open on a smell of old apples,\nand something small stops chewing."
PLANS = Page(NOISES, blocks=((50, 200, ALOUD),), pictures=((60, 300, 400, 500, picture("green", kind="JPEG")),))
SCAN = Page(pictures=((0, 0, 595, 842, picture("tan", kind="JPEG")),))
ROOMS = """An adventure for a party of heroes who will go anywhere.

# The Stairs

The steps are slick with something that used to be cheese, and a Mould Queen (5) waits below them.

# The Vault

Shelves run back into the dark, and every jar on them has been labelled twice in the same small hand.
Nobody has dusted here since the flood, and the floor still slopes towards a drain in the corner.

*Old Mother Bung*
Clichés: Keeper of Keys (4), Explorer (2), Cook (1)

*Potboy*
Clichés: Idler (2), Eavesdropper (3)
"""
BOOK = pdf(ROOMS, PLANS, SCAN)
TITLE = "The Damp Cellar, and What Was Found Below the Last Good Step"


def drag(page, left, top, right, bottom):
    """Drags with the mouse between two places on the book's page, in points."""
    leaf = page.locator("#book-layers").bounding_box()
    scale = leaf["width"] / 595
    page.mouse.move(leaf["x"] + left * scale, leaf["y"] + top * scale)
    page.mouse.down()
    page.mouse.move(leaf["x"] + right * scale, leaf["y"] + bottom * scale, steps=3)
    page.mouse.up()


def take(page, *buttons):
    tap(page.locator("#book-bar"), *buttons)
    expect(page.locator("#book-bar")).to_be_hidden()


def turned_to(page, number, word):
    expect(page.locator("#book-number")).to_have_value(str(number))
    expect(page.locator("#book-words")).to_contain_text(word)


def test_a_pdf_is_dropped_on_play_taken_from_in_prep_and_read_during_its_scene(game, share, visit):
    game.run('add "Kay: Rat Catcher (4)" --hero')
    page = visit(share(game), viewport={"width": 1366, "height": 768})
    hand_over(page.locator("main"), {f"{TITLE}.pdf": BOOK})
    turned_to(page, 1, "cheese")
    bar, taken = page.locator("#book-bar"), page.locator("#book-marks .taken")

    potboy = page.locator("#book-marks [data-offers]", has_text="Potboy")
    potboy.click()
    take(page, "Not anyone")
    expect(potboy).to_have_count(0)
    tap(page, "Undo")
    potboy.click()
    bar.get_by_label("Who they are").select_option("Ally")
    assert flaws(page) == []
    take(page, "Add")
    expect(taken).to_have_count(1)
    assert (game.character("Potboy").side, len(game.character("Potboy").cliches)) == ("ally", 2)

    page.locator("#book-marks .scene", has_text="The Vault").click()
    take(page, "Add")
    expect(page.locator("#prep-thing h2")).to_have_text("The Vault")
    page.locator("#book-take-all").click()
    expect(page.locator("#book-take-all")).to_be_hidden()
    taken.filter(has_text="Old Mother Bung").click()
    expect(page.locator("#sheet h2")).to_have_text("Old Mother Bung")
    taken.filter(has_text="The Vault").click()
    expect(page.locator("#prep-thing h2")).to_have_text("The Vault")

    page.keyboard.press("ArrowRight")
    turned_to(page, 2, "chuckle")
    page.reload()
    turned_to(page, 2, "chuckle")
    drag(page, 30, 30, 400, 135)
    expect(bar.locator("mark")).to_have_text("1d6")
    expect(bar.locator("dt")).to_have_text(["1", "2", "3", "4", "5–6"])
    expect(bar.locator("dd").last).to_have_text("A long, wet <b>chuckle</b>")
    take(page, "Table")
    drag(page, 55, 209, 190, 221)
    expect(bar.locator(".go")).to_have_text("Read aloud")
    take(page, "Read aloud")
    drag(page, 60, 300, 400, 440)
    expect(bar.locator(".go")).to_have_text("Map")
    take(page, "Map")
    drag(page, 420, 300, 500, 420)
    take(page, "Old Mother Bung")
    drag(page, 420, 100, 500, 220)
    take(page, "Handout")
    expect(taken).to_have_count(5)
    assert game.view().notes[-1].picture
    vault = next(one for one in game.view().scenes if one.title == "The Vault")
    assert vault.picture and game.character("Old Mother Bung").picture and "Random Noises" in game.view().tables
    assert vault.text.endswith("> " + ALOUD.replace("\n", " "))
    game.run("undo")
    expect(taken).to_have_count(4)

    tap(page.locator("#book"), "Search")
    page.get_by_label("Search the book").fill("mould queen")
    expect(page.locator("#book-hit")).to_have_text("1 of 1")
    turned_to(page, 1, "cheese")
    expect(page.locator("#book-hits .current")).to_be_in_viewport()

    tap(page, "Zoom in", "Zoom in")
    page.locator("#book-window").evaluate("frame => frame.scrollTo(9999, 9999)")
    tap(page, "Turn to page 1")
    expect(taken.filter(has_text="The Vault")).to_be_in_viewport(ratio=1)
    tap(page, "Zoom out", "Zoom out", "Start this scene")
    expect(page.locator("#prep-foot")).to_have_text("Go to Play")
    expect(page.locator("#result")).to_be_empty()
    page.get_by_role("link", name="Go to Play").click()
    pad = pick(page, "Kay")
    assert page.locator("#book").count() == 0
    tap(page, "Book")
    expect(taken).to_have_text(["Taken: The Vault"])
    expect(taken).to_be_in_viewport()
    expect(pad).to_be_visible()
    assert flaws(page) == []
    tap(page, "Shut the book")
    expect(page.locator("#scene-text")).to_contain_text("old apples")
    page.keyboard.press("Escape")
    assert len(controls_in_view(page)) <= 35


def test_a_phone_cuts_a_map_from_a_scan_and_a_keyboard_picks_lines(game, share, visit):
    links = share(game)
    page = visit(links, **PHONE)
    page.goto(f"{links.root}prep")
    hand_over(page.locator("main"), {"Cellar.pdf": BOOK})
    turned_to(page, 1, "cheese")
    page.get_by_label("Page", exact=True).fill("3")
    page.keyboard.press("Enter")
    expect(page.locator("#book-words text")).to_have_count(0)
    tap(page, "Box")
    leaf, touch = page.locator("#book-leaf").bounding_box(), page.context.new_cdp_session(page)
    for kind, points in (("Start", [(30, 30)]), ("Move", [(150, 100)]), ("Move", [(300, 180)]), ("End", [])):
        at = [{"x": leaf["x"] + x, "y": leaf["y"] + y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})
    page.get_by_label("For a new scene").fill("The Way In")
    held, progress = [], page.get_by_text("Cutting it out…")
    page.route("**/do/book-take", lambda route: held.append(route), times=1)
    expect(progress).to_be_hidden()
    tap(page.locator("#book-bar"), "Map")
    expect(progress).to_be_visible()
    held[0].continue_()
    expect(page.locator("#book-bar")).to_be_hidden()
    assert [(one.title, bool(one.picture)) for one in game.view().scenes] == [("The Way In", True)]

    tap(page, "Box")
    drag(page, 50, 500, 400, 560)
    tap(page.locator("#book-bar"), "Something else", "Scene")
    page.get_by_label("The scene’s title").fill("The Way Out")
    take(page, "Scene")
    assert game.view().scenes[-1].place.place.page == 3

    tap(page, "Previous page")
    turned_to(page, 2, "chuckle")
    page.locator("#book-window").focus()
    for key in ("Enter", *["Shift+ArrowDown"] * 5):
        page.keyboard.press(key)
    expect(page.locator("#book-bar dt")).to_have_count(5)
    page.keyboard.press("Tab")
    expect(page.get_by_label("The table’s name")).to_be_focused()
    page.keyboard.press("Enter")
    page.locator("#book-marks .taken").click()
    expect(page.locator("#book")).to_be_hidden()
    expect(page.locator("#prep-thing h2")).to_have_text("Random Noises")

    game.do("scene", "The Way Out")
    page.goto(links.link)
    page.locator("#tab-scene").click()
    expect(page.locator("#read-book")).to_be_visible()
    assert len(controls_in_view(page)) <= 13
    tap(page, "More", "Edit the scene")
    expect(page.locator("#scene-editor textarea")).to_be_visible()


@pytest.fixture
def kept(game, share, client):
    """The links to a campaign that keeps the book, the GM's client, and the book."""
    gm = client((links := share(game)).link)
    assert gm.post("book", params={"name": "Cellar.PDF"}, content=BOOK).status_code == 200
    [book] = game.view().books
    return links, gm, book


def test_the_same_pdf_again_only_opens_and_one_that_cannot_be_read_is_not_kept(game, kept):
    (_, gm, book), before = kept, game.revision
    assert gm.post("book", params={"name": "Copy.pdf"}, content=BOOK).json() == {"book": book.id}
    for bad in (b"", b"Dear Sir", locked_pdf()):
        refused = gm.post("book", params={"name": "Bad.pdf"}, content=bad)
        assert (refused.status_code, "Bad.pdf" in refused.text) == (422, True)
    assert (game.revision, [one.title for one in game.view().books]) == (before, ["Cellar"])
    other = gm.post("book", params={"name": "Scan.pdf"}, content=pdf(SCAN)).json()["book"]
    assert gm.post("do/book-remove", data={"book": other}).status_code == 200
    assert f'data-book="{book.id}"' in gm.post("ask/book-page", data={"book": other, "page": 1}).text


def test_a_box_round_several_people_names_them_plainly_and_a_scan_says_why_a_search_finds_nothing(kept):
    _, gm, book = kept
    offer = gm.post("ask/book-offer", data={"book": book.id, "at": "1:0,0,595,842", "kind": "character"}).text
    assert "Name: Old Mother Bung\n" in offer and "Name: Potboy\n" in offer
    scan = gm.post("book", params={"name": "Scan.pdf"}, content=pdf(SCAN)).json()["book"]
    for id, said in ((book.id, "No match"), (scan, "A scan cannot be searched")):
        gm.post("do/book-take-all", data={"book": id})  # which waits until it has been read
        assert said in gm.post("ask/book-search", data={"book": id, "words": "zebra"}).text


def test_only_the_gm_gets_anything_of_a_book(game, kept, client):
    links, gm, book = kept
    fields = {"book": book.id, "page": 1, "words": "Bung", "at": "1:0,0,595,842", "kind": "handout"}
    image = f"book/{book.digest}/1?width=400"
    questions = [f"ask/book-{name}" for name in ("page", "words", "search", "offer", "viewer")]
    actions = [f"do/book-{name}" for name in ("take", "take-all", "remove")]
    assert gm.get(image).headers["content-type"] == "image/jpeg"
    assert [gm.post(one, data=fields).status_code for one in questions] == [200] * len(questions)
    before = game.revision
    for other in (client(links.link_for(game.join("Sam"))), client(links.watch)):
        assert other.get(image).status_code == 404
        assert other.post("book", params={"name": "Mine.pdf"}, content=pdf(SCAN)).status_code == 422
        for address in questions + actions:
            absent = other.post(address, data=fields | {"book": 999})
            assert other.post(address, data=fields).text == absent.text
            assert absent.status_code == 422 or not absent.text
    assert (len(game.view().books), game.view().notes, game.revision <= before + 1) == (1, [], True)


@pytest.mark.parametrize(
    "fields",
    [
        {"at": ""},
        {"at": "9:0,0,10,10"},
        {"at": "1:nan,0,10,10"},
        {"at": "1:900,900,990,990"},
        {"first": "9000", "last": "9001"},
        {"first": "3", "last": "x"},
        {"suggested": "character"},
    ],
)
def test_a_place_that_is_not_in_the_book_is_refused(kept, fields):
    _, gm, book = kept
    for address in ("ask/book-offer", "do/book-take"):
        sent = {"book": book.id, "at": "1:0,0,10,10", "kind": "handout"} | fields
        assert gm.post(address, data=sent).status_code == 422


def test_a_map_whose_labels_read_as_a_table_is_offered_as_a_map(game, share, client):
    gm, labels = client(share(game).link), tuple((90 * room, 80 * room, f"{room} Cave") for room in range(1, 6))
    book = gm.post("book", params={"name": "Caves.pdf"}, content=pdf(Page(blocks=labels))).json()["book"]
    offered = gm.post("ask/book-offer", data={"book": book, "at": "1:50,50,550,500"}).text
    assert 'class="go">Map<' in offered


@pytest.fixture
def bung(kept):
    """What a tap on Add sends for Old Mother Bung."""
    with OpenBook("Cellar", BOOK) as opened:
        [found] = [one for one in opened.wait().characters if one.name == "Old Mother Bung"]
    return {"book": kept[2].id, "at": write_places(found.places), "suggested": "character", "kind": "character"}


def test_a_suggestion_that_several_tabs_take_at_once_is_taken_once_and_a_retry_is_no_fault(game, kept, bung):
    def tapped(id):
        return kept[1].post("do/book-take", data=bung, headers={"Risus-Request": id}).status_code

    with ThreadPoolExecutor(4) as tabs:
        answers = list(tabs.map(tapped, "abcd"))
    assert sorted(answers) == [200, 422, 422, 422]
    assert (list(map(tapped, "abcd")), len(game.view().characters)) == (answers, 1)


def test_someone_whom_an_earlier_release_loaded_is_marked_as_taken_and_not_taken_again(game, kept, bung):
    game.do("load", text="# Cellar\n\n## The Vault\n\nMother Bung: Keeper of Keys (4), Explorer (2), Cook (1)")
    assert kept[1].post("do/book-take", data=bung).status_code == 422
    page = kept[1].post("ask/book-page", data={"book": bung["book"], "page": 1}).text
    assert re.findall("<title>Taken: (.*?)<", page) == ["Mother Bung", "The Vault"]
    assert ("Not yet taken: Potboy" in page, "Not yet taken: Old Mother" in page) == (True, False)


def test_a_map_and_the_scene_that_is_made_for_it_are_one_step_to_undo(game, kept):
    _, gm, book = kept
    sent = {"book": book.id, "at": "3:0,0,500,300", "new": "The Way In"}
    assert gm.post("do/book-take", data=sent | {"kind": "map"}).status_code == 200
    assert [(one.title, bool(one.picture)) for one in game.view().scenes] == [("The Way In", True)]
    game.run("undo")
    assert game.view().scenes == []


def test_a_box_round_someone_needs_no_retyping_and_they_may_go_to_the_bestiary(game, kept):
    _, gm, book = kept
    box = {"book": book.id, "at": "1:40,184,580,211", "kind": "character"}
    assert gm.post("do/book-take", data=box).status_code == 200
    assert game.character("Old Mother Bung").cliches[0].name == "Keeper of Keys"
    assert gm.post("do/book-take", data=box | {"name": "Her Twin", "scene": "shelf"}).status_code == 200
    assert [one.name for one in game.view().books[0].marks if one.kind == "shelved"] == ["Her Twin"]
