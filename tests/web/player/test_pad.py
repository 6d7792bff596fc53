"""A player's pad, on which a tap on a cliché rolls it."""

import json
import re

from looking import controls_in_view, flaws
from playwright.sync_api import expect
from tapping import PHONE, card, more, pick, tap, type_dice

from risuskit.events import Rolled
from risuskit.table.demos import start_demo


def roll(page, cliche):
    page.locator("#cliches button", has_text=cliche).click()


def pools(table):
    """The size of each roll in the last entry, by who rolled it."""
    return {one.who.name: one.count for one in table.seat_session().last_played().events if isinstance(one, Rolled)}


def test_an_attack_is_two_taps_and_what_is_said_and_spent_goes_with_it(party, phone_of):
    sam = phone_of("Sam", "Ann")
    pick(sam, "Ogre")
    expect(sam.locator("#pad h2")).to_have_text("Take on Ogre")
    expect(sam.locator("#pad")).not_to_contain_text("%")
    roll(sam, "Knight")
    expect(sam.locator("#result .die")).to_have_count(4)
    assert pools(party) == {"Ann": 4, "Ogre": 9}

    pick(sam, "Ogre")
    sam.get_by_label("How?").fill("With a <ladle>")
    tap(sam.locator("#pad"), "Pump")
    sam.locator("[data-step=lucky]").first.click()
    type_dice(sam, "6 6 6")
    assert flaws(sam) == []
    roll(sam, "Cook")
    expect(sam.locator("#pad .refusal")).to_contain_text("4")
    type_dice(sam, "6 6 6 6")
    roll(sam, "Cook")
    expect(sam.locator("#result")).to_contain_text("With a <ladle>")
    expect(sam.locator("#log")).to_contain_text("With a <ladle>")
    assert pools(party)["Ann"] == 4
    assert party.view().characters[0].lucky_shots == 2


def test_a_refusal_can_be_acted_on_and_the_pad_does_not_outlast_its_reason_or_the_fight(party, phone_of):
    party.run("fight")
    sam = phone_of("Sam", "Ann")
    pick(sam, "Ann")
    more(sam)
    tap(sam, "Secret")
    pad = pick(sam, "Ogre")
    expect(pad).not_to_contain_text("in secret")
    roll(sam, "Knight")
    expect(pad.locator(".refusal")).to_contain_text("Turn off “Secret”")
    expect(pad.get_by_role("button", name="Secret")).to_be_visible()
    sam.wait_for_timeout(1100)  # news that comes sooner may be the reason for it
    party.run('attack Bo Ogre --dice "6 6 6 / =9"')
    expect(pad.locator(".refusal")).to_have_count(0)
    party.run("end")
    expect(pad).to_be_hidden()


def test_each_cliche_shows_its_own_odds_once_the_foes_numbers_are_known(party, phone_of):
    party.run('add "Rat (4)" --npc')
    sam = phone_of("Sam", "Ann")
    pick(sam, "Rat")
    party.run("reveal Rat --numbers")
    expect(sam.locator("#cliches small")).to_have_text(["46.0%", "3.6%"])
    pick(sam, "Ann")
    expect(sam.locator("#cliches small")).to_have_text(["90.3%", "16.7%"])
    assert flaws(sam) == []

    more(sam)
    sam.locator("#seldom").get_by_role("combobox").select_option(label="Cook 2")
    entries = sam.locator("#log .entry").count()
    tap(sam, "Defend with this")
    expect(sam.locator("#log .entry")).to_have_count(entries + 1)
    assert [one.name for one in party.view().characters[0].cliches if one.active] == ["Cook"]


def test_a_player_is_sent_no_odds_against_hidden_numbers_even_if_they_ask(party, served, client):
    seat = party.join("Sam")
    party.run("seat Sam --give Ann")
    ann, _, ogre = (one.id for one in party.view().characters)
    sam, pad = client(served.link_for(seat)), {"pad": json.dumps({"first": [ann], "second": [ogre]})}
    answer = sam.post("ask/chances", data=pad).raise_for_status().text
    assert re.fullmatch(r'\s*<span hidden data-basis="\w+"></span>', answer)
    party.do("set", "Ogre", party.character("Ogre").cliches[0].name, "(4)")
    assert sam.post("ask/chances", data=pad).text == answer


