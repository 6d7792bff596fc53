"""The GM's bar of a fight, and slow contests."""

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, tap

from risuskit import Table

TIE = '--dice "=10 / =10"'


@pytest.fixture
def game(tmp_path):
    with Table.new(tmp_path / "hunt.risus", rules="ironsides", seed=1) as table:
        for sheet in ("Priest: Religion (4)", "Knight: Knight (4), Poet (3)"):
            table.do("add", sheet, hero=True)
        for sheet in ("Witch: Witchcraft (4)", "Thug (4)", "Bard (4)"):
            table.do("add", sheet)
        table.run(f'attack Bard Knight --foe-using poet --contest mental --each "1 day" {TIE}')
        table.run(f"attack Priest Witch {TIE}")
        table.run(f"attack Knight Thug {TIE}")
        yield table


def test_the_gm_names_the_fight_and_its_pairs_keep_their_kinds(game, share, visit, join):
    page, sam = visit(served := share(game)), join(served, **PHONE)
    page.locator("#fight-more").click()
    page.get_by_role("link", name="Name it and its stakes").click()
    page.get_by_label("Name", exact=True).last.fill("The <b>witch</b> hunt")
    page.get_by_label("Stakes").fill("The harvest")
    page.locator("#in-place button.go").click()
    facts = ["The <b>witch</b> hunt", "At stake: The harvest", "Spiritual Combat", "Blows"]
    expect(page.locator("#turn li")).to_have_text(facts)
    for fact in facts[:2]:
        expect(sam.locator("body")).to_contain_text(fact)
    assert flaws(page) == []
    page.locator("#fight-more").click()
    page.get_by_role("link", name="Change its name or stakes").click()
    expect(page.get_by_label("Stakes")).to_have_value("The harvest")


def test_a_slow_contest_is_called_off_and_the_fight_goes_on(game, share, visit):
    page = visit(share(game))
    expect(page.locator("#scene")).to_contain_text("Slow contest")
    tap(page, "Call it off")
    expect(page.locator("#scene")).not_to_contain_text("Slow contest")
    assert game.view().fight


def test_the_bar_is_there_from_the_start_of_a_fight_to_its_end(tmp_path, share, visit):
    with Table.new(tmp_path / "brawl.risus", seed=1) as game:
        for name in ("Ann", "Bartholomew Featherstonehaugh"):
            game.do("add", f"{name}: Cook (3)", hero=True)
        game.do("add", "Rat (1)")
        page = visit(share(game))
        bar = page.locator("#turn")
        expect(bar).to_be_hidden()
        tap(page, "Start a fight")
        expect(bar).to_contain_text("Round 1 Waiting for Ann and Bartholomew Featherstonehaugh")
        expect(bar.locator("li")).to_have_count(0)
        expect(page.locator("#do-fight")).to_be_hidden()
        expect(page.get_by_role("button", name="Call for a roll")).to_be_visible()
        assert flaws(page) == []
        page.keyboard.press("n")
        expect(bar).to_contain_text("Round 2")
        game.run("sit-out Bartholomew")
        expect(bar.locator("li")).to_have_text(["Sitting out: Bartholomew Featherstonehaugh"])
        game.run('attack Ann Rat --dice "=18 / 1"')
        expect(bar).to_contain_text(game.view().fight.victory.text)
        expect(bar.get_by_role("button", name="End the fight")).to_be_visible()
        page.keyboard.press("e")
        expect(bar).to_be_hidden()
