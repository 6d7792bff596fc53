"""Whose turn it is, on a player's page."""

from looking import flaws
from playwright.sync_api import expect
from tapping import card, pick, tap

RECORD_BUZZES = "window.buzzes = 0; Navigator.prototype.vibrate = () => ++window.buzzes > 0"


def test_each_page_says_whose_turn_it_is_as_players_come_pass_and_go(party, served, visit, phone_of):
    gm, sam = visit(served), phone_of("Sam", "Ann")
    turn, place = sam.locator("#turn"), card(sam, "Ogre").bounding_box()["y"]
    party.run("fight")
    expect(gm.locator("#turn")).to_contain_text("Ann and Bo")
    expect(turn).to_contain_text("Your turn. Tap someone.")
    party.run("side Ogre --seems foe")
    expect(turn).to_contain_text("Your turn. Tap a foe.")
    expect(sam.locator("#masthead")).to_contain_text("Round 1")
    assert card(sam, "Ogre").bounding_box()["y"] == place
    tap(sam, "Pass", "Pass for this round")
    expect(turn).to_have_text("Waiting for the GM.")
    for page in (gm, sam):
        expect(card(page, "Ann").get_by_text("passed")).to_be_visible()

    kit = phone_of("Kit", "Bo")
    expect(turn).to_have_text("Waiting for Bo.")
    assert card(sam, "Ogre").bounding_box()["y"] == place
    kit.close()
    expect(turn).to_have_text("Waiting for the GM.")

    party.run("next")
    tap(sam, "Pass", "Sit the fight out")
    expect(turn).to_have_text("You are sitting out. Tap a foe to join in.")
    for page in (gm, sam):
        expect(card(page, "Ann").get_by_text("sitting out")).to_be_in_viewport(ratio=1)
    party.run("end")
    expect(turn).to_contain_text("Say what you do")
    expect(sam.locator("#masthead")).not_to_contain_text("Round")


def test_a_win_by_several_heroes_is_told_without_a_list(party, phone_of):
    party.run("set Ogre Ogre 1")
    party.run('attack Bo Ogre --dice "=3 / =3"')
    party.run('attack Ann Ogre --dice "=9 / =1"')
    expect(phone_of("Sam", "Ann").locator("#turn")).to_have_text("The heroes have won.")


def test_a_player_with_two_heroes_passes_for_one(party, phone_of):
    sam = phone_of("Sam", "Ann")
    party.run("seat Sam --give Bo")
    party.run("fight")
    expect(sam.locator("#turn p").first).to_have_text("Your turn. Ann, Bo")
    sam.locator("#to-pass").click()
    sam.locator("#passing").get_by_role("button", name="Pass").last.click()
    expect(sam.locator("#turn p").first).to_have_text("Your turn. Ann")


def test_the_phone_buzzes_once_for_each_turn_and_question_if_asked_to(party, phone_of, gm):
    sam = phone_of("Sam", "Ann")
    sam.add_init_script(RECORD_BUZZES)
    sam.reload()
    party.run("fight")
    expect(sam.locator("#turn")).to_contain_text("Your turn.")
    assert sam.evaluate("buzzes") == 0
    tap(sam, "Menu", "Buzz when I am wanted")
    sam.reload()
    expect(sam.locator("#connection")).to_have_attribute("data-state", "live")

    party.run("pass Bo")
    party.run("next")
    expect(sam.locator("#masthead")).to_contain_text("Round 2")
    assert sam.evaluate("buzzes") == 1
    gm.post("do/remedy", data={"remedy": "attack Ogre Ann"})
    expect(sam.locator("#turn")).to_contain_text("Over to you.")
    assert sam.evaluate("buzzes") == 2
    sam.locator("#prompts .go").click()
    expect(sam.locator("#turn")).to_contain_text("Your turn.")
    assert sam.evaluate("buzzes") == 2


def test_a_new_scene_shows_its_foes_and_an_advance_is_headed_by_the_die_that_was_earned(party, phone_of):
    for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal"):
        party.run(f'add "{name}: Sailor (3), Liar (2), Poet (2), Cook (1)" --hero')
    sam = phone_of("Sam", "Ann")
    card(sam, "Hal").scroll_into_view_if_needed()
    expect(card(sam, "Ogre")).not_to_be_in_viewport()
    party.run("scene Cellar")
    expect(card(sam, "Ogre")).to_be_in_viewport()

    party.run("roll Ann --using Knight")
    party.run("roll Ann --using Cook")
    party.run('advance Ann --dice "1 2 3 4 / 2 4"')
    expect(sam.locator("#result h2")).to_have_text("All even: Ann earns a die for Cook")


def test_the_panel_takes_the_strips_place_and_covers_no_row_by_half(party, phone_of):
    for number in range(8):
        party.run(f'add "Goblin {"ABCDEFGH"[number]}: Sneak (2)" --npc')
    party.run("fight")
    sam = phone_of("Sam", "Ann")
    pick(sam, "Ogre")
    expect(sam.locator("#turn")).to_be_hidden()
    edge, place = sam.locator("#panel").bounding_box()["y"], card(sam, "Ogre").bounding_box()["y"]
    rows = [(one, one.bounding_box()) for one in sam.locator("#cards .who").all()]
    for row, box in rows:
        if abs(box["y"] + box["height"] - edge) > 10:
            expect(row).to_have_css("opacity", "1" if box["y"] + box["height"] < edge else "0")
    last = card(sam, "Bo")
    last.scroll_into_view_if_needed()
    expect(last).to_have_css("opacity", "1")
    sam.locator("#cast").evaluate("list => list.scrollTo(0, 0)")

    sam.locator("#cliches .go").click()
    expect(sam.locator("#result .landed")).to_be_visible()
    expect(sam.locator("#turn")).to_contain_text("begin round 2")
    assert sam.locator("#turn").bounding_box()["y"] > sam.locator("#result").bounding_box()["y"]
    assert card(sam, "Ogre").bounding_box()["y"] == place
    assert flaws(sam) == []
    pick(sam, "Goblin H")
    expect(card(sam, "Goblin H")).to_be_in_viewport(ratio=1)
    expect(card(sam, "Goblin H")).to_have_css("opacity", "1")


def test_a_laptop_shows_a_player_the_scene_and_the_round(party, served, visit):
    seat = party.join("Sam")
    for line in ("seat Sam --give Ann", "scene Cellar", "fight"):
        party.run(line)
    scene = visit(served, served.link_for(seat)).locator("#scene")
    for words in ("Cellar", "Round 1"):
        expect(scene.get_by_text(words)).to_be_in_viewport(ratio=1)
