"""Every row of every table, played on both sides of each boundary; and tables of a campaign's own."""

import pytest
from playing import game, pools_in

CAST = ('add "Mage: Occultist (3), Rank 1"', 'add "Rube: Farmer (3)"', 'add "Imp: Energy 2"')


def scene(*lines):
    return game(*CAST, *lines)


def read(reply):
    """The origin, name and outcome of the first table that was looked up."""
    event = next(one for one in reply.data["events"] if one["type"] == "happened" and "looked-up" in one["what"])
    return event["what"].removeprefix("looked-up-"), event["facts"]["table"], event["facts"]["outcome"]


@pytest.mark.parametrize(
    ("rank", "title"),
    list(enumerate(["Hedge-Sorcerer", "Local Wonder-Worker", "Wizard", "Archmagus", "Wizard-King"], 1)),
)
def test_each_rank_has_its_title(rank, title):
    assert scene(f"set Mage rank {rank}").character("Mage").wizardry.title == title


HARMS = {1: "fine", 15: "fine", 16: "injury", 17: "injury", 18: "down", 20: "down"}
CHANTED = ["chant Mage --dice 1", "next"]
TABLES = {
    "warding": (
        ["ward Rube Salt", *CHANTED],
        "sigil Mage stars --on Rube --quick",
        {1: "unscathed", 9: "unscathed", 10: "fractured", 14: "fractured", 15: "broken", 20: "broken"},  # and Rank 1
    ),
    "daimon": (["daimon Mage"], "injure Daimon", HARMS),
    "spirit-injury": ([], "injure Imp", HARMS),
    "injury": ([], "injure Rube", {1: "injury", 9: "injury", 10: "down", 20: "down"}),
    "after-the-fight": (["injure Rube --result down"], "end", {1: "critical", 9: "critical", 10: "dead", 20: "dead"}),
    "missile": ([], "missile Mage Rube", {1: "miss", 15: "miss", 16: "hit", 20: "hit"}),
    "object": (
        CHANTED,
        "sigil Mage destroy --object door --quick",
        {1: "unscathed", 10: "unscathed", 11: "fractured", 15: "fractured", 16: "trashed", 20: "trashed"},
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_each_boundary_of_each_d20_table_and_its_label(name):
    before, line, rows = TABLES[name]
    table, stand_in = scene(*before), name not in ("warding", "daimon")
    for face, outcome in rows.items():
        reply = table.run(f"{line} --dice {face}")
        assert read(reply) == ("stand-in" if stand_in else "text", name.replace("-", " "), outcome)
        assert (f"stand-in {name.replace('-', ' ')} table" in str(reply)) == stand_in
        table.run("undo")


@pytest.mark.parametrize(
    ("margin", "grade"),
    [(-1, "ignored"), (0, "ignored"), (1, "subtle"), (2, "standard"), (3, "mighty"), (4, "mighty")],
)
def test_a_command_is_two_dice_and_rank_against_energy(margin, grade):
    reply = scene().run(f'command Mage --on Imp --dice "={6 + margin} / 3 4"')
    assert f"command-{grade}" in [event.get("what") for event in reply.data["events"]]


@pytest.mark.parametrize(
    ("margin", "injuries"),
    [(-3, [2, 0]), (-2, [1, 0]), (-1, [1, 1]), (0, [1, 1]), (1, [1, 1]), (2, [0, 1]), (3, [0, 2])],
)
def test_melee_is_read_on_the_clash_bands_and_passes_wards(margin, injuries):
    table = scene("ward Rube Salt")
    reply = table.run(f'melee Mage Rube --dice "={7 + margin} / =7 / 1{" / 1" * (abs(margin) < 2)}"')
    assert [table.character(name).wizardry.injuries for name in ("Mage", "Rube")] == injuries
    assert "stand-in melee table" in str(reply)


def test_each_injury_adds_two_to_the_next_and_to_the_check_after_the_fight():
    table = scene("fight", "injure Rube --dice 9", "injure Rube --dice 7")
    assert "+4 makes 10: down" in str(table.run("injure Rube --dice 6"))
    assert "+4 makes 10: dead" in str(table.run("end --dice 6"))


def test_the_critical_are_not_checked_twice():
    assert pools_in(scene("injure Rube --result down", "end --dice 1", "fight").run("end")) == []


def test_a_house_table_replaces_a_stand_in_until_it_is_reset():
    table = scene('table injury --die 6 --row "1-5 fine: A scratch." --row "6 down"')
    reply = table.run("injure Rube --dice 5")
    assert (read(reply), pools_in(reply)) == (("house", "injury", "fine"), ["1d6"])
    assert "A scratch." in str(reply)
    assert "injury (house table)\n  A person is harmed: d6 " in str(table.run("tables"))
    table.run("table injury --reset")
    assert read(table.run("injure Rube --dice 5")) == ("stand-in", "injury", "injury")


def test_a_house_melee_table_can_spare_both():
    table = scene('table melee --row "0 neither: Sparks fly." --row "4 loser"')
    said = str(table.run('melee Mage Rube --dice "=10 / =7"'))
    assert "neither is harmed" in said
    assert "Sparks fly." in said


@pytest.mark.parametrize("line", ["injure Rube", "hex Mage --on Rube", "missile Mage Rube"])
def test_a_typed_result_takes_the_place_of_the_roll(line):
    table = scene()
    assert pools_in(table.run(f"{line} --result down")) == []
    assert table.character("Rube").out
    assert pools_in(table.run("end --result recovers")) == []
    assert not table.character("Rube").out
