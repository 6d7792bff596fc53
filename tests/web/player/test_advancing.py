"""Advancing on a phone, and the GM doing it for someone who is not there."""

import pytest
from looking import flaws
from playing import dice_of
from playwright.sync_api import expect
from tapping import caught_up, tap


def test_a_player_advances_with_real_dice_and_the_gm_does_it_for_another(party, served, visit, phone_of):
    party.run('cliche Ann Cook --rename "Cook to the Dowager Duchess of Much Wittering"')
    for line in ("roll Ann", "roll Ann --using cook", "roll Bo"):
        party.run(line)
    gm, sam = visit(served), phone_of("Sam", "Ann")
    tap(sam, "Menu")
    sam.locator('[hx-post="do/real-dice"]').click()
    caught_up(gm, party)
    gm.locator("#foot-more").click()
    tap(gm, "Let heroes advance")
    expect(gm.locator("#turn")).to_contain_text("Yet to advance Ann and Bo")
    expect(sam.locator("#advancing")).to_contain_text("1 in 16")
    assert flaws(sam) == []

    sam.locator("#advancing").get_by_role("button", name="Knight").click()
    sam.get_by_label("Faces for Ann").fill("2 4 6 6")
    tap(sam, "Done")
    expect(sam.locator("#result h2")).to_have_text("All even!")
    party.run('improve Bo --dice "1 1 1"')
    caught_up(sam, party)
    assert flaws(sam) == []
    tap(sam, "Start a new cliché")
    sam.keyboard.type("Cook to the Dowager Duchess of Much Wittering\n")
    expect(sam.locator("#advancing .verdict")).to_contain_text("already has")
    assert flaws(sam) == []
    sam.reload()
    sam.get_by_label("A new cliché, with the die from Knight").fill("Tea Master")
    tap(sam, "Start it at (1)")
    expect(sam.locator("#result .grown")).to_have_text("Tea Master")
    assert dice_of(party, "Ann") == [4, 2, 1]

    sam.close()
    party.run('improve Ann --dice "2 2"')
    caught_up(gm, party)
    tap(gm, "Do it for them")
    assert flaws(gm) == []
    tap(gm, "Raise it to (3)")
    expect(gm.locator("#turn")).to_be_empty()
    assert dice_of(party, "Ann") == [4, 3, 1]


@pytest.mark.parametrize("all_at_once", [False, True])
def test_the_gm_is_led_from_one_hero_to_the_next(party, share, visit, all_at_once):
    for line in ("roll Ann", "roll Bo", "advance --allow"):
        party.run(line)
    gm = visit(share(party))
    tap(gm, "Do it for them")
    expect(gm.locator("#to-advance")).to_be_hidden()
    if all_at_once:
        gm.get_by_role("button", name="Roll all, raising any that pass").first.click()
    else:
        gm.locator("#advancing button.go").click()
        expect(gm.locator("#result .advanced")).to_be_visible()
        if gm.locator("#result .earned").count():
            gm.locator("#result .go").click()
    tap(gm, "On to Bo")
    expect(gm.locator("#advancing h3")).to_have_text("Bo")


def test_the_time_page_rests_everyone_and_shows_the_wait_by_day(war, share, visit):
    for line in ('add "Hob the Younger of Much Wittering: Pikeman (3)" --hero', "hurt Hob 8", "set Hob pikeman 1"):
        war.run(line)
    served = share(war)
    page = visit(served)
    page.goto(served.root + "time")
    page.get_by_label("How long").fill("6")
    page.get_by_label("Unit of time").select_option("weeks")
    page.get_by_label("Everyone rests").check()
    page.get_by_role("button", name="Wait", exact=True).click()
    expect(page.locator("#waited")).to_contain_text("Pikeman is whole")
    assert war.log()[-1].command == 'wait "6 weeks" --rest'
    assert flaws(page) == []
