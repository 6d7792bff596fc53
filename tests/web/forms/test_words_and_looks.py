"""The words on the pages that are made of forms, and how those pages fit."""

import re

import pytest
from looking import flaws
from parish_forms import FORMS, Page, field
from playwright.sync_api import expect

from risuskit.web.forms.magic import tabs


def test_no_page_speaks_the_command_lines_language(gm, parish):
    parish.run("learn Bolt affront --range area --damage maim --secret --known-by Dee")
    pages = [f"form?command={name}" for name in FORMS] + [f"magic?tab={tab.key}" for tab in tabs(parish.view())]
    for address in [*pages, "", "form", "time", "settings", "lab", "rules", "sheets", "prep"]:
        html = gm.get(address).text
        found = Page(html)
        if command := found.fields.get("_command"):
            html += gm.post("ask/form", data=found.fields).text
            html += "" if command == ["adventure"] else gm.post("do/form", data=found.fields).text
        text = " ".join(Page(html).shown)
        assert not re.findall(r".{0,30}(?:(?<![-|])--[a-z]|`|As usual|JSON).{0,30}", text), address
        assert "<code>" not in html, address


def test_forms_and_rules_use_the_words_that_gms_do(gm, parish):
    ours = r"stag(?:e|ed|ing)|seats?|shelf(?! life)|walk.ons?|game night|draws?|on offer|amend|best-of-set|rung \d"
    for address in [*[f"form?command={name}" for name in FORMS], "form", "time", "settings", "rules"]:
        text = " ".join(Page(gm.get(address).text.partition("<main")[2]).shown)
        assert re.findall(rf"(?i).{{0,30}}\b(?:{ours})\b.{{0,30}}", text) == [], address


def test_ironsides_and_house_rules_appear_only_where_they_are_played(gm, duel, share, client):
    plain = client(share(duel).link)
    for address, words in [
        ("form", "command=bandage"),
        ("form", "command=odds%20shoot"),
        ("rules", ">Ironsides<"),
        ("settings", "Mishap"),
        ("time", "Rest and healing"),
    ]:
        assert (words in gm.get(address).text, words in plain.get(address).text) == (True, False), words
    assert 'id="goliath"' not in plain.get("rules").text
    duel.run("rule goliath on")
    assert 'id="goliath"' in plain.get("rules").text
    assert '<details class="card" open>' in plain.get("settings").text


LONG = "Wolfeschlegelsteinhausenberger"


@pytest.mark.parametrize(
    "addresses",
    [
        ("magic?tab=faith", "magic?tab=wizardry", "magic?tab=spellbook", "magic?tab=effects"),
        ("magic?tab=sites&command=enter", "time", "settings", "rules", "form", "form?_saved=Bolt"),
    ],
)
def test_the_pages_hold_long_names_and_a_large_cast(parish, served, page, addresses):
    for line in (
        f'add "{LONG}: Witchcraft (4), {LONG[::-1]} (3), Rank 2"',
        'add "Villager x14: Yokel (2)"',
        'add "אברהם בן יצחק: Religion (2)"',
        f"site {LONG}ville --people 9",
        f"enter {LONG}ville {LONG}",
        f"effect {LONG} {LONG} 2 --duration 1day",
        f"ingredient {LONG} {LONG} --uses 2",
        f"set {LONG} life -3",
        f"learn Bolt affront --range area --known-by {LONG}",
    ):
        parish.run(line)
    found = []
    for address in addresses:
        page.goto(served.root + address)
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        page.locator(".leaf details").evaluate_all("all => all.slice(0, 2).forEach((one) => { one.open = true })")
        found += [f"{address}: {flaw}" for flaw in flaws(page)]
    assert not found, "\n".join(found)


def test_a_form_over_play_has_one_yellow_button_and_fits(page, parish):
    parish.run(f'add "{LONG}: Religion (4)"')
    page.evaluate("""() => Object.assign(document.body.appendChild(document.createElement("a")), {
        href: "form?command=invoke&caster=Wolfeschlegelsteinhausenberger" }).click()""")
    expect(page.locator("#in-place .workings")).to_contain_text("Effect Total")
    expect(page.locator("#in-place .go")).to_have_text(["Invoke"])
    expect(field(page, "Effect")).to_have_attribute("dir", "auto")
    assert flaws(page) == []


def test_a_refusal_has_buttons_where_the_command_box_names_commands(gm, parish):
    for line in ("attack Dee Voss", "set Voss conjuror 0"):
        parish.run(line)
    tapped = gm.post("do/form", data={"_command": "attack", "attacker": "Voss", "defender": "Dee"}).text
    assert [text for text in map(str.strip, Page(tapped).shown) if text] == [
        "Voss is out of this fight.",
        "Heal",
        "End the fight",
    ]
    assert "<code>end</code>" in gm.post("do/command", data={"line": "attack Voss Dee"}).text
    gm.post("do/remedy", data={"remedy": "end"})
    assert parish.view().fight is None


@pytest.mark.parametrize("word", ["wizard", "summon", "rest"])
def test_the_commands_are_found_by_the_rule_books_words(page, served, word):
    page.goto(served.root + "form")
    page.get_by_label("Find something to do").fill(word)
    wanted = {"wizard": "Cast at someone", "summon": "An Affront spell", "rest": "Wait a while"}[word]
    expect(page.get_by_role("link", name=wanted, exact=True)).to_be_visible()
    expect(page.get_by_role("link", name="Pay", exact=True)).to_be_hidden()
