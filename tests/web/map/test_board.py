"""The map on the Play page, under a real mouse, real fingers and keys."""

import re
from base64 import b64encode

import pytest
from looking import flaws, loaded
from playwright.sync_api import expect
from printing import picture
from tapping import PHONE, card, hand_over, tap

LONG = "Wolfeschlegelsteinhausenberger the Elder"
YARD = picture("olive", (600, 400))


@pytest.fixture
def yard(game, share):
    """The links to a campaign whose staged scene has no picture yet, and Sam's link."""
    game.do("add", "Rudy: Ninja (4)", hero=True)
    game.do("add", f"{LONG}: Ogre (6)", npc=True)
    game.do("add", "Spy (2)", npc=True, secret=True)
    game.do("prep", "Gate")
    game.do("prep", "Yard")
    game.run("scene Yard")
    links, seat = share(game), game.join("Sam")
    game.run("seat Sam --give Rudy")
    return links, links.link_for(seat)


def token(page, name):
    return page.locator("#map .token", has_text=name)


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_map(page, x, y):
    box = page.locator("#map-sheet").bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def carry(page, name, x, y):
    page.mouse.move(*middle(token(page, name).locator(".disc")))
    page.mouse.down()
    page.mouse.move(*on_map(page, x, y), steps=2)


def expect_at(page, name, x, y):
    """To within 1% of the picture."""
    left, top = (f"({round(100 * way) - 1}|{round(100 * way)})[.0-9]*%" for way in (x, y))
    expect(token(page, name)).to_have_attribute("style", re.compile(f"left: {left}; top: {top}"))


def zoom(page):
    return float(page.locator("#map-lens").evaluate("lens => lens.style.getPropertyValue('--zoom')"))


def test_the_gm_gives_a_map_places_figures_measures_and_rolls(game, yard, visit):
    links, _ = yard
    page, screen = visit(links), visit(links, links.watch)
    assert not [address for address in loaded(page) if "panzoom" in address]
    hand_over(page.locator("#scene-head .heading"), {"yard.png": YARD})
    expect(page.locator("#map-bar")).to_contain_text("Only you see this")
    assert "picture/" not in screen.content()
    tap(page, "Dismiss the result", "Show the players")
    expect(page.locator("#map-bar")).to_contain_text("Players see this")
    expect(screen.locator("#map-image")).to_have_js_property("naturalWidth", 600)
    expect(screen.locator(".token:visible")).to_have_count(0)

    tap(page, "Place figures")
    for name, x, y in [("Rudy", 0.2, 0.3), (LONG, 0.7, 0.3), ("Spy", 0.5, 0.7)]:
        carry(page, name, x, y)
        game.run("roll 1d6" if name != LONG else 'add "Cat (1)" --npc')
        page.mouse.up()
        expect_at(page, name, x, y)
    expect_at(screen, LONG, 0.7, 0.3)
    expect(screen.locator("#map-waiting .token")).to_have_text([re.compile("Cat")])
    expect(token(page, "Spy")).to_contain_text("hidden")
    assert "Spy" not in screen.content()
    expect(page.locator("#pad")).to_be_hidden()
    token(page, "Spy").click()
    tap(page, "Reveal the picked figure")
    expect_at(screen, "Spy", 0.5, 0.7)
    expect(page.locator("#map-reveal")).to_be_hidden()
    game.run("undo")
    expect(token(screen, "Spy")).to_have_count(0)
    token(page, "Spy").click()
    expect(page.locator("#pad")).to_be_hidden()

    tap(page, "Change the map", "Set the scale")
    expect(page.get_by_label("The whole width is")).to_be_focused()
    assert flaws(page) == []
    for x in (0.25, 0.5):
        page.mouse.click(*on_map(page, x, 0.5))
    page.get_by_label("The line is").fill("25")
    page.keyboard.press("Enter")
    expect(page.locator("#map-bar")).to_be_visible()
    assert game.view().map.width == pytest.approx(100, rel=0.02)

    lay = on_map(page, 1, 1)
    token(page, "Rudy").click()
    expect(card(page, "Rudy")).to_have_class(re.compile("first"))
    expect(page.locator("#pad .go")).to_be_visible()
    card(page, LONG).click()
    expect(token(page, LONG)).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#map-distance")).to_have_text(re.compile("^(49|50|51) yards$"))
    assert flaws(page) == flaws(screen) == []
    assert on_map(page, 1, 1) == lay

    page.mouse.move(*on_map(page, 0.5, 0.5))
    page.mouse.wheel(0, -120)
    expect(page.get_by_role("button", name="Whole map")).to_be_visible()
    before, drawn = zoom(page), token(page, LONG).element_handle()
    page.keyboard.press("r")
    expect(page.locator("#result .landed")).to_be_visible()
    expect(page.locator("#turn")).to_contain_text("Round")
    assert zoom(page) == before > 1
    assert drawn.evaluate("token => token.isConnected")

    token(page, "Cat").focus()
    for key in ("0", "ArrowUp"):
        page.keyboard.press(key)
    expect(screen.locator("#map-placed .token")).to_have_count(3)
    page.keyboard.press("Delete")
    expect(screen.locator("#map-placed .token")).to_have_count(2)

    game.run("end")
    game.run("scene Gate")
    expect(page.locator("#scene-title")).to_have_text("Gate")
    expect(page.locator("#show-notes")).to_have_attribute("aria-pressed", "true")
    page.locator("#show-map").click()
    tap(page, "Change the map", "Use another scene’s map")
    tap(page.locator("#other-maps"), "Yard")
    expect(page.locator("#other-maps")).to_be_hidden()
    assert game.view().scene.picture == game.view().map.picture
    tap(page, "Take it down")
    expect(screen.locator("#map")).to_be_hidden()


