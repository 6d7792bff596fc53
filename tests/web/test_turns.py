"""Whose turn it is, on the play page."""

from playwright.sync_api import expect
from tapping import PHONE, tap


def test_each_page_says_whose_turn_it_is_as_players_come_pass_and_go(game, share, visit):
    for line in ('add "Ann: Knight (4)" --hero', 'add "Bo: Thief (3)" --hero', 'add "Ogre (9)" --npc'):
        game.run(line)
    seats = [game.join(name) for name in ("Sam", "Kit")]
    for line in ("seat Sam --give Ann", "seat Kit --give Bo", "fight"):
        game.run(line)
    served = share(game)
    gm, sam = visit(served), visit(served, served.link_for(seats[0]), **PHONE)
    expect(gm.locator("#turn")).to_have_text("Yet to act: Ann and Bo.")
    expect(sam.locator("#turn")).to_contain_text("Your turn.")
    tap(sam, "Pass")
    expect(sam.locator("#turn")).to_have_text("No hero is waited for.")

    kit = visit(served, served.link_for(seats[1]))
    expect(sam.locator("#turn")).to_have_text("Waiting for Bo.")
    kit.close()
    expect(sam.locator("#turn")).to_have_text("No hero is waited for.")

    tap(gm, "Next round")
    tap(sam, "Sit out")
    expect(gm.locator("#turn")).to_have_text("Yet to act: Bo. Sitting out: Ann.")
    tap(gm, "End fight")
    expect(sam.locator("#turn")).to_be_empty()
