"""Forms that open on what is there, and change it."""

import pytest
from parish_forms import FORMS, Page, field
from playwright.sync_api import expect
from tapping import tap

from risuskit.web.forms.layouts import layout_of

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
