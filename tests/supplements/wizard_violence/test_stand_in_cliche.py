"""A spirit with no cliché, where it meets one."""

import pytest
from playing import check_undo_and_redo, game, pools_in, refusal_of

CAST = ('add "Kay: Knight (4), Mage (4)" --hero', 'add "Imp: Energy 2"')
HIT = 'attack Kay Imp --dice "=20 / =3"'


def state_of(table):
    """The dice that the Imp has left, the times that it has gone Down, and its Energy."""
    imp = table.character("Imp")
    return imp.other_callings[0].current, imp.wizardry.spirit.downs, imp.wizardry.spirit.energy


@pytest.mark.parametrize("rules", ["risus", "ironsides"])
def test_losing_every_die_puts_it_down_once_and_they_come_back(rules):
    table, seen = game(*CAST, rules=rules), []
    for _ in range(4):
        assert not table.character("Imp").out
        seen.append((pools_in(table.run(HIT))[1:], state_of(table)))
    assert seen == [(["2d6"], (1, 0, 2)), (["1d6"], (2, 1, 2)), (["2d6"], (1, 1, 2)), (["1d6"], (0, 2, 2))]
    assert table.character("Imp").conditions == ["gone"]
    table.run("heal Imp")
    assert (state_of(table), table.character("Imp").out) == ((2, 0, 2), False)


def test_a_great_blow_puts_it_down_only_once():
    table = game(*CAST, 'attack Kay Imp --inappropriate --dice "=20 / =2"')
    assert state_of(table) == (2, 1, 2)


def test_affronts_damage_comes_off_the_stand_in():
    table = game(*CAST, "affront Kay --using mage --on Imp --damage harmful --affront 0 --dice =24")
    assert state_of(table) == (1, 0, 2)
    assert "stand-in cliché at 1" in str(table.run("show Imp"))
    table.run("affront Kay --using mage --on Imp --damage maim --affront 0 --dice =24")
    assert state_of(table) == (2, 1, 2)


def test_it_rolls_and_contends_with_it_and_never_writes_it_down():
    table = game(*CAST, HIT, "heal Imp --by 1")
    assert pools_in(table.run("roll Imp")) == ["2d6"]
    assert pools_in(table.run('contest Imp Kay --dice "=3 / =9"')) == ["2d6", "4d6"]
    assert table.character("Imp").cliches == []
    table.run("copy Imp Sprite")
    assert table.character("Sprite").cliches == []


def test_energy_that_ebbs_never_takes_its_last_die():
    table = game(CAST[0], 'add "Imp: Energy 3"', HIT, HIT, "set Imp energy 2")
    assert (state_of(table), table.character("Imp").out) == ((1, 0, 2), False)


def test_a_cliche_of_its_own_replaces_the_stand_in_even_in_a_fight():
    table = game(*CAST, HIT, 'cliche Imp "Biter (1)"')
    assert table.character("Imp").other_callings == []
    table.run('attack Kay Imp --dice "=20 / =2"')
    assert table.character("Imp").conditions == ["out"]


def test_a_magician_who_is_no_spirit_has_none():
    assert "no cliché to roll" in refusal_of(game(CAST[0], 'add "Al: Rank 2"'), "attack Kay Al")


def test_a_fight_with_it_is_finished_and_undone():
    table = game(*CAST)
    check_undo_and_redo(table, [HIT, HIT, "finish"])
    assert table.character("Imp").out != table.character("Kay").out
