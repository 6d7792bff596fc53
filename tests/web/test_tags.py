"""A button or a chosen field acts on the thing that it showed, whatever has happened to its name."""

import html
import re

import pytest
from playwright.sync_api import expect
from tapping import caught_up, cut_off, edit, menu, pick, sheet, tap

from risuskit import Table
from risuskit.commands.parsing.catalogue import every_command
from risuskit.hosting.workers import Workers
from risuskit.readers.names import untagged
from risuskit.refusal import Refusal
from risuskit.web.forms import handlers
from risuskit.web.forms.magic import tabs
from risuskit.web.forms.maker import build_form
from risuskit.web.forms.reading import has_form, require_command
from risuskit.web.server.seat_request import SeatRequest


@pytest.fixture
def parish(war):
    war.do("add", "Laslo: Religion (6), Scholar (3)\n\nAnn: Knight (4), Poet (2)\n\nBo: Thief (3)", hero=True)
    return war


@pytest.fixture
def served(parish, share):
    return share(parish)


def effects(table):
    return [effect for one in table.view().characters for effect in one.effects]


def rows(page, served):
    page.goto(served.root + "magic?tab=effects")
    return page.locator("#holdings li")


@pytest.mark.parametrize("second", ["Ann", "Bo"])
def test_the_second_luck_is_edited_hidden_dispelled_and_lifted(parish, served, page, second):
    parish.run("effect Ann Luck 1")
    parish.run(f"effect {second} Luck 2")
    edit(page, second).get_by_label("One more: Luck").last.click()
    expect(page.locator("#sheet")).to_contain_text("Luck (3)")
    assert [one.dice for one in effects(parish)] == [1, 3]

    row = rows(page, served).nth(1)
    tap(row, f"Hide Luck on {second}")
    expect(row.get_by_role("button", name="Reveal")).to_be_visible()
    assert [one.secret for one in effects(parish)] == [False, True]

    row.get_by_role("link", name="Dispel").click()
    expect(page.get_by_label("Effect", exact=True).locator(":checked")).to_have_text(f"Luck (3) on {second}")
    page.locator("[name=duration]").select_option("3 hours")
    page.get_by_label("Dice of Faith").fill("1")
    page.locator("summary", has_text="Real dice").click()
    page.get_by_label("Real dice", exact=True).fill("6")
    tap(page, "Dispel")
    expect(page.locator("#result")).to_contain_text("Laslo")
    assert [(one.dice, bool(one.reliefs)) for one in effects(parish)] == [(1, False), (2, True)]

    tap(rows(page, served).nth(1), f"Lift Luck on {second}")
    expect(page.locator("#holdings li")).to_have_count(1)
    assert [one.full_dice for one in effects(parish)] == [1]


@pytest.mark.parametrize("second", ["Ann", "Bo"])
def test_the_second_luck_is_triggered(parish, served, page, second):
    for who in ("Ann", second):
        parish.run(
            f"affront Laslo --using religion --name Luck --on {who} --time day --delayed --difficulty 1 --dice =30"
        )
    tap(rows(page, served).nth(1), f"Trigger Luck on {second}")
    expect(page.locator("#holdings").get_by_role("button", name="Trigger")).to_have_count(1)
    assert [one.note == "waiting to go off" for one in effects(parish)] == [True, False]


def test_a_form_follows_a_rename_and_is_refused_once_its_choice_has_gone(parish, served, page):
    page.goto(served.root + "form?command=heal&who=Bo")
    parish.run("rename Bo Cy")
    parish.run("rename Ann Bo")
    expect(page.get_by_label("Cy", exact=True)).to_be_checked()
    expect(page.get_by_label("Bo", exact=True)).not_to_be_checked()
    parish.run("remove Cy")
    expect(page.get_by_label("Cy (gone)")).to_be_checked()
    tap(page, "Heal")
    expect(page.locator("#result .refusal")).to_have_text('The character that "Cy" meant is no longer there.')


def test_a_page_that_is_cut_off_acts_on_the_same_things_or_is_refused(parish, served, page):
    line = cut_off(page)
    tap(pick(page, "Ann"), "Poet 2")
    expect(page.locator("#odds")).to_contain_text("2d6")
    parish.run("cliche Ann Poet --rename Bard")
    parish.run("cliche Ann Knight --rename Poet")
    caught_up(page, parish)
    expect(page.get_by_role("button", name="Bard 2", pressed=True)).to_be_visible()
    line(up=False)
    tap(sheet(page, "Bo"), "More for Bo")
    parish.run("remove Bo")
    parish.do("add", "Bo: Impostor (2)")
    tap(page.locator("#sheet"), "Remove")
    expect(page.locator(".refusal:visible")).to_contain_text("left the table")
    line(up=True)
    tap(page, "Dismiss the result", "Roll")
    expect(page.locator("#result")).to_contain_text("Bard")
    assert parish.log(last=1)[0].command == "roll Ann --tn 10 --using Bard"
    menu(page, "Bo", "Remove")
    assert [one.name for one in parish.view().characters] == ["Laslo", "Ann"]


