"""What the supplements show on a sheet, and what they offer there."""

import html
import json
import re

import pytest
from looking import flaws
from playwright.sync_api import expect
from tapping import PHONE, sheet, tap

CAST = """rule wizard-violence on
add "Agnes: Witchcraft (4), Midwife (3), Brawler (3)" --hero
add "Laslo: Priest (4), Witch-finder (3)" --hero
add "Dee: Scholar (4), Rank 3" --hero
spirit Imp --energy 3
reveal Imp --numbers
site Heath --faith witchcraft --trappings 2
enter Heath Agnes
brew Agnes Love --spend 1 --shelf-life "1 week" --dice 6
ingredient Agnes Henbane --uses 4
learn Blight faith --spend 2 --known-by Agnes
ward Dee Salt
hurt Agnes 5
bleed Agnes"""


@pytest.fixture
def served(war, share):
    for line in CAST.splitlines():
        war.run(line)
    served = share(war)
    served.links = {"GM": served.link}
    for player, hero in (("Sam", "Agnes"), ("Jo", "Dee")):
        served.links[player] = served.link_for(war.join(player))
        war.run(f"seat {player} --give {hero}")
    return served


@pytest.fixture
def look(war, served, client):
    browsers = {seat: client(link) for seat, link in served.links.items()}
    return lambda seat, name, editing="": Drawn(browsers[seat], war.character(name).id, editing)


class Drawn:
    def __init__(self, browser, id, editing):
        self.browser = browser
        self.text = browser.post("ask/sheet", data={"who": id, "editing": editing}).raise_for_status().text
        found = re.findall(r"<(?:a|button)\b([^>]*)>([^<]*)</", self.text)
        self.controls = {html.unescape(label): attributes for attributes, label in found}

    def offers(self, labels):
        return ", ".join(label for label in labels.split(", ") if label in self.controls)

    def press(self, label):
        values = json.loads(html.unescape(re.search(r'hx-vals="([^"]+)"', self.controls[label])[1]))
        answer = self.browser.post("do/edit", data=values)
        assert answer.is_success, (label, answer.text)


COMMANDS = (
    r'"_command": "(bandage|bleed|activity|physical|drink|discard|ingredient|enter|wizard|ward|spirit|shadow|chant)"'
)
DOINGS = "Bandage, Nurse, Rest, Invoke, Brew, Dispel, Drink, Buy, Cast, Cast at someone, Banishing, Malqû, Command"


def test_a_sheet_offers_only_what_fits_the_character_and_the_seat(look):
    wanted = {
        ("GM", "Agnes"): "Bandage, Nurse, Rest, Invoke, Brew, Drink, Buy, Cast",
        ("Sam", "Agnes"): "Bandage, Rest, Invoke, Brew, Drink, Buy, Cast",
        ("Jo", "Agnes"): "Nurse",
        ("Jo", "Dee"): "Cast at someone, Banishing",
        ("Sam", "Dee"): "",
        ("Jo", "Imp"): "Command",
        ("Sam", "Imp"): "",
        ("GM", "Laslo"): "",
    }
    assert {pair: look(*pair).offers(DOINGS) for pair in wanted} == wanted


def test_the_offers_follow_the_game(war, look):
    war.run("effect Dee Sprain 2 --harmful")
    assert look("Jo", "Dee").offers("Malqû") == ""
    war.run("effect Dee Ague 2 --harmful --faith witchcraft")
    assert look("Jo", "Dee").offers("Malqû, Shadow Daimon") == "Malqû, Shadow Daimon"
    assert look("Sam", "Agnes").offers("Dispel") == "Dispel"
    for line in ("set Agnes Witchcraft 0", "daimon Dee --earlier"):
        war.run(line)
    assert look("Sam", "Agnes").offers("Invoke, Brew, Dispel") == ""
    assert look("GM", "Dee").offers("Shadow Daimon") == ""


def test_every_button_and_form_of_the_parts_works_for_whoever_is_shown_it(war, look):
    war.run("daimon Dee --earlier")
    tried = set()
    for seat, name in (("GM", "Agnes"), ("GM", "Dee"), ("GM", "Shadow Daimon"), ("Sam", "Agnes"), ("Jo", "Dee")):
        for editing in ("", "on"):
            drawn = look(seat, name, editing)
            for label, attributes in drawn.controls.items():
                if address := re.search(r'href="(form\?[^"]+)"', attributes):
                    assert "<form" in drawn.browser.get(html.unescape(address[1])).raise_for_status().text, label
                elif re.search(COMMANDS, html.unescape(attributes)) and 'aria-pressed="true"' not in attributes:
                    before = war.revision
                    drawn.press(label)
                    if war.revision != before:
                        war.run("undo")
                        tried.add(label)
    assert tried >= {"Bandage", "Drink", "Rest", "Near", "Unbound", "Mightily", "Heath"}


