"""A player's hero who breaks the creation rules, as the GM and the player see them."""

from looking import flaws
from playwright.sync_api import expect

NAME = "Wilhelmina Featherstonehaugh"


def test_both_see_why_a_hero_waits_and_the_gm_allows_it_with_one_tap(duel, served, page, join):
    player = join(served, viewport={"width": 390, "height": 844})
    sam = next(seat for seat in duel.seats() if seat.name == "Sam")
    duel.seat_session(sam.id).run(f'add "{NAME}: Duellist (4), Poet (4), Cook (4)"')
    expect(player.locator(".strip")).to_contain_text("waits for the GM")
    player.get_by_role("button", name="Table", exact=True).click()
    for one in (page, player):
        expect(one.locator(".awaits")).to_contain_text("12 dice of 10")
        assert flaws(one) == []
    expect(player.get_by_role("button", name=f"Mend {NAME}")).to_be_visible()
    expect(player.get_by_role("button", name=f"Allow {NAME}")).to_have_count(0)
    page.get_by_role("button", name=f"Allow {NAME}").click()
    expect(player.locator(".awaits")).to_have_count(0)
    assert not duel.character(NAME).awaits_gm