def test_a_friend_is_asked_to_team_up_and_then_either_rolls_for_both(party, phone_of):
    sam, kit = phone_of("Sam", "Ann"), phone_of("Kit", "Bo")
    pick(sam, "Bo")
    expect(sam.locator("#cliches")).to_have_count(0)
    assert flaws(sam) == []
    tap(sam, "Ask to team up")
    expect(sam.locator("#turn")).to_have_text("Waiting for Kit.")
    expect(sam.locator("#reminder")).to_have_text("See the roll so far")
    expect(kit.locator("#prompts")).to_contain_text("Ann wants to team up with Bo.")
    expect(sam.locator("#waits h2")).to_have_text("Waiting for Kit")
    kit.locator("#prompts button[value=no]").click()
    expect(sam.get_by_role("heading", name="Bo does not team up with Ann.")).to_be_visible()
    pick(sam, "Ogre")
    tap(sam, "Team up")
    tap(sam.locator("#friends"), "Bo")
    kit.locator("#prompts button[value=no]").click()
    expect(sam.get_by_role("heading", name="Bo does not team up with Ann.")).to_be_visible()
    tap(sam, "Dismiss the result", "Close the pad")

    party.run('add "Rat (1)" --npc')
    pick(kit, "Rat")
    type_dice(kit, "6 6 6")
    tap(kit, "Team up")
    tap(kit.locator("#friends"), "Ann")
    sam.locator("#prompts button[value=yes]").click()
    expect(kit.locator("#pad")).to_contain_text("Bo and Ann roll as a team.")
    roll(kit, "Thief")
    expect(sam.locator("#result")).to_contain_text("Knight 4")
    assert pools(party) == {"Ann": 4, "Bo": 3, "Rat": 1}


def test_a_friend_who_is_attacked_anyway_is_told_how(party, phone_of):
    sam, kit = phone_of("Sam", "Ann"), phone_of("Kit", "Bo")
    pick(sam, "Bo")
    tap(sam, "Fight anyway")
    sam.get_by_label("How?").fill("A custard pie")
    roll(sam, "Knight")
    expect(kit.locator("#prompts")).to_contain_text("A custard pie")


def test_a_cliche_on_the_me_tab_rolls_at_once(party, phone_of):
    sam = phone_of("Sam", "Ann")
    tap(sam, "Me")
    sam.locator("#me .choice", has_text="Cook").click()
    expect(sam.locator("#result .die")).to_have_count(2)
    assert party.seat_session().last_played().command == "roll Ann --using Cook"


def test_the_demos_fight_opens_with_thirteen_controls_at_most(tmp_path, share, visit):
    with start_demo("marrow", tmp_path / "demo.risus") as table:
        seat = table.join("Sam")
        for line in ('scene "The Greenhouse"', "seat Sam --give Wendeline", "fight"):
            table.run(line)
        served = share(table)
        sam = visit(served, served.link_for(seat), **PHONE | {"viewport": {"width": 390, "height": 844}})
        expect(card(sam, "Baron von Compost")).to_be_visible()
        assert len(controls_in_view(sam)) <= 13
        assert flaws(sam) == []


def test_magic_is_one_tap_away_where_the_campaign_has_it(tmp_path, share, visit):
    with start_demo("three-doors", tmp_path / "demo.risus") as table:
        seat = table.join("Sam")
        for line in ('scene "The First Door"', "seat Sam --give Mira"):
            table.run(line)
        served = share(table)
        sam = visit(served, served.link_for(seat), **PHONE)
        pick(sam, "Animated Desk 1")
        expect(sam.locator("#to-shoot")).to_have_count(0)
        sam.locator("#to-magic").click()
        sam.locator("#spells button", has_text="Firework").click()
        expect(sam.locator("#prompts")).to_contain_text("Mira Tansy casts Firework")


