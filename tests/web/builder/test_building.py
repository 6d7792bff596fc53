"""Making characters in the builder."""

import re
from functools import cache

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, card, tap

from risuskit.readers.statblock.read import read_sheets
from risuskit.web.builder.draft import Draft

SIEGFRIED = {"Tavern Brawler": 3, "Musketeer": 3, "Unstoppable": 3, "Athlete": 1}


def fields(name, cliches, **more):
    rows = [{f"cliche-{at}": one, f"dice-{at}": dice} for at, (one, dice) in enumerate(cliches.items())]
    return {"name": name} | {key: value for row in rows for key, value in row.items()} | more


@pytest.fixture
def seat(share, client):
    """A client for the GM of a table, or for a new player."""
    shared = cache(share)
    return lambda table, name="": client(shared(table).link_for(table.join(name)) if name else shared(table).link)


def add(client, data):
    response = client.post("do/add", data=data)
    assert response.status_code == 200, response.text
    return response.text


def drawn(client, data):
    response = client.post("ask/builder", data=data)
    assert response.status_code == 200, response.text
    return response.text


@pytest.mark.parametrize(
    "text",
    [
        "Rudy: Ninja (4), Cajun Chef [2], Poet (2d10)",
        "Dragoon x3: Soldier (2/3) (on foot)\nLP 9/14, Armour 2\nGear: Claymore, Rope, Pistol (Wound 2), Sword, Sword",
        "Werner: Highwayman (5/4), Swordsman (1/3/2)\nAge 47\nHook: Wanted\nHook: Vain\nTale: Long: very\nTools: A mask",
        "Ann: Knight (4)\nLucky Shots: 2/3\nQuesting Dice (5): The Grail\nCounters: Gold 3\nSidekick: Bo: Squire (3)",
        "Aleister\nDescription: Pale\nClichés: none\nRank 2, Wards 1\nNotes: One\nNotes: Two",
    ],
)
def test_a_sheet_that_fills_the_builder_loses_nothing(text):
    [sheet], draft = read_sheets(text), Draft({}, 4)
    draft.fill(sheet, ("age", "rank"), ("Claymore", "Sword"))
    assert draft.sheet(("age", "rank")) == sheet


def test_whatever_is_typed_stays_text_and_one_undo_takes_it_back(game, seat):
    cliches = {"Smuggler (retired), 2nd class": 4, "--npc": 3, "Hook: <b>x3</b> [4]": 2, "LP 30": 1}
    texts = {"hook": "Owes: money; lots\nClichés: God (6)", "tale": '— "Born".\n\nThen: `this`', "tools": "Rope (2)"}
    add(seat(game, "Sam"), fields("Jo: the 2nd x3", cliches, **texts))
    [hero] = game.view().characters
    assert (hero.name, {one.name: one.dice for one in hero.cliches}) == ("Jo: the 2nd x3", cliches)
    assert (*hero.hooks, hero.tale, hero.tools) == tuple(texts.values())
    assert hero.hero and not hero.awaits_gm
    game.run("undo")
    assert game.view().characters == []


@pytest.mark.parametrize(
    ("more", "left"),
    [
        ({}, "3 dice left"),
        ({"hook": "Vain", "tale": "Long"}, "5 dice left"),
        ({"lucky": 4}, "1 die left"),
        ({"double-1": "on"}, "All dice spent"),
        ({"sides-0": 8}, "10 points left"),
        ({"double-0": "on"}, "1 die over"),
    ],
)
def test_the_dice_left_are_counted_by_the_budget(game, seat, more, left):
    sam, hero = seat(game, "Sam"), fields("Clara", {"Sharpshooter": 4, "Ex-nun": 3}, **more)
    page = drawn(sam, hero)
    assert left in page
    add(sam, hero)
    assert ("ask the GM" in page) == game.character("Clara").awaits_gm == ("over" in left)


def test_a_hero_who_waits_is_told_why_once_and_offered_no_roll(game, seat):
    sam = seat(game, "Sam")
    assert "data-evident" in add(sam, fields("Clara", {"Sharpshooter": 4, "Ex-nun": 4, "Cook": 3}))
    who = {"who": game.character("Clara").id}
    assert "data-pad" not in sam.post("ask/sheet", data=who).text
    editing = sam.post("ask/sheet", data=who | {"editing": "on"}).text
    assert "1 die over" in editing and "creation budget" not in editing and "Ex-nun: 5 dice" not in editing
    game.run("approve Clara")
    assert "data-pad" in sam.post("ask/sheet", data=who).text


