"""docs/first-game.md, played as it is written."""

import re
from pathlib import Path

from playwright.sync_api import expect
from tapping import PHONE, card, pick

MANUAL = Path(__file__).parents[2] / "docs" / "first-game.md"


def test_the_first_game_can_be_played_by_the_manuals_words(serve, visit, join):
    named = {name.lower() for name in re.findall(r"\*\*(.+?)\*\*", MANUAL.read_text(encoding="utf-8"))}

    def tap(where, *names):
        for name in names:
            assert name.lower() in named
            where.get_by_role("button", name=re.compile(f"^{re.escape(name)}$", re.I)).first.click()

    served = serve()
    gm, sam = visit(served), join(served, **PHONE)
    scene, story = gm.locator("#scene"), gm.locator("#log")
    tap(gm, "Invite")
    expect(gm.locator("#invitation")).to_contain_text("Sam")
    gm.keyboard.press("Escape")
    sam.get_by_role("button", name="Play Aunt Perpetua").click()
    expect(card(gm, "Aunt Perpetua")).to_contain_text("Sam")

    tap(scene, "Start: The Marquee", "Read aloud")
    expect(sam.locator("#log")).to_contain_text("wet grass")
    tap(gm, "TN 10", "Call")
    sam.locator("#prompts:not(.arriving)").get_by_role("button", name="Retired Cat Burglar").click()
    expect(story).to_contain_text("Retired Cat Burglar")
    scene.get_by_role("button", name="Tombola").click()
    expect(story).to_contain_text("Tombola")
    expect(sam.locator("#log")).not_to_contain_text("Tombola")
    tap(gm.locator("#result"), "Reveal")
    expect(sam.locator("#log")).to_contain_text("Tombola")

    tap(scene, "Next: The Greenhouse")
    pad = pick(gm, "Sir Nigel", "Baron von Compost")
    expect(pad).to_contain_text("the whole fight")
    tap(pad, "Roll")
    tap(gm.locator("#turn"), "End", "Play it out", "End the fight")
    expect(gm.locator("#turn")).to_be_empty()
    expect(scene.locator("#next-scene")).to_be_in_viewport()
    expect(sam.locator(".landed")).to_have_count(0)
    tap(scene, "More", "Heal heroes")
    expect(card(gm, "Sir Nigel").locator("i.lost")).to_have_count(0)

    expect(story.locator(".told").last).not_to_contain_text(re.compile("→.*→", re.DOTALL))  # a lone change is shown

    for title in ("The Judging", "Prize Giving"):
        scene.locator("#next-scene", has_text=title).click()
    scene.locator("#scene-title", has_text="Prize Giving").click()
    tap(gm, "End scene")
    tap(gm, "Let heroes advance", "Do it for them")
    gm.locator("#advancing").get_by_role("button", name="Knight on a Budget").click()
    expect(gm.locator("#result")).to_contain_text("Knight on a Budget")
