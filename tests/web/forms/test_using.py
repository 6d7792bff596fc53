"""Filling in forms for magic, shots, time and the campaign's own things."""

import re

from parish_forms import Page, field
from playwright.sync_api import expect
from tapping import open_in_prep, tap


def test_faith_is_priced_saved_and_cast_by_name(page, served, parish):
    page.goto(served.root + "magic?tab=faith")
    working = page.locator(".workings")
    expect(working).to_contain_text("Effect Total 1")
    field(page, "Dice of Faith").fill("2")
    field(page, "Psalms and prayers").check()
    expect(working).to_contain_text("Effect Total 3")
    field(page, "Effect").fill("Courage")
    tap(page, "Save to spellbook")
    expect(page.locator(".verdict")).to_contain_text("Courage")

    page.get_by_role("link", name="Spellbook", exact=True).click()
    page.get_by_role("link", name="Cast Courage").click()
    expect(working).to_contain_text("Effect Total 3")
    page.locator("summary", has_text="Real dice").click()
    field(page, "Real dice").fill("6 6 6")
    tap(page, "Cast")
    expect(page.locator("#result")).to_contain_text("Courage")
    assert [effect.name for effect in parish.character("Laslo").effects] == ["Courage"]


def test_a_player_casts_with_affront_and_casting_call(served, sams_link, visit):
    page = visit(served, sams_link)
    page.goto(sams_link.partition("?")[0] + "magic?tab=affront")
    working = page.locator(".workings")
    expect(page.locator("input[name=caster]")).to_have_value(re.compile("Dee"))
    expect(working).to_contain_text("Difficulty 2")
    field(page, "Scene").check()
    expect(working).to_contain_text("+1 scene")
    tap(page, "Cast")
    expect(page.locator("#result")).to_contain_text("Dee")

    page.get_by_role("link", name="Casting Call").click()
    page.get_by_role("link", name="Body Control").click()
    expect(working).to_contain_text("Target number 9")
    page.locator("input[name=reach][value='3']").check()
    expect(working).to_contain_text("Target number 12")
    tap(page, "Cast")
    expect(page.locator("#panel")).to_contain_text("12")  # in the result or, if it waits for the GM, in its prompt


def test_an_unconscious_target_is_offered_no_counter_or_clash(gm, parish):
    def working():
        return gm.post("ask/form", data={"_command": "hex", "caster": "Dee", "on": "Voss"}).text

    assert "Their best Counter" in working()
    parish.run("set Voss life 0")
    assert not re.search("(A|best) Counter|A Clash", working())
    assert "Against Salt" in working()


def test_a_hex_shows_the_odds_of_the_defence_that_is_chosen(page, served):
    page.goto(served.root + "magic?tab=wizardry")
    field(page, "Target").select_option("Voss")
    working = page.locator(".workings")
    expect(working).to_contain_text("Against Salt")
    expect(working).to_contain_text("A Clash")
    field(page, "Counter the spell").check()
    field(page, "Opposite nature").check()
    expect(working).to_contain_text("1 of 3")
    expect(working).not_to_contain_text("A Clash")
    field(page, "Clash with it").check()
    expect(field(page, "Opposite nature")).to_have_count(0)
    tap(page, "Cast")
    expect(page.locator("#result")).to_contain_text("Clash")


def test_a_shot_is_prefilled_and_its_cliches_follow_the_shooter(page, served):
    page.goto(served.root + "form?command=shoot&shooter=Laslo&target=Voss")
    cliches = field(page, "Cliché").locator("option")
    expect(cliches).to_contain_text(["Religion", "Scholar"])
    field(page, "Cliché").select_option("Scholar")
    field(page, "Shooter").select_option("Dee")
    expect(cliches).to_contain_text(["Magician", "Poacher"])
    expect(page.locator(".workings")).to_contain_text("Target number 10")
    field(page, "Range").fill("40")
    expect(page.locator(".workings")).to_contain_text("Target number 20")
    field(page, "Range").press("Enter")
    expect(page.locator("#result")).to_contain_text("Voss")


def test_waiting_moves_the_date_and_ends_what_was_due(page, served, parish):
    page.goto(served.root + "time")
    expect(page.locator("#days")).to_contain_text("Ague ends for Dee")
    page.locator("#to-unhurt").click()
    rest = page.get_by_role("group", name="Activity of Dee").get_by_role("button", name="Rest")
    rest.click()
    expect(rest).to_have_attribute("aria-pressed", "true")
    expect(rest).to_be_focused()
    page.get_by_label("Unit of time").select_option("weeks")
    page.get_by_role("button", name="Wait", exact=True).click()
    expect(page.locator("#waited")).to_contain_text("Ague ends for Dee")
    expect(page.locator("#today")).to_contain_text("8 May 1648")
    expect(page.locator("#days")).not_to_contain_text("Ague")


