"""Wards, Counters and Clashes, beginning with the text's three examples."""

import pytest
from playing import game, pools_in, rolls_in

from risuskit.dice.questions import Undecided

PAIR = ('add "Aleister: Occultist (3), Rank 1, Wards 2"', 'add "Cultist: Fanatic (3), Rank 2, Wards 2"')


def duel(*lines, rules="risus"):
    return game(*PAIR, 'add "Rube: Farmer (3)"', *lines, rules=rules)


def state(table, name):
    return table.character(name).wizardry


def fractures(table, name):
    return [ward.fractures for ward in state(table, name).wards]


def rollers(reply):
    return [(roll["who"][1], roll["purpose"]) for roll in rolls_in(reply)]


@pytest.mark.parametrize("rules", ["risus", "risus-1.5", "ironsides"])
@pytest.mark.parametrize(("face", "wards"), [(8, [0, 0]), (9, [1, 0]), (13, [1, 0]), (14, [0])])
def test_aleister_unprepared_rolls_warding_at_plus_two(rules, face, wards):
    table = duel(rules=rules)
    assert f"+2 makes {face + 2}" in str(table.run(f"hex Cultist --on Aleister --unprepared --dice {face}"))
    assert (fractures(table, "Aleister"), state(table, "Aleister").injuries) == (wards, 0)


def test_aleisters_fire_counters_the_water_nine_to_eight():
    table = duel()
    reply = table.run('hex Cultist --on Aleister --name Drowning --opposite-nature --same --dice "3 4 / 4 5"')
    assert "Aleister counters Drowning from Cultist, 9 to 8." in str(reply)
    assert (pools_in(reply), fractures(table, "Aleister")) == (["2d6", "2d6"], [0, 0])


def test_aleister_clashes_five_to_four_and_both_roll_warding():
    table = duel()
    reply = table.run('hex Aleister --on Cultist --clash --dice "3 3 / 2 2 / 9 / 9"')
    assert "5 to 4: both are harmed" in str(reply)
    # Each adds the other's Rank: 9 + 2 fractures a ward, and 9 + 1 does not.
    assert (fractures(table, "Aleister"), fractures(table, "Cultist")) == ([1, 0], [0, 0])


def test_fractures_add_up_on_the_chosen_ward_and_a_break_clears_them_all():
    table = duel("hex Cultist --on Aleister --dice 9")
    for face, wards in ((9, [1, 1]), (7, [1, 2]), (10, [0])):
        table.run(f'hex Cultist --on Aleister --ward "Ward 2" --quick --dice {face}')
        assert fractures(table, "Aleister") == wards
    assert state(table, "Aleister").wards[0].name == "Ward 1"


def test_the_spell_that_breaks_the_last_ward_is_stopped_and_the_next_is_not():
    table = duel(*["hex Cultist --on Aleister --quick --dice 20"] * 2)
    assert (fractures(table, "Aleister"), state(table, "Aleister").down) == ([], False)
    table.run("hex Cultist --on Aleister --quick --dice 8")
    assert state(table, "Aleister").down


def test_the_attacker_wins_a_tie_and_the_spell_is_then_uncontested():
    table = duel()
    assert "8 to 8" in str(table.run('hex Cultist --on Aleister --answers 2 --dice "3 4 / 4 4 / 9"'))
    assert fractures(table, "Aleister") == [1, 0]


def test_a_weaker_attacker_subtracts_the_gap():
    assert "Cultist counters a spell from Aleister, 4 to 3" in str(
        duel().run('hex Aleister --on Cultist --same --dice "2 2 / 4"')
    )


def test_a_counter_with_no_answers_has_no_dice_and_says_so():
    reply = duel().run('hex Cultist --on Aleister --counter --dice "1 1 / 1"')
    assert pools_in(reply) == ["2d6", "1d20"]
    assert "so Aleister has no dice" in str(reply)


def test_someone_who_can_be_asked_is_asked_the_defence_and_the_three_questions():
    table, answers, asked = duel(), [], []
    for option in ("counter", "yes", "yes", "yes"):
        with pytest.raises(Undecided) as undecided:
            table.run('hex Cultist --on Aleister --dice "1 1 / 6 6 6"', answers, asks=True)
        asked.append(undecided.value.choice.purpose)
        answers = undecided.value.answered(option)
    assert asked[1:] == ["opposite nature", "opposite function", "the same nature or function"]
    assert "18 to 3" in str(table.run('hex Cultist --on Aleister --dice "1 1 / 6 6 6"', answers, asks=True))


@pytest.mark.parametrize(
    ("aleister", "harmed", "wards"),
    [
        (4, ["Aleister"], (1, 2)),
        (5, ["Aleister"], (2, 2)),
        (6, ["Aleister", "Cultist"], (2, 2)),
        (7, ["Aleister", "Cultist"], (2, 2)),
        (8, ["Aleister", "Cultist"], (2, 2)),
        (9, ["Cultist"], (2, 2)),
        (10, ["Cultist"], (2, 1)),
    ],
)
def test_each_band_of_a_clash_with_the_gap_counted_once(aleister, harmed, wards):
    table = duel()
    reply = table.run(f'hex Aleister --on Cultist --clash --dice "={aleister} / =6{" / 1" * len(harmed)}"')
    assert [who for who, purpose in rollers(reply) if purpose == "warding"] == harmed
    assert (len(fractures(table, "Aleister")), len(fractures(table, "Cultist"))) == wards


