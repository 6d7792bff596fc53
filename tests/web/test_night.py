"""A game night on the play page, with a cast of forty."""

import re

import pytest
from crowd import BRAWLERS, HEROES, fill
from playing import dice_of
from playwright.sync_api import expect
from tapping import PHONE, card, caught_up, menu, run, tap, type_dice

LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def name_in(block):
    return block.partition(":")[0]


@pytest.fixture
def night(game):
    fill(game).do("scene", "The Smokehouse")
    assert len(game.view().characters) == 40
    return game


@pytest.fixture
def served(night, share):
    return share(night)


@pytest.fixture
def page(served, visit):
    return visit(served, **LAPTOP)


@pytest.fixture
def sam(night, served, join):
    phone = join(served, **PHONE)
    tap(phone, "Play Brother Tench")
    expect(phone.locator(".card.mine")).to_be_visible()
    return phone


def last(table):
    return table.log(last=1)[0]


def result(page):
    return page.locator("#result")


def test_a_laptop_shows_four_heroes_and_eight_foes_with_the_pad_and_the_log(page):
    tap(page, "Odile", "Drunken Bosun", "Roll")
    expect(card(page, "Odile")).to_contain_text("Acted")
    for block in HEROES + BRAWLERS:
        expect(card(page, name_in(block))).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#foes .card h3").first).to_have_text("Drunken Bosun")
    expect(page.locator("#pad .go")).to_be_in_viewport(ratio=1)
    expect(page.locator("#log .entry").first).to_be_in_viewport(ratio=0.99)


def test_a_phone_has_a_players_hero_the_foes_and_roll_on_one_screen(night, sam):
    tap(sam, "Dismiss the result", "Cook")
    roll = sam.locator("#pad .go")
    expect(roll).to_be_in_viewport(ratio=1)
    for name in ("Brother Tench", *map(name_in, BRAWLERS)):
        box = card(sam, name).bounding_box()
        assert 0 < box["y"] < box["y"] + box["height"] < sam.locator("#trigger").bounding_box()["y"]
    roll.click()
    expect(result(sam)).to_contain_text("Cook")
    assert sam.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]


def test_the_gm_runs_a_fight_on_a_phone_without_a_long_scroll(served, visit):
    phone = visit(served, **PHONE)
    tap(phone, "Odile", "Big Sal")
    expect(phone.locator("#exchange-odds")).to_be_in_viewport()
    assert phone.evaluate("scrollY") == 0
    assert phone.locator("#cast").bounding_box()["height"] < PHONE["viewport"]["height"]
    tap(phone, "Choices")
    expect(phone.get_by_label("Pump").first).to_be_in_viewport()


def test_staging_a_scene_changes_the_cast_for_everyone(night, page, sam):
    tap(page, "Stage The Quay")
    for one in (page, sam):
        expect(one.locator("#scene h2")).to_contain_text("The Quay")
        expect(one.locator("#foes .group")).to_have_count(2)
        expect(card(one, "Big Sal")).to_be_hidden()
    assert "Guildhall" not in sam.content()
    page.get_by_label("Title of a new scene").fill("The Attic")
    tap(page, "Prepare it", "Add characters")
    page.get_by_label("Stat blocks").fill("Bat (1)")
    page.get_by_role("radio", name=re.compile("^Foes")).check()
    page.get_by_label("All but heroes go in").select_option(label="The Attic")
    tap(page, "Add to the table")
    expect(page.locator(".scenes li").last).to_contain_text("The Attic Bat")
    assert night.character("Bat").off_stage


def test_a_group_is_one_row_whose_members_can_be_picked_and_opened(night, page):
    night.do("scene", "The Quay")
    rats = page.locator(".group", has_text="Wharf Rat ×8")
    expect(rats).to_be_visible()
    assert rats.bounding_box()["height"] < 50
    tap(page, "Sir Nigel", "Wharf Rat 5")
    type_dice(page, "=20 / 1")
    tap(page, "Roll")
    expect(card(page, "Wharf Rat 5")).to_have_class(re.compile(r"\bout\b"))
    rats.locator(".fold").click()
    menu(page, "Wharf Rat 5", "Heal")
    expect(card(page, "Wharf Rat 5").locator("summary")).to_be_visible()
    assert dice_of(night, "Wharf Rat 5") == [1]


