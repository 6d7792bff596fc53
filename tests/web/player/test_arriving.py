"""A newcomer's page, and the watcher's."""

from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, go_to, tap

LONG = "Maximiliana Featherstonehaugh"
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}


def test_a_newcomer_who_has_turned_to_the_story_stays_there_when_their_hero_comes(party, served, visit):
    sam = visit(served, served.link_for(party.join("Sam")), **PHONE)
    tap(sam, "Story")
    party.run("seat Sam --give Ann")
    expect(sam.locator("#lobby")).to_have_count(0)
    expect(sam.locator("#tab-story")).to_have_attribute("aria-current", "true")


def test_a_newcomer_is_asked_who_they_are_and_then_taken_to_the_table(party, served, visit):
    party.run(f'add "{LONG}: Correspondence-Course Witch (4)" --hero')
    party.run("offer Bo --withdraw")
    sam, kit = (visit(served, served.link_for(party.join(name)), **PHONE) for name in ("Sam", "Kit"))
    expect(sam.locator("#lobby h3")).to_have_text(["Ann", LONG])
    expect(sam.locator("#lobby li").first).to_have_text("Knight")
    assert flaws(sam) == []
    tap(sam, "Table", "Choose one", "Play Ann")
    expect(sam.locator("#tab-table")).to_have_attribute("aria-current", "true")
    expect(sam.locator("#panel")).to_be_hidden()

    expect(kit.locator("#lobby h3")).to_have_text([LONG])
    tap(kit, "Build your own", "Paste a stat block")
    kit.locator("#text").fill("Rudy: Ninja (4), Cajun Chef (3), Poet (2), Liar (1)")
    kit.locator("#builder .go").click()
    expect(kit.locator("#cards")).to_be_visible()
    expect(kit.locator("#me h2")).to_have_text("Rudy")


def test_a_television_shows_the_scene_a_cast_of_twenty_and_each_roll_large(party, served, visit):
    party.run('scene "The Greenhouse"')
    for letter in "ABCDEFGHIJKLMNOPQ":
        party.run(f'add "{letter} {LONG[2:]}: Thing (3), Other (2)" {"--hero" if letter < "F" else "--npc"}')
    party.run("counter Alarm 2 --max 6")
    television = visit(served, served.watch, **TELEVISION)
    party.run('attack Ann Bo --dice "6 5 4 3 / 1 2 3"')
    expect(television.locator("#result .die")).to_have_count(7)
    assert television.locator("#result .die").first.bounding_box()["width"] >= 60
    expect(television.locator("#scene")).to_contain_text("The Greenhouse")
    expect(television.locator("#scene")).to_contain_text("Alarm")
    rows = television.locator("#cards .who")
    expect(rows).to_have_count(20)
    expect(rows.last).to_be_in_viewport(ratio=1)
    assert flaws(television) == []

    party.run('note "Forty pots." --title "The bill" --public')
    expect(television.locator("#handouts article")).to_be_visible()
    party.run("roll Ann")
    expect(television.locator("#log")).to_be_visible()


def test_a_sheet_opens_at_its_top_after_a_long_list_of_heroes_and_other_pages_lead_back(party, served, visit):
    for name in ("Cy", "Di", "Ed", "Flo"):
        party.run(f'add "{name}: Sailor (3), Liar (2), Poet (2), Cook (1), Fool (1), Lucky Shots 3" --hero')
    sam = visit(served, served.link_for(party.join("Sam")), **PHONE | {"viewport": {"width": 360, "height": 500}})
    tap(sam, "Play Flo")
    expect(sam.locator("#cards")).to_be_visible()
    tap(sam, "Me")
    expect(sam.locator("#me h2")).to_be_in_viewport()
    expect(sam.get_by_role("link", name="Back to Play")).to_have_count(0)
    go_to(sam, "Time")
    assert flaws(sam) == []
    sam.get_by_role("link", name="Back to Play").click()
    expect(sam.locator("#cards")).to_be_visible()
