"""The pad, played in Chromium."""

import re
import signal

from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, caught_up, dice, more, paste, pick, run, tap, type_dice

from risuskit.wording.report import percent

LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def button(place, name):
    return place.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))


def is_on(place, name, on=True):
    expect(button(place, name)).to_have_attribute("aria-pressed", str(on).lower())


def roll(page, name="Roll"):
    tap(page.locator("#pad"), name)
    expect(page.locator("#pad")).to_be_hidden()


def last_line(table):
    return table.log(last=1)[0].command


def test_the_pad_asks_for_its_odds_again_only_when_news_touches_its_fighters(duel, served, visit):
    duel.run('add "Rat (2)"')
    page, asked = visit(served), []
    pick(page, "Rudy", "Monster")
    expect(page.locator("#odds")).to_contain_text("Rudy 1.5%")
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    with page.expect_response("**/ask/pad") as drawn:
        duel.run("set Rat Rat 1")
    assert "ready-odds" not in drawn.value.text()
    duel.run("set Monster Monster 3")
    expect(page.locator("#odds")).to_contain_text("Rudy 45.4%")
    assert asked.count("odds") <= 1, "and none if they were quick enough to come with the pad"


def test_rudy_fights_the_monster_and_it_is_all_there_tomorrow(game, serve, visit):
    served = serve()
    page = visit(served)
    paste(page, "Rudy: Ninja (3), Cajun Chef (3)\n\nMonster (6)", "Foes")
    rudy, odds = pick(page, "Rudy", "Monster").get_by_role("group", name="Rudy attacks"), page.locator("#odds")
    expect(odds).to_contain_text("Rudy 1.5%")
    tap(rudy, "Inappropriate", "Cajun Chef 3")
    for _ in range(4):
        button(rudy, "Pump").click()
    expect(odds.locator(".refusal")).to_contain_text("pump")
    tap(rudy, "One less: Pump", "One less: Pump")
    chances = game.run("odds attack Rudy Monster --using chef --pump 2 --inappropriate").data
    expect(odds).to_contain_text("Rudy 24.2%")
    expect(page.locator("#fight-odds")).to_contain_text(percent(chances["fight"]["win"]))
    is_on(rudy, "Inappropriate")

    type_dice(page, "6 6 6 5 5 / 1 2 3 3 4 4")
    roll(page)
    expect(page.locator("#result .total")).to_have_text(["28", "17"])
    expect(page.locator("#cast [aria-pressed=true]")).to_have_count(2)
    expect(dice(page, "Cajun Chef")).to_have_count(1)
    expect(dice(page, "Monster")).to_have_count(3)
    tap(page, "Dismiss the result")
    expect(page.locator("#cast [aria-pressed=true]")).to_have_count(0)

    pick(page, "Rudy", "Monster")
    expect(odds).to_contain_text("Rudy rolls 1d6")
    is_on(rudy, "Pump", False)
    is_on(rudy, "Inappropriate")
    expect(more(page).locator("#dice")).to_have_value("")

    served.stop(signal.SIGINT)
    expect(page.locator("#connection")).to_contain_text("dropped")
    page = visit(serve())
    expect(dice(page, "Cajun Chef")).to_have_count(1)
    expect(dice(page, "Monster")).to_have_count(3)
    expect(page.locator("#log .entry").last).to_contain_text("28")


def test_a_tap_shows_without_the_server_and_is_in_the_roll(duel, page):
    rudy = pick(page, "Rudy", "Monster").get_by_role("group", name="Rudy attacks")
    page.route("**/ask/*", lambda route: route.abort())
    tap(rudy, "Cajun Chef 3", "Lucky Shot")
    is_on(rudy, "Cajun Chef")
    is_on(rudy, "Ninja", False)
    is_on(rudy, "Lucky Shot 1")
    roll(page)
    assert last_line(duel) == 'attack Rudy Monster --using "Cajun Chef" --lucky 1'


