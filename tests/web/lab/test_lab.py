"""The odds lab, the rules and the sheets."""

import random
from urllib.parse import parse_qs

import pytest
from bs4 import BeautifulSoup
from crowd import fill
from looking import flaws
from playwright.sync_api import expect
from tapping import unfold

from risuskit import supplements
from risuskit.web.forms.settings import HOUSE_RULES
from risuskit.web.lab.charts import histogram, whole_percent
from risuskit.wording.report import percent

QUESTIONS = ("fight", "advice", "foe", "rolls", "table")
PARTY = ["Ann: Knight (4), Cook (2)", "Bo: Thief (3)"]


def answer(seat, **fields):
    response = seat.post("ask/lab-answer", data=fields)
    assert response.status_code == 200, (fields, response.text)
    return BeautifulSoup(response.text, "html.parser")


def found_and_tried(seat, fields):
    """The chance that is shown for a fair foe, and the one that Who wins shows after Try it."""
    found = answer(seat, ask="foe", **fields)
    tried = answer(seat, **parse_qs(found.find("a", string="Try it")["href"].removeprefix("lab?")))
    return found.find(id="lab-chance").text, tried.find(class_="total").text


def test_a_foe_has_the_same_chance_when_it_is_tried_whatever_the_tactics(gm):
    chance, shown = random.Random(30), set()
    choices = {
        "first": [PARTY, PARTY[:1], ["Rudy"], ["Rudy", "Bo: Thief (3)"]],
        "like": ["", "Sneak (3), Cook (2), Gear: Knife +1", "Monster"],
        "several": ["", "on"],
        "wanted": ["30", "70", "95"],
        "rules": ["", "", "risus-1.5", "ironsides"],
        "contest": ["", "mental"],
        "first-as": ["", "volunteer", "mob"],
        "second-as": ["", "volunteer", "mob"],
        **{f"pump:{name}": ["", "1", "2"] for name in ("Ann", "Big Imp")},
        **{f"{tactic}:{name}": ["", "Cook"] for tactic in ("using", "boost") for name in ("Ann", "Big Imp")},
        **{f"inappropriate:{name}": ["", "on"] for name in ("Ann", "Rudy", "Big Imp")},
    }
    for _ in range(40):
        fields = {name: chance.choice(values) for name, values in choices.items()} | {"name": "Big  Imp "}
        if fields["first-as"] == fields["second-as"] == "mob":
            fields["first-as"] = ""
        if fields["rules"] == "risus-1.5":  # whose teams are all inappropriate or not at all
            fields |= {"inappropriate:Ann": "", "inappropriate:Rudy": ""}
        found, tried = found_and_tried(gm, fields)
        assert found == tried, fields
        shown.add(found)
    assert len(shown) > 25


def test_a_mob_is_still_a_mob_and_tactics_count(gm, duel):
    fields = {
        "first": PARTY,
        "several": "on",
        "name": "Goblin",
        "like": "Sneak (4)",
        "second-as": "mob",
        "pump:Ann": "1",
    }
    party, tactics = " + ".join(PARTY), "--mob Goblin --pump Ann"
    foe = duel.run(f'odds balance "{party}" --win 0.7 --name Goblin --foe "Sneak (4)" {tactics}').data["foe"]
    right, plain = (percent(duel.run(f'odds fight "{party}" "{foe}" {how}').data["win"]) for how in (tactics, ""))
    assert found_and_tried(gm, fields) == (right, right) != (plain, plain)


def test_it_says_when_no_number_of_foes_will_do(gm):
    said = answer(gm, ask="foe", first=PARTY, several="on", like="Goblin (1)", **{"second-as": "mob"}).text
    assert "No number that you could run will do." in said
    assert "even Goblin ×12" in said


def test_every_question_has_the_same_sides(gm):
    fields = {"first": PARTY, "second": "Ogre (5)", "using:Ann": "Cook", "pump:Bo": "1", "first-as": "volunteer"}
    won = answer(gm, **fields).find(class_="total").text
    advised = answer(gm, ask="advice", **fields).find("th", string="As a team whose helpers volunteer").parent
    assert won in advised.text
    # Bo leads with 3 dice and a pump, and each of Ann's two dice is worth 1 on average.
    assert "Bo's team rolls 16.0 on average, with 4d6" in answer(gm, ask="rolls", **fields).text
    assert answer(gm, ask="advice", first="Al (3)", second="Bo (3)", **{"pump:Al": "1"}).find(class_="total")


def test_a_players_lab_shows_nothing_hidden(duel, served, client):
    duel.run('add "Lurker: Strangler (5)" --secret')
    watcher = client(served.watch)
    sent = [watcher.get("lab").text, watcher.get("lab?first=Rudy&second=Monster&second=Lurk").text]
    for question in QUESTIONS:
        for name in ("Monster", "Lurk"):
            for part in ("sides", "answer"):
                fields = {"ask": question, "first": "Rudy", "second": name, "like": name}
                sent.append(watcher.post(f"ask/lab-{part}", data=fields).text)
    assert [word for word in ("Lurker", "Strangler", "(6)", 'aria-label="6', "6d6,") if word in "".join(sent)] == []
    assert not answer(watcher, ask="foe", first="Al (3)").find("form")


