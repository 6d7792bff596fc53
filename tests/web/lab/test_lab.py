"""The odds lab, the rules and the sheets."""

import pytest
from crowd import fill
from looking import flaws
from playwright.sync_api import expect
from tapping import unfold

from risuskit import supplements
from risuskit.web.forms.settings import HOUSE_RULES
from risuskit.web.lab.charts import histogram, whole_percent
from risuskit.wording.report import percent


def test_the_lab_draws_what_the_commands_say(page, served, duel):
    page.goto(served.root + "lab")
    page.get_by_role("group", name="Put on the first side").get_by_role("button", name="Rudy").click()
    page.get_by_role("textbox", name="Second side").fill("Troll (4)")
    win = duel.run('odds fight Rudy "Troll (4)"').data["win"]
    expect(page.locator("#lab-fight .versus .first")).to_have_text(f"{percent(win)} Rudy")
    expect(page.locator("#lab-advice")).to_contain_text("Lucky Shot")
    expect(page.locator("#lab-rolls .key")).to_contain_text("Troll 4d6")
    for fold in ("A fair foe", "Dice against dice"):
        page.locator("summary", has_text=fold).click()
    page.get_by_label("How many of").fill("Rat (1)")
    expect(page.locator("#lab-foe")).to_contain_text("Rat x")
    page.get_by_label("Most dice").fill("3")
    expect(page.locator("#lab-table tbody td")).to_have_count(9)

    page.locator("#lab summary", has_text="Rules").click()
    page.get_by_label("Edition", exact=True).select_option("ironsides")
    expect(page.locator("#lab-fight")).to_contain_text("Dies")
    page.get_by_role("textbox", name="Second side").fill("")
    expect(page.locator("#lab-fight")).to_contain_text("Put someone on each side")


def test_the_lab_has_no_flaws_with_a_crowd_and_long_names(game, share, visit):
    long = "Wolfeschlegelsteinhausenberger"
    fill(game).do("add", f"{long}: {long} (3), Cook (2)", hero=True)
    game.do("add", "\n\n".join(f"{long[:-1]}{letter}: Lurker (2)" for letter in "abcdefghijklmno"), npc=True)
    page = visit(links := share(game))
    page.goto(f"{links.root}lab?first={long}&second={long}s (2) x2")
    expect(page.locator("#lab-table table")).to_be_attached()
    unfold(page)
    expect(page.locator("#lab-fight .versus")).to_contain_text(long)
    assert flaws(page) == []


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
    for panel in ("tactics", "fight", "advice", "rolls", "foe"):
        assert gm.post(f"ask/lab-{panel}", data={"first": typed, "second": "Ogre (5)"}).status_code == 200, panel


def test_it_opens_on_the_table_has_controls_for_tactics_and_remembers_its_sides(game, share, visit):
    for line in (
        'add "Ann: Knight (4), Cook (2)" --hero',
        'add "Thug x2: Knight (2)" --scene Docks',
        'add "Far (3)" --scene Inn',
        "scene Docks",
    ):
        game.run(line)
    page = visit(share(game))
    page.get_by_role("link", name="Odds").click()
    first, second, won = (
        page.locator("#lab-first"),
        page.locator("#lab-second"),
        page.locator("#lab-fight .versus .first"),
    )
    expect(first).to_have_value("Ann")
    expect(second).to_have_value("Thug")
    page.locator("summary", has_text="Tactics").click()
    page.get_by_label("Cliché of Ann").select_option("Cook (2)")
    page.get_by_role("group", name="Thug", exact=True).get_by_label("Inappropriate").check()
    page.locator("#lab summary", has_text="Rules").click()
    page.get_by_label("Goliath").select_option("On")
    win = game.run("odds fight Ann Thug --using Cook --inappropriate Thug --rule goliath").data["win"]
    expect(won).to_have_text(f"{percent(win)} Ann")

    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    page.locator("summary", has_text="A fair foe").click()
    page.get_by_role("button", name="Try Foe").click()
    tried = second.input_value()
    page.reload()
    expect(second).to_have_value(tried)
    page.locator("summary", has_text="A fair foe").click()
    page.get_by_role("button", name="Put it in Docks").click()
    expect(page.locator("#result")).to_contain_text("Foe")
    assert game.view().scene.cast[-1] == "Foe"
    page.get_by_role("button", name="Back to the table as it stands").click()
    expect(second).to_have_value("Thug")


def test_the_lab_opens_on_those_who_can_still_fight(game, share, visit):
    for line in ('add "Ann (3)" --hero', 'add "Goose x2: Beak (2)" --npc', 'set "Goose 1" Beak 0', "fight", "end"):
        game.run(line)
    page = visit(links := share(game))
    page.goto(links.root + "lab")
    expect(page.get_by_role("textbox", name="Second side")).to_have_value("Goose 2")
    expect(page.locator("#lab-fight .versus")).to_contain_text("Goose 2")
