"""A fight's name and stakes, and a slow contest, on the Play page."""

import pytest
from playwright.sync_api import expect
from tapping import PHONE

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
    page.get_by_role("link", name="Name it").click()
    page.get_by_label("Name", exact=True).last.fill("The <b>witch</b> hunt")
    page.get_by_label("Stakes").fill("The harvest")
    page.locator("#in-place button.go").click()
    expect(sam.locator("#status")).to_contain_text("The <b>witch</b> hunt spiritual and physical contests")
    expect(sam.locator("#status")).to_contain_text("At stake: The harvest")
    page.locator("#status").get_by_role("link", name="Change").click()
    expect(page.get_by_label("Stakes")).to_have_value("The harvest")


def test_a_slow_contest_is_called_off_and_the_fight_goes_on(game, share, visit):
    page = visit(share(game))
    page.get_by_role("button", name="Call off").click()
    expect(page.locator("#status")).not_to_contain_text("Slow contest")
    assert game.view().fight
