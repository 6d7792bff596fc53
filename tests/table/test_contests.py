"""A contest is between two opponents: each pair has its own kind, and slow ones go on beside everything else."""

import re
from itertools import chain
from pathlib import Path
from random import Random
from shutil import copy

import pytest
from playing import check_undo_and_redo, dice_of, game, pools_in, refusal_of

from risuskit import Table

HUNT = ["Priest: Religion (4)", "Witch: Witchcraft (4)", "Knight: Knight (4), Wound 1", "Thug: Thug (4)"]
TIE = '--dice "=10 / =10"'


def cast(*sheets):
    return game(*[f'add "{sheet}"' for sheet in sheets], rules="ironsides")


def life_lost(table, name):
    return table.character(name).full_life - table.character(name).life


def test_a_sword_is_physical_though_the_fight_began_with_prayers():
    table = cast(*HUNT)
    table.run(f"attack Witch Priest {TIE}")
    table.run('attack Knight Thug --dice "=20 / =5 / 1 1 1"')
    assert (life_lost(table, "Thug"), dice_of(table, "Thug")) == (3, [3])
    assert table.view().fight.contests == ["spiritual", "physical"]


def test_prayers_are_spiritual_though_the_fight_began_with_swords():
    table = cast(*HUNT)
    table.run(f"attack Knight Thug {TIE}")
    table.run('attack Priest Witch --dice "=20 / =5"')
    assert (life_lost(table, "Witch"), dice_of(table, "Witch"), dice_of(table, "Priest")) == (0, [3], [4])


def test_a_duel_of_faiths_bars_effects_and_is_finished_as_it_began():
    table = cast(*HUNT)
    table.run(f"attack Priest Witch --contest spiritual {TIE}")
    table.run(f"attack Knight Thug --contest physical {TIE}")
    assert "Spiritual Combat" in refusal_of(table, "invoke Priest Hope --spend 1 --dice 3")
    assert "Life" not in str(table.run("odds attack Priest Witch"))
    table.run("finish")
    assert [life_lost(table, name) for name in ("Priest", "Witch")] == [0, 0]
    assert life_lost(table, "Knight") + life_lost(table, "Thug") > 0


@pytest.mark.parametrize(
    ("before", "kind"),
    [
        ([], "physical"),
        (["fight --contest other"], "other"),
        ([f"attack Bo Di --contest mental {TIE}"], "mental"),
        (["fight --contest other", f"attack Bo Di --contest mental {TIE}"], "mental"),
        ([f"attack Bo Di --contest spiritual {TIE}"], "physical"),
        ([f"attack Cy Di --contest mental {TIE}"], "physical"),
        ([f"attack Al Bo --contest mental {TIE}", f"attack Al Cy --contest other {TIE}"], "mental"),
        ([f"attack Al Bo --contest mental {TIE}", "fight --contest other"], "other"),
    ],
)
def test_the_kind_of_a_pair(before, kind):
    table = cast(*[f"{name}: Poet (4)" for name in ("Al", "Bo", "Cy", "Di")])
    for line in before:
        table.run(line)
    [won] = [
        event for event in table.run('attack Al Bo --dice "=9 / =8"').data["events"] if event.get("what") == "hits"
    ]
    assert won["facts"].get("contest", "physical") == kind


def test_someone_in_two_contests_meets_each_with_the_cliche_that_they_last_used_in_it():
    table = cast("Priest: Religion (4), Cook (2), Soldier (3)", "Witch: Witchcraft (4)", "Thug: Thug (4)")
    table.run(f"attack Priest Witch {TIE}")
    assert pools_in(table.run(f"attack Thug Priest {TIE}")) == ["4d6", "2d6"]
    table.run(f"attack Thug Priest --foe-using soldier {TIE}")
    assert pools_in(table.run(f"attack Witch Priest {TIE}")) == ["4d6", "4d6"]
    assert pools_in(table.run(f"attack Thug Priest {TIE}")) == ["4d6", "3d6"]
    assert dice_of(table, "Priest") == [4, 2, 3]


@pytest.mark.parametrize("kind", ["mental", "spiritual", "other"])
def test_nobody_is_hit_in_a_debate_or_a_chase(kind):
    table = game('add "Al: Poet (4)" --hero', 'add "Bo x2: Bore (4)"', 'add "Spy (4)" --secret')
    sam = table.seat_session(table.join("Sam").id)
    table.run(f'fight "Wagon chase" --contest {kind} --stakes "The payroll"')
    for line in ('Al Bo --dice "=20 / =5 / 1 1 1 1" --takes "Bo 2"', f"Spy Al {TIE}", 'Spy Al --dice "=20 / =5"'):
        table.run(f"attack {line}")
    fight = sam.snapshot().view.fight
    assert (fight.name, fight.stakes) == ("Wagon chase", "The payroll")
    assert "Wagon chase ends" in str(table.run("end"))
    for log in (table.log(), sam.log()):
        assert not re.search(r"\bhits?\b", "\n".join(str(line) for entry in log for line in entry.lines))


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.slow
def test_two_unrelated_pairs_get_the_same_results_together_as_apart(seed):
    random = Random(seed)
    sheets = ["Religion (4), Cook (3)", "Witchcraft (3)", "Knight (4), Wound 1, Armour 2", "Poet (3), Thug (3)"]
    options = ["", "", "", "--contest mental", "--contest spiritual", "--contest physical", "--contest other"]
    pairs = {names: [f"{name}: {random.choice(sheets)}" for name in names] for names in (("Al", "Bo"), ("Cy", "Di"))}
    slow = {names: '--each "1 day"' if random.random() < 0.25 else "" for names in pairs}
    apart, together = {names: cast(*both) for names, both in pairs.items()}, cast(*chain(*pairs.values()))
    for number in range(3):
        for names in random.sample(list(pairs), 2):
            option = random.choice(options) if not (number and slow[names]) else ""
            line, dice = f"attack {' '.join(random.sample(names, 2))} {option} {slow[names]}", random.random()
            if not any(apart[names].character(name).out or 0 in dice_of(apart[names], name) for name in names):
                for table in (apart[names], together):
                    table._session.die = lambda sides, source=Random(dice): source.randint(1, sides)  # noqa: B008
                    table.run(line)
        for table in [one for one in (*apart.values(), together) if one.view().fight]:
            table._session.die = lambda sides: 1
            table.run("next")
    for names, table in apart.items():
        for name in names:
            alone, beside = table.character(name), together.character(name)
            assert (alone.cliches, alone.life, alone.armour) == (beside.cliches, beside.life, beside.armour)
            assert slow[names] or alone.out == beside.out  # with no die left, anyone is out of the others' fight


