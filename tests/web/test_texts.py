"""Every text that `Character` declares is served everywhere, so a new one is tested with no more work."""

import pytest
from playing import game as scratch

from risuskit.commands.characters.editing import SetValue
from risuskit.parts.character import TEXTS, Text

each_text = pytest.mark.parametrize("name", TEXTS)


def text_of(seat, who, name):
    [character] = [one for one in seat.snapshot().view.characters if one.name == who]
    return "".join(getattr(character, name))


def test_a_new_text_is_the_gms_alone():
    assert Text().seen == "gm"


def test_who_sees_each_of_the_rulebooks_texts():
    seen = {name: TEXTS[name].seen for name in ("description", "hooks", "tale", "tools", "notes")}
    assert seen == {"description": "hero", "hooks": "hero", "tale": "hero", "tools": "numbers", "notes": "holder"}


@each_text
def test_a_text_is_read_set_and_written(name):
    table = scratch()
    table.do("add", f"Ann: Cook (3)\n{name.title()}: Zqfirst")
    assert text_of(table.seat_session(), "Ann", name) == "Zqfirst"
    table.do("set", "Ann", name, "Zqsecond")
    assert f"{'Hook' if name == 'hooks' else name.title()}: Zqsecond" in str(table.run("show Ann"))
    assert name.isalpha()
    assert name in SetValue.__doc__


@each_text
def test_a_text_is_downloaded_and_a_second_load_changes_it(name):
    source, table = scratch('add "Ann: Cook (3)" --hero', f"set Ann {name} Zqfirst"), scratch()
    written = source.run("adventure").data["text"]
    for word in ("Zqfirst", "Zqsecond"):
        table.do("load", text=written.replace("Zqfirst", word))
        assert text_of(table.seat_session(), "Ann", name) == word


@each_text
def test_players_see_a_text_only_as_it_is_declared(name):
    table = scratch('add "Ann: Cook (3)" --hero', 'add "Imp: Pest (2)" --npc', 'add "Ogre: Brute (4)" --npc')
    sam, everyone = table.seat_session(table.join("Sam").id), ("Ann", "Imp", "Ogre")
    for line in ["seat Sam --give Ann", "reveal Imp --numbers", *[f"set {who} {name} Zqword" for who in everyone]]:
        table.run(line)
    expected = {"gm": [], "holder": ["Ann"], "hero": ["Ann"], "numbers": ["Ann", "Imp"]}[TEXTS[name].seen]
    assert [who for who in everyone if text_of(sam, who, name)] == expected
    assert ("Zqword" in str(sam.run("show Ann"))) == bool(expected)


@each_text
def test_a_text_is_on_the_pages(duel, gm, name):
    duel.do("add", f"Ann: Cook (3)\n{name.title()}: Zqword", hero=True)
    assert "Zqword" in gm.get(f"form?command=set&who=Ann&what={name}").text
    assert ("Zqword" in gm.get("sheets").text) == (TEXTS[name].seen != "gm")
    duel.do("add", f"Imp: Pest (2)\n{name.title()}: Zqfoe", npc=True)
    assert "Zqfoe" in gm.get("sheets").text
    assert "Zqfoe" in gm.post("ask/sheet", data={"who": duel.character("Imp").id}).text
