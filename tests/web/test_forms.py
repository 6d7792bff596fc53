"""Forms made from declarations, and the pages that are composed of them."""

import re
from functools import reduce

import pytest
from playwright.sync_api import expect
from tapping import tap

from risuskit import Table
from risuskit.commands.catalogue import every_command, read_command
from risuskit.commands.declare import help_of, params_of
from risuskit.commands.files import HostCommand
from risuskit.commands.lines import split
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.magic import tabs
from risuskit.web.forms.reading import Usable

FORMS = {name: kind for name, kind in every_command().items() if not issubclass(kind, HostCommand)}
PARISH = (
    'add "Laslo: Religion (4), Scholar (3)"',
    'add "Dee: Magician (4), Poacher (3), Rank 2"',
    'add "Voss: Conjuror (3), Rank 1" --npc',
    'add "Eavesdropper: Skulker (5)" --secret',
    "give Dee musket",
    "ward Voss Salt",
    "ingredient Laslo Incense --uses 3",
    "site Chapel --faith religion --trapping ground",
    "effect Dee Ague 2 --harmful --duration 3days",
)


@pytest.fixture
def parish(risus):
    risus.env["RISUS_CAMPAIGN"] = str(risus.folder / "parish.risus")
    with Table.new(risus.env["RISUS_CAMPAIGN"], "ironsides") as table:
        for line in PARISH:
            table.run(line)
        yield table


@pytest.fixture
def served(parish, share):
    return share(parish)


@pytest.fixture
def sams_link(parish, served):
    seat = parish.join("Sam")
    parish.run("seat Sam --give Dee")
    return served.link_for(seat)


def field(page, label):
    return page.get_by_label(label, exact=True)


def test_layouts_name_only_arguments_that_exist():
    for name, kind in FORMS.items():
        if not kind.raw and " " not in name:
            layout = layout_of(name)
            named = {*" ".join(layout.groups.values()).split(), *layout.starts}
            assert named <= {param.name for param in params_of(kind)}, name


def test_a_form_can_say_all_that_the_examples_in_the_help_do():
    lines = [split(line)[1:] for kind in FORMS.values() if not kind.raw for line in help_of(kind)[1]]
    for words in lines:
        if not {"--json", "--seed", "--campaign", "<", ">"} & set(words):
            command = read_command(words)
            form = Usable(type(command), params_of(type(command)))
            given = {
                one.name: value for one in form.params if (value := reduce(getattr, one.path, command)) != one.default
            }
            sent = {
                name: list(map(str, value if isinstance(value, tuple) else [value])) for name, value in given.items()
            }
            assert form.command(form.values(sent)) == command


def test_every_command_has_a_form_with_all_its_arguments(gm):
    listing = gm.get("form").text
    for name, kind in FORMS.items():
        assert f'form?command={name.replace(" ", "%20")}"' in listing
        html = gm.get("form", params={"command": name}).text
        on_the_host = {"file", "encoding", "picture", "doubt", "kept"}
        wanted = set() if kind.raw else {param.name for param in params_of(kind)} - on_the_host
        missing = {one for one in wanted if f'id="form-{name.replace(" ", "-")}-{one}-field"' not in html}
        assert f'name="_command" value="{name}"' in html
        assert not missing, name
        assert gm.post("ask/form", data={"_command": name}).status_code == 200


def test_a_players_pages_hold_nothing_hidden_and_none_of_the_gms_fields(sams_link, served, client):
    pages = [f"form?command={name}" for name in FORMS] + [f"magic?tab={tab.key}" for tab in tabs()]
    for seat in client(sams_link), client(served.watch):
        for address in [*pages, "form", "time", "settings", "lab", "rules", "sheets"]:
            answer = seat.get(address)
            assert answer.status_code == 200, address
            ids = re.findall(r' id="([^"]*)"', answer.text)
            assert len(ids) == len(set(ids)), address
            assert not re.search("Eavesdropper|Skulker", answer.text), address
    sam = client(sams_link)
    assert 'name="quick"' not in sam.get("form?command=hex").text
    assert sam.post("do/form", data={"_command": "wait", "duration": "1 day"}).status_code == 422
    assert "not yours" in sam.post("do/form", data={"_command": "roll", "who": "Laslo"}).text
    assert "hidden" in sam.post("ask/form", data={"_command": "hex", "caster": "Dee", "on": "Voss"}).text


