"""A slow contest is put away between its exchanges, and must bear whatever happens meanwhile."""

import pytest
from playing import dice_of, game, pools_in

POETS = ['add "Ann: Poet (4), Religion (3)" --hero', 'add "Bo: Poet (3)" --hero', 'add "Hag: Poet (4)" --npc']
TIE = '--dice "=10 / =10"'
SLOW = f'--contest mental --each "1 day" {TIE}'


def poets(*lines):
    return game(*POETS, *lines, rules="ironsides")


def test_it_is_not_lost_with_an_effect_that_runs_out():
    table = poets('invoke Ann Muse --spend 3 --dice "3 3 3"', f"attack Ann Hag --using Muse {SLOW}", "wait 1 day")
    assert pools_in(table.run('attack Ann Hag --dice "=20 / =5"')) == ["4d6", "4d6"]
    assert (dice_of(table, "Hag"), table.view().fight, table.view().slow_contests[0].round) == ([3], None, 2)


def test_nor_with_a_cliche_that_is_struck_off():
    table = poets(f"attack Ann Hag {SLOW}", "cliche Ann Poet --remove")
    assert pools_in(table.run(f"attack Ann Hag {TIE}")) == ["3d6", "4d6"]
    assert table.view().fight is None


@pytest.mark.parametrize("other", ["", SLOW.replace(TIE, "")])
def test_its_team_outlasts_another_fight_and_parts_when_it_ends(other):
    table = poets(f'attack "Ann + Bo" Hag {SLOW}', 'add "Orc (3)"', f"attack Ann Orc {other} {TIE}")
    table.run("end Orc" if other else "end")
    assert pools_in(table.run(f"attack Ann Hag {TIE}")) == ["5d6", "4d6"]
    table.run("end")
    assert table.view().teams == []


def test_a_defence_that_is_waiting_when_it_ends_does_not_land_as_a_brawl():
    table = poets(f"attack Ann Hag {SLOW}")
    gm, sam = table.seat_session(), table.seat_session(table.join("Sam").id)
    table.run("seat Sam --give Ann")
    sam.run("defence ask")
    gm.run("attack Hag Ann")
    assert len(sam.prompts()) == 1
    assert "the slow contest has ended" in str(gm.run("end"))
    assert (sam.prompts(), table.view().fight) == ([], None)
