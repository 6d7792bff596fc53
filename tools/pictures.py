"""Plays the game of docs/first-game.md in Chromium, and writes the manual's pictures. Run it with `make pictures`."""

import json
import os
import runpy
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from risuskit import Table

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TALL = {"width": 860, "height": 844}
GAP = 8
PLACES = {
    "Aunt Perpetua": (0.33, 0.4),
    "Sir Nigel": (0.55, 0.52),
    "Wendeline": (0.11, 0.5),
    "Baron von Compost": (0.78, 0.46),
    "Hench-Goose 1": (0.6, 0.22),
    "Hench-Goose 2": (0.7, 0.76),
}
LEFT_COLUMN = """
# 1. The Quay

The tide is out, and the market has followed it halfway
down the mud. Every stall has smoked eel for sale, and
every eel is a slightly different brown. Anyone who
licks one finds that the colour comes off.

*Old Tansy*
Clichés: Eel Gutter (3), Eavesdropper (2)

# 2. The Smokehouse

It is dark in here, and someone is humming. The racks
go up to the roof, but the fires under them have not
been lit since spring. Forty empty paint pots stand
behind the door, with one small brush.

*Mother Lamprey*
Clichés: Forger of Fish (5), Respectable Widow (3)

At her whistle, a Wharf Rat (2) drops from the rafters
onto whoever is tallest. She leaves by the hatch while
it is busy, and takes the brush with her.

# 3. The Sluice

All the real eels are here, in a tank, being taught to
pull a small boat. They would like to go home. The gate
is rusted shut, and the key is on a string round the
neck of the biggest of them.
"""
RIGHT_COLUMN = """
# 4. The Assizes

The magistrate has eaten the evidence, and is not at
all well. He will hear one witness from each side, and
believe whichever of them speaks more quietly.

*Justice Pike*
Clichés: Magistrate (4), Glutton (3)

If the heroes win, the town votes them a barrel of eels
every year for life. There is no appeal.
"""


