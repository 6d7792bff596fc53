"""The pad says what its odds count besides the exchanges, and how sure they are."""

from playwright.sync_api import expect
from tapping import caught_up, tap


def test_the_pad_names_a_waiting_spell_and_gives_the_margin(duel, page):
    for line in ('add "Cy: Cook (2)"', 'add "Mo: Mage (3), Rank 5"', "fight", "hex Mo --on Monster --name Drowning"):
        duel.run(line)
    caught_up(page, duel)
    tap(page, "Cy", "Monster")
    win = duel.run("odds attack Cy Monster").data["fight"]["win"]
    expect(page.locator("#fight-odds")).to_contain_text(f"{win:.1%}")
    expect(page.locator("#fight-odds")).to_contain_text("± ")
    expect(page.locator("#odds")).to_contain_text("This counts Drowning, which Mo is casting.")
    expect(page.locator(".best")).to_contain_text("Best move: Cook")