@pytest.fixture
def poets():
    table = cast("Frieda: Poet (4), Brawler (3)", "Hussy: Poet (4)", "Thug (4)")
    table.run('attack Hussy Frieda --contest mental --each "1 day" --dice "=20 / =5"')
    return table


def test_a_slow_contest_outlasts_the_scene(poets):
    for line in ("scene Tavern", "wait 1 day", 'attack Hussy Frieda --dice "=20 / =5"'):
        poets.run(line)
    assert (dice_of(poets, "Frieda"), life_lost(poets, "Frieda")) == ([2, 3], 0)
    assert [(one.round, [who.name for who in one.members]) for one in poets.view().slow_contests] == [
        (2, ["Frieda", "Hussy"])
    ]


def test_a_slow_contest_goes_on_in_the_middle_of_a_brawl_and_after_it(poets):
    poets.run('attack Thug Frieda --foe-using brawler --dice "=10 / =9"')
    assert pools_in(poets.run(f"attack Hussy Frieda {TIE}")) == ["4d6", "3d6"]
    assert pools_in(poets.run(f"attack Frieda Thug {TIE}")) == ["2d6", "4d6"]
    assert poets.view().fight.round == 1
    poets.run("end")
    poets.run("wait 1 day")
    assert (dice_of(poets, "Frieda"), len(poets.view().slow_contests)) == ([3, 3], 1)


def test_the_same_two_can_come_to_blows_beside_their_slow_contest(poets):
    poets.run(f"attack Frieda Hussy --contest physical --using brawler {TIE}")
    assert "hits" in str(poets.run('attack Frieda Hussy --dice "=10 / =9"'))
    poets.run("end")
    assert "gets the better of" in str(poets.run('attack Frieda Hussy --dice "=10 / =9"'))


def test_playing_a_slow_contest_out_moves_the_clock(poets):
    reply = poets.run('finish --dice "=3 / =8 / =3 / =8 / =3 / =8"')
    assert "Hussy wins the slow contest against Frieda, after 4 rounds." in str(reply)
    assert (poets.view().date.day, poets.view().slow_contests, dice_of(poets, "Frieda")[0]) == (4, [], 0)


@pytest.mark.parametrize("line", ["end", "end Frieda", "remove Hussy", "set Frieda poet 0", "set Hussy dead on"])
def test_what_ends_a_slow_contest(poets, line):
    assert "slow contest" in str(poets.run(line))
    assert poets.view().slow_contests == []


def test_slow_contests_are_undone_and_redone(poets):
    lines = [f"attack Thug Frieda {TIE}", 'attack Thug Hussy --each "1 week"', "end", "end", "finish Frieda", "end"]
    check_undo_and_redo(poets, lines)


def test_players_know_nothing_of_a_slow_contest_between_hidden_characters():
    table = game('add "Al (4)" --secret', 'add "Bo (4)" --secret', rules="ironsides")
    sam = table.seat_session(table.join("Sam").id)
    before = sam.snapshot().view, sam.log()
    for line in (f'attack Al Bo --each "1 day" {TIE}', f"attack Al Bo {TIE}", "end"):
        table.run(line)
        assert (sam.snapshot().view, sam.log()) == before


def test_a_slow_contest_of_format_3_goes_on(tmp_path):
    with Table.open(copy(Path(__file__).parents[1] / "store" / "samples" / "poets-3.risus", tmp_path)) as table:
        table.run('attack Hussy Frieda --dice "=20 / =5"')
        assert (table.view().fight, dice_of(table, "Frieda"), life_lost(table, "Frieda")) == (None, [2], 0)
        assert [(one.round, one.contest) for one in table.view().slow_contests] == [(2, "mental")]
        table.undo(5)
        assert table.view().characters == []


def test_a_beaten_foe_is_left_out_of_a_scenes_odds_though_the_ground_would_lend_him_faith():
    lines = ['add "Al (4)" --hero', 'add "Thug x2: Brute (1)" --scene Nave', "scene Nave"]
    table = game(*lines, "site Church --faith religion --trappings 4", "enter Church", rules="ironsides")
    table.run('set "Thug 1" brute 0')
    assert table.run("scenes").data[0]["win"] > 0.9