def test_a_rout_costs_the_ward_or_the_injury_before_the_roll():
    table = duel('ward Aleister "Ward 2" --remove')
    reply = table.run('hex Cultist --on Aleister --clash --dice "6 6 / 1 1 / 1"')
    assert (rollers(reply)[-1], state(table, "Aleister").injuries) == (("Aleister", "injury"), 1)
    assert "+6 makes 10: down" in str(table.run('hex Cultist --on Aleister --clash --quick --dice "6 6 / 1 1 / 4"'))


def test_outside_a_fight_a_spell_comes_off_at_once_and_starts_one():
    table = duel("hex Cultist --on Aleister --dice 9")
    assert (fractures(table, "Aleister"), table.view().fight.round) == ([1, 0], 1)


def test_slow_spells_come_off_after_blows_in_the_order_declared():
    table = duel("fight", "hex Cultist --on Aleister --name Drowning", "hex Aleister --on Cultist --name Fire")
    assert pools_in(table.run('attack Rube Cultist --dice "2 2 2 / 1 1 1"')) == ["3d6", "3d6"]
    assert rollers(table.run('next --dice "9 / 10"')) == [("Aleister", "warding"), ("Cultist", "warding")]
    assert (fractures(table, "Aleister"), fractures(table, "Cultist"), table.view().fight.spells) == (
        [1, 0],
        [1, 0],
        [],
    )


def test_a_quick_spell_does_not_wait():
    assert fractures(duel("fight", "hex Cultist --on Aleister --quick --dice 9"), "Aleister") == [1, 0]


def test_a_slow_spell_is_lost_with_its_caster_but_comes_off_when_the_fight_ends():
    table = duel("fight", "hex Cultist --on Rube --name Boils", "injure Cultist --result down")
    assert "Cultist has fallen, leaving Boils unfinished." in str(table.run("next"))
    table.run("hex Aleister --on Rube --name Fire")
    assert "Aleister strikes Rube with Fire." in str(table.run("end --dice 1"))
    assert state(table, "Rube").injuries == 1


@pytest.mark.parametrize("line", ["hex Rube --on Cultist --quick --dice 9", "hex Rube --on Cultist", "chant Rube"])
def test_a_caster_felled_by_the_round_that_they_end_casts_nothing(line):
    table = duel("set Rube rank 1", "fight", "hex Cultist --on Rube --result down", "malqu Rube")
    assert "Rube has fallen" in str(table.run(line))
    assert (table.view().fight.spells, state(table, "Rube").chant, fractures(table, "Cultist")) == ([], None, [0, 0])


@pytest.mark.parametrize("change", ["remove Cultist", "remove Rube", "cliche Rube Farmer --remove"])
def test_a_round_still_ends_when_part_of_a_slow_spell_has_gone(change):
    table = duel(
        'cliche Rube "Poet (2)"', "fight", "hex Cultist --on Rube --curse scene --modifies Farmer --strength 1"
    )
    table.run(change)
    assert "Round 2." in str(table.run("next"))


def test_a_curse_is_stopped_by_a_ward_and_otherwise_lasts_its_time():
    table = duel("hex Cultist --on Aleister --curse scene --dice 1", "end", 'hex Cultist --on Rube --curse "1 day"')
    assert [len(table.character(name).effects) for name in ("Aleister", "Rube")] == [0, 1]
    table.run("wait 1 day")
    assert table.character("Rube").effects == []


def test_a_hex_is_saved_and_cast_by_name():
    table = duel("learn Boils hex --curse scene", "cast Cultist Boils --on Rube")
    assert "Boils, for the scene" in str(table.run("show Rube"))
    table.run("scene")
    assert table.character("Rube").effects == []


def test_injuries_leave_cliches_and_life_points_alone():
    table = duel(rules="ironsides")
    before = table.character("Rube")
    table.run("hex Cultist --on Rube --dice 1")
    after = table.character("Rube")
    assert (after.cliches, after.life, after.wizardry.injuries) == (before.cliches, before.life, 1)


def test_down_lasts_until_healed():
    table = duel("fight", "injure Rube --result down", "end --dice 1", "wait 1 week")
    assert table.character("Rube").out
    table.run("heal Rube")
    assert not table.character("Rube").out


def test_the_sheet_shows_the_title_and_each_named_ward():
    table = duel('ward Aleister "Ward 1" --rename "Salt circle"', "hex Cultist --on Aleister --dice 9")
    assert "Hedge-Sorcerer; warded by Salt circle (1 fracture), Ward 2" in str(table.run("show Aleister"))


@pytest.mark.parametrize("wards", ["", ", Wards 1"])
def test_a_heros_own_roll_does_not_tell_a_hidden_casters_rank(wards):
    table = game(f'add "Nan: Cook (2), Rank 1{wards}" --hero', 'add "Mage: Sage (3), Rank 5" --npc')
    assert "+5 makes 6" in str(table.run("hex Mage --on Nan --quick --unprepared --dice 1"))
    seen = str(table.run("journal --players"))
    assert "table: " in seen
    assert "makes" not in seen
