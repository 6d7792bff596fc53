"""Shots and spells: which start a fight, how long they take, and when a shot has Shock."""

import pytest
from playing import dice_of, game, pools_in, refusal_of

MO = 'add "Mo: Mage (4), Witchcraft (4), Rank 2, Wound 1"'
TROLL = 'add "Troll: Troll (6), Rank 1"'
HOSTILE = [
    "shoot Mo Troll --range 500",
    "hex Mo --on Troll --quick --result fine",
    "affront Mo --on Troll --damage harmful",
    "body Mo --on Troll --by -1",
    "weave Mo --on Troll --harm 1",
    "invoke Mo Pox --on Troll --spend 1 --harmful --dice 6",
]


def war(*lines):
    return game(*lines, rules="ironsides")


def round_of(table):
    return table.view().fight.round


@pytest.mark.parametrize("line", HOSTILE)
def test_a_hostile_spell_or_shot_starts_a_fight_and_counts_its_rounds(line):
    table = war(MO, TROLL, line)
    fight, (mo, troll) = table.view().fight, table.view().characters
    assert (fight.round, fight.acted, fight.fighters) == (1, [mo.id], [mo.id, troll.id])
    table.run(line)
    assert round_of(table) == 2


@pytest.mark.parametrize(
    "line",
    [
        "malqu Mo",
        "divine Mo --on Troll",
        "body Mo --on Troll --by 1",
        "body Mo --by -1",
        "affront Mo --on Troll --damage harmful --delayed",
        "affront Mo --on Troll --damage harmful --secret",
        'invoke Mo Pox --on Troll --spend 1 --harmful --takes "1 hour" --dice 6',
    ],
)
def test_a_boon_a_trap_a_secret_and_a_long_rite_start_none(line):
    assert war(MO, TROLL, line).view().fight is None


@pytest.mark.parametrize("line", HOSTILE)
def test_none_starts_between_someone_in_view_and_someone_off_stage(line):
    for gone in ("Mo", "Troll"):
        assert war(MO, TROLL, "scene Docks", f"move {gone} --off", line).view().fight is None


@pytest.mark.parametrize("line", HOSTILE)
def test_among_the_hidden_the_fight_is_secret(line):
    table = war(MO, TROLL, "hide Mo", "hide Troll", line)
    assert (round_of(table), table.seat_session(table.join("Sam").id).snapshot().view.fight) == (1, None)


def test_a_hidden_casters_hexes_end_no_round_that_players_see():
    table = war(MO, TROLL, "hide Mo", "fight", HOSTILE[1], HOSTILE[1])
    assert round_of(table) == 1


def test_the_hex_that_starts_a_fight_comes_off_at_once_and_the_answer_waits():
    table = war(MO, TROLL)
    assert pools_in(table.run("hex Mo --on Troll --unprepared --dice =7"))
    assert not pools_in(table.run("hex Troll --on Mo --name Pins --dice =7"))
    assert (round_of(table), table.view().fight.spells) == (1, ["Pins"])


def test_the_affront_that_starts_a_fight_is_cast_as_it_was_priced():
    table, spell = war(MO, TROLL), "--on Troll --damage deadly --concentration"
    priced = table.run(f"spell affront --caster Mo {spell}").data["difficulty"]
    assert (table.run(f"affront Mo {spell} --dice =4").data["difficulty"], priced, round_of(table)) == (4, 4, 1)


@pytest.mark.parametrize("caster", ["Priest", "Nun"])
def test_a_long_casting_is_refused_while_a_fight_is_on(caster):
    table = war('add "Priest: Parson (3), Religion (4)"', 'add "Nun: Religion (4)"', TROLL)
    table.run('attack Troll Priest --dice "=10 / =10"')
    assert "A fight is on" in refusal_of(table, f'invoke {caster} Shield --spend 1 --takes "1 minute" --dice 3')


AIMED = "shoot Archer Troll --range 80 --aimed --dice =5"
ARCHER = ('add "Archer: Archer (4)"', TROLL, "give Archer musket")


@pytest.mark.parametrize(
    ("lines", "round"),
    [
        (["fight", AIMED, AIMED], 4),
        ([AIMED], 1),
        (["fight", "pass Archer", "next", AIMED], 2),
        (["fight", "pass Archer", "next", "next", AIMED], 4),
        (["fight", "pass Archer", "divine Archer", "next", AIMED], 3),
    ],
)
def test_aiming_takes_the_action_before_unless_that_was_passed(lines, round):
    assert round_of(war(*ARCHER, *lines)) == round


@pytest.mark.parametrize(
    ("melee", "target", "left"),
    [('"Ann + Bo"', "Troll", 4), ('"Ann + Bo"', "Ann", 4), ("Ann", "Troll", 3)],
)
def test_a_shot_has_shock_only_from_outside_the_melee(melee, target, left):
    table = war(*[f'add "{name}: Soldier (4)"' for name in ("Ann", "Bo", "Troll")], "give Bo pistol")
    table.run(f'attack {melee} Troll --dice "=10 / =10"')
    table.run(f'shoot Bo {target} --range 4 --dice "=5 / 1"')
    assert dice_of(table, target) == [left]


def test_a_shot_has_no_shock_once_the_only_opponent_has_left():
    table = war(
        'add "Ann: Soldier (4)" --hero',
        'add "Troll: Troll (3)" --scene Docks',
        'add "Archer: Archer (4)" --scene Docks',
        "scene Docks",
        "give Archer pistol",
        'attack Ann Troll --dice "=7 / =7"',
        "move Troll --off",
        'shoot Archer Ann --range 5 --dice "=6 / 3"',
    )
    assert dice_of(table, "Ann") == [4]
