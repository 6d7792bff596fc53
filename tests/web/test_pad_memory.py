"""What the pad keeps and forgets, and what it says when a fight is won."""

import pytest
from playwright.sync_api import expect
from tapping import card, caught_up, tap, type_dice


def test_a_folded_kind_of_contest_does_not_reach_the_next_fight(duel, page):
    duel.run('add "Cy: Cook (3)"')
    tap(page, "Rudy", "Monster")
    page.locator("#pad summary").click()
    page.get_by_label("Kind of contest").select_option("mental")
    page.get_by_label("Nothing fits").check()
    page.locator("#pad summary").click()
    tap(page, "Cy", "Monster")
    expect(page.locator("#odds")).to_contain_text("Cy rolls 3d6")
    tap(page, "Roll")
    expect(page.locator("#status")).to_contain_text("physical contest")
    assert not duel.view().fight.lent
    expect(card(page, "Cy")).to_contain_text("Acted")
    expect(card(page, "Monster")).not_to_contain_text("Acted")


def test_a_won_duel_says_who_won(duel, page):
    duel.run("set Monster monster 1")
    caught_up(page, duel)
    tap(page, "Rudy", "Monster")
    type_dice(page, "6 6 6 / 1")
    tap(page, "Roll")
    expect(page.locator("#odds")).to_contain_text("Rudy has won.")
    expect(page.locator("#odds .refusal")).to_have_count(0)
    duel.run('add "Cy: Cook (3)"')
    tap(page, "Cy", "Monster")
    expect(page.locator("#odds")).to_contain_text("Monster is out.")


def test_the_mob_button_has_its_own_odds(duel, page):
    duel.run('add "Rat x3: Rat (2)"')
    tap(page, "Rat 1", "Rudy")
    win = duel.run("odds fight Rat Rudy --mob Rat").data["win"]
    expect(page.locator("#mob-odds")).to_contain_text(f"{win:.1%}")


@pytest.mark.parametrize(("typed", "rating"), [("2", (2, 8)), ("(5)", (5, 6)), ("3d10", (3, 10))])
def test_a_number_in_the_full_box_is_the_rating(duel, page, typed, rating):
    duel.run('add "Giant: Stomper (4d8)"')
    card(page, "Giant").locator("button.number").click()
    page.get_by_label("Full", exact=True).fill(typed)
    page.get_by_label("Full", exact=True).press("Enter")
    expect(page.locator("#editor")).to_be_hidden()
    [cliche] = duel.character("Giant").cliches
    assert (cliche.dice, cliche.sides) == rating


def test_each_of_three_quick_clicks_on_undo_is_a_step(duel, page):
    for number in range(4):
        duel.run(f"note {number}")
    caught_up(page, duel)
    page.wait_for_timeout(1100)  # an undo waits until its entry has had time to be read
    box = page.locator("#desk").get_by_role("button", name="Undo").bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    for count in (1, 2, 3):
        with page.expect_response("**/do/undo"):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        page.wait_for_timeout(200)
    assert str(duel.run("notes")) == "1. 0"


def test_nobody_has_won_until_the_whole_side_is_beaten(duel, page):
    for line in ("side Rudy hero", "set Monster monster 1", 'add "Rat (1)"'):
        duel.run(line)
    caught_up(page, duel)
    tap(page, "Rudy", "Monster")
    type_dice(page, "6 6 6 / 1")
    tap(page, "Roll")
    expect(page.locator("#odds")).to_contain_text("Monster is out.")
    expect(page.locator("#turn")).not_to_contain_text("won")
    duel.run('attack Rudy Rat --dice "=18 / =1"')
    expect(page.locator("#turn")).to_contain_text("Rudy has won.")
