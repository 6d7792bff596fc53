"""A game night on the play page, with a cast of forty."""

import re

import pytest
from crowd import BRAWLERS, HEROES, fill
from playing import dice_of
from playwright.sync_api import expect
from tapping import PHONE, card, caught_up, menu, more, pick, run, sheet, tap, type_dice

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
    expect(phone.locator(".who.mine")).to_be_attached()
    return phone


def result(page):
    return page.locator("#result")


def asked(page):
    return page.locator(".prompt.mine")


def cliche(within, name):
    return within.get_by_role("button", name=re.compile(f"^{name}"))


def test_a_laptop_shows_four_heroes_and_eight_foes_with_the_scene_the_pad_and_the_log(page):
    tap(pick(page, "Odile", "Drunken Bosun"), "Roll")
    expect(card(page, "Odile")).to_contain_text("acted")
    for block in HEROES + BRAWLERS:
        expect(card(page, name_in(block))).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#log .entry").last).to_be_in_viewport(ratio=0.99)
    pick(page, "Wendeline", "Cook")
    for part in ("#roll", "#turn", "#scene-title", "#scene-text"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_player_on_a_phone_attacks_in_two_taps_and_a_result_gives_way_to_the_pad(night, sam):
    night.run("roll Odile")
    expect(result(sam)).to_contain_text("Odile")
    wrestle = cliche(pick(sam, "Cook"), "Wrestler")
    expect(result(sam)).to_be_hidden()
    expect(wrestle).to_be_in_viewport(ratio=1)
    wrestle.click()
    expect(result(sam)).to_contain_text("Cook")
    assert sam.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]


def test_the_gm_runs_a_fight_on_a_phone_without_a_long_scroll(served, visit):
    phone = visit(served, **PHONE)
    pad = pick(phone, "Odile", "Big Sal")
    for part in (phone.locator("#exchange-odds"), phone.locator("#roll"), pad.get_by_label("Tactics of Odile")):
        expect(part).to_be_in_viewport()
    assert phone.evaluate("scrollY") == 0


def test_starting_a_scene_changes_the_cast_for_everyone(night, page, sam):
    page.locator("#scene-title").click()
    tap(page, "Start The Quay")
    for one, title in ((page, "#scene-title"), (sam, "#where")):
        expect(one.locator(title)).to_have_text("The Quay")
        expect(card(one, "Foreman")).to_be_attached()
        expect(card(one, "Big Sal")).to_have_count(0)
    assert "Guildhall" not in sam.content()
    page.locator("#scene-title").click()
    tap(page, "New scene")
    page.get_by_label("Title", exact=True).fill("The Attic")
    tap(page, "Keep for later")
    expect(result(page)).to_contain_text("The Attic")
    tap(page, "+ Add someone", "Paste stat blocks")
    page.get_by_label("Stat blocks").fill("Bat (1)")
    page.get_by_role("radio", name=re.compile("^Foes")).check()
    page.locator("#builder").get_by_label("Scene").select_option(label="The Attic")
    tap(page, "Add to the table")
    expect(page.locator("#builder")).to_be_hidden()
    page.locator("#scene-title").click()
    expect(page.locator("#scenes li").last).to_contain_text(re.compile(r"The Attic\s*Bat"))
    assert night.character("Bat").off_stage


def test_a_group_is_one_card_whose_members_can_be_picked_and_opened(night, page):
    night.do("scene", "The Quay")
    expect(page.locator(".group", has_text="Wharf Rat ×8")).to_be_visible()
    pick(page, "Sir Nigel", "Wharf Rat 5")
    type_dice(page, "=20 / 1")
    tap(page, "Roll")
    expect(card(page, "Wharf Rat 5")).to_have_class(re.compile(r"\bout\b"))
    menu(page, "Wharf Rat 5", "Heal")
    expect(card(page, "Wharf Rat 5")).not_to_have_class(re.compile(r"\bout\b"))
    assert dice_of(night, "Wharf Rat 5") == [1]


def test_a_player_defends_with_the_odds_then_by_advice_and_then_leaves_a_standing_order(night, page, sam):
    night.run('reveal "Big Sal" --numbers')
    tap(pick(page, "Big Sal", "Brother Tench"), "Roll")
    expect(asked(sam)).to_contain_text("Big Sal")
    cliche(asked(sam), "Pump").click()
    odds = night.run('odds attack "Big Sal" Tench --foe-using wrestler --foe-pump 1').data["exchange"]["lose"]
    expect(cliche(asked(sam), "Wrestler")).to_contain_text(f"{odds:.1%}")
    cliche(asked(sam), "Wrestler").click()
    expect(result(page)).to_contain_text("Wrestler 3, pump +1")

    for line in ("end", "heal --all", "set Tench Wrestler 0", "set Tench Theologian 0"):
        night.run(line)
    best = night.run('odds advise Tench "Big Sal"').data["advised"]
    caught_up(page, night)
    run(page, 'attack "Big Sal" Tench')
    tap(asked(sam), "Advice", "Roll it")
    expect(result(page)).to_contain_text("Cellarer")
    assert night.character("Tench").lucky_shots == 3 - best["lucky"] < 3

    night.run("heal --all")
    tap(sam, "Menu")
    sam.locator("#ask-me").click()
    expect(sam.locator("#ask-me")).to_have_attribute("aria-pressed", "false")
    tap(pick(page, "Cook", "Brother Tench"), "Roll")
    expect(result(page)).to_contain_text("Ladle Swinger")


