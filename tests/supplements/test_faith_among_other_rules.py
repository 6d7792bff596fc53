"""A Faith under rules that were written for ordinary clichés."""

from functools import partial

import pytest
from playing import dice_of, game, pools_in, refusal_of

war = partial(game, rules="ironsides")
DAY, HOUR = 86_400, 3_600
PRIEST = 'add "Priest: Religion (4), Parson (3)" --hero'
HOPE = 'invoke Priest Hope --spend 3 --dice "3 3 3"'
IN_CHURCH = (
    'add "Priest: Religion (4)"',
    'add "Witch: Witchcraft (4), Cook (3)"',
    "site Church --faith religion --trappings 4",
    "enter Church",
)


def whole_in(table, name):
    return table.run(f"when {name}").data["whole"]["latest_seconds"]


@pytest.mark.parametrize(
    "line",
    [
        "call --heroes --tn 5",
        "roll Priest --tn 5",
        "affront Priest --affront 0",
        'affront Mo --on Priest --resist --affront 0 --dice "=24 / =9"',
    ],
)
def test_no_faith_is_rolled_unasked_against_a_target_number(line):
    table = war(PRIEST, 'add "Mo: Mage (4)"', HOPE, "wait 6 days")
    assert pools_in(table.run(line))[-1] == "3d6"
    assert whole_in(table, "Priest") == 2 * DAY + 12 * HOUR


def test_nor_is_one_shot_with():
    table = war(PRIEST, 'add "Troll: Troll (4)"', "give Priest musket")
    assert pools_in(table.run("shoot Priest Troll --range 60"))[0] == "3d6"


@pytest.mark.parametrize("line", ["attack Priest Troll", "attack Troll Priest", "attack Troll Priest --contest mental"])
def test_nobody_brawls_with_a_faith_unasked(line):
    table = war(PRIEST, 'add "Troll: Troll (5)"')
    assert sorted(pools_in(table.run(f'{line} --dice "=10 / =10"'))) == ["3d6", "5d6"]
    assert dice_of(table, "Priest") == [4, 3]


def test_a_single_action_leaves_the_faith_out_unless_it_meets_another():
    table = war(PRIEST, 'add "Troll: Troll (5)"', 'add "Witch: Witchcraft (5), Cook (1)"')
    assert pools_in(table.run('contest Priest Troll --dice "=11 / =10"')) == ["3d6", "5d6"]
    assert pools_in(table.run('contest Priest Witch --dice "=11 / =10"')) == ["4d6", "5d6"]


def test_a_team_is_led_by_the_best_of_what_it_will_fight_with():
    table = war('add "Priest: Religion (4), Parson (2)" --hero', 'add "Ann: Knight (3)" --hero', "team Priest Ann")
    assert table.view().teams[0].members == ["Ann", "Priest"]
    assert [one.name for one in table.character("Priest").cliches if one.active] == ["Parson"]


@pytest.mark.parametrize(("foe", "usual"), [("Troll (4)", "Parson"), ("Witchcraft (4), Cook (1)", "Religion")])
def test_a_defender_is_offered_first_what_they_would_roll_unasked(foe, usual):
    table = war(PRIEST, f'add "Meg: {foe}"')
    sam = table.seat_session(table.join("Sam").id)
    table.run("seat Sam --give Priest")
    with sam.present():
        table.seat_session().run("attack Meg Priest")
    assert [one.usual for one in sam.prompts()] == [usual]


def test_the_odds_of_a_brawl_leave_the_faith_out_too():
    table = war(PRIEST, 'add "Vicar: Parson (3)" --hero', 'add "Troll: Troll (4)"')
    assert str(table.run("odds fight Priest Troll")) == str(table.run("odds fight Vicar Troll")).replace(
        "Vicar", "Priest"
    )


def test_a_faith_is_fought_with_when_it_is_all_that_they_have_or_meets_another():
    table = war(PRIEST, 'add "Nun: Religion (2)"', 'add "Witch: Witchcraft (5), Cook (1)"', 'add "Troll: Troll (4)"')
    assert pools_in(table.run('attack Nun Troll --dice "=10 / =10"')) == ["2d6", "4d6"]
    assert pools_in(table.run('attack Priest Witch --dice "=10 / =10"')) == ["4d6", "5d6"]


def test_a_spell_that_harms_someone_who_is_not_yet_fighting_spares_their_faith():
    table = war(PRIEST, 'add "Mo: Mage (4)"', 'affront Mo --on Priest --harm 1 --affront 0 --dice "=24"')
    assert dice_of(table, "Priest") == [4, 2]


def test_the_odds_of_a_roll_take_the_same_cliche():
    table = war(PRIEST)
    assert table.run("odds roll Priest --tn 10").data["pool"] == "3d6"
    assert table.run("odds roll Priest --tn 10 --using religion").data["pool"] == "4d6"


