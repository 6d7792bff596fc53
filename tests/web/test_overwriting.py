"""A form that was opened on something changes that thing, and never overwrites what someone has written since."""

import pytest
from playwright.sync_api import expect
from tapping import PHONE, caught_up, edit, open_in_prep, tap


def field(page, label):
    return page.get_by_label(label, exact=True)


def open_countdown(duel, page):
    duel.run("counter Doom 2 --max 6 --secret")
    page.locator("#clocks").get_by_role("link", name="Doom").click()
    return page.locator("#in-place")


def save(form):
    form.locator("button.go").click()
    expect(form).to_be_hidden()


def counters(found):
    return [(one.name, one.amount, one.secret) for one in found.tracks]


def test_a_secret_countdown_is_renamed_and_stays_one_secret_countdown(duel, page):
    form = open_countdown(duel, page)
    field(form, "Name").fill("The vicar strikes")
    duel.run("counter Doom +1")
    save(form)
    assert counters(duel.view()) == [("The vicar strikes", "3/6", True)]
    assert "vicar" not in str(duel.run("journal --players"))


def test_a_secret_countdown_goes_to_a_character_and_back(duel, page):
    form = open_countdown(duel, page)
    field(form, "Whose").select_option(label="Rudy")
    save(form)
    assert (counters(duel.view()), counters(duel.character("Rudy"))) == ([], [("Doom", "2/6", True)])
    edit(page, "Rudy").get_by_label("More of Doom").click()
    page.get_by_label("Whose Doom").select_option(label="Nobody’s")
    expect(page.get_by_label("Whose Doom")).to_have_count(0)
    assert (counters(duel.view()), counters(duel.character("Rudy"))) == ([("Doom", "2/6", True)], [])
    assert "Doom" not in str(duel.run("journal --players"))


def test_unticking_shows_a_countdown_and_a_blank_takes_away_its_maximum(duel, page):
    form = open_countdown(duel, page)
    expect(field(form, "Secret")).to_be_checked()
    field(form, "Secret").uncheck()
    field(form, "Maximum").fill("")
    save(form)
    assert counters(duel.view()) == [("Doom", "2", False)]


def test_a_form_that_was_open_while_its_counter_was_hidden_does_not_show_it(duel, page):
    duel.run("counter Alarm 1")
    page.locator("#clocks").get_by_role("link", name="Alarm").click()
    field(page.locator("#in-place"), "Value").fill("4")
    duel.run("counter Alarm --secret")
    save(page.locator("#in-place"))
    assert counters(duel.view()) == [("Alarm", "4", True)]


def test_a_counter_that_has_gone_is_not_made_again(duel, served, page):
    duel.run("counter Curse 1 --on Rudy --secret")
    page.goto(served.root + "form?command=counter&on=Rudy&name=Curse")
    duel.run("counter Curse --on Rudy --remove")
    page.locator("button.go").click()
    expect(page.locator("#result")).to_contain_text("no longer there")
    assert counters(duel.character("Rudy")) == []


@pytest.mark.parametrize(
    ("line", "query", "named"),
    [
        ("prep Inn --text Warm.", "prep&scene=Inn", "scene"),
        ("table Sky --row Sun --row Fog", "table&name=Sky", "name"),
        ("site Crypt --secret", "site&name=Crypt", "name"),
        ("wizard Monster 2", "wizard&who=Monster", "who"),
        ("spirit Imp --energy 2", "spirit&who=Imp", "who"),
    ],
)
def test_a_form_that_opens_on_something_cannot_be_turned_into_a_copy(duel, served, browse, line, query, named):
    duel.run(line)
    page = browse(served.link)
    page.goto(f"{served.root}form?command={query}")
    expect(page.locator(f"form.made [name={named}]")).to_have_attribute("type", "hidden")
    expect(page.locator("form.made")).to_contain_text(query.rpartition("=")[2])


PREP = {
    "Text of Inn": ("prep Inn --text", lambda game: game.view().scenes[0].text, "{}"),
    "Text of Bill": ("note --edit 1", lambda game: game.view().notes[0].text, "{}"),
    "Stat block of Porter": ("shelve", lambda game: game.run("shelf").data[0]["text"], "Porter: {} (3)"),
    "Rows of Sky": ("table Sky", lambda game: str(game.run("tables Sky")), "{}\nFog"),
}
"""For each box on the Prep page: the command that writes the same text, how to read it, and what it looks like."""


@pytest.fixture
def prep(duel, served, page):
    for line in (
        "prep Inn --text Old",
        "note Old --title Bill",
        'shelve "Porter: Old (3)"',
        "table Sky --row Old --row Fog",
    ):
        duel.run(line)
    page.goto(served.root + "prep")
    return page


def box(prep, label="Text of Inn"):
    """Opens the thing that the box is of, and its editor if it has one."""
    name = label.rpartition(" ")[2]
    if name not in prep.locator("#prep-thing h2").text_content():
        open_in_prep(prep, {"Bill": "Handouts", "Porter": "Bestiary", "Sky": "Tables"}[name], name)
    prep.evaluate("document.querySelector('.editor')?.setAttribute('open', '')")
    return prep.locator("#prep-thing textarea").first


def save_beside(box):
    tap(box.locator("xpath=ancestor::form"), "Save")