def test_a_call_for_a_roll(night, page, sam):
    tap(page, "Call for a roll")
    page.locator("#call").get_by_role("button", name="Sir Nigel").click()
    page.locator("#call").get_by_label("What it is for").fill("the jetty gives way")
    tap(page, "Call")
    expect(asked(sam)).to_contain_text("the jetty gives way")
    expect(cliche(asked(sam), "Wrestler")).to_contain_text("62.5%")
    expect(page.locator("#waits")).to_contain_text("Waiting for Sam")
    cliche(asked(sam), "Wrestler").click()
    expect(result(page)).to_contain_text("of 3")


def test_an_extra_from_the_pad_is_fought_to_a_finish_and_kept(night, page):
    pick(page, "Odile").locator("#stranger").fill("Drunk (2)")
    expect(page.locator("#odds")).to_contain_text("Drunk")
    tap(page, "Roll")
    menu(page, "Drunk", "Keep this extra")
    expect(card(page, "Drunk")).not_to_contain_text("extra")
    page.locator("#fight-more").click()
    tap(page, "Play it out")
    expect(page.locator("#turn")).to_contain_text(" won.")
    assert not night.character("Drunk").walk_on
    tap(page.locator("#turn"), "End the fight")
    expect(page.locator("#turn")).to_be_hidden()


def test_each_member_of_a_side_has_their_own_choices_and_the_most_dice_lead(night, page):
    pick(page, "Wendeline", "Big Sal")
    more(page).get_by_label("Add to the attackers").select_option(label="Sir Nigel")
    wendeline, nigel = (
        page.locator("#sides").get_by_role("group", name=name, exact=True) for name in ("Wendeline", "Sir Nigel")
    )
    tap(nigel, "Choices of Sir Nigel", "Inappropriate")
    nigel.get_by_label("Cliché").select_option(label="Beekeeper 1")
    tap(wendeline, "Choices of Wendeline")
    cliche(wendeline, "Pump").click(click_count=2)
    expect(page.locator("#odds")).to_contain_text("Wendeline's team")
    type_dice(page, "=40 / 1 / =4")
    tap(page, "Roll")
    expect(result(page)).to_contain_text("Wendeline pays 2 dice for the pump")
    assert [night.character(name).cliches[-1].inappropriate for name in ("Wendeline", "Nigel")] == [False, True]
    assert night.view().teams[0].members == ["Wendeline", "Sir Nigel"]


def test_shooting_takes_the_choices_along_and_brings_them_back(war, share, visit):
    for line in ('add "Dee: Magician (4), Poacher (3)" --hero', 'add "Voss (3)"', "give Dee musket", "bleed Dee"):
        war.run(line)
    page = visit(share(war))
    menu(page, "Dee", "Bandage")
    expect(card(page, "Dee")).not_to_contain_text("bleeding")
    pad = pick(page, "Dee", "Voss")
    cliche(pad, "Poacher").click()
    cliche(pad, "Pump").first.click(click_count=2)
    tap(pad, "Shoot")
    expect(pad.locator("#odds")).to_contain_text("hits TN")
    tap(pad, "Fight")
    expect(pad.locator("#exchange-odds")).to_be_visible()
    expect(cliche(pad, "Poacher")).to_have_attribute("aria-pressed", "true")
    expect(cliche(pad, "Pump").first).to_contain_text("2")


def test_heroes_are_healed_and_advance_once_the_scene_is_over(night, page):
    for line in ('attack Odile Cook --dice "=4 / =18"', 'attack Odile Cook --dice "=18 / =3"', "end"):
        night.run(line)
    caught_up(page, night)
    page.get_by_role("region", name="The scene").get_by_role("button", name="More").click()
    tap(page, "Heal heroes")
    expect(card(page, "Odile").locator("i.lost")).to_have_count(0)
    assert dice_of(night, "Cook") == [2]
    expect(sheet(page, "Odile").get_by_role("button", name="Advance")).to_have_count(0)
    tap(page, "Close the sheet")
    page.locator("#scene-title").click()
    tap(page, "End scene")
    menu(page, "Odile", "Advance")
    expect(result(page)).to_contain_text("advancing Ferrywoman")


def test_a_preview_keeps_add_in_view_and_shows_names_and_budgets_truly(page):
    tap(page, "+ Add someone", "Paste stat blocks")
    page.get_by_role("radio", name=re.compile("^Heroes")).check()
    page.get_by_label("Stat blocks").fill("\n\n".join([*HEROES, "Hog: Glutton (4), Bore (4), Thief (4)"]))
    expect(page.locator("#preview h3").first).to_have_text("Odile 2")
    expect(page.get_by_role("button", name="Add to the table")).to_be_in_viewport(ratio=1)
    colours = page.locator(".budget rect.first").evaluate_all("all => all.map(one => getComputedStyle(one).fill)")
    assert colours[0] == colours[1] != colours[4]