def test_a_faith_is_rolled_when_it_is_named_or_is_all_that_they_have():
    table = war(PRIEST, 'add "Nun: Religion (2)"')
    assert pools_in(table.run("roll Priest --using religion")) == ["4d6"]
    assert pools_in(table.run("call Priest Nun --using religion")) == ["4d6", "2d6"]
    assert pools_in(table.run("roll Nun")) == ["2d6"]


def test_a_faith_is_not_rolled_unasked_even_by_one_who_fights_with_it():
    table = war(PRIEST, 'add "Troll: Troll (4)"', 'attack Priest Troll --dice "=10 / =10"')
    table.run("set Priest parson 2")
    assert pools_in(table.run("call Priest")) == ["2d6"]


def test_when_tells_of_faith_under_any_preset():
    table = game("rule faith on", PRIEST, 'invoke Priest Hope --spend 2 --dice "3 3"')
    seconds = whole_in(table, "Priest")
    table.run(f"wait {seconds // 60 - 1} minutes")
    assert dice_of(table, "Priest") == [3, 3]
    table.run("wait 1 minute")
    assert str(table.run("when Priest")) == "Priest is whole."
    table.run("set Priest parson 1")
    assert table.run("when Priest").data["hurts"] == {"Parson": None}
    assert "ironsides" in refusal_of(game('add "Al (3)"'), "when Al")


@pytest.mark.parametrize(
    ("options", "pools"),
    [("", ["8d6", "2d6"]), ("--contest mental", ["4d6", "3d6"]), ("--foe-using cook", ["4d6", "3d6"])],
)
def test_a_single_action_between_faiths_counts_the_trappings(options, pools):
    table = war(*IN_CHURCH)
    assert pools_in(table.run(f'contest Priest Witch {options} --dice "=11 / =5"')) == pools
    alike = game().run(f'odds contest "A ({pools[0][0]})" "B ({pools[1][0]})"').data["win"]
    assert table.run(f"odds contest Priest Witch {options}").data["win"] == pytest.approx(alike)


def test_a_faith_that_boosts_is_drained_once_a_round():
    table = war('add "Pat: Soldier (4), Religion (3)"', 'add "Troll: Troll (4)"', 'add "Orc: Orc (4)"')
    assert pools_in(table.run('attack Pat Troll --boost religion --dice "=11 / =10"'))[0] == "5d6"
    assert dice_of(table, "Pat") == [4, 2]
    table.run('attack Orc Pat --foe-boost religion --dice "=10 / =10"')
    assert dice_of(table, "Pat") == [4, 2]
    table.run('attack Pat Troll --boost religion --dice "=10 / =10"')
    assert dice_of(table, "Pat") == [4, 1]


def test_a_faith_that_boosts_in_a_debate_is_not_drained():
    table = war('add "Pat: Poet (4), Religion (3)"', 'add "Wit: Wit (4)"')
    table.run('attack Pat Wit --contest mental --boost religion --dice "=11 / =10"')
    assert dice_of(table, "Pat") == [4, 3]


def test_dice_lent_to_a_faith_are_rolled_but_never_spent():
    table = war(
        'add "Pat: Religion (4), Mage (4)"',
        'invoke Pat Hope --spend 3 --dice "3 3 3"',
        "mind Pat --using mage --by 3 --cliche religion --dice =24",
    )
    assert pools_in(table.run("roll Pat --using religion --contest mental")) == ["4d6"]
    for line in ("invoke Pat More --spend 2", "spell faith Pat --spend 2"):
        assert "has 1 of Religion left" in refusal_of(table, line)
    table.run("invoke Pat More --spend 1 --dice 3")
    assert "add only to its rolls" in refusal_of(table, "invoke Pat Again --spend 1")


@pytest.mark.parametrize("line", ["roll Priest --tn 5", "call Priest --tn 5"])
def test_a_faith_is_rolled_by_default_once_no_other_cliche_has_dice(line):
    assert pools_in(war(PRIEST, "set Priest parson 0").run(line)) == ["4d6"]


@pytest.mark.parametrize(
    "lines",
    [
        ["effect Priest Fury 2", 'attack Priest Troll --using Fury --dice "=10 / =10"', "lift Fury"],
        ['cliche Priest "Cook (1)"', 'attack Priest Troll --using Cook --dice "=5 / =6"', "set Priest out off"],
    ],
)
def test_someone_whose_cliche_gives_out_does_not_brawl_on_with_their_faith(lines):
    table = war(PRIEST, 'add "Troll: Troll (5)"', *lines)
    assert pools_in(table.run('attack Priest Troll --dice "=10 / =10"')) == ["3d6", "5d6"]