@pytest.mark.parametrize("label", PREP)
def test_a_text_that_was_written_meanwhile_is_shown_beside_mine_until_i_choose(duel, prep, label):
    line, read, shape = PREP[label]
    box(prep, label).fill(shape.format("Mine"))
    duel.run(f'{line} "{shape.format("Theirs")}"')
    caught_up(prep, duel)
    save_beside(box(prep, label))
    expect(prep.locator("#result")).to_contain_text("Theirs")
    expect(box(prep, label)).to_have_value(shape.format("Mine"))
    assert "Theirs" in read(duel)
    tap(prep, "Save mine anyway")
    expect(prep.locator("#result .line").first).to_be_visible()
    assert "Mine" in read(duel)


@pytest.mark.parametrize("label", PREP)
def test_other_changes_and_my_own_last_save_are_no_obstacle(duel, prep, label):
    _, read, shape = PREP[label]
    for words in ("First", "Second"):
        box(prep, label).fill(shape.format(words))
        duel.run(f"prep {words}Place")
        expect(prep.locator("#scene-list")).to_contain_text(f"{words}Place")
        with prep.expect_response("**/do/*") as answer:
            save_beside(box(prep, label))
        assert (answer.value.status, words in read(duel)) == (200, True)
        duel.run(f"note {words}Note")
        expect(prep.locator("#kinds")).to_contain_text(f"notes {len(duel.view().notes)}")


def test_two_tabs_that_change_different_parts_of_a_scene_both_count(duel, prep):
    box(prep).fill("Mine")
    prep.route("**/prep?*", lambda route: route.abort())  # this tab is behind
    duel.run("prep Inn --rename Tavern")
    save_beside(box(prep))
    expect(prep.locator("#result .line").first).to_be_visible()
    assert [(one.title, one.text) for one in duel.view().scenes] == [("Tavern", "Mine")]


def test_what_differs_in_a_long_text_and_both_choices_are_in_view_on_a_phone(duel, prep):
    prep.set_viewport_size(PHONE["viewport"])
    old = "".join(f"Room {number} is empty.\n\n" for number in range(30))
    box(prep).fill(old + "Mine")
    duel.do("prep", "Inn", text=old + "<b>Theirs</b>")
    save_beside(box(prep))
    expect(prep.locator(".clash mark")).to_have_text(["<b>Theirs</b>"])
    for part in prep.locator(".clash :is(mark, button)").all():
        expect(part).to_be_in_viewport(ratio=1)


def test_keeping_theirs_drops_mine(duel, prep):
    box(prep).fill("Mine")
    duel.run("prep Inn --text Theirs")
    expect(prep.locator("#prep-thing .prose")).to_have_text("Theirs")
    save_beside(box(prep))
    tap(prep, "Drop mine")
    expect(box(prep)).to_have_value("Theirs")
    box(prep).fill("Theirs, and more")
    save_beside(box(prep))
    expect(prep.locator("#prep-thing .prose")).to_have_text("Theirs, and more")


def test_a_save_that_is_tried_again_does_not_clash_with_itself(duel, prep):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    box(prep, "Stat block of Porter").fill("Porter:   Mine(3)")
    prep.route("**/do/*", lose_the_answer, times=1)
    played = len(duel.log())
    save_beside(box(prep, "Stat block of Porter"))
    expect(prep.locator("#prep-thing textarea")).to_contain_text("Mine (3)")
    with prep.expect_response("**/do/*") as answer:
        save_beside(box(prep, "Stat block of Porter"))
    assert (answer.value.status, len(duel.log())) == (200, played + 1)


def test_a_text_on_a_sheet_opens_whole_and_is_not_overwritten(duel, served, page):
    duel.do("set", "Rudy", "notes", "Owes Bo.\nFears geese.")
    page.goto(served.root + "form?command=set&who=Rudy")
    field(page, "What").select_option("notes")
    expect(field(page, "Value")).to_have_value("Owes Bo.\nFears geese.")
    field(page, "Value").fill("Owes Bo.\nLoves geese.")
    duel.run("note Limps. --on Rudy")
    duel.run("rename Rudy Rudolph")
    expect(field(page, "Who").locator(":checked")).to_have_text("Rudolph")
    page.locator("button.go").click()
    expect(page.locator("#result")).to_contain_text("Limps.")
    tap(page, "Save mine anyway")
    expect(page.locator("#result .line").first).to_be_visible()
    assert duel.character("Rudolph").notes == "Owes Bo.\nLoves geese."


def test_rows_that_were_typed_first_outlast_the_name_of_another_table(duel, served, page):
    duel.run("table Sky --row Sun --row Fog --public")
    page.goto(served.root + "form?command=table")
    field(page, "Rows").fill("Hail\nSleet")
    field(page, "Name").fill("Sky")
    expect(field(page, "Dice")).to_have_value("1d2")
    expect(field(page, "Rows")).to_have_value("Hail\nSleet")
    page.locator("button.go").click()
    expect(page.locator("#result")).to_contain_text("Fog")
    assert "Hail" not in str(duel.run("tables Sky"))


def test_a_selection_in_an_unchanged_text_outlasts_a_redraw(duel, prep):
    text = box(prep)
    text.select_text()
    duel.run("prep Cellar")
    expect(prep.locator("#scene-list")).to_contain_text("Cellar")
    prep.keyboard.insert_text("Mine")
    expect(text).to_have_value("Mine")
