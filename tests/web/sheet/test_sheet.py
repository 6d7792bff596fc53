"""A character's sheet on the Play page, and a player's Me tab."""

import html
import re

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, card, caught_up, dice, edit, menu, sheet, tap

ANN = """Ann: Knight (4), Poet [2], Lucky Shots 3
Hook: Fears geese
Tale: Born in a barn
Notes: Owes Bo %%Zorblax is her father%%"""


@pytest.fixture
def ann(game, share):
    game.do("add", ANN, hero=True)
    for line in (
        'add "Bo: Cook (3)" --hero',
        'add "Ogre: Basher (5)\nHook: Ticklish" --npc',
        "give Ann Rope",
        "counter Gold 30 --on Ann",
        "counter Doom 2 --on Ann --secret",
    ):
        game.run(line)
    served, seat = share(game), game.join("Sam")
    game.run("seat Sam --give Ann")
    served.sam = served.link_for(seat)
    return served


def test_a_sheet_has_all_that_the_seat_may_see_and_no_more(game, ann, client):
    game.run('add "Spy: Snoop (3)" --secret')
    gm, sam, jo = client(ann.link), client(ann.sam), client(ann.link_for(game.join("Jo")))

    def found(seat, name, *words):
        text = seat.post("ask/sheet", data={"who": game.character(name).id}).raise_for_status().text
        return [word for word in words if word in text]

    anyones = ["Knight", "double pump", "Lucky Shots", "Fears geese", "Born in a barn", "Rope", "Gold"]
    others = ["Doom", "Zorblax", "Owes Bo", "Edit Ann", "One more: Gold", "Release this hero"]
    assert found(gm, "Ann", *anyones, *others) == anyones + others[:5]
    assert found(sam, "Ann", *anyones, *others) == anyones + others[2:]
    assert found(jo, "Ann", *anyones, *others) == anyones
    assert found(jo, "Bo", "Play Bo") == ["Play Bo"]
    assert found(sam, "Ogre", "Ogre", "Basher", "Ticklish", "numbers are hidden") == ["Ogre", "numbers are hidden"]
    assert found(sam, "Spy", "Spy", "<") == []


def test_every_form_that_a_sheet_links_to_opens_on_that_character(war, share, client):
    for line in ('add "Dee: Magician (4), Rank 2" --hero', "ward Dee Salt", "effect Dee Ague 2", "give Dee Sword"):
        war.run(line)
    war.run("counter Gold 3 --on Dee")
    served, seat = share(war), war.join("Sam")
    war.run("seat Sam --give Dee")
    for link in (served.link, served.link_for(seat)):
        browser = client(link)
        drawn = browser.post("ask/sheet", data={"who": war.character("Dee").id}).text
        links = [html.unescape(one) for one in re.findall(r'href="(form\?[^"]+)"', drawn)]
        assert links
        for address in links:
            form = browser.get(address).raise_for_status().text
            assert re.search(r'value="Dee[^"]*"( selected| checked|>\n)', form), address


def test_it_follows_the_game_and_closes_by_its_button_by_escape_or_by_a_pick(game, ann, visit):
    page = visit(ann)
    opened = sheet(page, "Ogre")
    game.run("set Ogre Basher 2")
    expect(opened.get_by_role("img")).to_have_accessible_name("2 of 5")
    tap(opened, "Heal")
    expect(dice(page, "Basher")).to_have_count(5)
    page.keyboard.press("Escape")
    expect(opened).to_be_hidden()
    for closing in (lambda: tap(page, "Close the sheet"), lambda: tap(page, "Bo"), lambda: game.run("remove Ogre")):
        sheet(page, "Ogre")
        closing()
        expect(opened).to_be_hidden()
        expect(page.locator("#scene")).to_be_visible()
    menu(page, "Bo", "Copy")
    expect(dice(page, "Cook")).to_have_count(6)
    sheet(page, "Ann").get_by_role("button", name="Poet").click()
    expect(page.locator("#cards [aria-pressed=true]")).to_have_accessible_name("Ann")
    expect(page.locator("#panel :is([aria-pressed=true], label:has(:checked))", has_text="Poet")).to_be_visible()


def test_every_kind_of_number_has_its_steps(war, share, visit):
    for line in (
        "rule questing-dice on",
        'add "Dee: Magician (4), Rank 2, Soft 1, Questing Dice (3): The Grail" --npc',
        'add "Imp: Energy 3" --npc',
        'add "Gawain: Knight (3)\nQuesting Dice (5): The Chapel\nQuesting Dice (2): Revenge" --npc',
        "ward Dee Salt",
        "effect Dee Ague 2 --harmful",
        'attack Gawain Dee --lend --dice "=12 / =12"',
    ):
        war.run(line)
    page = visit(share(war))
    for who, numbers in {
        "Gawain": {"Quest: Revenge": 3, "Spare dice": 3},
        "Imp": {"Energy": 4},
        "Dee": {"Quest: The Grail": 4, "Soft armour": 2, "Injuries": 1, "Ague": 3},
    }.items():
        opened = edit(page, who)
        for name, now in numbers.items():
            tap(opened, f"One more: {name}")
            expect(opened.get_by_role("textbox", name=name, exact=True)).to_have_value(str(now))
    war.run("rename Dee Wolfeschlegelsteinhausenberger")
    caught_up(page, war)
    found = flaws(page)
    tap(page, "Done", "More for Wolfeschlegelsteinhausenberger")
    assert found + flaws(page) == []


def test_the_me_tab_has_each_of_a_players_heroes_with_their_counters_and_notes(game, ann, visit):
    sam = visit(ann, ann.sam, **PHONE)
    tap(sam, "Me")
    me = sam.locator("#me")
    tap(me, "One less: Gold")
    expect(me.locator(".amount")).to_have_text("29")
    me.get_by_role("textbox", name="Notes").fill("<b>Paid</b> Bo")
    game.run("seat Sam --give Bo")
    expect(me.locator("h2")).to_have_text(["Ann", "Bo"])
    assert flaws(sam) == []
    with sam.expect_response("**/do/edit?*"):
        me.locator("h2").first.click()
    assert game.character("Ann").notes.startswith("<b>Paid</b> Bo")
    assert "Zorblax" in game.character("Ann").notes
    game.run("team Ann Bo")
    expect(me).to_contain_text("leads")
    tap(me, "More for Bo", "Leave team")
    expect(card(sam, "Ann")).not_to_contain_text("leads")


def test_pay_shows_what_there_is_to_pay_with(game, ann, visit):
    page = visit(ann)
    menu(page, "Ann", "Pay")
    form = page.locator("#in-place")
    expect(form.get_by_label("With").locator("option")).to_have_text(["Choose…", "Gold (has 30)", "Doom (has 2)"])
    game.run("counter Doom --on Ann --remove")
    expect(form.get_by_label("With").locator("option")).to_have_text(["Gold (has 30)"])
    form.get_by_label("To", exact=True).select_option(label="Bo")
    form.get_by_label("How much").fill("12")
    tap(form, "Pay")
    expect(form).to_be_hidden()
    assert [game.character(name).counters["Gold"] for name in ("Ann", "Bo")] == [18, 12]


def test_a_counters_form_offers_only_what_can_be_done_to_it(ann, client):
    def ticks(query):
        return re.findall(r'type="checkbox"[^>]* name="(\w+)"', client(ann.link).get(f"form?{query}").text)

    assert ticks("command=counter&on=Ann") == ["secret"]
    assert ticks("command=counter&on=Ann&name=Doom") == ["secret", "remove"]
