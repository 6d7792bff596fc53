"""Where rules meet over how long things last, the true sheet, and who is out."""

import pytest
from crossing import GOBLIN, MO, TIE, TROLL, names_on, round_of, war
from playing import dice_of, game, pools_in

CLAWS = "body Mo --name Claws --by 2 --cliche brawler --dice =20"


@pytest.mark.parametrize(
    ("lines", "lasts"),
    [
        ([f"attack Mo Troll {TIE}", "next"], True),
        ([f"attack Mo Troll {TIE}", "end"], False),
        (["fight", "divine Mo", "next", "next", "end"], False),
        (['add "Cy (3)"', f"attack Cy Troll {TIE}", "end"], True),
        (["wait 59 minutes"], True),
        (["wait 1 hour"], False),
        (["scene"], False),
    ],
)
def test_a_melee_ends_with_its_bearers_next_fight_or_with_the_scene(lines, lasts):
    assert names_on(game(MO, TROLL, CLAWS, *lines), "Mo") == (["Claws"] if lasts else [])


def test_a_scene_outlasts_a_fight_but_not_a_long_wait():
    table = game(MO, TROLL, "affront Mo --name Glow --time scene", f"attack Mo Troll {TIE}", "end")
    assert names_on(table, "Mo") == ["Glow"]
    table.run("wait 1 hour")
    assert names_on(table, "Mo") == []


def test_age_reads_the_true_sheet():
    table = war(MO, 'add "Old: Soldier (4), Age 50" --as-written', "age Old --level 1 --next 51")
    for line in (f"shapeshift Mo --on Old {GOBLIN}", "wait 1 year", "lift Shapeshift"):
        table.run(line)
    old = table.character("Old")
    assert (old.conditions, old.age_level, old.cliches[0].name, dice_of(table, "Old")) == ([], 2, "Soldier", [2])


@pytest.mark.parametrize("rules", ["risus", "risus-1.5"])
def test_advancement_reads_the_true_sheet(rules):
    table = game(MO, f"shapeshift Mo {GOBLIN}", rules=rules)
    assert pools_in(table.run('advance Mo --using goblin --dice "2 2 2 2"')) == ["4d6"]
    assert dice_of(table, "Mo")[0] == 3
    table.run("lift Shapeshift")
    assert (table.character("Mo").cliches[0].name, dice_of(table, "Mo")[0]) == ("Mage", 5)


def test_a_shape_neither_gives_a_faith_nor_takes_one():
    table = war(MO, 'add "Laslo: Religion (4)"', f"shapeshift Mo --on Laslo {GOBLIN}")
    table.run("shapeshift Mo --change form --into Sorcery --dice =24")
    assert [table.character(name).cliches[0].faith for name in ("Laslo", "Mo")] == ["religion", None]


def slow_round(table, options='--contest mental --each "1 day"'):
    table.run(f'attack Hussy Frieda {options} --dice "=20 / =4"')
    table.run("wait 1 day")


def poets():
    return war('add "Frieda: Poet (4)"', 'add "Hussy: Poet (4)"', 'add "Thug (4)"')


def test_a_slow_contest_goes_on_across_waits_and_its_rounds_cancel_recovery():
    table = poets()
    slow_round(table)
    for _ in range(2):
        slow_round(table, "")
    assert (table.view().slow_contests[0].round, dice_of(table, "Frieda")) == (4, [1])
    slow_round(table, "")
    assert (table.view().slow_contests, dice_of(table, "Frieda")) == ([], [0])


def test_a_day_without_a_round_heals_as_usual():
    table = poets()
    slow_round(table)
    table.run("wait 1 day")
    assert dice_of(table, "Frieda") == [4]


def test_a_brawl_between_the_rounds_of_a_slow_contest_is_a_fight_of_its_own():
    table = poets()
    slow_round(table)
    table.run('attack Thug Hussy --dice "=10 / =9"')
    assert (round_of(table), table.view().fight.contest) == (1, "physical")
    table.run("wait 1 hour")
    assert dice_of(table, "Hussy") == [4]


@pytest.mark.parametrize(
    "line",
    [
        "effect Troll Weak 4 --harmful --modifies brute",
        "body Mo --on Troll --by -4 --dice =24",
        "shapeshift Mo --on Troll --change different-size --into Newt --dice =24",
        "affront Mo --on Troll --harm 4 --dice =24",
    ],
)
@pytest.mark.parametrize("opening", [f"attack Mo Troll {TIE}", "fight"])
def test_whatever_takes_the_last_die_puts_someone_out(opening, line):
    table = game(MO, TROLL, opening)
    assert "Troll is out of the fight." in str(table.run(line))


def test_a_boost_that_ends_puts_out_whoever_stood_on_it():
    table = game(MO, TROLL, "effect Troll Rage 2 --modifies brute", f"attack Mo Troll {TIE}", "set Troll brute 1")
    assert "Troll is out of the fight." in str(table.run("lift Rage"))


@pytest.mark.parametrize("how", ["--mob", ""])
@pytest.mark.parametrize("before", [[], ["team Rat"]])
def test_a_side_fights_on_without_one_who_has_no_dice(how, before):
    if how and before:
        before = ["fight"]
    table = game(MO, 'add "Rat x3: Rat (2)"', *before, 'effect "Rat 1" Weak 2 --harmful --modifies rat')
    assert len(pools_in(table.run(f"attack Rat Mo {how}"))) == 3
    assert table.character("Rat 1").out


def test_age_defeats_nobody():
    table = war('add "Old: Soldier (1), Poet (4)"', TROLL, 'attack Old Troll --dice "=4 / =4"', "age Old --level 1")
    assert not table.character("Old").out
    assert pools_in(table.run("attack Old Troll"))[0] == "3d6"


@pytest.mark.parametrize("rule", ["boxcars", "exploding-dice", "highest-die", "goliath", "questing-dice", "sidekicks"])
def test_each_house_rule_is_explained(rule):
    assert f"`rule {rule} on`" in str(game().run(f"explain {rule}"))


def test_someone_with_no_cliches_just_joins():
    assert str(game('add "Farmer (1)"', "cliche Farmer farmer --remove").run("copy Farmer")).startswith(
        "Farmer 2 joins."
    )
