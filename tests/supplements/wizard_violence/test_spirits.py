"""Spirits, bound and unbound, and the Shadow Daimon."""

import pytest
from playing import game, pools_in


def scene(*lines):
    return game('add "Mage: Occultist (3), Rank 2"', 'add "Imp: Energy 3"', *lines)


def spirit(table, name="Imp"):
    return table.character(name).wizardry.spirit


@pytest.mark.parametrize(("build", "evasion"), [("quick", -3), ("plain", 0), ("big", 3)])
def test_energy_is_evasion_and_is_added_to_a_shot(build, evasion):
    table = scene(f"spirit Imp --build {build}")
    assert spirit(table).evasion == evasion
    assert pools_in(table.run(f"missile Mage Imp --dice {15 - evasion}")) == ["1d20"]
    assert pools_in(table.run(f"missile Mage Imp --dice {16 - evasion}")) == ["1d20", "1d20"]


def test_a_spirit_is_gone_once_down_as_often_as_its_energy():
    table = scene("injure Imp --dice 18", "injure Imp --dice 18")
    assert not table.character("Imp").out
    assert "Imp is gone." in str(table.run("injure Imp --dice 18"))


def test_a_spirits_injuries_add_nothing_to_its_rolls():
    assert spirit(scene("injure Imp --dice 16", "injure Imp --dice 17")).downs == 0


def test_a_bound_spirit_rolls_no_energy():
    assert pools_in(scene("fight").run("next")) == []


@pytest.mark.parametrize(("faces", "energy"), [("6 6 2", 5), ("6 1 5", 3), ("1 2 5", 2), ("1 1 1", 0)])
def test_an_unbound_spirit_gains_on_sixes_loses_on_ones_and_is_gone_at_zero(faces, energy):
    table = scene("spirit Imp --bound off", "fight", f'next --dice "{faces}"')
    assert (spirit(table).energy, table.character("Imp").out) == (energy, energy == 0)


def test_a_mighty_command_doubles_melee_dice_until_a_lesser_one_or_the_fights_end():
    table = scene('command Mage --on Imp --dice "6 6 / 1 1 1"')
    assert "at double strength" in str(table.run("show Imp"))
    assert pools_in(table.run("melee Imp Mage --result fine")) == ["6d6", "2d6"]
    table.run('command Mage --on Imp --quick --dice "1 2 / 1 1 1"')
    assert pools_in(table.run("melee Imp Mage --result fine")) == ["3d6", "2d6"]
    table.run('command Mage --on Imp --quick --dice "6 6 / 1 1 1"')
    table.run("end")
    assert not spirit(table).mighty


def test_a_spirit_is_commanded_by_a_roll_or_by_hand_until_the_fights_end():
    table = scene('command Mage --on Imp --quick --dice "1 1 / 6 6 6"')
    assert spirit(table).obedience == "none"
    table.run('command Mage --on Imp --quick --dice "1 2 / 1 1 1"')
    assert "commanded" in str(table.run("show Imp"))
    table.run("spirit Imp --bound off")
    assert spirit(table).obedience == "obeys"
    table.run("spirit Imp --bound on --obedience mighty")
    assert pools_in(table.run("melee Imp Mage --result fine")) == ["6d6", "2d6"]
    table.run("spirit Imp --obedience obeys")
    table.run("end")
    assert spirit(table).obedience == "none"


@pytest.mark.parametrize(("fire", "energy"), [("none", 1), ("present", 2), ("near", 4)])
def test_fire_feeds_a_daimon_only_while_it_is_connected(fire, energy):
    table = scene("daimon Mage", f"shadow Daimon --fire {fire}")
    shadow = spirit(table, "Daimon")
    assert (shadow.energy, shadow.evasion, shadow.bound) == (energy, -energy, True)
    table.run("shadow Daimon --connected off --dark on")
    assert (spirit(table, "Daimon").energy, spirit(table, "Daimon").evasion) == (1, -3)


@pytest.mark.parametrize(
    "line", ["hex Mage --on Daimon", "hex Mage --on Daimon --curse scene", "injure Daimon --result down", "banish Mage"]
)
def test_apart_from_its_master_a_daimon_shrugs_off_all_but_light(line):
    table = scene("daimon Mage", "shadow Daimon --connected off")
    before = table.character("Daimon")
    assert "only by light" in str(table.run(line))
    assert table.character("Daimon") == before


def test_light_burns_a_daimon_each_round_but_only_when_apart():
    table = scene("daimon Mage", "shadow Daimon --light on", "fight", "next")
    assert spirit(table, "Daimon").energy == 1
    table.run("shadow Daimon --connected off")
    assert "Shadow Daimon is gone." in str(table.run("next"))
