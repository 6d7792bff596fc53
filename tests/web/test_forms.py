"""Forms made from declarations, and the pages that are composed of them."""

import re
from functools import reduce
from html.parser import HTMLParser

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import open_in_prep, tap

from risuskit import Table
from risuskit.commands.parsing.catalogue import every_command, read_command
from risuskit.commands.parsing.declare import help_of, params_of
from risuskit.commands.parsing.lines import split
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.magic import tabs
from risuskit.web.forms.reading import EITHER, AllowedCommand, has_form

FORMS = {name: kind for name, kind in every_command().items() if has_form(kind)}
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
            named = {*" ".join(layout.groups.values()).split(), *layout.starts, *layout.assumes} - {EITHER}
            assert named <= {param.name for param in params_of(kind)}, name


def test_a_form_can_say_all_that_the_examples_in_the_help_do():
    lines = [split(line)[1:] for kind in FORMS.values() if not kind.raw for line in help_of(kind)[1]]
    for words in lines:
        if not {"--json", "--seed", "--campaign", "<", ">"} & set(words):
            command = read_command(words)
            form = AllowedCommand(type(command), params_of(type(command)))
            given = {
                one.name: value for one in form.params if (value := reduce(getattr, one.path, command)) != one.default
            }
            sent = {
                name: list(map(str, value if isinstance(value, tuple) else [value])) for name, value in given.items()
            }
            assert form.command(form.values(sent)) == command


def test_every_command_has_a_form_with_all_its_arguments(gm, parish):
    parish.run("rule questing-dice on")
    parish.run('add "Percival: Knight (3), Lucky Shots: 3, Questing Dice (The Grail): 5"')
    listing = gm.get("form").text
    for name, kind in FORMS.items():
        assert f'form?command={name.replace(" ", "%20")}"' in listing
        html = gm.get("form", params={"command": name}).text
        on_the_host = {"file", "encoding", "picture", "part", "kept", *layout_of(name).left_out.split()}
        on_the_host |= {"dice"} if layout_of(name).edits else set()
        layout, held = layout_of(name), {key: values for key, values in Page(html).fields.items() if any(values)}
        fitted = layout.fitted(layout, parish.view(), held) if layout.fitted else layout
        on_the_host |= {*fitted.irrelevant.split(), *(layout.either.names.split() if layout.either else ())}
        wanted = set() if kind.raw else {param.name for param in params_of(kind)} - on_the_host
        missing = {one for one in wanted if f'id="form-{name.replace(" ", "-")}-{one}-field"' not in html}
        assert f'name="_command" value="{name}"' in html
        assert not missing, name
        assert gm.post("ask/form", data={"_command": name}).status_code == 200


def test_a_players_pages_hold_nothing_hidden_and_none_of_the_gms_fields(parish, sams_link, served, client):
    pages = [f"form?command={name}" for name in FORMS] + [f"magic?tab={tab.key}" for tab in tabs(parish.view())]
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
    assert "&lt;b&gt;bold" in gm.get("prep?open=notes").text
    assert "<i>x" not in gm.get("form", params={"command": "rename", "name": '"><i>x'}).text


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


class Page(HTMLParser):
    """What a page shows, and what its made form would send if it were left as it opened."""

    def __init__(self, html):
        super().__init__()
        self.shown, self.fields, self._in_form, self._open = [], {}, False, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        self.shown += [has[name] for name in ("placeholder", "aria-label", "title") if has.get(name)]
        self._in_form = "made" in has.get("class", "") if tag == "form" else self._in_form
        if tag in ("select", "textarea"):
            self._open = (tag, has.get("name"))
        is_sent = tag == "input" and (has.get("type") not in ("checkbox", "radio") or "checked" in has)
        if self._in_form and (is_sent or (tag == "option" and "selected" in has)):
            self.fields.setdefault(has["name"] if is_sent else self._open[1], []).append(has.get("value", "on"))

    def handle_endtag(self, tag):
        self._open = None if tag in ("select", "textarea") else self._open

    def handle_data(self, text):
        self.shown.append(text)
        if self._in_form and self._open and self._open[0] == "textarea":
            self.fields[self._open[1]] = [text]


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


