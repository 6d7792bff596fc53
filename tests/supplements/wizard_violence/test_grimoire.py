"""Malqû, the Banishing Ritual, and the 9th Sigil with its eight effects."""

import pytest
from playing import game, pools_in, refusal_of, rolls_in

CAST = ('add "Mage: Occultist (3), Rank 3"', 'add "Foe: Fanatic (3), Rank 1"', 'add "Friend: Farmer (3)"')


def chanted(*lines):
    return game(*CAST, *lines, "chant Mage --dice 1", "next")


def state(table, name):
    return table.character(name).wizardry


def marks(table, name):
    return [effect.name for effect in table.character(name).effects]


def test_malqu_burns_off_every_curse_without_a_roll_and_leaves_blessings():
    table = game(
        *CAST, "hex Foe --on Mage --curse lasting --name Boils", "hex Foe --on Mage --curse scene --name Warts", "end"
    )
    table.run("effect Mage Luck")
    assert pools_in(table.run("cast Mage Malqu")) == []
    assert marks(table, "Mage") == ["Luck"]
    assert "No curse lies on Mage." in str(table.run("malqu Mage"))


def test_malqu_burns_off_the_curses_of_other_magic():
    table = game(*CAST, 'body Foe --on Mage --by -1 --reach touch --duration lasting --dice "6 6 6"', "end")
    assert len(marks(table, "Mage")) == 1
    table.run("malqu Mage")
    assert marks(table, "Mage") == []


def test_banishing_adds_rank_and_spares_no_spirit_present():
    table = game(*CAST, 'add "Imp: Energy 2"', 'add "Djinn: Energy 2"', "daimon Mage")
    table.run('banish Mage --absent Djinn --dice "15 / 15"')
    assert [state(table, name).spirit.downs for name in ("Imp", "Djinn", "Daimon")] == [1, 0, 1]
    assert "nobody here" in str(game(*CAST).run("banish Mage"))


def test_the_chant_counts_down_and_each_effect_needs_a_new_one():
    table = game(*CAST, "chant Mage --dice 2", "next")
    assert "chanting for 1 more round" in str(table.run("show Mage"))
    assert "1 round still to chant" in refusal_of(table, "sigil Mage hail")
    table.run("next")
    table.run("sigil Mage hail")
    assert "has not chanted" in refusal_of(table, "sigil Mage hail")


def test_a_chant_survives_other_acts_but_not_a_fall_or_the_fights_end():
    table = game(*CAST, "chant Mage --dice 3", "chant Foe --dice 3", "malqu Mage", "injure Foe --result down", "next")
    assert (state(table, "Mage").chant, state(table, "Foe").chant) == (1, None)
    table.run("end")
    assert state(table, "Mage").chant is None


def test_a_missing_ring_or_pendant_is_only_a_warning():
    assert "does not carry" in str(game(*CAST, "give Mage ring").run("chant Mage"))
    assert "does not carry" not in str(game(*CAST, "give Mage ring", "give Mage pendant").run("chant Mage"))


def test_lightning_is_eight_rolls_at_once_that_meet_wards_in_turn_with_rank():
    table = chanted("ward Foe Salt")
    before = table.view()
    reply = table.run('sigil Mage lightning --on Foe --dice "7 / 8 / 10 / 9 / 6 / 4 / 2 / 1"')
    assert [roll["purpose"] for roll in rolls_in(reply)] == ["warding"] * 4 + ["injury"] * 4
    assert (state(table, "Foe").wards, state(table, "Foe").injuries, state(table, "Foe").down) == ([], 3, True)
    table.run("undo")
    assert table.view() == before


def test_a_bolt_takes_one_line_a_roll():
    said = str(chanted().run("sigil Mage lightning --on Foe")).splitlines()
    assert sum("1d20" in line and "stand-in" in line for line in said) == 8
    assert len(said) <= 11


def test_each_layer_of_hail_adds_one_to_a_shot_until_the_fight_ends():
    table = chanted()
    for line in ("sigil Mage hail", "chant Mage --dice 1", "next", "sigil Mage hail", "next"):
        table.run(line)
    assert "+2 makes 16: hit" in str(table.run("missile Foe Friend --dice 14"))
    table.run("end")
    assert pools_in(table.run("missile Foe Mage --dice 15")) == ["1d20"]


def test_the_table_at_a_glance_shows_hail_and_spells_still_to_come_off():
    table = chanted()
    table.run("sigil Mage hail --quick")
    table.run("hex Foe --on Mage --name Drowning")
    said = str(table.run("show"))
    assert "hail" in said.lower()
    assert "Drowning" in said


def test_shooting_stars_are_two_injury_rolls_for_each_of_eight():
    table = chanted('add "Mook x8: Thug (1)"')
    assert pools_in(table.run('sigil Mage stars --on Mook --on "Mook 1"')) == []
    table.run(f'next --dice "{" / ".join(["1"] * 16)}"')
    assert [state(table, f"Mook {number}").injuries for number in range(1, 9)] == [2] * 8


def test_an_earthquake_spares_only_its_caster():
    table = chanted()
    assert "Friend is thrown down." in str(table.run('sigil Mage earthquake --quick --dice "6 / 7"'))
    assert [marks(table, name) for name in ("Mage", "Foe", "Friend")] == [[], ["Thrown down"], ["Thrown down"]]
    assert (state(table, "Foe").injuries, state(table, "Friend").down) == (1, True)


def test_a_hurricane_blows_away_those_it_puts_down():
    table = chanted('add "Imp: Energy 3"')
    table.run('sigil Mage hurricane --quick --dice "6 / 7 / 15"')
    assert [marks(table, name) for name in ("Foe", "Friend", "Imp")] == [[], ["Blown away"], ["Blown away"]]


