"""Forms that fit whoever casts, and the worked examples of Ironsides §15, played by tapping."""

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, tap, unfold

PARISH = (
    'add "Laslo: Religion (4), Parson (3)" --hero',
    'add "Agnes: Witchcraft (6), Midwife (2)" --hero',
    'add "Dee: Sorcery (5), Scholar (3)" --hero',
    'add "Joan: Bodyguard (4)" --hero',
)


@pytest.fixture
def parish(war):
    for line in PARISH:
        war.run(line)
    return war


def field(page, label):
    return page.get_by_label(label, exact=True)


def fill(page, answers):
    """Fills in a form by its labels, and waits after each for the form to follow."""
    for label, answer in answers.items():
        expect(field(page, label)).to_be_attached()
        unfold(page, ".made details")
        with page.expect_response("**/ask/form"):
            if answer is True:
                field(page, label).check()
            elif field(page, label).evaluate("one => one.matches('select')"):
                field(page, label).select_option(label=answer)
            else:
                field(page, label).fill(answer)
        expect(page.locator(".workings[aria-busy=true]")).to_have_count(0)


def effects(table, name):
    return [(one.name, one.dice) for one in table.character(name).effects]


def test_the_worked_examples_are_played_by_tapping(parish, share, visit):
    page = visit(served := share(parish))
    gist, result = page.locator(".gist"), page.locator("#result")

    def play(tab, command, answers, verb, *, priced="", said):
        page.goto(served.root + (f"magic?tab={tab}&command={command}" if tab else f"form?command={command}"))
        fill(page, answers)
        if priced:
            expect(gist).to_contain_text(priced)
        tap(page.locator("form.made"), verb)
        expect(result).to_contain_text(said)

    might = {"Caster": "Dee", "Effect": "Might", "Joan": True, "Dice of Faith": "5", "Target’s Calling": "Bodyguard"}
    play("faith", "invoke", might | {"Real dice": "6 2 1 4"}, "Invoke", priced="Effect Total 4", said="Bodyguard +3")

    play("sites", "site", {"Name": "Hamlet", "People": "50"}, "Save the site", said="Hamlet")
    stones = {"Who": "Agnes", "Name": "Stone", "Uses": "3", "Reusable": True}
    play("", "ingredient", stones, "Add them", said="Stone")
    play("", "ingredient", {"Who": "Agnes", "Name": "Hemlock", "Uses": "4"}, "Add them", said="Hemlock")
    parish.run('add "Folk x50: Farmer (2)"')
    plenty = {"Caster": "Agnes", "Effect": "Plenty", "On whom": "Folk", "Dice of Faith": "6"}
    plenty |= {"Duration": "8 days (−2)", "A plain boon (−2)": True, "Modifies a Calling": True}
    plenty |= {"Evil herbs": True, "Blasphemies": True, "Real dice": "4"}
    play("faith", "invoke", plenty, "Invoke", priced="Effect Total 1", said="Plenty")
    assert [one.name for one in parish.character("Agnes").stores.ingredients] == ["Stone"]
    assert effects(parish, "Folk 50") == [("Plenty", 1)]
    parish.run("remove Folk")

    order = {"Who": "Laslo", "Uses": "6", "Real dice": "=112"}
    play("", "buy", order, "Order", priced="Costs 32d6 shillings · Purse 0 · Debt 100.0%", said="112")

    ill = {"On whom": "Hamlet", "Name": "Ill Health", "Strength": "2", "Duration": "1 day", "Harmful": True}
    play("effects", "effect", ill, "Put it on", said="Ill Health")
    cure = {"Caster": "Laslo", "Effect": "Ill Health", "Real dice": "4"}
    play("faith", "dispel", cure, "Dispel", priced="Effect Total 1 · Ends it 0.0%", said="Ill Health")
    assert [one.dice for one in parish.view().sites[0].effects] == [1]

    marked = ill | {"On whom": "Joan", "Name": "Marked for Death", "Strength": "3", "Duration": "1 month"}
    play("effects", "effect", marked | {"Faith": "Sorcery"}, "Put it on", said="Marked")
    abbey = {"Name": "Westminster", "Faith": "Religion"} | dict.fromkeys(
        ("Words", "Company", "Ingredients", "Ground"), True
    )
    play("sites", "site", abbey, "Save the site", said="4 Trappings")
    play("sites", "enter", {"Site": "Westminster"}, "Enter", said="Westminster")
    refuge = {"Caster": "Joan", "Effect": "Marked for Death", "Real dice": "3 3 3 3"}
    play("faith", "dispel", refuge, "Dispel", priced="Effect Total 4 · Lifts it for 3 hours", said="Marked")
    assert ("Marked for Death", 0) in effects(parish, "Joan")

    parish.run("wait 2 months")
    cherub = {"Caster": "Laslo", "Effect": "Cherub", "Agent": True, "Dice of Faith": "3"}
    cherub |= {"Duration": "168 days (−4)", "Real dice": "5 3"}
    play("faith", "invoke", cherub, "Invoke", priced="Effect Total 2", said="Cherub")
    assert effects(parish, "Cherub") == [("Cherub", 2)]

    plague = {"Caster": "Dee", "Effect": "Fog", "People reached": "100", "Duration": "1 day (−1)", "Dice of Faith": "5"}
    plague |= {"Ancient invocations": True, "An apprentice or homunculus": True, "Real dice": "1"}
    page.goto(served.root + "form?command=invoke")
    fill(page, plague)
    tap(page, "Invoke")
    expect(page.get_by_role("form", name="How many dice does Dee pump")).to_contain_text("Might 5")


def test_a_form_follows_its_caster_and_fits_a_players_phone(parish, share, visit):
    lines = ("site Church --faith religion --trappings 2", "enter Church Laslo", "effect Joan Ague 2 --duration 1day")
    for line in (*lines, "effect Joan Pox 4 --duration 1day"):
        parish.run(line)
    seat = parish.join("Sam")
    parish.run("seat Sam --give Agnes")
    page = visit(served := share(parish))
    page.goto(served.root + "form?command=invoke")
    expect(field(page, "Holy ground, from Church")).to_be_checked()
    expect(field(page, "Holy ground, from Church")).to_be_disabled()
    expect(page.locator("[value=sting], [name=homunculus]")).to_have_count(0)
    fill(page, {"Effect": "Love", "Caster": "Agnes", "A boon with a sting": True})
    expect(field(page, "A coven")).not_to_be_checked()
    fill(page, {"Caster": "Dee"})
    expect(page.locator("[name=homunculus]")).to_have_count(1)
    expect(page.locator("[value=sting]")).to_have_count(0)
    expect(field(page, "Effect")).to_have_value("Love")

    page.goto(served.root + "form?command=dispel")
    for choice, dice in (({"Effect": "Ague"}, "1"), ({"Effect": "Pox"}, "3"), ({"Caster": "Dee"}, "5")):
        fill(page, choice)
        expect(field(page, "Dice of Faith")).to_have_value(dice)

    phone = visit(served, link := served.link_for(seat), **PHONE)
    phone.goto(link.partition("?")[0] + "form?command=brew")
    expect(field(phone, "Caster")).to_have_count(0)
    fill(phone, {"Potion": "Strength", "Dice of Faith": "2", "Shelf life": "1 day (−1)", "Real dice": "4"})
    expect(phone.locator(".gist")).to_have_text("Effect Total 1 · Keeps 1 day · Works 83.3%")
    assert flaws(phone) == []
    tap(phone, "Brew")
    expect(phone.locator("#result")).to_contain_text("Agnes brews Strength")
    expect(phone.locator("#result")).to_contain_text("good until")