def test_a_sheet_says_when_each_hurt_will_be_whole_and_hides_a_secret_nurse(war, look):
    assert "whole in 10 days, or in 5 days at rest" in look("Sam", "Agnes").text
    for line in ('add "Spy: Snoop (3)" --secret', "nurse Agnes life --by Spy"):
        war.run(line)
    assert "nursed by Spy" in look("GM", "Agnes").text
    assert "Spy" not in look("Sam", "Agnes").text
    look("GM", "Agnes").press("Stop nursing")
    assert "nursed by" not in look("GM", "Agnes").text


@pytest.mark.parametrize(("answer", "faith"), [("Mark it as Religion", "religion"), ("No", None)])
def test_a_likely_faith_is_offered_until_it_is_answered(war, look, answer, faith):
    guesses = "Mark it as Religion, Mark it as Witchcraft, Mark it as Sorcery"
    assert look("Sam", "Laslo").offers(guesses) == ""
    assert look("GM", "Laslo").offers(guesses) == "Mark it as Religion"
    look("GM", "Laslo").press(answer)
    assert war.character("Laslo").cliches[0].faith == faith
    assert look("GM", "Laslo").offers(guesses) == ""


def test_a_player_can_change_only_the_spells_that_they_saved(war, look):
    assert "Change Blight" in look("GM", "Agnes", "on").text
    assert "Change Blight" not in look("Sam", "Agnes", "on").text
    sam = next(seat for seat in war.seat_session().snapshot().seats if seat.name == "Sam")
    war.seat_session(sam.id).run("learn Itch faith --spend 1 --known-by Agnes")
    assert "Change Itch" in look("Sam", "Agnes", "on").text
    assert "Itch" not in look("Jo", "Agnes").text


def test_the_printed_sheet_has_stores_wards_and_spells(served, client):
    page = client(served.link).get("sheets").text
    assert [word for word in ("Henbane", "Love", "Salt", "Blight", "Rank 3", "Life Points") if word not in page] == []


def test_a_witch_and_a_wizard_are_played_and_changed_from_their_sheets(war, served, visit):
    war.run('ward Dee "The unspeakably long circle of Wolfeschlegelsteinhausen"')
    phone = visit(served, served.links["Sam"], **PHONE)
    tap(phone, "Me")
    me = phone.locator("#me")
    expect(me).to_contain_text("Potion of Love")
    assert flaws(phone) == []
    tap(me, "Bandage", "Drink Love")
    expect(me).not_to_contain_text("Potion of Love")
    assert (war.character("Agnes").conditions, war.character("Agnes").effects[0].name) == ([], "Love")

    gm = visit(served)
    opened = sheet(gm, "Laslo")
    opened.get_by_role("link", name="Mark and roll").click()
    gm.locator("#in-place").get_by_label("Priest").check()
    tap(gm.locator("#in-place"), "Mark and roll")
    expect(opened).to_contain_text("Physical: Priest")
    assert 13 <= war.character("Laslo").life <= 18

    tap(sheet(gm, "Dee"), "Edit Dee")
    for label, typed in (("Fractures of Salt", "2"), ("Age", "20"), ("Another ward", "Iron")):
        opened.get_by_label(label, exact=True).fill(typed)
        opened.get_by_label(label, exact=True).press("Enter")
    tap(opened.get_by_role("group", name="Rank"), "4")
    expect(gm.locator("#cards")).to_contain_text("Rank 4 · Wards 3")
    assert (war.character("Dee").wizardry.wards[0].fractures, war.character("Dee").age) == (2, 20)
    assert flaws(gm) == []


def test_stated_life_points_are_not_said_to_lack_a_physical_calling(war, share, client):
    war.run('add "Hag: Crone (4), LP 12" --npc')
    war.run('add "Oaf: Porter (4)" --npc')
    gm = client(share(war).link)
    sheets = [gm.post("ask/sheet", data={"who": war.character(name).id}).text for name in ("Hag", "Oaf")]
    assert ["No Calling is marked" in one for one in sheets] == [False, True]


def test_a_spirit_with_no_cliche_has_nothing_for_its_roll_to_be_an_alternative_to(war, share, client):
    war.run("spirit Imp --energy 2")
    sheet = client(share(war).link).post("ask/sheet", data={"who": war.character("Imp").id}).text
    assert ">Roll</span>" in sheet and "Or roll" not in sheet