def test_a_switch_a_note_and_a_table(page, served, parish):
    page.goto(served.root + "settings")
    page.get_by_label("Names of passers-by").select_option("Early modern")
    page.get_by_text("House rules").click()
    page.get_by_role("switch", name="Goliath").click()
    expect(page.get_by_role("switch", name="Goliath")).to_be_checked()
    expect(page.locator("#switch-names [selected]")).to_have_text("Early modern")
    assert parish.view().names == "early-modern"
    page.get_by_role("switch", name="Highest die").click()
    expect(page.locator("#result")).to_contain_text("cannot be combined")
    page.get_by_role("link", name="Prep").click()
    open_in_prep(page, "Handouts")
    page.get_by_text("+ Add a note").click()
    field(page, "A new note").fill("The miller did it.")
    tap(page, "Write it down")
    expect(page.locator("#notes")).to_contain_text("The miller did it.")
    expect(field(page, "A new note")).to_have_value("")
    open_in_prep(page, "Tables", "Injury")
    field(page, "Rows of injury").fill("1 fine\n12 down: Out cold.")
    page.locator("#table-injury-save").click()
    tap(page, "More")
    expect(page.get_by_role("button", name="Back to the stand-in")).to_be_visible()
    assert parish.run("rules").data["goliath"]


def test_a_long_list_takes_several_values(page, served, parish):
    parish.run('add "Rat x6: Vermin (1)"')
    page.goto(served.root + "form?command=remove&who=Rat 2")
    page.get_by_role("button", name="Add another to Who").click()
    field(page, "Who 2").select_option("Rat 5")
    tap(page, "Remove")
    expect(page.locator("#result")).to_contain_text("Rat 5")
    assert [one.name[-1] for one in parish.view().characters if one.group == "Rat"] == list("1346")


def test_undo_quotes_dashes_in_a_name_and_no_options(gm, parish):
    parish.run('give Dee "Rope -- fifty feet" --bonus 1')
    reply = gm.post("do/command", data={"line": "undo"}).text
    assert "fifty feet" in reply
    assert "--bonus" not in reply


def test_the_faults_of_faiths_forms(gm, parish):
    for line in ('add "Agnes: Witchcraft (4)"', "site Chapel --trappings 2", "enter Chapel Dee", "set Voss dead on"):
        parish.run(line)
    assert Page(gm.get("form?command=dispel&caster=Dee").text).fields["spend"] == [""]
    assert Page(gm.get("form?command=dispel&caster=Laslo").text).fields["spend"] == ["4"]
    assert (
        'data-gist="Effect Total 3 · Works 96.3%"'
        in gm.post("ask/form", data={"_command": "invoke", "caster": "Laslo", "spend": "3"}).text
    )
    hopeless = gm.post("ask/form", data={"_command": "invoke", "caster": "Laslo", "spend": "1", "harmful": "on"}).text
    assert (hopeless.count("must be at least 1"), 'data-gist="Not as it stands"' in hopeless) == (1, True)
    assert '<option value="Poacher"' in gm.get("form?command=brew").text
    brewed = {
        "_command": "brew",
        "caster": "Agnes",
        "name": "Aim",
        "shelf-life": "3 hours",
        "spend": "4",
        "sting": "on",
        "calling": "Poacher",
        "dice": "6 6 6",
    }
    gm.post("do/form", data=brewed).raise_for_status()
    parish.run("drink Dee Aim")
    assert parish.character("Dee").effects[-1].modifies == "Poacher"
    assert "Cast at someone" not in gm.post("ask/sheet", data={"who": parish.character("Voss").id}).text
    assert "Voss is dead" in gm.post("ask/form", data={"_command": "hex", "caster": "Voss", "on": "Dee"}).text


def test_the_ninth_sigil_is_chanted_from_the_book_and_its_dice_are_asked_for(gm, parish):
    gm.post(
        "do/form", data={"_command": "cast", "caster": "Dee", "spell": "9th Sigil", "on": "Voss"}
    ).raise_for_status()
    assert parish.character("Dee").wizardry.chant is not None
    gm.post("do/real-dice")
    gm.post("do/form", data={"_command": "hex", "caster": "Voss", "on": "Laslo"}).raise_for_status()
    gm.post("do/next")
    assert [prompt.pool for prompt in parish.seat_session().prompts()] == ["1d20"]
