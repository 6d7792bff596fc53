"""Only those who are on stage are here."""

import re

import pytest
from anything import COMMANDS, RandomCommands, ready_for_anything
from anything.commands import TIMES
from playing import dice_of, game, refusal_of

from risuskit import Refusal
from risuskit.campaign.seats import PUBLIC
from risuskit.secrecy.sight import Sight

AL = 'add "Al: Mage (4), Rank 2" --hero'
KAY = 'add "Kay: Knight (4)" --hero'
CHANTED = ["chant Al --dice 1", "next"]


def whole(table, name):
    return table._snapshot().characters[table.character(name).id]


def test_a_banishing_leaves_a_spirit_in_another_scene_alone():
    table = game(AL, 'add "Imp: Energy 1" --scene Crypt', "scene Docks")
    before = whole(table, "Imp")
    assert "There is nobody here for it to harm." in str(table.run("banish Al"))
    assert whole(table, "Imp") == before


@pytest.mark.parametrize("effect", ["earthquake", "hurricane", "waterspout"])
def test_the_sigil_catches_those_on_stage_and_nobody_else(effect):
    table = game(AL, 'add "Lich: Lich (6)" --scene Crypt', 'add "Thug (2)" --scene Docks', "scene Docks", *CHANTED)
    lich, thug = whole(table, "Lich"), whole(table, "Thug")
    table.run(f"sigil Al {effect} --quick --result down")
    assert whole(table, "Thug") != thug
    table.run("end")
    assert whole(table, "Lich") == lich


def test_the_gm_can_still_name_someone_off_stage():
    table = game(AL, 'add "Lich: Lich (6)" --scene Crypt', "scene Docks")
    table.run("hex Al --on Lich --quick --result injury")
    assert whole(table, "Lich").wizardry.injuries == 1


def test_an_earthquake_that_is_raised_off_stage_does_not_reach_the_stage():
    table = game(KAY, 'add "Al: Lich (6), Rank 3" --scene Crypt', "scene Docks", *CHANTED)
    assert "There is nobody here for it to harm." in str(table.run("sigil Al earthquake --quick"))
    assert whole(table, "Kay").effects == ()


def test_a_slow_spell_misses_whoever_has_left_the_stage_before_it_comes_off():
    table = game(AL, 'add "Thug x2: Thug (2)" --scene Docks', "scene Docks", *CHANTED)
    table.run("sigil Al earthquake --result injury")
    table.run('move "Thug 1" --off')
    table.run("next")
    assert [whole(table, f"Thug {n}").wizardry.injuries for n in (1, 2)] == [0, 1]


@pytest.mark.parametrize("line", ["sigil Al earthquake", "banish Al"])
def test_a_spell_on_everyone_does_not_tell_the_players_that_someone_is_hiding(line):
    table = game(AL, 'add "Imp: Energy 1" --secret', *CHANTED, line)
    [spell] = Sight(PUBLIC, table._snapshot()).campaign.fight.spells
    assert spell.targets == ()
    alone = game(AL, *CHANTED, line)
    table.run("remove Imp")
    for one in (table, alone):
        one.run("next")
        told = str(one.run("journal --players"))
        assert "Round 3" in told and "harm" not in told


def test_an_unbound_spirit_rolls_nothing_until_its_scene_is_staged():
    table = game(KAY, 'add "Wisp: Energy 1" --scene Crypt', "spirit Wisp --bound off", "scene Docks")
    before = whole(table, "Wisp")
    table.run('attack Kay "Drunk (2)" --dice "=7 / =7"')
    assert "dice" in refusal_of(table, "next --dice 1")
    table.run("next")
    assert whole(table, "Wisp") == before
    for line in ("scene Crypt", "fight", "next --dice 6"):
        table.run(line)
    assert whole(table, "Wisp").wizardry.spirit.power > before.wizardry.spirit.power


def test_someone_bleeds_off_stage_only_in_a_fight_that_they_were_named_in():
    lines = [KAY, 'add "Bo: Thug (3)" --scene Crypt', "hurt Bo 9", "bleed Bo", "scene Docks"]
    table = game(*lines, rules="ironsides")
    assert refusal_of(table, "next").startswith("There is no fight.")
    table.run('attack Kay "Drunk (2)" --dice "=7 / =7"')
    assert "Bo" not in str(table.run("next"))
    table.run('attack Bo Kay --dice "=7 / =7"')
    assert "Bo" in str(table.run("next"))


def test_someone_who_is_down_off_stage_waits_for_time_and_not_for_a_fight():
    table = game(KAY, 'add "Lich: Lich (6)" --scene Crypt', "scene Docks", "injure Lich --result down")
    before = whole(table, "Lich")
    for line in ("fight", "end", "scene Tavern"):
        table.run(line)
    assert whole(table, "Lich") == before
    table.run('wait "1 minute" --dice 20')
    assert whole(table, "Lich").dead


def test_the_fight_is_over_for_whoever_leaves_the_stage():
    table = game(KAY, 'add "Al: Lich (6), Rank 3" --scene Docks', "scene Docks", "chant Al --dice 3", "move Al --off")
    before = whole(table, "Al")
    assert before.wizardry.chant is None
    assert table.view().fight.fighters == []
    table.run("next")
    assert whole(table, "Al") == before


def test_a_shot_brings_no_shock_once_the_only_opponent_has_left():
    cast = ['add "Ann: Soldier (4)" --hero', 'add "Troll (3)" --scene Docks', 'add "Archer (4)" --scene Docks']
    lines = ["scene Docks", "give Archer pistol", 'attack Ann Troll --dice "=7 / =7"', "move Troll --off"]
    table = game(*cast, *lines, rules="ironsides")
    table.run('shoot Archer Ann --range 5 --dice "=6 / 3"')
    assert dice_of(table, "Ann") == [4]