def test_a_blank_is_refused_by_its_label_and_text_stays_text(gm, parish):
    assert "Fill in “Who” first" in gm.post("do/form", data={"_command": "rename", "name": "Dee"}).text
    assert "no form" in gm.post("do/form", data={"_command": "backup"}).text
    gm.post("do/form", data={"_command": "note", "text": "--public <b>bold</b>"})
    assert parish.run("notes").data == [{"number": 1, "text": "--public <b>bold</b>", "public": False}]
    assert "&lt;b&gt;bold" in gm.get("prep").text
    assert "<i>x" not in gm.get("form", params={"command": "rename", "name": '"><i>x'}).text


def test_faith_is_priced_saved_and_cast_by_name(page, served, parish):
    page.goto(served.root + "magic")
    working = page.locator(".workings")
    expect(working).to_contain_text("Effect Total 1")
    field(page, "Dice of Faith").fill("2")
    field(page, "Words").check()
    expect(working).to_contain_text("Effect Total 3")
    field(page, "Effect").fill("Courage")
    tap(page, "Save to spellbook")
    expect(page.locator("#result")).to_contain_text("Courage")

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
    expect(field(page, "Caster").locator("option")).to_have_text(["Choose…", "Dee"])
    expect(working).to_contain_text("Difficulty 2")
    field(page, "Scene").check()
    expect(working).to_contain_text("+1 scene")
    tap(page, "Cast")
    expect(page.locator("#result")).to_contain_text("Dee")

    page.get_by_role("link", name="Casting Call").click()
    page.get_by_role("link", name="Body Control").click()
    expect(working).to_contain_text("Target number 9")
    field(page, "Reach").select_option("3")
    expect(working).to_contain_text("Target number 12")
    tap(page, "Cast")
    expect(page.locator("#dock")).to_contain_text("12")  # in the result or, if it waits for the GM, in its prompt


def test_an_unconscious_target_is_offered_no_counter_or_clash(gm, parish):
    def working():
        return gm.post("ask/form", data={"_command": "hex", "caster": "Dee", "on": "Voss"}).text

    assert "A Counter" in working()
    parish.run("set Voss life 0")
    assert not re.search("A Counter|A Clash", working())
    assert "Against Salt" in working()


def test_a_hex_shows_the_odds_of_the_defence_that_is_chosen(page, served):
    page.goto(served.root + "magic?tab=wizardry")
    field(page, "Target").select_option("Voss")
    working = page.locator(".workings")
    expect(working).to_contain_text("Against Salt")
    expect(working).to_contain_text("A Clash")
    field(page, "Opposite nature").check()
    expect(working).to_contain_text("1 of 3")
    expect(working).not_to_contain_text("A Clash")
    field(page, "Quick").check()
    tap(page, "Cast")
    expect(page.locator("#result")).to_contain_text("Voss")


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
    rest = page.get_by_role("group", name="Activity of Dee").get_by_role("button", name="Rest")
    rest.click()
    expect(rest).to_have_attribute("aria-pressed", "true")
    expect(rest).to_be_focused()
    tap(page, "Wait 1 week")
    expect(page.locator("#today")).to_contain_text("8 May 1648")
    expect(page.locator("#days")).not_to_contain_text("Ague")


def test_a_switch_a_note_and_a_table(page, served, parish):
    page.goto(served.root + "settings")
    page.get_by_role("switch", name="Goliath").click()
    expect(page.get_by_role("switch", name="Goliath")).to_be_checked()
    page.get_by_role("switch", name="Highest die").click()
    expect(page.locator("#result")).to_contain_text("cannot be combined")
    page.get_by_role("link", name="Prep").click()
    field(page, "A new note").fill("The miller did it.")
    tap(page, "Write it down")
    expect(page.locator("#notes")).to_contain_text("The miller did it.")
    expect(field(page, "A new note")).to_have_value("")
    page.locator("#other-tables-title").click()
    page.locator("#table-injury-title").click()
    field(page, "Rows of injury").fill("1 fine\n12 down: Out cold.")
    page.locator("#table-injury-save").click()
    expect(page.locator("#table-injury-title")).to_contain_text("house")
    assert parish.run("rules").data["goliath"]


def test_a_long_list_takes_several_values(page, served, parish):
    parish.run('add "Rat x6: Vermin (1)"')
    page.goto(served.root + "form?command=remove&who=Rat 2")
    page.get_by_role("button", name="Add another to Who").click()
    field(page, "Who 2").select_option("Rat 5")
    tap(page, "Remove")
    expect(page.locator("#result")).to_contain_text("Rat 5")
    assert [one.name[-1] for one in parish.view().characters if one.group == "Rat"] == list("1346")
