"""The odds lab, the rules and the sheets."""

from playwright.sync_api import expect

from risuskit.text.report import percent
from risuskit.web.lab.charts import histogram, whole_percent


def test_the_lab_draws_what_the_commands_say(page, served, duel):
    page.goto(served.root + "lab")
    page.get_by_role("group", name="Put on the first side").get_by_role("button", name="Rudy").click()
    page.get_by_role("textbox", name="Second side").fill("Troll (4)")
    win = duel.run('odds fight Rudy "Troll (4)"').data["win"]
    expect(page.locator("#lab-fight .versus .first")).to_have_text(f"{percent(win)} Rudy")
    expect(page.locator("#lab-advice")).to_contain_text("Lucky Shot")
    expect(page.locator("#lab-rolls .key")).to_contain_text("Troll 4d6")
    page.get_by_label("How many of").fill("Rat (1)")
    expect(page.locator("#lab-foe")).to_contain_text("Rat x")
    page.get_by_label("Most dice").fill("3")
    expect(page.locator("#lab-table tbody td")).to_have_count(9)

    page.get_by_text("Preset and switches").click()
    page.get_by_label("Preset", exact=True).select_option("ironsides")
    expect(page.locator("#lab-fight")).to_contain_text("Dies")
    page.get_by_role("textbox", name="Second side").fill("")
    expect(page.locator("#lab-fight")).to_contain_text("Put someone on each side")


def test_a_histogram_of_many_totals_loses_none():
    flat = dict.fromkeys(range(200), 1 / 200)
    chart = histogram([flat, {7: 1.0}])
    assert len(chart.columns) <= 40
    assert [round(sum(column.chances[at] for column in chart.columns), 9) for at in (0, 1)] == [1, 1]


def test_a_cell_never_rounds_to_certainty():
    assert [whole_percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0", "<1", "50", ">99", "100"]


def test_every_explanation_can_be_linked_to(gm, duel):
    html = gm.get("rules").text
    assert all(html.count(f' id="{rule["key"]}"') == 1 for rule in duel.run("explain").data)


def test_sheets_are_for_everyone_or_one_and_keep_hidden_numbers(gm, served, duel, client):
    rudy = duel.character("Rudy").id
    assert gm.get("sheets").text.count('class="sheet"') == 2
    assert gm.get(f"sheets?who={rudy}").text.count('class="sheet"') == 1
    assert "(6)" in gm.get("sheets").text
    assert "(6)" not in client(served.watch).get("sheets").text
