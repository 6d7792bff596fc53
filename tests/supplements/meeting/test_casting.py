"""Where the rules of casting meet those of fights, prices and each other."""

import re

import pytest
from crossing import GOBLIN, MO, TIE, TROLL, round_of, war
from playing import dice_of, game, pools_in, refusal_of


@pytest.mark.parametrize(
    "line", ["affront Mo", "divine Mo", "invoke Mo Hope --spend 1 --dice 6", "malqu Mo", "shoot Mo Troll --range 99"]
)
def test_any_casting_is_the_action_for_the_round(line):
    table = war('add "Mo: Mage (4), Religion (4), Rank 1, Wound 1"', TROLL, "fight", line)
    assert round_of(table) == 1
    table.run(f"attack Mo Troll {TIE}")
    assert round_of(table) == 2
    table.run(line)
    assert round_of(table) == 3


def test_affront_is_distracted_in_a_fight_and_concentration_takes_the_action_before():
    table = game(MO, TROLL, f"attack Mo Troll {TIE}")
    spell = "--on Troll --damage deadly --concentration"
    assert table.run(f"spell affront --caster Mo {spell}").data["difficulty"] == 5
    assert (table.run(f"affront Mo {spell} --dice =4").data["difficulty"], round_of(table)) == (5, 3)
    assert table.run(f"affront Mo {spell} --undistracted").data["difficulty"] == 4


def test_a_caster_felled_by_the_end_of_the_round_casts_nothing():
    table = game(MO, 'add "Foe: Hexer (3), Rank 1"', "fight", "divine Mo", "hex Foe --on Mo --result down")
    assert pools_in(table.run("divine Mo --dice =12")) == []


@pytest.mark.parametrize(
    "attack", [f"attack Troll Laslo {TIE}", "shoot Troll Laslo --range 99", "melee Troll Laslo --result fine"]
)
def test_whoever_was_attacked_in_this_round_makes_no_effect_unless_the_gm_allows_it(attack):
    table = war('add "Laslo: Religion (4), Clerk (3)"', 'add "Troll: Brute (4), Wound 1"', "fight", attack)
    for line in ("invoke Laslo Hope --spend 1", "spell faith Laslo --spend 1"):
        assert "--undisturbed" in refusal_of(table, line)
    table.run("invoke Laslo Hope --spend 1 --undisturbed")
    table.run("next")
    table.run("invoke Laslo Joy --spend 1")


@pytest.mark.parametrize(
    ("spell", "price"),
    [
        ("body --by 2 --lasts lasting", 15),
        ('body --by 2 --lasts "10 minutes"', 10),
        ('body --by 2 --lasts "2 days"', 15),
        ('body --by 2 --duration 3 --lasts "2 days"', 12),
        ("body --by 2 --lasts lasting --tn 9", 9),
        ("weave --on Troll --harm 4", 5),
        ('affront --on Troll --strength 3 --modifies brute --harmful --lasts "10 years"', 7),
        ("affront --on Troll --harm 4", 6),
        ("affront --on Troll --harm 2 --damage deadly", 5),
        ("affront --lasts lasting", 5),
        ("affront --summon 2 --strength 5", 7),
    ],
)
def test_whatever_makes_a_spell_stronger_is_priced(spell, price):
    data = game(MO, TROLL).run(f"spell {spell}").data
    assert data.get("tn", data.get("difficulty")) == price


def test_a_boon_that_is_turned_lands_as_a_penalty_on_the_cliche_that_cast_it():
    table = game(MO, "body Mo --by 3 --cliche brawler --backlash turned --dice =4")
    assert dice_of(table, "Mo") == [1, 3]


def test_mind_control_helps_a_casting():
    table = game(MO, f"shapeshift Mo {GOBLIN}", "mind Mo --by 2 --cliche goblin --using brawler --dice =18")
    assert [pools_in(table.run(f"{line} --using goblin")) for line in ("divine Mo", "affront Mo")] == [["4d6"]] * 2


def sigil_ready(*lines):
    return game('add "Al: Mage (3), Rank 2"', 'add "Bo: Hexer (3), Rank 2"', *lines, "chant Al --dice 1", "next")


@pytest.mark.parametrize("ending", ["next", "end", "scene", "wait 1 minute"])
def test_a_slow_spell_comes_off_however_the_round_ends(ending):
    table = sigil_ready()
    table.run("sigil Al stars --on Bo --result injury")
    table.run(ending)
    assert table.character("Bo").wizardry.injuries == 2


def test_an_element_that_blocks_lasts_the_scene():
    table = sigil_ready("ward Al Salt")
    table.run("sigil Al elements --element fire --does block --quick")
    table.run("end")
    assert [ward.name for ward in table.character("Al").wizardry.wards] == ["Wall of fire", "Salt"]
    table.run("wait 1 hour")
    assert [ward.name for ward in table.character("Al").wizardry.wards] == ["Salt"]


@pytest.mark.parametrize("spell", ["sigil Al lightning --on Bo", "banish Al --quick"])
def test_the_sigil_and_the_banishing_can_be_contested(spell):
    table = sigil_ready("spirit Bo --energy 2")
    assert pools_in(table.run(f'{spell} --answers 3 --dice "=2 / =18"')) == ["2d6", "3d6"]
    table.run("undo")
    table.run(f'{spell} --clash --result injury --dice "=5 / =7"')
    assert [table.character(name).wizardry.injuries for name in ("Al", "Bo")] == [1, 0]


def test_when_knows_of_faith():
    table = war('add "Laslo: Religion (4)"', "invoke Laslo Hope --spend 4")
    assert "whole in 36 days 12 hours" in str(table.run("when Laslo"))


def test_any_calling_can_be_marked_as_a_faith():
    table = war('add "Laslo: Faith (Religion) (3), Witchcraft Hunter (2), Vicar (1)"')
    assert [cliche.faith for cliche in table.character("Laslo").cliches] == ["religion", "witchcraft", None]
    for line in ("faith Laslo hunter none", "faith Laslo vicar sorcery", "rule faith off", "rule faith on"):
        table.run(line)
    assert [cliche.faith for cliche in table.character("Laslo").cliches] == ["religion", None, "sorcery"]


def test_a_saved_spell_of_faith_asks_only_among_faiths():
    cast = 'add "Dee: Poacher (4), Sorcery (3), Witchcraft (2)" --hero', 'add "Laslo: Religion (3)" --hero'
    table = game(*cast, "learn Ward faith --spend 1 --using Religion", rules="ironsides")
    assert refusal_of(table, "cast Dee Ward").endswith("Sorcery or Witchcraft.")
    assert "Poacher" not in refusal_of(table, "cast Dee Ward")


def test_a_price_names_a_shelf_life_only_if_it_costs_something():
    table = game('add "Agnes: Witchcraft (4)" --hero', rules="ironsides")
    free, long = (
        str(table.run(f'spell faith Agnes --spend 3 --shelf-life "{one}"')) for one in ("a few hours", "1 day")
    )
    assert "for up to 3 hours is free" in free and "It keeps" not in free and "It keeps for 1 day" in long
    assert re.search(r"Ingredients add a die if \d+ uses? can be spent \(none in store\)", free)


def test_a_tables_roll_is_told_in_words():
    told = str(game("spirit Imp --energy 2").run("injure Imp"))
    assert "spirit injury" in told and "spirit-injury" not in told
