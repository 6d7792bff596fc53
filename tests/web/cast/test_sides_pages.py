"""Seeing and setting sides on the pages."""

import pytest
from playwright.sync_api import expect
from tapping import card, edit, menu, sheet, tap

CAST = (
    'add "Kay: Knight (4)" --hero',
    "scene Inn",
    'add "Mayor: Liar (3)" --scene Inn',
    'add "Guard x2: Soldier (2)" --scene Inn --side ally',
    'add "Widow Grice: keeps the inn" --scene Inn --side bystander',
)


@pytest.fixture
def inn(game, share):
    for line in CAST:
        game.run(line)
    return share(game)


def test_a_sheet_shows_the_gm_both_sides_and_the_players_only_the_shown_one(inn, visit):
    page, watcher = visit(inn), visit(inn, inn.watch)
    menu(page, "Mayor", "Change side")
    page.get_by_label("Shown to the players as").select_option("ally")
    tap(page, "Change")
    expect(page.locator("#in-place")).to_be_hidden()
    expect(sheet(page, "Mayor")).to_contain_text("Foe, seems an ally")
    expect(sheet(page, "Widow Grice")).to_contain_text("Bystander, side not shown")
    expect(watcher.locator("#cards h2")).to_have_text(["Others here", "Heroes", "Allies"])
    expect(watcher.locator("#side-ally ~ .who")).to_have_text(["Mayor"])


def test_someone_with_no_cliche_is_rated_from_their_sheet(inn, visit):
    page = visit(inn)
    edit(page, "Widow Grice").get_by_label("A cliché", exact=True).fill("Innkeeper (2)")
    page.keyboard.press("Enter")
    expect(card(page, "Widow Grice")).to_contain_text("Innkeeper")


def test_the_prep_page_sets_a_groups_side_and_rates_the_scene_again(game, inn, visit):
    page = visit(inn)
    page.get_by_role("link", name="Prep").click()
    expect(page.locator(".rating")).to_contain_text("Heroes and 2 allies win")
    tap(page.locator("#cards"), "Guard 1")
    page.get_by_label("True side: Guard ×2").select_option("Foe")
    tap(page, "Close the sheet")
    expect(page.locator(".rating")).to_contain_text("Heroes win")
    tap(page, "+ Add someone")
    page.get_by_role("radio", name="Bystanders").check()
    page.get_by_label("Name", exact=True).fill("Ostler")
    tap(page, "Add to the table")
    expect(page.locator(".member", has_text="Ostler")).to_contain_text("bystander")
    assert [one.side for one in game.view().characters] == ["hero", "foe", "foe", "foe", "bystander", "bystander"]


def test_the_lab_opens_on_heroes_and_allies_against_foes(inn, visit):
    page = visit(inn)
    page.goto(f"{inn.root}lab")
    expect(page.locator("#lab-answer h3")).to_contain_text("Kay and Guard")
    expect(page.locator("#lab-answer p").first).to_contain_text("Mayor wins")
