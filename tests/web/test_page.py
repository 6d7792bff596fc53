"""The table, played in Chromium."""

import signal

from playwright.sync_api import expect
from tapping import card, caught_up, dice, menu, run, tap, type_dice

from risuskit.wording.report import percent


def test_rudy_fights_the_monster_and_it_is_all_there_tomorrow(game, serve, visit):
    served = serve()
    page = visit(served)
    tap(page, "Add characters")
    page.get_by_label("Stat blocks").fill("Rudy: Ninja (3), Cajun Chef (3)\n\nMonster (6)")
    expect(page.locator("#preview h3")).to_have_text(["Rudy", "Monster"])
    page.get_by_label("Heroes").check()
    tap(page, "Add to the table", "Rudy", "Monster")

    rudy = page.get_by_role("group", name="Rudy attacks")
    expect(page.locator("#exchange-odds")).to_contain_text("Rudy 1.5%")
    rudy.get_by_label("Cajun Chef").check()
    rudy.get_by_label("Pump").fill("4")
    expect(page.locator("#odds .refusal")).to_contain_text("pump")
    rudy.get_by_label("Pump").fill("2")
    rudy.get_by_label("Inappropriate").check()
    odds = game.run("odds attack Rudy Monster --using chef --pump 2 --inappropriate").data
    expect(page.locator("#exchange-odds")).to_contain_text("Rudy 24.2%")
    expect(page.locator("#fight-odds")).to_contain_text(f"Rudy {percent(odds['fight']['win'])}")

    type_dice(page, "6 6 6 5 5 / 1 2 3 3 4 4")
    tap(page, "Roll")
    expect(page.locator("#result")).to_contain_text("Rudy hits Monster, 28 to 17")
    expect(dice(page, "Cajun Chef")).to_have_count(1)
    expect(dice(page, "Monster")).to_have_count(3)
    expect(page.locator("#odds")).to_contain_text("Rudy rolls 1d6")
    expect(rudy.get_by_label("Pump")).to_have_value("")
    expect(rudy.get_by_label("Inappropriate")).to_be_checked()
    expect(page.locator("#dice")).to_have_value("")

    tap(page, "Undo")
    expect(dice(page, "Monster")).to_have_count(6)
    tap(page, "Redo")
    expect(dice(page, "Monster")).to_have_count(3)

    served.stop(signal.SIGINT)
    expect(page.locator("#connection")).to_contain_text("dropped")
    page = visit(serve())
    expect(dice(page, "Cajun Chef")).to_have_count(1)
    expect(dice(page, "Monster")).to_have_count(3)
    expect(page.locator("#log .entry").first).to_contain_text("Rudy hits Monster")


def test_the_defender_chooses_too_then_again_heal_and_end(duel, page):
    tap(page, "Monster", "Rudy")
    rudy = page.get_by_role("group", name="Rudy defends")
    rudy.get_by_label("Cajun Chef").check()
    rudy.get_by_label("Lucky Shots").fill("1")
    type_dice(page, "=30 / 1 1 1 7")
    tap(page, "Roll")
    expect(page.locator("#result .refusal")).to_be_visible()
    type_dice(page, "=30 / 1 1 1 1")
    tap(page, "Roll")
    expect(dice(page, "Cajun Chef")).to_have_count(2)
    expect(dice(page, "Lucky Shots")).to_have_count(2)
    menu(page, "Rudy", "Heal")
    expect(dice(page, "Cajun Chef")).to_have_count(3)
    tap(page, "Again")
    expect(page.locator("#log .entry")).to_have_count(5)
    tap(page, "End fight")
    expect(page.locator("#status")).to_contain_text("No fight")
    tap(page, "Heal all")
    expect(page.locator("#cards .dice .lost")).to_have_count(0)