def test_a_waterspout_lifts_without_harm_and_its_mark_lasts_the_scene():
    table = chanted("ward Foe Salt")
    for line in ("sigil Mage waterspout --on Foe", "chant Mage --dice 1", "next"):
        table.run(line)
    assert pools_in(table.run("sigil Mage waterspout --on Foe --quick")) == []
    assert marks(table, "Foe") == ["Borne aloft"]
    table.run("scene")
    assert marks(table, "Foe") == []


@pytest.mark.parametrize(("how", "kept"), [("--dice 15", True), ("--dice 16", False), ("--result trashed", False)])
def test_destroy_takes_gear_only_when_it_is_trashed(how, kept):
    table = chanted("give Foe lantern")
    table.run(f"sigil Mage destroy --on Foe --object lantern --quick {how}")
    assert ("lantern" in str(table.run("show Foe"))) == kept


@pytest.mark.parametrize("door", ["door", '"the door"'])
def test_destroy_works_on_scenery(door):
    assert "left of the door." in str(chanted().run(f"sigil Mage destroy --object {door} --quick --dice 20"))


def test_an_element_strikes_once_or_holds_or_blocks_as_a_ward():
    table, line = chanted(), "sigil Mage elements --element water --quick"
    assert pools_in(table.run(f"{line} --on Foe")) == ["1d20"]
    table.run("undo")
    assert (pools_in(table.run(f"{line} --does grab --on Foe")), marks(table, "Foe")) == ([], ["Held by water"])
    table.run("undo")
    table.run(f"{line} --does block")
    assert [ward.name for ward in state(table, "Mage").wards] == ["Wall of water"]


def test_being_thrown_down_or_held_costs_physical_dice_until_the_fight_ends():
    table = chanted()
    table.run('sigil Mage earthquake --quick --dice "1 / 1"')
    assert pools_in(table.run("roll Foe")) == ["2d6"]
    assert pools_in(table.run("roll Foe --contest mental")) == ["3d6"]
    assert pools_in(table.run('melee Foe Mage --result fine --dice "3 / 1 2"')) == ["1d6", "2d6"]
    for line in ("chant Mage --dice 1", "next", "sigil Mage elements --element water --does grab --on Foe --quick"):
        table.run(line)
    assert pools_in(table.run("roll Foe")) == ["1d6"]
    assert table.run("odds roll Foe --tn 6").data["success"] == pytest.approx(1 / 6)
    table.run("end")
    assert (marks(table, "Foe"), pools_in(table.run("roll Foe"))) == ([], ["3d6"])


@pytest.mark.parametrize(("now", "sunrise"), [("1 May 1648 14:30", "1648-05-02"), ("1 May 1648 18:01", "1648-05-03")])
def test_the_daimons_rite_lasts_from_the_next_sunset_until_sunrise(now, sunrise):
    table = game(*CAST, f'date "{now}"')
    assert "mulberry" in str(table.run("daimon Mage"))
    assert table.view().date.isoformat() == f"{sunrise}T06:00:00"
    table.run("daimon Foe --earlier")
    assert table.view().date.isoformat() == f"{sunrise}T06:00:00"


def test_a_players_rite_moves_the_clock_only_by_the_gms_word():
    table = game(*CAST, "hero Mage")
    player, before = table.seat_session(table.join("Sam").id), table.view().date
    player.run("claim Mage")
    player.run("daimon Mage")
    assert (table.view().date, len(table.view().characters)) == (before, 3)
    table.seat_session().run("answer earlier")
    assert (table.view().date, len(table.view().characters)) == (before, 4)


def test_each_rite_says_what_is_done_in_it():
    table = game(*CAST)
    for line, word in (("malqu Mage", "doll"), ("banish Mage", "pentagram"), ("chant Mage", "pendant, and")):
        assert word in str(table.run(line))


def test_a_slow_hex_keeps_its_real_dice_for_the_end_of_the_round():
    table = game(*CAST, "fight")
    assert rolls_in(table.run('hex Mage --on Foe --same --dice "3 4 / 2 / 1"')) == []
    table.run("hex Foe --on Friend --dice 2")
    rolled = [(one["faces"], one["real"]) for one in rolls_in(table.run("next"))]
    assert rolled == [([3, 4], True), ([2], True), ([1], True), ([2], True)]


def test_a_slow_hexs_wrong_dice_are_refused_at_once_and_stale_ones_are_dropped():
    table = game(*CAST, "fight")
    assert "21" in refusal_of(table, "hex Mage --on Friend --dice 21")
    table.run("hex Mage --on Friend --dice 20")
    table.run("ward Friend Salt")
    ended = table.run("next")
    assert [one.get("real") for one in rolls_in(ended)] == [None] and "Dropped" in str(ended)


@pytest.mark.parametrize(
    ("lines", "face"), [(["amend --name Zap", "next"], 3), (["amend --dice 4", "next"], 4), (["amend --quick"], 3)]
)
def test_an_amended_slow_hex_keeps_its_real_dice(lines, face):
    table = game(*CAST, "fight", "hex Mage --on Friend --dice 3")
    replies = [table.run(line) for line in lines]
    assert [(one["faces"], one["real"]) for one in rolls_in(replies[-1])] == [([face], True)]
    assert "Dropped" not in str(replies[0])


def test_a_slow_hexs_real_dice_outlast_undo_redo_and_an_export():
    table = game(*CAST, "fight", "hex Mage --on Friend --dice 3", "undo", "redo", "next", "undo")
    ended = type(table).restore(table.export()).run("next")
    assert [(one["faces"], one["real"]) for one in rolls_in(ended)] == [([3], True)]
