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

from PIL import Image
from playwright.sync_api import sync_playwright

from risuskit import Table

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
GAP = 24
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
    page.wait_for_timeout(2000)  # the odds come late, and dice take a moment to land
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(name, *shots):
    """Side by side, in 256 colours to keep the repository small."""
    strip = Image.new("RGB", (sum(one.width + GAP for one in shots) - GAP, shots[0].height), "white")
    for at, one in enumerate(shots):
        strip.paste(one, (at * (one.width + GAP), 0))
    strip.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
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

    tap(gm, "Next: The Greenhouse", "Sir Nigel", "Baron von Compost")
    save("pad", shot(gm))
    tap(gm, "Roll")
    save("table", shot(gm))

    tap(phone, "Baron von Compost")
    attacking = shot(phone)
    phone.locator("#cliches .go").click()
    result = shot(phone)
    tap(gm, "Baron von Compost", "Aunt Perpetua", "Roll")
    save("phone", attacking, result, shot(phone))
    tap(gm, "Call it off", "End", "End the fight")
    gm.locator("#turn:empty").wait_for(state="attached")  # More moves back to the scene's foot
    tap(gm, "More", "Heal all")

    gm.get_by_role("link", name="Prep", exact=True).click()
    save("prep", shot(gm))
    gm.get_by_role("link", name="Odds", exact=True).click()
    save("lab", shot(gm))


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