def test_nobody_drinks_from_the_store_of_someone_off_stage_unless_it_is_named():
    brew = 'brew Hag Tonic --spend 3 --trappings 3 --duration "1 hour" --shelf-life "1 day"'
    table = game(KAY, 'add "Hag: Witchcraft (6)" --scene Heath', brew, rules="ironsides")
    assert "Tonic" in refusal_of(table, "drink Kay Tonic")
    table.run("drink Kay Tonic --from Hag")
    assert [one.name for one in table.character("Kay").effects] == ["Tonic"]


GHOUL = [
    'add "Hal: Soldier (4)" --hero',
    'add "Hag: Witchcraft (6)" --scene Heath',
    "scene Heath",
    'invoke Hag Ghoul --agent --spend 6 --duration "8 days" --dice "3 3 3"',
]


@pytest.mark.parametrize("scene", ["scene Village", "scene"])
@pytest.mark.parametrize("line", ["attack Ghoul Hal", "contest Ghoul Hal", "melee Ghoul Hal", 'attack Ghoul "Cur (1)"'])
def test_a_summoned_being_comes_on_stage_when_it_acts_on_someone_there(scene, line):
    table = game(*GHOUL, scene, rules="ironsides")
    assert table.character("Ghoul").off_stage
    said = str(table.run(line))
    assert "Ghoul appears." in said and "is not in this scene" not in said
    assert (table.character("Ghoul").off_stage, table.character("Hag").off_stage) == (False, True)


@pytest.mark.parametrize("line", ["melee Ghoul Hag", "attack Hal Ghoul", "roll Ghoul"])
def test_it_stays_off_stage_for_anything_else(line):
    table = game(*GHOUL, "scene Village", rules="ironsides")
    table.run(f'{line} --dice "=10 / =10"' if line.startswith("attack") else line)
    assert table.character("Ghoul").off_stage


def test_nobody_is_asked_about_the_wound_of_a_being_that_it_has_destroyed():
    agent = 'invoke Hag Ghoul --agent --spend 2 --trappings 3 --duration "1 hour" --dice "6 6 1 1"'
    table = game(KAY, 'add "Hag: Witchcraft (6)"', agent, rules="ironsides")
    table.run('attack Kay Ghoul --dice "=13 / =3 / 1"')
    table.seat_session().run('attack Kay Ghoul --dice "=16 / =3 / 4 4"')
    assert [one.name for one in table.view().characters] == ["Kay", "Hag"]


OFF_STAGE = [
    'add "Zlich: Sorcery (5), Rank 3, Wards 1" --scene Vault',
    'add "Zwisp: Demon (2), Energy 1" --scene Vault',
    'add "Zguard x2: Soldier (3)" --scene Vault',
    'add "Zhag: Witchcraft (6)" --scene Vault',
    'invoke Zhag Zghoul --agent --spend 6 --duration "8 days" --dice "3 3 3"',
    "spirit Zwisp --bound off",
    "team Zguard --name Zwatch",
    "injure Zlich --result down",
]
ACTS = [
    "attack",
    "contest",
    "call",
    "shoot",
    "missile",
    "melee",
    "hex",
    "command",
    "banish",
    "chant",
    "sigil",
    "malqu",
    "invoke",
    "dispel",
    "drink",
    "affront",
    "transmute",
    "shapeshift",
    "body",
    "mind",
    "divine",
    "weave",
    "cast",
    "next",
    "finish",
    "fight",
    "end",
    "enter",
    "depart",
    "site",
    "effect",
    "injure",
]
"""Casting, shooting and fighting. Time passes for everyone, so nothing here lets it."""


def run_at_random(commands, rules, seed):
    table = ready_for_anything(rules, seed)
    wounds = ['hurt "Zguard 1" 9', 'bleed "Zguard 1"'] if rules == "ironsides" else []
    for line in ("scene Docks", *OFF_STAGE, *wounds, "depart", "chant Meg --dice 1", "next"):
        table.run(line)

    def off_stage():
        return [one for one in table._snapshot().characters.values() if one.name.startswith("Z")]

    gm, before, clock = table.seat_session(), off_stage(), table._snapshot().clock
    assert len(before) == 6
    for _ in range(120):
        line = commands.line(gm)
        if re.search(r"\bZ(?!ap)", line) or isinstance(reply := commands.run(gm, line), Refusal):
            continue
        if table._snapshot().clock != clock:
            table.run("undo")
        assert off_stage() == before, str(reply)


@pytest.mark.parametrize("rules", ["risus", "ironsides"])
@pytest.mark.slow
def test_random_play_changes_nobody_off_stage_unless_it_names_them(rules):
    commands = RandomCommands(rules, without=COMMANDS.keys() - ACTS)
    for seed in range(6 * TIMES):
        run_at_random(commands, rules, seed)
    wanted = {"banish", "sigil", "invoke", "affront", "missile", "enter", "next", "finish"}
    assert wanted | ({"shoot"} if rules == "ironsides" else set()) <= (+commands.succeeded).keys()


@pytest.mark.parametrize("line", ["banish Al", "sigil Al earthquake --absent Troll"])
def test_a_spell_on_everyone_makes_no_enemy_of_the_one_friend_that_it_catches(line):
    table = game(AL, 'add "Pet: Energy 9" --side ally', 'add "Troll (1)" --npc', *CHANTED)
    table.run(f"{line} --quick --result fine")
    table.run('attack Al Troll --dice "=20 / =1"')
    assert table.view().fight.victory.text == "Al and Pet have won."


def test_it_starts_no_fight_with_someone_hidden():
    assert game(AL, 'add "Imp: Energy 9" --secret', "banish Al --result fine").view().fight is None