def test_the_defender_chooses_too_and_a_refusal_stays_on_the_pad(duel, page):
    rudy = pick(page, "Monster", "Rudy").get_by_role("group", name="Rudy defends")
    tap(rudy, "Cajun Chef 3", "Lucky Shot")
    type_dice(page, "=30 / 1 1 1 7")
    tap(page.locator("#pad"), "Roll")
    expect(page.locator("#pad .verdict .refusal")).to_be_visible()
    type_dice(page, "=30 / 1 1 1 1")
    roll(page)
    expect(dice(page, "Cajun Chef")).to_have_count(2)
    assert duel.character("Rudy").lucky_shots == 2
    with page.expect_response("**/do/roll-again"):
        page.keyboard.press("a")
    assert last_line(duel) == 'attack Monster Rudy --foe-using "Cajun Chef"'


def test_a_target_number_by_keyboard_and_then_someone_new(duel, page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_role("button", name="Rudy", exact=True).press("Enter")
    expect(page.locator("#odds")).to_contain_text("62.5%")
    page.locator("#tn").fill("11")
    expect(page.locator("#odds")).to_contain_text("50.0%")
    type_dice(page, "6 4 1")
    page.keyboard.press("Enter")
    expect(page.locator("#result .total")).to_have_text("11")

    pick(page, "Rudy")
    more(page)
    page.get_by_label("someone new").press_sequentially("Drunk (2)", delay=60)
    expect(page.locator("#odds")).to_contain_text("Drunk rolls 2d6")
    roll(page)
    assert last_line(duel) == 'attack Rudy "Drunk (2)"'


def test_the_table_moves_on_and_spares_what_is_being_chosen(risus, duel, page):
    rudy = pick(page, "Rudy", "Monster").get_by_role("group", name="Rudy attacks")
    tap(rudy, "Pump")
    more(page).get_by_label("What it is for").fill("a flying kick")
    risus.ok("attack", "Rudy", "Monster", "--dice", "=18 / =6")
    expect(page.locator("#odds")).to_contain_text("Rudy rolls 4d6. Monster rolls 5d6.")
    expect(page.locator("#purpose")).to_have_value("a flying kick")
    expect(page.locator("#purpose")).to_be_focused()
    duel.run("remove Monster")
    expect(page.locator("#tn")).to_be_visible()
    duel.run("scene Cellar")
    expect(page.locator("#pad")).to_be_hidden()


def test_what_is_under_more_does_not_reach_the_next_pair(duel, page):
    duel.run('add "Cy: Cook (3)"')
    pick(page, "Rudy", "Monster")
    more(page).get_by_label("Kind of contest").select_option("Mental")
    button(page, "Nothing fits").click()
    pick(page, "Cy", "Monster")
    expect(page.locator("#odds")).to_contain_text("Cy rolls 3d6")
    roll(page)
    assert last_line(duel) == "attack Cy Monster"


def test_hostile_names_stay_text(duel, page):
    name = "<img src=x onerror=alert`1`> '\"><u>&amp;"
    duel.do("rename", "Monster", name)
    pick(page, "Rudy", name)
    for place in ("#sides", "#odds"):
        expect(page.locator(place)).to_contain_text(name)
    type_dice(page, "=18 / =6")
    roll(page)
    tap(page.locator("#result"), "Correct")
    for place in ("#result", "#log", "#faces", "#cards"):
        expect(page.locator(place)).to_contain_text(name)
    run(page, "show <u>nobody")
    expect(page.locator(".refusal:visible")).to_contain_text("<u>nobody")
    assert page.locator("img[src], u").count() == 0


def test_boosts_aims_and_a_shot_move_the_odds(war, share, visit):
    war.do("add", "Thatcher: Soldier (4), Brawler (2), LP 17\n\nWerner: Robber (3), LP 12")
    war.run("give Thatcher musket")
    page = visit(share(war), **LAPTOP)
    pad, odds = pick(page, "Thatcher", "Werner"), page.locator("#odds")
    tap(pad, "Boost, aim, shock", "Boost: Brawler")
    expect(odds).to_contain_text("Thatcher rolls 5d6")
    pad.get_by_role("group", name="Thatcher attacks").get_by_label("Aim", exact=True).select_option("Aim: limb")
    expect(odds).to_contain_text("Thatcher rolls 4d6")
    tap(pad, "Shoot", "Braced")
    pad.get_by_label("Range").fill("45")
    shot = war.run("odds shoot Thatcher Werner --range 45 --braced --boost Brawler").data
    expect(odds).to_contain_text(f"{percent(shot['hit'])} hits TN {shot['tn']}")
    assert flaws(page) == []
    roll(page)
    assert last_line(war) == "shoot Thatcher Werner --range 45 --braced --boost Brawler"


def test_advice_is_asked_for_and_previewed_or_rolled(duel, page):
    advice, asked = duel.run("odds advise Rudy Monster --inappropriate chef").data, []
    best = advice["advised"]
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    pad = pick(page, "Rudy", "Monster")
    tap(pad.get_by_role("group", name="Rudy attacks"), "Cajun Chef 3", "Inappropriate")
    expect(page.locator("#fight-odds")).to_be_visible()
    assert "advice" not in asked
    tap(pad, "Advice")
    expect(page.locator("#advice")).to_contain_text(f"{best['move']}. It wins the fight {percent(best['win'])}")
    expect(page.locator("#advice")).to_contain_text("for plain rolls")
    tap(pad, "Preview")
    is_on(page.locator("#side-first"), f"Lucky Shot {best['lucky']}")
    assert len(duel.log()) == 2
    roll(page, "Roll it")
    assert all(f"--{name} {best[name]}" in last_line(duel) for name in ("pump", "lucky") if best[name])


def test_a_mob_then_a_team_then_no_team(duel, page):
    duel.do("add", "Goblin x3: Sneak (3)")
    pad = pick(page, "Goblin 1", "Monster")
    tap(pad, "Send in all 3 as a mob")
    expect(page.locator("#fight-odds")).to_contain_text(
        percent(duel.run("odds attack Goblin Monster --mob").data["fight"]["win"])
    )
    roll(page)
    assert last_line(duel).startswith('attack "Goblin 1 + Goblin 2 + Goblin 3" Monster --mob')

    duel.run("heal --all")
    pick(page, "Goblin 1", "Monster")
    more(page).get_by_label("Add to the attackers").select_option(label="Rudy")
    type_dice(page, "=18 / ? / =6")
    roll(page)
    assert duel.view().teams[0].members == ["Goblin 1", "Rudy"]
    duel.run("disband Rudy --free")
    caught_up(page, duel)
    with page.expect_response("**/do/roll"):
        page.keyboard.press("r")
    assert (last_line(duel), duel.view().teams) == ('attack "Goblin 1" Monster', [])


def test_a_secret_single_action_is_corrected_and_stays_secret(duel, page, watcher):
    pad = pick(page, "Rudy", "Monster")
    tap(pad, "Single action", "Secret")
    expect(page.locator("#odds")).to_contain_text("one roll decides it")
    roll(page)
    tap(page.locator("#result"), "Correct")
    is_on(pad, "Secret")
    tap(pad, "Cajun Chef 3")
    roll(page, "Correct it")
    assert last_line(duel) == 'contest Rudy Monster --using "Cajun Chef" --secret'
    caught_up(watcher, duel)
    expect(watcher.locator("#log .dice")).to_have_count(0)
    expect(watcher.locator("#pad")).to_have_count(0)


def test_a_name_on_the_pad_opens_its_sheet(duel, page):
    tap(pick(page, "Rudy", "Monster"), "Sheet of Monster")
    expect(page.locator("#sheet h2")).to_have_text("Monster")
    expect(page.locator("#side-second")).to_be_visible()


def test_each_state_is_sound_with_long_names_and_a_large_team(game, share, visit):
    heroes = [f"Wolfeschlegelsteinhausenberg{letter}{letter}" for letter in "abcdefgh"]
    foe, cliches = (
        "Sir Bartholomew Featherstonehaugh",
        "Correspondence-Course Necromancer (4), Cook (3), Lucky Shots: 3",
    )
    game.do("add", "\n\n".join(f"{name}: {cliches}" for name in heroes), hero=True)
    game.do("add", f"{foe}: {cliches}\n\nRat x11: Rat (1)")
    page = visit(share(game), **LAPTOP)
    pad = pick(page, heroes[0])
    assert flaws(page) == []
    pick(page, heroes[1])
    tap(pad.get_by_role("group", name=heroes[1], exact=True), "Leads")
    assert flaws(page) == []
    tap(pad, "Form the team")
    expect(page.locator("#tn")).to_be_visible()
    assert game.view().teams[0].members == [heroes[1], heroes[0]]

    game.do("team", *heroes)
    pick(page, foe)
    expect(pad.locator(".member")).to_have_count(8)
    tap(pad, f"Choices of {heroes[7]}")
    tap(pad.get_by_role("group", name=heroes[7], exact=True), "Pump")
    for size in ({"width": 390, "height": 844}, LAPTOP["viewport"]):
        page.set_viewport_size(size)
        for part in (pad.get_by_role("button", name=f"Sheet of {foe}"), page.locator("#roll")):
            expect(part).to_be_in_viewport(ratio=0.99)
    tap(pad, "Advice", "More")
    expect(page.locator("#advice")).to_contain_text("Best")
    assert flaws(page) == []
    type_dice(page, "=24" + " / ?" * 7 + " / =4")
    roll(page)
    assert f'--member "{heroes[7]} --pump 1"' in last_line(game)
    tap(page.locator("#result"), "Correct")
    expect(page.locator("#faces input")).to_have_count(9)
    assert flaws(page) == []


def test_friends_are_tapped_into_a_team_and_then_their_foe(duel, page):
    duel.do("add", "Ann (3)\n\nBo (3)\n\nCy (3)", hero=True)
    duel.run("fight")
    tap(page.locator("#scene"), "Next: Ann")
    expect(page.locator("#tn")).to_be_visible()
    pad = pick(page, "Bo")
    tap(pad.get_by_role("group", name="Bo", exact=True), "Leads")
    pick(page, "Cy")
    expect(pad.locator(".member")).to_have_count(3)
    pick(page, "Monster")
    type_dice(page, "=18 / ? / ? / =6")
    roll(page)
    assert duel.view().teams[0].members == ["Bo", "Ann", "Cy"]
    page.locator("#do-undo").click()
    expect(page.locator("#undone")).to_contain_text("Undone: Bo hits Monster")


def test_a_group_chooses_its_leader_and_so_does_a_team_that_faces_a_mob(duel, page):
    duel.do("add", "Goblin x3: Sneak (3)\n\nAnn (3)")
    pad = pick(page, "Goblin 1", "Monster")
    tap(pad, "Send in all 3 as a mob", "As a mob")
    pad.get_by_label("Leader").select_option(label="Goblin 2 leads")
    type_dice(page, "=18 / ? / ? / =6")
    roll(page)
    assert duel.view().teams[0].members[0] == "Goblin 2"

    pick(page, "Rudy", "Goblin 1")
    more(page).get_by_label("Add to the attackers").select_option(label="Ann")
    tap(pad, "As a mob")
    pad.get_by_label("Leader").select_option(label="Goblin 3 leads")
    type_dice(page, "=4 / =4 / =18 / ? / ?")
    roll(page)
    assert [team.members[0] for team in duel.view().teams] == ["Goblin 3"]


def test_on_a_phone_the_pad_offers_the_foes_that_it_covers(duel, served, visit):
    duel.do("add", "Ann (3)\n\nBo (3)", hero=True)
    duel.do("add", "Goblin x3: Sneak (3)")
    duel.run("fight")
    page = visit(served, **PHONE)
    pad = pick(page, "Ann")
    expect(page.locator("#opponents button")).to_have_text(["Rudy", "Monster", "Goblin 1"])
    assert flaws(page) == []
    tap(pad, "Against Goblin 1")
    expect(pad.get_by_role("group", name="Goblin 1 defends")).to_be_visible()
    expect(pad.get_by_role("button", name="Pump")).to_have_count(0)
    tap(pad, "Tactics of Ann", "Pump", "Tactics of Goblin 1")
    expect(pad.get_by_role("button", name="Inappropriate")).to_have_count(2)
    assert flaws(page) == []
    roll(page)
    assert last_line(duel) == 'attack Ann "Goblin 1" --pump 1'