def test_a_target_number_by_keyboard_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_role("button", name="Rudy", exact=True).press("Enter")
    expect(page.locator("#odds")).to_contain_text("62.5%")
    page.get_by_label("Target number").fill("11")
    expect(page.locator("#odds")).to_contain_text("50.0%")
    type_dice(page, "6 4 1")
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_contain_text("6 4 1 = 11")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_command_line_shows_up_live_and_spares_what_is_being_chosen(risus, page):
    tap(page, "Rudy", "Monster")
    pump = page.get_by_role("group", name="Rudy attacks").get_by_label("Pump")
    pump.fill("1")
    page.locator("#line").focus()
    risus.ok("attack", "Rudy", "Monster", "--dice", "=18 / =6")
    expect(dice(page, "Monster")).to_have_count(5)
    expect(page.locator("#odds")).to_contain_text("Rudy rolls 4d6. Monster rolls 5d6.")
    expect(pump).to_have_value("1")
    risus.ok("remove", "Monster")
    expect(page.locator("#cards h3")).to_have_text(["Rudy"])
    expect(page.get_by_label("Target number")).to_be_visible()


def test_hostile_names_stay_text(duel, page):
    name = '<img src=x onerror=alert`1`> "><u>&amp;'
    duel.do("rename", "Monster", name)
    duel.do("note", "<u>note</u> `<u>typed`")
    tap(page, "Rudy", name)
    expect(page.locator("#odds")).to_contain_text(name)
    type_dice(page, "=18 / =6")
    tap(page, "Roll")
    for place in ("#result", "#log", "#sides", "#cards"):
        expect(page.locator(place)).to_contain_text(name)
    page.locator("#line").fill("show ")
    expect(page.locator("#completions")).to_contain_text("<img")
    assert page.locator("img, u").count() == 0
    run(page, "show <u>nobody")
    expect(page.locator("#result .refusal")).to_contain_text("<u>nobody")
    page.reload()
    expect(page.locator("#log")).to_contain_text("<u>note</u>")
    expect(page.locator("#log code")).to_have_text("<u>typed")
    assert page.locator("img, u").count() == 0


def test_the_command_box_completes_remembers_and_touches_no_file(risus, page):
    line = page.locator("#line")
    line.fill("show ru")
    expect(page.locator("#completions button")).to_have_text(["Rudy"])
    line.press("Tab")
    line.press("Enter")
    expect(page.locator("#result")).to_contain_text("Cajun Chef")
    line.press("ArrowUp")
    expect(line).to_have_value("show Rudy ")
    run(page, "backup copy.risus")
    expect(page.locator("#result .refusal")).to_contain_text("command line")
    expect(line).to_have_value("backup copy.risus")
    assert not (risus.folder / "copy.risus").exists()


def test_the_log_is_searched_and_paged(duel, page):
    with duel.batch():
        for number in range(40):
            duel.do("note", f"Goose number {number}")
    expect(page.locator("#log .entry").first).to_contain_text("Goose number 39")
    tap(page, "Older entries")
    expect(page.locator("#log .entry")).to_have_count(42)
    duel.do("note", "Gander")
    expect(page.locator("#log .entry").first).to_contain_text("Gander")
    expect(page.locator("#log .entry")).to_have_count(42)
    page.get_by_label("Search the log").fill("monster")
    expect(page.locator("#log .entry")).to_have_count(1)


def test_a_refused_paste_is_kept_with_its_reason(page):
    tap(page, "Add characters")
    page.get_by_label("Stat blocks").fill("Thatcher: Soldier (4), LP 17")
    expect(page.locator("#preview")).not_to_be_empty()
    page.get_by_label("Heroes").check()
    tap(page, "Add to the table")
    expect(page.locator("#preview .refusal")).to_contain_text("ironsides")
    expect(page.get_by_label("Stat blocks")).to_have_value("Thatcher: Soldier (4), LP 17")


def test_ironsides_cards_show_life_points_and_armour(war, share, visit):
    war.do("add", "Thatcher: Soldier (4), LP 17, Armour 3")
    page = visit(share(war))
    expect(page.locator("#cards li", has_text="Life Points")).to_contain_text("17")
    expect(dice(page, "Armour")).to_have_count(3)


