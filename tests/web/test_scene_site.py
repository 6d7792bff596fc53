"""Giving a scene its site on the Prep page."""

import re

from playwright.sync_api import expect
from tapping import tap


def test_a_site_is_chosen_made_and_taken_away(game, share, visit):
    for line in ("site Church --faith religion", "prep Nave"):
        game.run(line)
    page = visit(share(game))
    page.get_by_role("link", name="Prep").click()
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")
    scene = page.locator("#prep-thing")
    for typed, shown in (("church", "At Church."), ("Old Crypt", "At Old Crypt."), ("", "starts.")):
        tap(scene, "Edit")
        scene.get_by_label("Site").fill(typed)
        tap(scene, "Save")
        expect(scene.locator(".aside").first).to_have_text(re.compile(rf"{shown}\s*$"))
    assert [one.name for one in game.view().sites] == ["Church", "Old Crypt"]
