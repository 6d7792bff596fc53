"""Casting Call at the table, under every preset."""

from pathlib import Path

import pytest
from playing import dice_of, game, pools_in, refusal_of

GOBLIN = 'shapeshift Merlin --change same-type --into "Goblin Mage"'
NEWT = "shapeshift Merlin --on Troll --cliche cook --change different-size --into Newt"


@pytest.fixture(params=["risus", "risus-1.5", "ironsides"])
def table(request):
    cast = 'add "Merlin: Arcane Researcher (4), Brawler (3)"', 'add "Troll: Brute (4), Cook (2)"'
    return game(*cast, rules=request.param)


def sheet(table, name="Merlin"):
    return [(cliche.name, cliche.current) for cliche in table.character(name).cliches]


def test_the_rock_is_cheese_on_eighteen_until_it_is_lifted(table):
    cheese = "transmute Merlin --pounds 250 --change similar-state --object rock --into cheese"
    assert "fizzles" in str(table.run(f"{cheese} --dice =17"))
    assert "rock becomes cheese" in str(table.run(f"{cheese} --dice =18"))
    table.run("scene")
    assert "rock is cheese" in str(table.run("show Merlin"))
    table.run("lift Transmutation")
    assert table.run("effects").data == []


@pytest.mark.parametrize("ending", ["scene", "undo", "lift Shapeshift"])
def test_the_researcher_is_a_goblin_mage_of_two_and_comes_back(table, ending):
    table.run(f"{GOBLIN} --dice =12")
    assert sheet(table)[0] == ("Goblin Mage", 2)
    assert all("Goblin Mage (2)" in str(table.run(line)) for line in ("show", "show Merlin"))
    table.run(ending)
    assert sheet(table)[0] == ("Arcane Researcher", 4)


def test_a_shape_can_take_the_last_die(table):
    table.run(f"{NEWT} --dice =16")
    assert sheet(table, "Troll") == [("Brute", 4), ("Newt", 0)]


def test_a_second_shape_ends_the_first_and_wounds_outlast_both(table):
    table.run(f'{GOBLIN} --lasts "1 minute" --dice =12')
    table.run("shapeshift Merlin --change sex --into Witch --dice =12")
    assert sheet(table)[0] == ("Witch", 3)
    table.run("weave Troll --on Merlin --harm 1 --dice =9")
    table.run("lift Shapeshift")
    assert sheet(table)[0] == ("Arcane Researcher", 3)


def test_a_shape_cannot_take_a_name_that_another_will_want_back(table):
    table.run(f"{NEWT} --dice =16")
    assert "already" in refusal_of(table, "shapeshift Merlin --on Troll --change form --into Cook")


def test_body_control_makes_up_for_a_shape(table):
    table.run(f"{GOBLIN} --dice =12")
    table.run("body Merlin --by 2 --dice =10")
    assert pools_in(table.run("attack Merlin Troll"))[0] == "4d6"


@pytest.mark.parametrize(("kind", "physical", "mental"), [("body", "5d6", "3d6"), ("mind", "3d6", "5d6")])
def test_claws_make_a_brawler_five_for_one_kind_of_task(table, kind, physical, mental):
    table.run(f"{kind} Merlin --name Claws --by 2 --cliche brawler --dice =10")
    for flag, pool in (("", physical), ("--contest mental", mental)):
        assert pools_in(table.run(f"roll Merlin --using brawler {flag}")) == [pool]
    table.run("scene")
    assert pools_in(table.run("roll Merlin --using brawler")) == ["3d6"]


def test_control_can_lower_a_cliche(table):
    table.run("body Merlin --on Troll --by -3 --dice =13")
    assert pools_in(table.run("roll Troll")) == ["1d6"]


def test_healing_gives_back_only_its_own_kind_of_loss(table):
    table.run("weave Merlin --on Troll --harm 2 --dice =9")
    table.run('attack Merlin Troll --contest mental --dice "=9 / =8"')
    table.run("mind Merlin --on Troll --by 3 --heal --dice =20")
    assert dice_of(table, "Troll")[0] == 2
    assert "no mental harm" in str(table.run("mind Merlin --on Troll --by 3 --heal --dice =20"))
    table.run("body Merlin --on Troll --by 1 --heal --dice =20")
    assert dice_of(table, "Troll")[0] == 3


def test_a_divination_leaves_nothing_and_a_weave_leaves_what_it_is_given(table):
    table.run("divine Merlin --reach unknown --duration lasting --dice =14")
    assert table.run("effects").data == []
    table.run("weave Merlin --name Shield --duration 3 --strength 2 --dice =9")
    table.run("scene")
    assert pools_in(table.run("roll Merlin --using Shield")) == ["2d6"]


@pytest.mark.parametrize(
    ("options", "first"),
    [
        ("", ("Arcane Researcher", 4)),
        ("--backlash dice", ("Arcane Researcher", 3)),
        ("--backlash dice --backlash-dice 3", ("Arcane Researcher", 1)),
        ("--backlash turned", ("Newt", 0)),
    ],
)
def test_a_miss_fizzles_unless_the_gm_calls_a_backlash(table, options, first):
    table.run(f"{NEWT} {options} --dice =15")
    assert (sheet(table)[0], sheet(table, "Troll")[1]) == (first, ("Cook", 2))


def test_a_backlash_can_take_the_tools(table):
    table.run(f"{NEWT} --backlash tools --dice =15")
    assert table.character("Merlin").cliches[0].tools == "missing"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("transmute Merlin --pounds 5 --change similar-state --reach personal", "touch"),
        ("spell transmute --pounds 5 --change similar-state --reach personal", "touch"),
        ("transmute Merlin --pounds -5 --change similar-state", "negative"),
        ("transmute Merlin --change similar-state", "weight"),
        ("shapeshift Merlin --change form", "--into"),
        ("shapeshift Merlin --change form --into Brawler", "already"),
        ("body Merlin --by 0", "1 to 6"),
        ("mind Merlin --by -7", "1 to 6"),
        ("body Merlin --by -1 --heal", "negative"),
        ("body Merlin --by 1 --on Troll --reach personal", "caster"),
        ("weave Merlin --strength 2", "--duration"),
        ("weave Merlin --harm 2", "--on"),
    ],
)
def test_a_bad_spell_is_refused(table, line, reason):
    assert reason in refusal_of(table, line)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_example_runs(risus, seed):
    risus.ok("play", Path(__file__).parents[3] / "examples" / "casting-call.txt", "--seed", seed)


def test_the_sheet_says_what_a_shape_was_without_a_modifier_of_nothing():
    table = game('add "Merlin: Wizard (4)"', f"{GOBLIN} --dice =12")
    assert "Shapeshift, for one fight, Wizard (4) is Goblin Mage (2)" in str(table.run("show Merlin"))
