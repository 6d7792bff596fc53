"""A witch hunt on the Play page: what it offers is what is rolled, and a disguise holds."""

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, card, go_to, more, paste, pick, tap, type_dice

from risuskit.table.demos import start_demo

TIE = '--dice "=10 / =10"'


@pytest.fixture
def hunt(war):
    war.run('add "Priest: Religion (4), Parson (3)" --hero')
    for sheet in ("Witch: Witchcraft (4), Gossip (2)", "Thug (2)"):
        war.do("add", sheet, npc=True)
    return war


def seat_sam(hunt):
    seat = hunt.join("Sam")
    hunt.run("seat Sam --give Priest")
    return seat


def ticked(page, side):
    return page.locator(f"#side-{side} .chip[aria-pressed=true] .name")


def test_a_priest_who_turns_from_the_witch_is_offered_the_cliche_that_he_will_roll(hunt, share, visit):
    hunt.run(f"attack Priest Witch {TIE}")
    page = visit(share(hunt))
    pick(page, "Priest", "Thug")
    expect(ticked(page, "first")).to_have_text("Parson")
    expect(page.locator("#odds")).to_contain_text("Priest rolls 3d6")
    tap(page.locator("#side-first"), "Religion 4")
    expect(page.locator("#odds")).to_contain_text("Priest rolls 4d6")
    type_dice(page, "=10 / =10")
    tap(page, "Roll")
    expect(page.locator("#result")).to_contain_text("Priest, Religion 4")


def test_the_pad_follows_the_kind_of_roll_and_of_contest(hunt, share, visit):
    hunt.run(f"attack Priest Witch {TIE}")
    page = visit(share(hunt))
    pick(page, "Witch", "Priest")
    expect(ticked(page, "second")).to_have_text("Religion")
    more(page).get_by_label("Kind of contest").select_option(label="Mental")
    expect(ticked(page, "second")).to_have_text("Parson")
    expect(page.locator("#odds")).to_contain_text("Witch rolls 2d6. Priest rolls 3d6")
    page.get_by_text("Single action", exact=True).click()
    expect(ticked(page, "second")).to_have_text("Religion")


def test_a_player_defends_with_the_usual_cliche_and_is_pushed_to_none_in_a_call(hunt, share, visit):
    seat = seat_sam(hunt)
    hunt.run(f"attack Priest Witch {TIE}")
    page, sam = visit(served := share(hunt)), visit(served, served.link_for(seat), **PHONE)
    tap(page, "Call for a roll")
    expect(page.locator("#callable")).to_contain_text("Priest")
    tap(page, "Call")
    choices = sam.locator(".prompt:visible .choice")
    expect(choices).to_have_count(2)
    expect(sam.locator(".prompt:visible .go")).to_have_count(0)
    choices.filter(has_text="Parson").click()
    expect(sam.locator("#log")).to_contain_text("Priest, Parson 3")
    hunt.run(f"attack Priest Witch {TIE}")
    pick(page, "Thug", "Priest")
    expect(ticked(page, "second")).to_have_text("Parson")
    tap(page, "Roll")
    expect(sam.locator(".prompt:visible .go")).to_contain_text("Parson")


def test_the_lab_warns_of_raw_faith_and_the_time_page_offers_no_nurse_for_it(hunt, share, visit):
    hunt.run("set Priest Religion 2")
    hunt.run("hurt Thug 3")
    hunt.run("side Witch bystander")
    page = visit(share(hunt))
    page.get_by_role("link", name="Odds").click()
    page.get_by_label("Tactics of Priest").first.click()
    expect(page.get_by_role("radio", name="Whichever suits")).to_be_checked()
    page.get_by_role("radio", name="Religion 2").check()
    expect(page.locator("#lab .warning")).to_contain_text("Priest fights with Religion: raw Faith")
    go_to(page, "Time")
    expect(page.locator("#days")).to_contain_text("Religion: whole in")
    expect(page.locator("#days").get_by_text("Nurse")).to_have_count(1)
    expect(page.get_by_role("group", name="Activity of Witch")).to_be_hidden()
    assert flaws(page) == []


