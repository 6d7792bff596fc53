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

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
GAP = 24


@contextmanager
def first_start(folder):
    """The links of a server that has never run before."""
    env = {name: value for name, value in os.environ.items() if name != "RISUS_CAMPAIGN"}
    env |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "LOCALAPPDATA"), str(folder))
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


def main():
    launch = runpy.run_path(str(ROOT / "tests" / "chromium.py"))["launch"]
    with tempfile.TemporaryDirectory() as folder, first_start(folder) as links, sync_playwright() as playwright:
        play(launch(playwright), links)


if __name__ == "__main__":
    main()
