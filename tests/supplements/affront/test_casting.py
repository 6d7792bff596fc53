"""Affront at the table, under every preset."""

from pathlib import Path

import pytest
from playing import dice_of, game, pools_in, refusal_of

BOLT = "affront Merlin --name Bolt --on Troll --range ranged --damage maim"  # difficulty 5


@pytest.fixture(params=["risus", "risus-1.5", "ironsides"])
def table(request):
    return game('add "Merlin: Wizard (4), Poet (2)"', 'add "Troll: Brute (4), Cook (2)"', rules=request.param)


def firsts(table):
    return dice_of(table, "Merlin")[0], dice_of(table, "Troll")[0]


def effects(table):
    return [(one["on"], one["name"]) for one in table.run("effects").data]


def test_a_miss_just_fizzles_and_meeting_the_difficulty_is_enough(table):
    assert pools_in(table.run(f"{BOLT} --affront 3 --resist --dice =4")) == ["4d6"]
    assert firsts(table) == (4, 4)
    table.run("end")
    assert "Needs 5 = 2 (base) + 1 (ranged) + 2 (maim)" in str(table.run(f"{BOLT} --dice =5"))
    assert firsts(table) == (4, 2)


@pytest.mark.parametrize(("check", "after"), [("=8 / =7", (4, 2)), ("=7 / =7", (3, 2)), ("=6 / =7 / 1", (4, 4))])
def test_the_affront_check_has_three_outcomes_and_each_is_undone(table, check, after):
    assert pools_in(table.run(f'{BOLT} --affront 2 --dice "=9 / {check}"'))[:3] == ["4d6", "4d6", "2d6"]
    assert firsts(table) == after
    table.run("undo")
    assert firsts(table) == (4, 4)


def test_the_check_rolls_the_casting_cliche_after_any_pump_is_paid(table):
    assert pools_in(table.run(f'{BOLT} --affront 1 --pump 2 --dice "=9 / =8 / =3"')) == ["6d6", "2d6", "1d6"]


@pytest.mark.parametrize(("face", "left"), [(1, 4), (2, 4), (3, 4), (4, 3), (5, 2), (6, 1)])
def test_each_row_of_the_stand_in_failure_table(table, face, left):
    assert "stand-in" in str(table.run(f'{BOLT} --affront 1 --dice "=9 / =4 / =5 / {face}"'))
    assert firsts(table) == (left, 4)


def test_a_campaign_replaces_the_failure_table_and_goes_back(table):
    table.run('table spell-failure --die 8 --row "1 harmless: Smoke." --row "8 lose-all: Oh dear."')
    failing = f'{BOLT} --affront 1 --dice "=9 / =4 / =5 / {{}}"'.format
    told = str(table.run(failing(7)))
    assert ("Smoke." in told, "stand-in" in told, firsts(table)) == (True, False, (4, 4))
    table.run(failing(8))
    assert firsts(table) == (0, 4)
    table.run("undo")
    table.run("table spell-failure --reset")
    assert "stand-in" in str(table.run(failing(1)))


@pytest.mark.parametrize(
    ("options", "total", "left"),
    [("--resist", 5, 4), ("--resist", 4, 2), ("--resist-tn 15", 15, 4), ("--resist-tn 15", 14, 2)],
)
def test_resistance_is_against_the_difficulty_or_the_gms_number(table, options, total, left):
    table.run(f'{BOLT} {options} --dice "=9 / ={total}"')
    assert firsts(table) == (4, left)


@pytest.mark.parametrize(("damage", "left"), [("harmful", 3), ("maim", 2), ("deadly", 1)])
def test_damage_takes_a_die_a_level(table, damage, left):
    table.run(f"affront Merlin --on Troll --damage {damage} --dice =9")
    assert firsts(table) == (4, left)


def test_someone_with_no_cliche_loses_nothing(table):
    table.run('add "Aleister: Rank 2"')
    assert "no dice" in str(table.run("affront Merlin --on Aleister --damage maim --dice =9"))