def test_a_gm_sets_up_a_fight_finds_a_foe_and_keeps_it(game, share, visit):
    game.run('add "Ann: Knight (4), Cook (2)" --hero')
    for line in ('"Thug x2: Knight (2)" --scene Docks', '"Far (3)" --scene Inn', '"Rat x2: Bite (1)" --npc'):
        game.run(f"add {line}")
    game.run("scene Docks")
    game.run('set "Rat 1" Bite 0')
    page = visit(share(game))
    page.get_by_role("link", name="Odds").click()
    said, won = page.locator("#lab-answer"), page.locator("#lab-answer .total")
    expect(said).to_contain_text("Thug ×2 and Rat 2 win")
    page.get_by_role("button", name="Take out Rat 2").click()
    page.get_by_role("group", name="Put on the first side").get_by_role("button", name="Rat 2").click()
    page.get_by_label("Add to the second side").press_sequentially("Troll (3)")
    page.get_by_label("Tactics of Troll", exact=True).click()
    page.get_by_role("group", name="Other tactics of Troll").get_by_label("Inappropriate").check()
    page.get_by_label("Tactics of Ann", exact=True).click()
    page.get_by_role("radiogroup", name="Pump of Ann").get_by_label("Pump 1").check()
    page.locator("#lab summary", has_text="Rules").click()
    page.get_by_label("Goliath").select_option("On")
    fight = 'odds fight "Ann + Rat 2" "Thug + Troll (3)" --pump Ann --inappropriate Troll --rule goliath'
    expect(won).to_have_text(win := percent(game.run(fight).data["win"]))

    page.get_by_label("A fair foe").check()
    page.get_by_label("Several").check()
    page.get_by_label("Called").fill("Goblin")
    expect(won).to_contain_text("Goblin ×")
    page.reload()
    chance = page.locator("#lab-chance").inner_text()
    page.get_by_role("link", name="Try it").click()
    expect(page.get_by_label("Who wins?")).to_be_checked()
    expect(won).to_have_text(chance)
    page.go_back()
    page.get_by_role("button", name="Put in the Bestiary").click()
    expect(page.get_by_role("button", name="Replace the Bestiary’s Goblin")).to_be_visible()
    page.get_by_role("button", name="Put in Docks").click()
    expect(page.get_by_role("group", name="Put on the first side", include_hidden=True)).to_contain_text("Goblin")
    assert "Goblin 1" in [one.name for one in game.view().characters if not one.off_stage]
    page.get_by_label("Who wins?").check()
    expect(won).to_have_text(win)


def test_the_lab_has_no_flaws_with_a_crowd_and_long_names(game, share, visit):
    long = "Wolfeschlegelsteinhausenberger"
    fill(game).do("add", f"{long}: {long} (3), Cook (2)", hero=True)
    game.do("add", "\n\n".join(f"{long[:-1]}{letter}: Lurker (2)" for letter in "abcdefghijklmno"), npc=True)
    page = visit(links := share(game))
    for question in QUESTIONS:
        page.goto(f"{links.root}lab?ask={question}&first={long}&second={long}s (2) x2&name={long}t")
        expect(page.locator("#lab-answer h3").first).to_be_visible()
        unfold(page)
        assert flaws(page) == [], question


def test_a_histogram_of_many_totals_loses_none():
    flat = dict.fromkeys(range(200), 1 / 200)
    chart = histogram([flat, {7: 1.0}])
    assert len(chart.columns) <= 40
    assert [round(sum(column.chances[at] for column in chart.columns), 9) for at in (0, 1)] == [1, 1]


def test_a_cell_never_rounds_to_certainty():
    assert [whole_percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0", "<1", "50", ">99", "100"]


def test_every_explanation_of_a_rule_in_use_can_be_linked_to(war, share, client):
    for switch in filter(None, (one.switch for one in supplements.installed())):
        war.run(f"rule {switch} on")
    html = client(share(war).link).get("rules").text
    missing = {rule["key"] for rule in war.run("explain").data if html.count(f' id="{rule["key"]}"') != 1}
    assert missing <= {name for name in HOUSE_RULES if not war.run("rules").data[name]}


def test_sheets_are_for_everyone_or_one_and_keep_hidden_numbers(gm, served, duel, client):
    rudy = duel.character("Rudy").id
    assert gm.get("sheets").text.count('class="sheet"') == 2
    assert gm.get(f"sheets?who={rudy}").text.count('class="sheet"') == 1
    assert "(6)" in gm.get("sheets").text
    assert "(6)" not in client(served.watch).get("sheets").text


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Goblin (2) x3", ["Goblin 1", "Goblin 2", "Goblin 3"]),
        ("Goblin x3: Goblin (2)", ["Goblin 1", "Goblin 2", "Goblin 3"]),
        ("Knight (4)+Thief (3)", ["Knight", "Thief"]),
        ("Rudy+Monster", ["Rudy", "Monster"]),
        ("Al: Cook (3), Gear: Ladle +1", ["Al"]),
    ],
)
def test_every_panel_counts_the_fighters_as_they_were_typed(gm, duel, typed, names):
    fighters = duel.do("odds fight", typed, "Ogre (5)").data["fighters"]
    assert {one["name"] for one in fighters[:-1]} == set(names)
    rows = answer(gm, first=typed, second="Ogre (5)").select("th[scope=row]")
    assert {one.text for one in rows} == {*names, "Ogre"}
    for question in QUESTIONS:
        assert answer(gm, ask=question, first=typed, second="Ogre (5)").find("h3")
