"""Giving a scene its site on the Prep page."""

from playwright.sync_api import expect


def test_a_site_is_chosen_made_and_taken_away(game, share, visit):
    for line in ("site Church --faith religion", "prep Nave"):
        game.run(line)
    page = visit(share(game))
    page.get_by_role("link", name="Prep").click()
    expect(page.locator("#connection")).to_have_attribute("data-state", "live")
    scene = page.locator("#scene-list .item")
    title = scene.locator("summary").first
    title.click()
    scene.get_by_text("Edit", exact=True).click()
    for typed, shown in (("church", "Nave at Church"), ("Old Crypt", "Nave at Old Crypt"), ("", "Nave")):
        scene.get_by_label("Site").fill(typed)
        scene.get_by_role("button", name="Save").click()
        expect(title).to_have_text(shown)
    assert [one.name for one in game.view().sites] == ["Church", "Old Crypt"]
