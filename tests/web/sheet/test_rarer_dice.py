"""Questing Dice and lent dice, from the pad to the sheet."""

from playwright.sync_api import expect
from tapping import more, pick, sheet, tap, type_dice


def test_a_player_chooses_a_defence_and_spends_questing_dice(game, share, visit):
    game.run("rule questing-dice on")
    game.do("add", "Ann: Knight (3), Poet (2), Questing Dice (3): The Grail")
    served, seat = share(game), game.join("Sam")
    game.do("seat", "Sam", give="Ann")
    sam = visit(served, served.link_for(seat))
    pick(sam, "Ann")
    more(sam)
    sam.get_by_label("Cliché, without rolling").select_option(label="Poet 2")
    with sam.expect_response("**/do/use"):
        tap(sam, "Defend with this")
    assert [one.name for one in game.character("Ann").cliches if one.active] == ["Poet"]
    for _ in range(2):
        sam.locator("[data-step=questing][data-by='1']").click()
    sam.locator("#cliches").get_by_role("button", name="Poet").click()
    expect(sam.locator("#result .die")).to_have_count(4)
    expect(sam.locator("#me .stat", has_text="The Grail").get_by_role("img")).to_have_accessible_name("1 of 3")


def test_dice_are_lent_and_then_edited(duel, page):
    pick(page, "Rudy", "Monster")
    type_dice(page, "=12 / =9")
    tap(page, "Nothing fits: lend everyone two dice")
    tap(page.locator("#pad .first"), "Only lent dice")
    tap(page, "Roll")
    expect(page.locator("#result")).to_contain_text("12")
    assert duel.view().fight.lent
    opened = sheet(page, "Rudy")
    opened.get_by_role("button", name="Edit").click()
    tap(opened, "One more: Spare dice")
    expect(opened.get_by_role("textbox", name="Spare dice")).to_have_value("3")