def test_the_seats_page_gives_whoever_it_listed(parish, served, gm):
    seat = parish.join("Sam")
    bo = html.unescape(re.search(r'name="give" value="([^"]*)"><bdi class="name">Bo<', gm.get("seats").text)[1])
    parish.run("rename Bo Cy")
    parish.run("rename Ann Bo")
    gm.post("seats", data={"seat": seat.id, "give": bo})
    assert parish.seat_session(seat.id).snapshot().seat.characters == ["Cy"]
    parish.run("remove Cy")
    answer = gm.post("seats", data={"seat": seat.id, "give": bo})
    assert (answer.status_code, "no longer there" in answer.text, f"{bo}&#34;" in answer.text) == (422, True, False)


FURNISHED = (
    'add "Laslo: Religion (4), Scholar (3), Rank 2"',
    'add "Dee: Witchcraft (4), Scholar (3), Rank 2"',
    'add "Rat x2: Biter (2)"',
    "give Laslo musket",
    "site Chapel --faith religion",
    'effect "Laslo + Dee" Ague 2 --harmful',
    "learn Blessing faith --spend 1",
)


def furnish(table):
    for line in FURNISHED:
        table.run(line)
    return table


def test_no_page_shows_a_tag(war, share, visit):
    served = share(furnish(war))
    page, dee = visit(served), f"Dee%7B%23{war.character('Dee').id}%7D"
    typed = "all => all.map(one => one.value || one.getAttribute('aria-label')).join()"
    for address in (
        "",
        "time",
        "seats",
        f"form?command=roll&who={dee}",
        *[f"magic?tab={tab.key}" for tab in tabs(war.view())],
    ):
        page.goto(served.root + address)
        fields = page.locator("input[type=text], textarea, datalist option, a[aria-label], .rows button")
        assert "{#" not in page.locator("body").text_content() + fields.evaluate_all(typed), address


def test_every_form_does_with_its_tags_what_it_does_with_names():
    export, workers = furnish(Table.new(rules="ironsides")).export(), Workers()

    def visit_to(table, fields):
        return SeatRequest(table.seat_session(), workers, fields, "/")

    def outcome(name, values):
        with Table.restore(export, seed=1) as table:
            visit = visit_to(table, {"_command": [name], **values})
            try:
                said = handlers.refresh(visit).rpartition('class="workings"')[2] + handlers.submit(visit)
            except Refusal as refusal:
                said = str(refusal)
            return re.sub(r"\d{16}", "", said), table.log(last=1)[0].command

    with Table.restore(export) as table:
        cases = [
            (name, values)
            for name, kind in every_command().items()
            if has_form(kind)
            for values in choices(visit_to(table, {}), name)
        ]
    try:
        assert len(cases) > 100
        for name, values in cases:
            plain = {key: [untagged(value) for value in given] for key, given in values.items()}
            assert outcome(name, values) == outcome(name, plain), (name, values)
    finally:
        workers.close()


def choices(visit, name):
    """The form with what it needs filled in, and then with each other field that offers a tag."""
    command, needed, people = require_command(visit, name), {}, 0
    for param in command.params:
        form = build_form(visit, command, needed)
        field = next((one for one in form.fields if one.name == param.name), None)
        if field and (param.required or param.name in ("on", "who")):
            offers = [one.value for one in field.offers] or ["1"]
            is_person = param.opt.completes in ("character", "side", "bearer")
            needed[param.name] = [offers[people % len(offers) if is_person else 0]]
            people += is_person
    form = build_form(visit, command, needed)
    for field in form.fields:
        if tags := [one.value for one in field.offers if "{#" in one.value]:
            yield {**form.values, field.name: needed.get(field.name, tags[:1])}


def test_change_means_the_site_that_it_was_beside(parish, served, page):
    parish.run("site Chapel --people 5")
    page.goto(served.root + "magic?tab=sites")
    page.get_by_role("link", name="Change Chapel").click()
    page.locator("[name=people]").fill("7")
    tap(page, "Save the site")
    expect(page.locator("#result")).to_contain_text("Chapel")
    assert [site.people for site in parish.view().sites] == [7]
    for line in ("site Chapel --remove", "site Chapel --people 9"):
        parish.run(line)
    expect(page.locator("#holdings")).to_contain_text("9 people")
    tap(page, "Save the site")
    expect(page.locator("#result .refusal")).to_contain_text("no longer there")
    assert [site.people for site in parish.view().sites] == [9]