def test_a_player_drags_pinches_and_pings_by_touch(game, yard, visit):
    links, link = yard
    page, sam = visit(links), visit(links, link, **PHONE)
    hand_over(page.locator("#scene-head .heading"), {"yard.png": YARD})
    tap(page, "Dismiss the result", "Show the players", "Place figures")
    carry(page, LONG, 0.7, 0.3)
    page.mouse.up()
    expect_at(sam, LONG, 0.7, 0.3)
    expect(token(sam, "Rudy")).to_be_visible()
    fingers = sam.context.new_cdp_session(sam)

    def touch(kind, *points):
        touches = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(points)]
        fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def drag(name, x, y, meanwhile=lambda: None):
        start = middle(token(sam, name).locator(".disc"))
        touch("Start", start)
        touch("Move", (start[0], start[1] - 30))
        touch("Move", on_map(sam, x, y))
        meanwhile()
        touch("End")

    drag("Rudy", 0.3, 0.6)
    expect_at(page, "Rudy", 0.3, 0.6)
    drag(LONG, 0.1, 0.1)
    expect_at(sam, LONG, 0.7, 0.3)
    assert flaws(sam) == []

    touch("Start", on_map(sam, 0.5, 0.8))
    expect(page.locator(".ping")).to_have_text("Sam")
    touch("End")

    # The pinch begins on his own figure, which stays where it is.
    x, y = middle(token(sam, "Rudy").locator(".disc"))
    touch("Start", (x, y))
    touch("Start", (x, y), (x + 60, y))
    touch("Move", (x - 40, y), (x + 100, y))
    touch("End")
    expect(sam.get_by_role("button", name="Whole map")).to_be_visible()
    assert zoom(sam) > 1.3
    sam.get_by_role("button", name="Whole map").tap()
    expect(sam.get_by_role("button", name="Whole map")).to_be_hidden()
    expect_at(sam, "Rudy", 0.3, 0.6)

    drag("Rudy", 0.5, 0.2, meanwhile=lambda: game.run("seat Sam --take Rudy"))
    expect(sam.locator("#map-said")).to_contain_text("not yours")
    expect_at(sam, "Rudy", 0.3, 0.6)

    # On a GM's phone the pad takes most of the map's room, but not before the second pick.
    phone = visit(links, **PHONE)
    phone.locator("#tab-scene").tap()
    phone.locator("#show-map").tap()
    token(phone, "Rudy").tap(trial=True)
    foe = middle(token(phone, LONG))
    token(phone, "Rudy").tap()
    expect(phone.locator("#pad .go")).to_be_visible()
    assert middle(token(phone, LONG)) == pytest.approx(foe, abs=1)
    phone.touchscreen.tap(*foe)
    expect(token(phone, LONG)).to_have_attribute("aria-pressed", "true")
    assert flaws(phone) == []

    sam.locator("#tab-map").tap()
    game.run("session --end")
    expect(sam.get_by_role("heading", name="Session 1 is over")).to_be_visible()


@pytest.mark.parametrize("is_placed", [False, True])
def test_a_phone_leaves_the_map_for_its_turn_unless_a_foe_is_on_it(game, yard, visit, is_placed):
    links, link = yard
    page, sam = visit(links), visit(links, link, **PHONE)
    hand_over(page.locator("#scene-head .heading"), {"yard.png": YARD})
    tap(page, "Dismiss the result", "Show the players", "Place figures")
    expect(sam.locator("#map-image")).to_be_visible()
    if is_placed:
        carry(page, LONG, 0.7, 0.3)
        page.mouse.up()
        expect_at(sam, LONG, 0.7, 0.3)
    tap(page, "Start a fight")
    expect(sam.locator("#turn")).to_contain_text("Your turn.")
    expect(sam.locator("main")).to_have_attribute("data-showing", "map" if is_placed else "table")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"distance": "", "span": "1"}, "above 0"),
        ({"distance": "nan", "span": "1"}, "above 0"),
        ({"distance": "10", "span": "0"}, "well apart"),
        ({"distance": "inf", "span": "1"}, "at most"),
        ({"distance": "10", "span": "1", "unit": "cubits"}, "cubits"),
        ({"distance": "10", "span": "1", "map": "gone"}, "put away"),
    ],
)
def test_a_scale_with_no_meaning_is_refused(game, yard, client, fields, reason):
    gm = client(yard[0].link)
    gm.post("upload", json={"files": {"yard.png": b64encode(YARD).decode()}, "of": {"scene": "Yard"}})
    answer = gm.post("do/map-scale", data={"map": game.view().staged_map.picture, "unit": "yards"} | fields)
    assert (answer.status_code, game.view().staged_map.width) == (422, None)
    assert reason in answer.text


def test_a_distance_is_never_that_of_another_map(game, yard, client):
    gm = client(yard[0].link)
    rudy, ogre, _ = (one.id for one in game.view().characters)
    for scene, colour, width in [("Gate", "red", 1000), ("Yard", "olive", 100)]:
        game.do("scene", scene)
        gm.post("upload", json={"files": {"a.png": b64encode(picture(colour)).decode()}, "of": {"scene": scene}})
        game.do("map", scene=scene, width=width)
        own = game.view().staged_map.picture
        for who, x in [(rudy, 0.25), (ogre, 0.75)]:
            gm.post("api/place", json={"map": own, "who": who, "at": [x, 0.5]}).raise_for_status()

    def distance(picture):
        return gm.post("ask/distance", data={"map": picture, "first": rudy, "second": ogre}).text

    assert distance(own) == "50 yards"
    game.run("map --show --scene Gate")
    assert (distance(game.view().map.picture), distance(own)) == ("500 yards", "")
