"""Handing a character to a player on the Seats page."""

from playwright.sync_api import expect


def test_giving_a_foe_is_asked_first_and_taking_it_back_reverses_it(war, share, browse):
    war.run('add "Troll: Brute (5)" --npc')
    war.join("Sam")
    served = share(war)
    page = browse(served.link)
    page.goto(served.root + "seats")
    page.get_by_label("A character for Sam").select_option(label="Troll")
    give = page.get_by_role("button", name="Give")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        give.click()
    assert "every player can read" in asked.value.message
    assert not war.character("Troll").hero
    page.once("dialog", lambda dialog: dialog.accept())
    give.click()
    page.get_by_role("button", name="Take back Troll").click()
    expect(page.get_by_text("No character yet.")).to_be_visible()
    troll = war.character("Troll")
    assert not (troll.hero or troll.offered or troll.numbers_open)
