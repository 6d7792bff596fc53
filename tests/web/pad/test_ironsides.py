"""Shock on one blow, and the outcomes of Mishaps and aimed blows, by tapping alone."""

import re

from looking import flaws
from playing import dice_of
from playwright.sync_api import expect
from tapping import card, pick, tap, type_dice


def roll(page, faces):
    type_dice(page, faces)
    tap(page.locator("#pad"), "Roll")
    expect(page.locator("#pad")).to_be_hidden()
    return page.locator("#result")


def test_a_charge_at_a_limb_meets_a_mishap_and_each_outcome_is_a_tap(war, share, visit):
    war.do("add", "Guard Captain de Luche: Old Soldier (4)\n\nThe Highlander of Glen Orchy: Warrior (6)")
    war.run("side Highlander foe")
    war.run("hero Luche")
    war.run("give Highlander claymore")
    page = visit(share(war))
    pad = pick(page, "Guard Captain de Luche", "The Highlander of Glen Orchy")
    captain = pad.locator("#side-first")
    tap(captain, "Aim, shock")
    captain.get_by_label("Aim").select_option(label="Aim: limb")
    captain.get_by_role("button", name=re.compile("^Shock")).click()
    result = roll(page, "4 4 3 / 1 1 1 2 2 2")
    expect(result.locator(".follow-up")).to_have_count(2)
    expect(page.locator("#reminder")).to_be_hidden()
    assert dice_of(war, "Highlander") == [4]
    assert flaws(page) == []

    tap(result, "A Bonus Die for a round")
    expect(card(page, "Guard Captain de Luche")).to_contain_text("Bonus Die")
    tap(result, "Drops the weapon")
    expect(card(page, "The Highlander of Glen Orchy")).to_contain_text("dropped Claymore")
    expect(page.locator("#panel")).to_be_hidden()
    pick(page, "Guard Captain de Luche", "The Highlander of Glen Orchy")
    expect(captain).to_contain_text("A Bonus Die until round 2 ends.")
    assert flaws(page) == []
    pad.get_by_role("button", name="Pick up Claymore").click()
    expect(card(page, "The Highlander of Glen Orchy")).not_to_contain_text("dropped")