@pytest.mark.parametrize(
    ("time", "outlasts", "ends"),
    [
        ("scene", "wait 1 minute", "scene"),
        ("day", "wait 23 hours", "wait 1 hour"),
        ("permanent", "scene", "lift Might"),
    ],
)
def test_a_spell_lasts_its_time(table, time, outlasts, ends):
    table.run(f"affront Merlin --name Might --on Troll --time {time} --modifies cook --strength 2 --dice =9")
    table.run(outlasts)
    assert dice_of(table, "Troll") == [4, 4]
    assert "Might" in str(table.run("show Troll"))
    table.run(ends)
    assert (dice_of(table, "Troll"), effects(table)) == ([4, 2], [])


@pytest.mark.parametrize(("delay", "release"), [("--delayed", "trigger Bolt"), ('--after "1 hour"', "wait 1 hour")])
def test_a_delayed_spell_waits_and_its_time_starts_when_it_goes_off(table, delay, release):
    table.run(f"{BOLT} --time scene {delay} --dice =9")
    table.run("scene")
    assert firsts(table) == (4, 4)
    table.run(release)
    assert (firsts(table), effects(table)) == ((4, 2), [("Troll", "Bolt")])
    assert "not waiting" in refusal_of(table, "trigger Bolt")
    table.run("scene")
    assert effects(table) == []


def test_a_familiar_has_the_summonings_dice_and_goes_after_a_day(table):
    table.run('cast Merlin "Summon Familiar" --dice "=8 / =9 / =8"')
    assert pools_in(table.run("roll Familiar")) == ["2d6"]
    assert "Familiar is gone" in str(table.run("wait 1 day"))


def test_a_delayed_summoning_has_no_dice_until_it_goes_off_and_an_instant_one_stays_the_scene(table):
    table.run("affront Merlin --summon 3 --delayed --dice =9")
    refusal_of(table, "roll Servant")
    table.run("trigger Servant")
    assert pools_in(table.run("roll Servant")) == ["3d6"]
    assert "Servant is gone" in str(table.run("scene"))


def test_a_banishing_is_as_hard_as_its_subject_who_may_resist(table):
    table.run("affront Merlin --name Wolf --summon 3 --dice =9")
    assert table.run("spell affront --lifts Wolf").data["difficulty"] == 5
    table.run('affront Merlin --lifts Wolf --resist --dice "=5 / =5"')
    assert effects(table) == [("Wolf", "Wolf")]
    assert "Wolf is gone" in str(table.run("affront Merlin --lifts Wolf --dice =5"))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--affront 4", "3"),
        ("--summon -1", "negative"),
        ("--range far", "far"),
        ("--damage maim", "--on"),
        ("--harm 1", "--on"),
        ("--strength 2", "--time"),
        ("--after soonish", "soonish"),
        ("--summon 2 --damage maim --on Troll", "two spells"),
        ("--lifts Light --delayed", "delayed"),
    ],
)
def test_a_bad_spell_is_refused(table, options, reason):
    assert reason in refusal_of(table, f"affront Merlin {options}")


@pytest.mark.parametrize("seed", [1, 2])
def test_the_example_runs(risus, seed):
    risus.ok("play", Path(__file__).parents[3] / "examples" / "affront.txt", "--seed", seed)


@pytest.mark.parametrize("target", ["Merlin", "Troll"])
def test_neither_the_caster_nor_the_unconscious_are_priced_a_resistance_roll(target):
    table = game('add "Merlin: Wizard (4)"', 'add "Troll: Brute (4)"', "set Troll life 0", rules="ironsides")
    assert "unconscious" in table.character("Troll").conditions
    price = table.run(f"spell affront --caster Merlin --on {target} --resist")
    assert price.data["lands"] == price.data["works"] == 1
    assert "Nobody that it reaches gets a resistance roll." in str(price)
    assert pools_in(table.run(f"affront Merlin --on {target} --resist")) == ["4d6"]