def test_a_shot_is_one_tap_away_under_ironsides(war, share, visit):
    seat = war.join("Sam")
    for line in ('add "Ann: Musketeer (4)" --hero', 'add "Ogre (3)" --npc', "seat Sam --give Ann"):
        war.run(line)
    war.run("give Ann musket")
    served = share(war)
    sam = visit(served, served.link_for(seat), **PHONE)
    pick(sam, "Ogre")
    tap(sam, "Shoot")
    sam.get_by_label("Range").fill("35")
    roll(sam, "Musketeer")
    expect(sam.locator("#result")).to_be_visible()
    assert war.seat_session().last_played().command == "shoot Ann Ogre --range 35"


def test_a_team_is_told_that_its_roll_begins_a_round_and_cannot_take_anothers_turn(party, phone_of):
    party.run('add "Cy: Clerk (2)" --hero')
    for line in ("team Ann Bo", "fight", 'attack Ann Ogre --dice "=9 / 1 1 1 / =9"'):
        party.run(line)
    sam, lee = phone_of("Sam", "Ann"), phone_of("Lee", "Cy")
    pick(sam, "Ogre")
    expect(sam.locator("#new-round")).to_have_text("Ann has acted, so the team must wait for the next round.")
    roll(sam, "Knight")
    expect(sam.locator("#pad .refusal")).to_contain_text("Cy has yet to act")
    tap(lee, "Pass", "Pass for this round")
    expect(sam.locator("#new-round")).to_have_text("Ann has acted, so this roll begins round 2.")
    party.run("next")
    expect(sam.locator("#new-round")).to_have_count(0)


def test_one_who_has_not_acted_is_warned_by_a_teammate_who_has(party, phone_of):
    for line in ("fight", 'attack Bo Ogre --dice "=9 / =9"', "team Ann Bo"):
        party.run(line)
    sam = phone_of("Sam", "Ann")
    pick(sam, "Ogre")
    expect(sam.locator("#new-round")).to_have_text("Bo has acted, so this roll begins round 2.")
    sam.set_viewport_size({"width": 320, "height": 480})
    assert sam.locator("#new-round").evaluate("line => line.scrollHeight <= line.clientHeight + 1")
    assert flaws(sam) == []


def test_a_call_ends_on_another_page_for_one_who_answered_first(party, phone_of, gm):
    sam, kit = phone_of("Sam", "Ann"), phone_of("Kit", "Bo")
    sam.goto(sam.url.partition("?")[0] + "rules")
    expect(sam.locator("#connection")).to_have_attribute("data-state", "live")
    gm.post("do/remedy", data={"remedy": "call --heroes --tn 1"})
    sam.locator("#prompts .choice", has_text="Cook").click()
    expect(sam.locator("#waits h2")).to_have_text("Waiting for Kit")
    kit.locator("#prompts .choice", has_text="Poet").click()
    expect(sam.get_by_role("heading", name="You succeed!")).to_be_visible()
    expect(sam.locator("#result")).to_contain_text("Bo succeeds")


def test_saved_spells_leave_the_cliches_in_view_and_are_offered_on_whom_they_suit(tmp_path, share, visit):
    with start_demo("three-doors", tmp_path / "demo.risus") as table:
        seat = table.join("Sam")
        for line in ('scene "The First Door"', "seat Sam --give Osric", 'add "Bruno: Brawler (3)" --hero'):
            table.run(line)
        served = share(table)
        sam = visit(served, served.link_for(seat), **PHONE | {"viewport": {"width": 360, "height": 640}})
        spells = sam.locator("#spells button .name")
        pick(sam, "Animated Desk 1")
        expect(spells.last).to_have_text("Leaden Limbs on Animated Desk 1")
        expect(sam.locator("#cliches button").last).to_be_in_viewport(ratio=1)
        for hero, offered in (("Mira Tansy", ["Leaden Limbs"]), ("Bruno", ["Bull's Strength", "Leaden Limbs"])):
            tap(sam, "Close the pad")
            pick(sam, hero)
            expect(spells).to_have_text([f"{name} on {hero}" for name in offered])
