"""The tray: dice, tables and the oracle."""

import re

from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, tap

from risuskit.readers.tables.people import FOLK
from risuskit.readers.tables.shipped import rows_of


def roll(page, *taps):
    tap(page, "Dice tray")
    tap(page.locator("#tray"), *taps, "Roll")


def test_dice_are_tapped_together_and_start_afresh_after_a_roll(duel, page):
    roll(page)
    expect(page.locator("#tray .refusal")).to_contain_text("Tap some dice")
    tap(page.locator("#tray"), "d6", "d6", "d20")
    expect(page.locator("#tray .badge:visible")).to_have_text(["2", "1"])
    tap(page.locator("#tray"), "Roll")
    expect(page.locator("#result")).to_be_visible()
    tap(page, "Roll again")
    expect(page.locator("#log .entry", has_text="2d6 + 1d20")).to_have_count(2)
    tap(page, "Dice tray", "d8")
    expect(page.get_by_label("Any dice")).to_have_value("d8")


def test_the_oracle_is_asked_at_the_chosen_odds(duel, page):
    tap(page, "Dice tray", "Oracle", "Very likely")
    page.get_by_label("A question for the oracle").fill("Is it locked?")
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_contain_text("Is it locked?")
    expect(page.get_by_label("A question for the oracle")).to_have_value("")
    assert "83.3%" in str(duel.run("log --last 1"))


def test_the_gms_roll_on_a_table_is_secret_unless_they_say_otherwise_and_a_players_is_not(duel, page, player):
    for name, row in (("Sky", "Fog"), ("Sea", "Swell"), ("Land", "Mud")):
        duel.run(f"table {name} --row {row} --row {row} --public")
    for who, name, row in ((page, "Sky", "Fog"), (page, "Sea", "Swell"), (player, "Land", "Mud")):
        tap(who, "Dice tray", "Tables")
        who.get_by_label("Table", exact=True).select_option(name)
        if name == "Sea":
            who.locator("#tray-tables").get_by_label("Secret").uncheck()
        tap(who.locator("#tray"), "Roll")
        with who.expect_response("**/do/roll-again"):
            tap(who, "Roll again")
        expect(who.locator("#log .entry", has_text=row)).to_have_count(2)
    heard = str(duel.run("journal --players"))
    assert [row in heard for row in ("Fog", "Swell", "Mud")] == [False, True, True]


def test_the_gm_sees_a_passer_by_first_and_can_roll_again_and_edit(duel, page):
    sam, name = duel.seat_session(duel.join("Sam").id), page.locator("#passer-by-name")
    before = sam.snapshot().revision
    tap(page, "+ Add someone", "A passer-by")
    first = name.input_value()
    tap(page, "Roll again")
    expect(name).not_to_have_value(first)
    expect(page.locator("#log")).not_to_contain_text(first, use_inner_text=True)
    assert sam.snapshot().revision == before
    assert flaws(page) == []
    page.get_by_label("Flavour of names").select_option("space")
    expect(name).to_have_value(re.compile("|".join(f"^{one} " for one in rows_of(FOLK["space"].forenames))))
    name.fill("Zed")
    tap(page, "Bring them on")
    expect(page.locator("#cards")).to_contain_text("Zed")
    zed = duel.view().characters[-1]
    assert (zed.side, zed.walk_on, len(zed.cliches)) == ("bystander", True, 2)
    assert sam.snapshot().view.characters[-1].name == "Zed"


def test_each_part_of_the_tray_is_sound_at_every_size(duel, served, visit):
    duel.run("table Wolfeschlegelsteinhausenberger --row Fog")
    page = visit(served, **PHONE)
    page.keyboard.press("t")
    for button in ("d20", "Tables", "Oracle"):
        tap(page, button)
        assert flaws(page) == []


def test_a_retry_of_a_passer_by_changes_nothing(duel, gm):
    def draw():
        return gm.post("do/passer-by", data={"names": "space"}, headers={"Risus-Request": "once"}).status_code

    assert (draw(), duel.view().names) == (200, "space")
    duel.run("rule names modern")
    before = duel.revisions
    assert (draw(), duel.view().names, duel.revisions) == (200, "modern", before)