@contextmanager
def first_start(folder, **more):
    """The links of a server that has never run before. `more` goes into its environment."""
    env = {name: value for name, value in os.environ.items() if name != "RISUS_CAMPAIGN"}
    env |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "LOCALAPPDATA"), str(folder)) | more
    command = [sys.executable, "-m", "risuskit", "serve", "--no-browser", "--json"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.terminate()


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()


def shot(page):
    page.mouse.move(0, 0)  # so that nothing is drawn as pointed at
    page.wait_for_timeout(2000)  # the odds come late, and dice take a moment to land
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(name, *shots):
    """Side by side, in 256 colours to keep the repository small."""
    height = min(one.height for one in shots)
    shots = [one.resize((one.width * height // one.height, height), Image.Resampling.LANCZOS) for one in shots]
    strip = Image.new("RGB", (sum(one.width + GAP for one in shots) - GAP, height), "#888")
    for at, one in enumerate(shots):
        strip.paste(one, (sum(before.width + GAP for before in shots[:at]), 0))
    strip.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE).save(
        IMAGES / f"{name}.png", optimize=True
    )


def play(browser, links):
    gm = browser.new_page(**LAPTOP)
    gm.goto(links["home"])
    gm.locator(".campaign > a").click()
    save("first-start", shot(gm))

    tap(gm, "Invite")
    save("invite", shot(gm))
    phone = browser.new_page(**PHONE)
    phone.goto(links["invite"])
    phone.get_by_label("Your name").fill("Sam")
    joining = shot(phone)
    tap(phone, "Join the table")
    choosing = shot(phone)
    tap(phone, "Play Aunt Perpetua")

    tap(gm, "Close", "Start: The Marquee", "Read aloud")
    save("scene", shot(gm))
    tap(phone, "Me")
    if phone.locator("#dismiss").is_visible():
        tap(phone, "Dismiss the result")
    save("joining", joining, choosing, shot(phone))
    tap(phone, "Table")

    tap(gm, "Next: The Greenhouse")
    gm.locator("#scene-title", has_text="The Greenhouse").wait_for()
    tap(gm, "Read aloud")
    phone.locator("#tab-story").click()
    phone.locator("#said").fill("Unhand that vegetable, Baron.")
    phone.keyboard.press("Enter")
    tap(phone, "Table")
    tap(gm, "Sir Nigel", "Baron von Compost")
    save("pad", shot(gm))
    tap(gm, "Roll")
    landed = shot(gm)

    tap(phone, "Baron von Compost")
    attacking = shot(phone)
    save("table", landed, attacking)
    phone.locator("#cliches .go").click()
    result = shot(phone)
    tap(gm, "Baron von Compost", "Aunt Perpetua", "Roll")
    save("phone", attacking, result, shot(phone))
    tap(gm, "Call it off")
    put_up_a_map(gm)
    tap(phone, "Dismiss the result", "Map")
    save("map", shot(gm), shot(phone))
    tap(gm, "Notes")

    tap(gm, "End", "Play it out", "End the fight")
    gm.locator("#turn:empty").wait_for(state="attached")  # More moves back to the scene's foot
    end_the_session(gm, phone)

    gm.goto(links["gm"])
    tap(gm, "Begin session 2")
    gm.locator("#night-go-on", has_text="Carry on").click()
    tap(gm, "More", "Heal all")
    gm.get_by_role("link", name="Prep", exact=True).click()
    save("prep", shot(gm))
    gm.get_by_role("link", name="Odds", exact=True).click()
    save("lab", shot(gm))


def greenhouse_plan():
    """A lawn, a glass house with two rows of beds, and a pond, as a PNG."""
    plan = Image.new("RGB", (1200, 900), "#cfdcae")
    draw, ink = ImageDraw.Draw(plan), "#4d5540"
    draw.rectangle((0, 395, 260, 505), "#e6d9b8")
    draw.ellipse((40, 640, 220, 830), "#a9cfdb", ink, 4)
    draw.rectangle((260, 90, 1130, 810), "#eef3e6", ink, 10)
    draw.rectangle((255, 395, 275, 505), "#e6d9b8")
    for left in (320, 590, 860):
        for top in (140, 640):
            draw.rounded_rectangle((left, top, left + 220, top + 120), 12, "#b99b76", ink, 4)
            for x in range(left + 14, left + 200, 68):
                draw.ellipse((x, top + 32, x + 56, top + 88), "#7da563", ink, 3)
    plan.save(file := BytesIO(), "PNG")
    return file.getvalue()


def put_up_a_map(gm):
    with gm.expect_file_chooser() as chooser:
        gm.locator("#head-more").click()
        tap(gm, "Add a map or a picture")
    chooser.value.set_files({"name": "greenhouse.png", "mimeType": "image/png", "buffer": greenhouse_plan()})
    tap(gm, "Show the players", "Place figures")
    for name, (x, y) in PLACES.items():
        gm.locator("#map .token", has_text=name).locator(".disc").hover()
        sheet = gm.locator("#map-sheet").bounding_box()
        gm.mouse.down()
        gm.mouse.move(sheet["x"] + x * sheet["width"], sheet["y"] + y * sheet["height"], steps=3)
        gm.mouse.up()
        gm.locator("#map-placed .token", has_text=name).wait_for()


def end_the_session(gm, phone):
    gm.get_by_role("link", name="Story", exact=True).click()
    for thread in ("Why does the wheelbarrow smell of vinegar?", "Sir Nigel owes the Vicar a tuba lesson."):
        gm.get_by_placeholder("A new thread").fill(thread)
        gm.get_by_label("Share it with the players").check()
        tap(gm, "Add")
        gm.get_by_text(thread).first.wait_for()
    gm.locator("#story-end").click()
    gm.get_by_placeholder("What to call this session").fill("The Vanished Marrow")
    gm.locator("#label-1-save").click()
    gm.set_viewport_size(TALL)
    ending = shot(gm)
    gm.set_viewport_size(LAPTOP["viewport"])
    gm.locator("#end-night").click()
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Download the chronicle").click()
    tap(phone, "Table")
    save("ending", ending, shot(phone))
    gm.get_by_role("link", name="Story", exact=True).click()
    save("story", shot(gm).crop((0, 0, LAPTOP["viewport"]["width"], 520)))
    reader = gm.context.browser.new_page(viewport=TALL)
    reader.set_content(Path(download.value.path()).read_text(encoding="utf-8"))
    cover = shot(reader)
    reader.get_by_role("link", name="People we met").click()
    save("chronicle", cover, shot(reader))


def book_pdf():
    """A page of an invented adventure, in two columns, with a plan of its one building."""
    printing = runpy.run_path(str(ROOT / "tests" / "printing.py"))
    rooms = ("320 600 225 170", "340 720 70 30", "455 720 70 30", "340 625 70 60", "480 625 45 45")
    plan = " ".join(f"1.5 w {room} re S" for room in rooms)
    return printing["pdf"](printing["Page"](LEFT_COLUMN, ((320, 310, RIGHT_COLUMN),), drawn=plan))


def take_from_a_book(browser, links):
    gm = browser.new_page(**LAPTOP)
    gm.goto(links["gm"])
    with gm.expect_file_chooser() as chooser:
        tap(gm, "Load an adventure")
    chooser.value.set_files({"name": "The Eel Market.pdf", "mimeType": "application/pdf", "buffer": book_pdf()})
    gm.locator("#book-take-all").click()
    gm.locator("#scene-list a", has_text="The Smokehouse").click()
    gm.locator("#cards", has_text="Mother Lamprey").wait_for()
    leaf = gm.locator("#book-layers").bounding_box()
    scale = leaf["width"] / 595
    gm.mouse.move(leaf["x"] + 310 * scale, leaf["y"] + 62 * scale)
    gm.mouse.down()
    gm.mouse.move(leaf["x"] + 555 * scale, leaf["y"] + 252 * scale, steps=3)
    gm.mouse.up()
    save("book", shot(gm))


def main():
    launch = runpy.run_path(str(ROOT / "tests" / "chromium.py"))["launch"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, empty = launch(playwright), Path(folder) / "Village Crimes.risus"
        with first_start(folder) as links:
            play(browser, links)
        Table.new(empty).close()
        with first_start(folder, RISUS_CAMPAIGN=str(empty)) as links:
            take_from_a_book(browser, links)


if __name__ == "__main__":
    main()