def test_boosts_and_aims_move_the_odds(war, share, visit):
    war.do("add", "Thatcher: Soldier (4), Brawler (2), LP 17\n\nWerner: Robber (3), LP 12")
    page = visit(share(war))
    tap(page, "Thatcher", "Werner")
    page.get_by_label("Boost: Brawler").check()
    expect(page.locator("#odds")).to_contain_text("Thatcher rolls 5d6")
    page.get_by_role("group", name="Thatcher attacks").get_by_label("Aim").select_option("limb")
    expect(page.locator("#odds")).to_contain_text("Thatcher rolls 4d6")
    page.get_by_role("link", name="Shoot instead").click()
    expect(page.get_by_label("Shooter", exact=True).locator(":checked")).to_have_text("Thatcher")
    expect(page.get_by_label("Target", exact=True).locator(":checked")).to_have_text("Werner")


def test_the_best_move_is_one_tap(duel, page):
    best = duel.run("odds advise Rudy Monster --inappropriate chef").data["options"][0]
    tap(page, "Rudy", "Monster")
    rudy = page.get_by_role("group", name="Rudy attacks")
    rudy.get_by_label("Cajun Chef").check()
    rudy.get_by_label("Inappropriate").check()
    expect(page.locator("#advice")).to_contain_text(f"{best['move']} wins the fight {percent(best['win'])}")
    expect(page.locator(".starred")).to_contain_text(best["using"])
    tap(page, "Take it")
    expect(page.locator("#log .entry")).to_have_count(3)
    line = duel.log(last=1)[0].command
    assert all(f"--{name} {best[name]}" in line for name in ("pump", "lucky") if best[name]), line


def test_a_mob_then_a_team_then_no_team(duel, page):
    duel.do("add", "Goblin x3: Sneak (3)")
    tap(page, "Goblin 1", "Monster", "Mob attack: Goblin ×3")
    expect(page.locator("#log .entry")).to_have_count(4)
    assert "--mob" in duel.log(last=1)[0].command
    page.get_by_role("group", name="Goblin 1 attacks").get_by_label("Add to this side").select_option(label="Rudy")
    tap(page, "Team up now")
    expect(page.locator("#cards .team")).to_have_count(2)
    menu(page, "Rudy", "Disband team")
    expect(page.locator("#cards .team")).to_have_count(0)


def test_a_secret_single_action_is_amended_revealed_and_undone(duel, page, watcher):
    tap(page, "Rudy", "Monster")
    page.get_by_label("Single action").check()
    expect(page.locator("#odds")).to_contain_text("One roll decides it")
    page.get_by_label("In secret").check()
    tap(page, "Roll", "Amend entry 3")
    page.get_by_label("What it should have been").fill("contest Rudy Monster --using chef --secret")
    tap(page, "Play it again")
    expect(page.locator("#log .entry").first).to_contain_text("Cajun Chef")
    caught_up(watcher, duel)
    expect(watcher.locator("#log")).not_to_contain_text("beats")
    tap(page, "Reveal entry 4")
    expect(watcher.locator("#log")).to_contain_text("beats")
    tap(page, "Undo entry 5")
    expect(watcher.locator("#log")).not_to_contain_text("beats")
    assert watcher.locator("#pad, .pick, #log .by button").count() == 0


def test_a_number_is_edited_where_it_stands(page):
    tap(page, "3: edit Ninja of Rudy", "One less")
    expect(dice(page, "Ninja")).to_have_count(2)
    tap(page, "2/3: edit Ninja of Rudy")
    page.keyboard.type("9\n")
    expect(page.locator("#editor .refusal")).to_contain_text("whole at 3")
    page.get_by_label("Full", exact=True).fill("(5d8)")
    page.keyboard.press("Enter")
    expect(card(page, "Rudy")).to_contain_text("4/5d8")