def test_life_points_land_under_a_short_title(war, seat):
    result = add(seat(war, "Sam"), fields("Siegfried", SIEGFRIED, physical="0"))
    assert "<h2><bdi>Siegfried joins</bdi></h2>" in result and "Extra Life Points" in result


def test_only_what_the_rules_allow_is_offered(game, war, seat):
    offers = {"Lucky Shots", "funky dice", "ouble pumps", "Rank", "Starting spells", "physical", "armoury", "Faith"}
    sam, hero = seat(game, "Sam"), fields("Jo", {"Cook": 3})
    assert {one for one in offers if one not in drawn(sam, hero)} == {"physical", "armoury", "Faith"}
    for switch in ("lucky-shots", "funky-dice", "double-pumps", "wizard-violence", "affront", "casting-call"):
        game.run(f"rule {switch} off")
    assert [one for one in offers if one in drawn(sam, hero)] == []
    page = drawn(seat(war, "Kit"), hero)
    assert [one for one in offers if one not in page] == []


def test_the_people_of_the_texts_are_built(war, seat):
    gm, as_hero = seat(war), {"as": "heroes"}
    add(gm, fields("Gurney", {"Courtier": 4, "Bookworm": 2, "Astronomer": 2}, **{"double-1": "on"}) | as_hero)
    add(gm, fields("Werner", {"Highwayman": 3, "Swordsman": 2}, age=34) | as_hero)
    add(gm, fields("Thatcher", {"Soldier": 4}, kit=["Helmet", "Breastplate", "Gauntlets"]) | as_hero)
    add(gm, fields("Laslo", {"Priest": 4, "Sorcery": 1}, **{"faith-0": "religion", "faith-1": "none"}) | as_hero)
    add(gm, fields("Aleister", {}, rank=1) | as_hero)
    add(gm, fields("Merlin", {"Wizard": 4}, spell="Claws") | as_hero)
    add(gm, fields("", {"Dragoon": 3}, count=3, physical=0, kit="Claymore") | {"as": "hidden"})
    assert (war.character("Gurney").life, war.character("Gurney").cliches[1].double_pump) == (12, True)
    assert (war.character("Werner").age, war.character("Thatcher").armour) == (34, 3)
    assert [one.faith for one in war.character("Laslo").cliches] == ["religion", None]
    assert war.character("Aleister").wizardry.rank == 1
    assert [one["known_by"] for one in war.run("spellbook").data if one["name"] == "Claws"] == [[], ["Merlin"]]
    for number in "123":
        dragoon = war.character(f"Dragoon {number}")
        assert (13 <= dragoon.life <= 18, dragoon.secret, dragoon.gear[0].wound) == (True, True, 1)


def test_pasted_foes_are_offered_their_life_points_and_a_passer_by_needs_only_a_name(war, seat):
    gm, pasted = seat(war), {"pasting": "on", "text": "Ulf: Brute (3)\n\nOdo: Clerk (3)", "as": "foes"}
    assert "None is marked yet" in drawn(gm, pasted)
    add(gm, pasted | {"physical": "Brute"})
    add(gm, {"name": "Widow Grice", "as": "bystanders"})
    assert war.character("Ulf").life > war.character("Odo").life == 12
    assert war.character("Widow Grice").side == "bystander"


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ({"name": " "}, "Give your hero a name"),
        ({"cliche-0": ""}, "Write a cliché"),
        ({"age": "old"}, "not a whole number"),
        ({"rest": "LP 30"}, "Life Points are rolled"),
        ({"rest": "\nBo: Thief (3)"}, "another character"),
        ({"as": "hidden"}, "for the GM"),
    ],
)
def test_what_cannot_be_built_is_refused_plainly(war, seat, more, said):
    sam, hero = seat(war, "Sam"), fields("Jo", {"Cook": 3}) | more
    assert said in sam.post("do/add", data=hero).text
    assert 'name="cliche-0"' in drawn(sam, hero)
    assert war.view().characters == []


def test_the_gms_own_list_is_what_players_are_offered(game, seat):
    assert (
        seat(game)
        .post("do/ideas", data={"list": "Goose Wrangler\r\n\r\n1920s Flapper, retired\r\n3 Card Sharp"})
        .is_success
    )
    ideas = re.findall(r'data-tap="idea (.*?)"', drawn(seat(game, "Sam"), {}))
    assert sorted(ideas) == ["1920s Flapper, retired", "3 Card Sharp", "Goose Wrangler"]