def test_someone_off_stage_is_a_search_away(page, sam):
    page.get_by_label("Find someone off stage").fill("zoe")
    expect(page.locator("#wings .card:visible")).to_have_count(1)
    tap(page, "Bring on")
    expect(card(sam, "Zoë")).to_be_visible()
    expect(page.locator("#foes")).to_contain_text("Zoë")
    expect(page.locator("#not-found")).to_be_visible()


def test_a_player_defends_with_the_odds_and_then_leaves_a_standing_order(night, page, sam):
    night.run('reveal "Big Sal" --numbers')
    tap(page, "Big Sal", "Brother Tench", "Roll")
    asked = sam.locator(".prompt.mine")
    expect(asked).to_contain_text("Big Sal attacks Brother Tench")
    asked.get_by_label("Pump").select_option("1")
    odds = night.run('odds attack "Big Sal" Tench --foe-using wrestler --foe-pump 1').data["exchange"]["lose"]
    expect(asked.get_by_role("row", name="Wrestler")).to_contain_text(f"{odds:.1%}")
    expect(asked).to_contain_text("Best move")
    tap(asked, "Wrestler (3)")
    expect(result(page)).to_contain_text("Wrestler 3, pump +1")
    night.run("heal --all")
    expect(page.locator("#log")).to_contain_text("Everyone recovers")
    tap(page, "Again")
    tap(asked, "Stop asking me")
    expect(sam.locator("#ask-me")).to_have_attribute("aria-pressed", "false")
    tap(page, "Heal heroes", "Cook", "Brother Tench", "Roll")
    expect(result(page)).to_contain_text("Ladle Swinger")


def test_a_phone_shows_all_of_each_hero_until_one_is_chosen(served, join):
    phone = join(served, **PHONE)
    expect(card(phone, "Brother Tench").get_by_text("Theologian")).to_be_visible()
    tap(phone, f"Play {next(name for name in map(name_in, HEROES) if 'Tench' not in name)}")
    expect(card(phone, "Brother Tench").get_by_text("Theologian")).to_be_hidden()


def test_the_last_result_gets_out_of_the_way_of_a_phones_pad(night, sam):
    night.do("say", "The door creaks.")
    expect(result(sam)).to_contain_text("The door creaks.")
    tap(sam, "Big Sal")
    expect(result(sam)).to_be_empty()


def test_the_best_defence_is_one_tap(night, page, sam):
    night.run('reveal "Big Sal" --numbers')
    for cliche in ("Wrestler", "Theologian"):
        night.do("set", "Tench", cliche, 0)
    caught_up(page, night)
    tap(page, "Big Sal", "Brother Tench", "Roll")
    best = night.run('odds advise Tench "Big Sal"').data["advised"]
    tap(sam.locator(".prompt.mine"), "Take it")
    expect(result(page)).to_contain_text("Cellarer")
    assert night.character("Tench").lucky_shots == 3 - best["lucky"] < 3


def test_a_call_for_a_roll(night, page, sam):
    tap(page, "Call for a roll")
    page.locator("#call").get_by_label("Sir Nigel").uncheck()
    page.locator("#call").get_by_label("What it is for").fill("the jetty gives way")
    tap(page, "Call")
    expect(sam.locator(".prompt.mine")).to_contain_text("target number 10 (the jetty gives way)")
    expect(sam.locator(".prospects")).to_contain_text("Wrestler 62.5%")
    expect(page.locator(".prompt")).to_contain_text("for Odile")
    tap(sam, "Wrestler (3)")
    expect(page.locator("#log .entry").first.locator(".headline")).to_have_count(3)


def test_a_walk_on_from_the_pad_is_fought_to_a_finish_and_kept(night, page):
    tap(page, "Odile")
    page.get_by_label("Or someone new").fill("Drunk (2)")
    expect(page.locator("#swap")).to_be_hidden()
    expect(page.locator("#exchange-odds")).to_contain_text("Drunk")
    tap(page, "Roll", "Keep", "Play it out")
    expect(result(page)).to_contain_text("The fight is played out")
    assert not night.character("Drunk").walk_on
    expect(page.locator("#odds")).to_contain_text(" won.")
    expect(page.locator("#pad .go")).to_be_hidden()
    tap(page, "End the fight")
    expect(page.locator("#status")).to_contain_text("No fight on")


