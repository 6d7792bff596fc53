"""What the pad offers for a priest, and for a spirit with no cliché."""

from playwright.sync_api import expect
from tapping import card, tap, type_dice


def test_a_faith_is_offered_for_a_fight_but_not_for_a_roll(war, share, visit):
    war.run('add "Priest: Religion (4), Parson (3)"')
    war.run('add "Troll: Troll (2)"')
    page = visit(share(war))
    tap(page, "Priest")
    expect(page.get_by_role("radio", name="Parson")).to_be_checked()
    expect(page.locator("#odds")).to_contain_text("3d6")
    tap(page, "Troll")
    expect(page.locator("#odds")).to_contain_text("Priest rolls 4d6")


def test_a_faith_that_is_picked_on_the_pad_is_rolled(war, share, visit):
    war.run('add "Priest: Religion (4), Parson (3)"')
    page = visit(share(war))
    tap(page, "Priest")
    page.locator("#pad label", has_text="Religion").first.click()
    expect(page.locator("#odds")).to_contain_text("4d6")


def test_a_spirit_with_no_cliche_has_odds_and_is_fought(duel, page):
    duel.run('add "Imp: Energy 2"')
    tap(page, "Rudy", "Imp")
    expect(page.locator("#odds")).to_contain_text("Imp rolls 2d6")
    type_dice(page, "6 6 6 / 1 1")
    tap(page, "Roll")
    expect(card(page, "Imp").locator("li", has_text="Stand-in cliché")).to_contain_text("1/2")