EDITED = {
    "prep": ("prep Inn --text Warm.", "scene=Inn", "text"),
    "shelve": ('shelve "Porter: Lifter (3)"', "replacing=Porter", "text"),
    "table": ('table Sky --row "2-8 Sun" --row "9-12 Fog" --roll 2d6 --public', "name=Sky", "text"),
    "counter": ("counter Sanity 3 --max 6 --on Dee --secret", "on=Dee&name=Sanity", "max"),
    "correct": ("say Hello.", "", "text"),
    "set": ("set Dee poacher 2", "who=Dee&what=Poacher", "value"),
    "rename": ("rename Voss Vosse", "who=Vosse", "name"),
    "tools": ("tools Dee poacher missing", "who=Dee&cliche=Poacher", "state"),
    "fight": ("fight Brawl --stakes Beer", "", "stakes"),
    "dice": ("dice real", "", "kind"),
    "defence": ("defence usual", "", "when"),
    "rule": ("rule creation-cap 5", "name=creation-cap", "value"),
    "date": ('wait "90 seconds"', "", "date"),
    "age": ("age Dee 30", "who=Dee", "years"),
    "edge": ("edge Dee 2", "who=Dee", "bonus"),
    "activity": ("activity rest Dee", "who=Dee", "activity"),
    "pace": ("pace Dee poacher --times 2 --swap", "who=Dee&hurt=Poacher", "times"),
    "faith": ("faith Dee magician sorcery", "who=Dee&calling=Magician", "faith"),
    "site": (
        "site Chapel --trapping ground --trapping company --trapping words --people 9 --secret",
        "name=Chapel",
        "trapping",
    ),
    "wizard": ("wizard Dee 3", "who=Dee", "rank"),
    "ward": ("ward Voss Salt --fractures 2", "who=Voss&name=Salt", "fractures"),
    "spirit": ("spirit Imp --energy 3 --bound off --build big --downs 1", "who=Imp", "energy"),
    "shadow": ("daimon Dee --name Shade --earlier", "who=Shade", "fire"),
}
"""For each form that changes something: a command that sets it up, its address, and a field that it must fill."""


def test_every_form_that_has_present_values_is_tried():
    only_suggest = {"lift", "dispel"}
    assert {name for name in FORMS if layout_of(name).edits} - only_suggest == EDITED.keys()


@pytest.mark.parametrize("name", EDITED)
def test_a_form_opens_on_its_present_values_and_saving_it_unchanged_changes_nothing(gm, parish, name):
    line, query, filled = EDITED[name]
    gm.post("do/command", data={"line": line}).raise_for_status()
    fields = Page(gm.get(f"form?command={name}&{query}").text).fields

    def everything():
        return (
            parish._snapshot().entities(),
            parish.seat_session().seat,
            [one.lines[0].text for one in parish.log() if one.talk],
        )

    before = everything()
    assert any(fields[filled])
    assert (answer := gm.post("do/form", data=fields)).status_code == 200, answer.text
    assert everything() == before


def test_a_form_follows_whatever_it_is_pointed_at(page, served, parish):
    parish.run("site Chapel --trappings 3")
    page.goto(served.root + "magic?tab=sites")
    page.get_by_role("link", name="Describe a site").click()
    field(page, "Name").fill("Chapel")
    expect(field(page, "Company")).to_be_checked()
    field(page, "Ingredients").check()
    tap(page, "Save the site")
    expect(page.locator("#holdings")).to_contain_text("ingredients")
    assert len(parish.view().sites[0].trappings) == 4


@pytest.mark.parametrize(
    "recipe",
    [
        "affront --range area --using Magician --secret --affront 2 --on Voss --known-by Dee",
        "body --by 2 --cliche Brawler --duration 1",
        'faith --spend 2 --calling Brawler --trappings 2 --duration "1 day"',
        "weave --nature guard --scope 2 --strength 1 --duration lasting",
        "hex --quick --curse scene",
    ],
)
def test_a_saved_spell_opens_as_it_was_built(gm, parish, recipe):
    parish.run(f"learn Mine {recipe}")
    before, fields = parish._snapshot().entities(), Page(gm.get("form?_saved=Mine").text).fields
    assert (answer := gm.post("do/form-save", data=fields)).status_code == 200, answer.text
    assert "is in the spellbook (" in answer.text
    assert parish._snapshot().entities() == before


def test_a_spell_stays_hidden_when_its_knower_is_gone_and_a_new_name_leaves_no_copy(gm, parish):
    parish.run("learn Doom affront --known-by Voss")
    parish.run("remove Voss")
    fields = Page(gm.get("form?_saved=Doom").text).fields
    gm.post("do/form-save", data=fields | {"name": "Dread"}).raise_for_status()
    assert [one["name"] for one in parish.run("spellbook").data if not one["stock"]] == ["Dread"]
    assert "Dread, known by nobody now" in str(parish.run("spellbook"))
    assert "Dread" not in str(parish.seat_session(parish.join("Sam").id).run("spellbook"))


def test_a_spell_keeps_the_cliche_that_it_was_priced_with(gm, parish):
    parish.run("use Dee Poacher")
    gm.post("do/form-save", data={"_command": "affront", "caster": "Dee", "name": "Snare", "caster-knows": "on"})
    assert "Snare, known by Dee: affront --using Poacher" in str(parish.run("spellbook"))


def test_a_new_name_that_begins_anothers_is_new_and_a_new_site_has_its_ground(gm, parish):
    gm.post("do/form", data={"_command": "spirit", "who": "Eave", "energy": "3"}).raise_for_status()
    assert (parish.character("Eave").name, parish.character("Eavesdropper").wizardry) == ("Eave", None)
    assert "1 Trapping" in gm.post("do/form", data={"_command": "site", "name": "Grove", "faith": "witchcraft"}).text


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