def test_each_member_of_a_side_has_their_own_choices(night, page):
    tap(page, "Wendeline", "Big Sal")
    page.locator("#ally-0").select_option(label="Sir Nigel")
    wendeline, nigel = (
        page.locator("#sides").get_by_role("group", name=name, exact=True) for name in ("Wendeline", "Sir Nigel")
    )
    nigel.get_by_label("Inappropriate").check()
    wendeline.get_by_label("Pump").fill("2")
    type_dice(page, "=24 / 1 1 1 1 1 1 1 / =4")
    tap(page, "Roll")
    expect(result(page)).to_contain_text("Wendeline pays 2 dice for the pump")
    assert [night.character(name).cliches[0].inappropriate for name in ("Wendeline", "Nigel")] == [False, True]


def test_a_team_is_led_by_the_most_dice_in_the_chosen_cliches(night, page):
    tap(page, "Odile", "Big Sal")
    page.get_by_role("radio", name="Fiddler").check()
    page.locator("#ally-0").select_option(label="Wendeline")
    expect(page.locator("#odds")).to_contain_text("Wendeline's team")
    odds = page.locator("#fight-odds").inner_text()
    tap(page, "Team up now")
    expect(card(page, "Wendeline")).to_contain_text("Leads")
    assert page.locator("#fight-odds").inner_text() == odds


def test_a_mistyped_die_is_corrected_where_it_stands(night, page):
    run(page, 'attack Odile Cook --dice "1 1 1 1 / 2 2 2"')
    expect(result(page)).to_contain_text("Cook hits Odile")
    tap(page, f"Amend entry {last(night).number}")
    faces = page.get_by_label("Odile, combat (4d6)")
    expect(faces).to_have_value("1 1 1 1")
    faces.fill("6 1 1 1")
    tap(page, "Play it again")
    expect(result(page)).to_contain_text("Odile hits Cook, 9 to 6")


def test_the_pad_keeps_its_choices_when_a_fights_first_roll_is_undone(page):
    tap(page, "Odile", "Big Sal")
    page.locator("#sides").get_by_label("Gossip").check()
    page.get_by_label("Inappropriate").first.check()
    page.get_by_label("Pump").first.fill("1")
    tap(page, "Roll")
    expect(page.get_by_label("Pump").first).to_have_value("")
    expect(card(page, "Odile")).to_contain_text("inappropriate")
    tap(page, "Undo")
    expect(page.get_by_label("Pump").first).to_have_value("1")
    expect(page.locator("#sides").get_by_label("Gossip")).to_be_checked()
    expect(page.get_by_label("Inappropriate").first).to_be_checked()


def test_shooting_instead_takes_the_choices_along_and_brings_them_back(war, share, visit):
    for line in ('add "Dee: Magician (4), Poacher (3)" --hero', 'add "Voss (3)"', "give Dee musket", "bleed Dee"):
        war.run(line)
    page = visit(share(war))
    tap(page, "Bandage")
    expect(card(page, "Dee")).not_to_contain_text("bleeding")
    tap(page, "Dee", "Voss")
    page.get_by_role("radio", name="Poacher").check()
    page.get_by_label("Pump").first.fill("2")
    page.get_by_role("link", name="Shoot instead").click()
    expect(page.locator(".workings")).to_contain_text("Poacher 3, pump +2")
    tap(page, "Close")
    expect(page.get_by_role("radio", name="Poacher")).to_be_checked()
    expect(page.get_by_label("Pump").first).to_have_value("2")


def test_a_card_offers_advancement_once_the_scene_is_over(night, page):
    night.run("roll Odile")
    caught_up(page, night)
    expect(page.get_by_role("button", name="Advance")).to_have_count(0)
    tap(page, "End scene", "Advance")
    expect(result(page)).to_contain_text("advancing Ferrywoman")


def test_a_preview_keeps_add_in_view_and_shows_names_and_budgets_truly(page):
    tap(page, "Add characters")
    page.get_by_role("radio", name=re.compile("^Heroes")).check()
    page.get_by_label("Stat blocks").fill("\n\n".join([*HEROES, "Hog: Glutton (4), Bore (4), Thief (4)"]))
    expect(page.locator("#preview h3").first).to_have_text("Odile 2")
    expect(page.get_by_role("button", name="Add to the table")).to_be_in_viewport(ratio=1)
    colours = page.locator(".budget rect.first").evaluate_all("all => all.map(one => getComputedStyle(one).fill)")
    assert colours[0] == colours[1] != colours[4]