def test_a_newcomers_dice_are_their_players_whoever_else_joins_meanwhile(war):
    war.run("dice real")
    sam, kit = (war.seat_session(war.join(name).id) for name in ("Sam", "Kit"))
    sam.run("dice real")
    sam.run('add "Ann: Soldier (3)\nAge 35" --physical Soldier')
    kit.run('add "Bo: Soldier (3)" --physical Soldier')
    assert (war.character("Bo").life > 12, [one.mine for one in kit.prompts()]) == (True, [False])
    sam.run("answer 5")
    sam.run("answer 6")
    assert (war.character("Ann").life, sam.prompts(), len(sam.snapshot().mine)) == (17, [], 1)


def test_siegfried_is_built_on_a_phone_through_a_reload_and_rolls_real_dice(war, share, join):
    sam = join(share(war), "Sam", **PHONE)
    tap(sam, "Menu", "I roll real dice", "Build your own", "Surprise me")
    expect(sam.locator("#build-left")).to_have_text("All dice spent")
    sam.once("dialog", lambda asked: asked.accept())
    tap(sam, "Start again")
    expect(sam.locator("#build-left")).to_have_text("10 dice left")
    sam.locator("#build-name").fill("Siegfried Wolfeschlegelsteinhausenberger")
    for number, (name, dice) in enumerate(SIEGFRIED.items(), 1):
        sam.get_by_label(f"Cliché {number}").press_sequentially(name, delay=15)
        sam.get_by_role("radiogroup", name=f"Dice in {name}").get_by_label(str(dice)).check()
        sam.locator("#build-life").get_by_label(name).check()
    sam.reload()
    tap(sam, "Build your own", "Kit from the armoury", "Add a Hook, +1 die", "Faith")
    sam.get_by_label(re.compile("^Musket Wound")).check()
    sam.locator("[name=hook]").fill("Thirsty")
    expect(sam.locator("#build-left")).to_have_text("1 die left")
    expect(sam.locator("#build-life")).to_contain_text("12 + 3d6 Life Points")
    assert flaws(sam) == []
    tap(sam, "Join the table")
    expect(sam.get_by_role("button", name="2", exact=True)).to_be_visible()
    tap(sam, "2", "4", "5", "Done")
    expect(card(sam, "Siegfried Wolfeschlegelsteinhausenberger")).to_contain_text("23")
    hero = war.character("Siegfried")
    assert ({one.name: one.dice for one in hero.cliches}, hero.gear[0].name) == (SIEGFRIED, "Musket")


def test_one_pasted_stat_block_fills_the_builder_to_be_mended(duel, page):
    tap(page, "+ Add someone", "Paste stat blocks")
    page.get_by_label("Stat blocks").fill("Troll x2: Brute (5), Sulker [2]\nHook: Sunlight\nCounters: Teeth 3")
    page.get_by_label("Stat blocks").press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+x")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_label("Cliché 2")).to_have_value("Sulker")
    page.get_by_role("radio", name="Foes", exact=True).check()
    expect(page.locator("#build-left")).to_have_text("Troll 1 and 1 more")
    page.get_by_role("radiogroup", name="Dice in Brute").get_by_label("6").check()
    expect(page.locator("#build-row-0")).to_contain_text("a master")
    assert flaws(page) == []
    tap(page, "Add to the table")
    expect(page.locator("#builder")).to_be_hidden()
    troll = duel.character("Troll 2")
    assert ([one.dice for one in troll.cliches], [*troll.hooks], troll.counters) == ([6, 2], ["Sunlight"], {"Teeth": 3})
    tap(page, "+ Add someone")
    expect(page.locator("#build-name")).to_have_value("")
    tap(page, "Bring back the last")
    expect(page.locator("#build-name")).to_have_value("Troll")


def test_a_warning_leaves_out_only_what_the_count_says(game, seat):
    sam = seat(game, "Sam")
    over = drawn(sam, fields("Ann", {"Cook": 4, "Poet": 4, "Spy": 4}))
    assert "2 dice over" in over and "ask the GM" in over and "line warning" not in over
    both = drawn(sam, fields("Ann", {"Cook": 5, "Poet": 4, "Spy": 4}))
    assert both.count("line warning") == 1 and "at most 4 dice" in both