def test_allies_and_bystanders_are_added_from_the_dialog(hunt, share, visit):
    page = visit(share(hunt))
    paste(page, "Dunn: Musketeer (3)", "Allies")
    tap(page, "+ Add someone", "Paste stat blocks")
    page.get_by_label("Stat blocks").fill("Widow Grice: keeps the inn")
    page.get_by_role("radio", name="Bystanders").check()
    expect(page.locator("#preview h3")).to_have_text("Widow Grice")
    tap(page, "Add to the table")
    expect(card(page, "Widow Grice")).to_be_visible()
    assert [hunt.character(name).side for name in ("Dunn", "Widow Grice")] == ["ally", "bystander"]


def test_the_gm_is_warned_when_only_the_traitor_is_marked_as_an_ally(hunt, share, visit):
    lines = ["scene Chapel", 'add "Dunn (3)" --side ally', 'add "Eve (3)" --side ally', "side Thug --seems ally"]
    for line in lines:
        hunt.run(line)
    seat = seat_sam(hunt)
    page, sam = visit(served := share(hunt)), visit(served, served.link_for(seat))
    expect(page.locator("#scene")).to_contain_text("Players see Thug marked as an ally, but not Dunn and Eve.")
    assert "disguise" not in sam.content()
    tap(page, "Mark the true allies too")
    expect(page.locator("#scene")).not_to_contain_text("disguise")
    allies = [one.name for one in hunt.seat_session(seat.id).snapshot().view.characters if one.side == "ally"]
    assert sorted(allies) == ["Dunn", "Eve", "Thug"]


def test_the_gm_sees_the_scenes_site_and_begins_a_chase_before_any_blow(hunt, share, visit):
    for line in ("scene Chapel", "site Crypt --faith witchcraft", "enter Crypt"):
        hunt.run(line)
    page = visit(share(hunt))
    expect(page.locator("#scene")).to_contain_text("At Crypt")
    tap(page, "Start a fight", "End")
    page.get_by_role("link", name="Name it and its stakes").click()
    page.locator("#in-place").get_by_label("Kind of contest").select_option("other")
    page.locator("#in-place button.go").click()
    expect(page.locator("#turn")).to_contain_text("A bloodless contest")


def test_a_player_sees_no_kind_of_contest_that_nobody_is_in(hunt, share, visit):
    hunt.run(f"attack Priest Witch {TIE}")
    sam = visit(served := share(hunt), served.link_for(seat_sam(hunt)))
    expect(sam.locator("#scene")).to_contain_text("Spiritual contest")


def test_the_demos_dispelling_opens_with_enough_dice(tmp_path, share, visit):
    with start_demo("witch-hunt", tmp_path / "hunt.risus") as table:
        table.run('scene "The Church"')
        page = visit(share(table))
        tap(pick(page, "Parson Ambrose", "Kit Sparrow"), "Magic")
        page.get_by_role("link", name="Dispel…").click()
        expect(page.locator("#in-place").get_by_label("Dice of Faith", exact=True)).to_have_value("2")
        expect(page.locator("#in-place .gist")).to_have_text("Effect Total 2 · Ends it 66.7%")
        expect(page.locator("#in-place")).not_to_contain_text("would be")


def test_the_pads_more_keeps_each_sides_fields_together_and_a_result_goes_when_the_gm_moves_on(hunt, share, visit):
    page = visit(share(hunt))
    pick(page, "Priest", "Thug")
    expect(more(page).locator(".second .captioned > span")).to_have_text(
        ["Add to the defenders", "Add to their total", "Extra dice: Thug"]
    )
    type_dice(page, "=4 / =10")
    tap(page, "Roll")
    expect(page.locator("#result")).to_contain_text("Thug wins")
    tap(page.locator("#scene"), "More", "Heal heroes")
    expect(page.locator("#result")).to_be_hidden()
