"""Playing a fight out."""

from contextlib import suppress
from random import Random

import pytest
from playing import dice_of, game, refusal_of, rolls_in, whole_state

from risuskit import Refusal
from risuskit.supplements.ironsides.events import SHOT_HITS, SHOT_MISSES

TIE = '--dice "=6 / =6"'


def standing(table):
    return {one.name for one in table.view().characters if one.cliches[0].current}


def test_it_is_one_entry_that_decides_the_fight_and_can_be_undone():
    table = game('add "Ann: Spy (6)"', 'add "Rat (2)"', f"attack Ann Rat {TIE}")
    before = whole_state(table)
    assert str(table.run("finish")).startswith("The fight is played out. Still standing: Ann.")
    assert (standing(table), table.character("Rat").out) == ({"Ann"}, True)
    table.run("undo")
    assert whole_state(table) == before


def test_whoever_has_had_no_exchange_this_round_has_theirs_first():
    heroes = [f'add "{name}: Spy (6)" --hero' for name in ("Ann", "Bo", "Cy")]
    blows = [f"attack Ann Troll {TIE}", f"attack Bo Rat {TIE}", "next", 'attack Ann Troll --dice "=30 / =1"']
    table = game(*heroes, 'add "Troll (1)"', 'add "Rat (1)"', *blows)
    assert table.run("finish").lines[0].text == "The fight is played out. Still standing: Ann, Bo, Cy."
    assert (table.character("Rat").out, table.view().fight.round) == (True, 2)


def test_a_hero_who_has_won_turns_to_a_friends_foe_and_bystanders_are_left_alone():
    cast = [
        'add "Ann: Spy (30)" --hero',
        'add "Bo: Nun (1)" --hero',
        'add "Rat (1)"',
        'add "Troll (6)"',
        'add "Cat (1)" --side bystander',
    ]
    table = game(*cast, "attack Ann Rat", f"attack Bo Troll {TIE}", "finish")
    assert standing(table) == {"Ann", "Cat"}


@pytest.mark.parametrize(
    ("first", "how"),
    [("Ann", f"{TIE}"), ("Rat", '--dice "=6 / 1 1 / 1 1 / =6"'), ("Rat", '--mob --dice "=6 / =6 / =6 / =6"')],
)
@pytest.mark.slow
def test_it_agrees_with_the_odds_of_plain_tactics(first, how):
    cast = ['add "Ann: Spy (4)"', 'add "Rat x3: Rat (2)"', 'add "Ogre (4)"']
    table, runs, wins = game(*cast, f"attack {first} Ogre {how}"), 400, 0
    expected = table.run(f"odds attack {first} Ogre {'--mob' if 'mob' in how else ''}").data["fight"]["win"]
    for _ in range(runs):
        table.run("finish")
        wins += "Ogre" not in standing(table)
        table.run("undo")
    assert wins / runs == pytest.approx(expected, abs=0.06)


def test_it_asks_for_a_players_real_dice_and_nothing_else():
    table = game('add "Ann: Spy (4)" --hero', 'add "Rat (1)"', 'attack Ann Rat --dice "=6 / =6"')
    gm, sam = table.seat_session(), table.seat_session(table.join("Sam").id)
    for line in ("claim Ann", "dice real"):
        sam.run(line)
    with sam.present():
        for line in ("dice real", "finish"):
            gm.run(line)
        assert [prompt.text for prompt in gm.prompts()] == ["Roll 4d6 for Ann: combat, against Rat."]
        sam.run("answer =24")
    assert standing(table) == {"Ann"}


def test_a_fight_that_is_decided_is_refused():
    assert "end the fight" in refusal_of(game('add "Ann (9)"', 'add "Rat (1)"', "attack Ann Rat"), "finish")


def test_foes_who_have_teamed_up_have_nobody_to_fight():
    table = game('add "Ann (4)"', 'add "Bo (3)"', f"attack Ann Bo {TIE}", "team Ann Bo")
    assert "Nobody who is standing has a foe" in refusal_of(table, "finish")


def said(reply):
    return [line.text for line in reply.lines if line.kind == "warning"]


def happened(reply, *kinds):
    """Who did each of those things, in order."""
    return [one["who"][1] for one in reply.data["events"] if one.get("what") in kinds]


def test_melee_is_played_on_as_melee():
    table = game('add "Al: Mage (3), Rank 3" --hero', 'add "Imp: Energy 3"', 'melee Imp Al --dice "=7 / =7 / 1 / 1"')
    purposes = {roll["purpose"] for roll in rolls_in(table.run("finish"))}
    assert ("melee" in purposes, "combat" in purposes) == (True, False)
    assert table.view().fight.victory


def test_missiles_are_loosed_until_the_target_is_down():
    table = game('add "Al: Rank 1" --hero', 'add "Imp: Rank 1"', "missile Al Imp --result miss")
    assert said(table.run("finish")) == ["Left out, with no dice to roll: Imp."]
    assert table.view().fight.victory.text == "Al has won."


ALOFT = [
    'add "Al: Mage (3), Rank 3" --hero',
    'add "Kay: Knight (3)" --hero',
    'add "Troll: Troll (3)" --npc',
    'add "Orc: Orc (3)" --npc',
    'attack Kay Troll --dice "=10 / =10"',
    'attack Orc Al --dice "=10 / =10"',
    "chant Al --dice 1",
    "next",
    "sigil Al waterspout --on Troll --quick",
]


def test_someone_borne_aloft_is_left_out_and_the_rest_is_played():
    table = game(*ALOFT, "set Orc orc 1")
    assert said(table.run("finish")) == [
        "Nobody has won, since those who are left cannot get at each other.",
        "Left out, borne aloft: Troll.",
    ]
    assert (table.character("Orc").out, dice_of(table, "Troll"), table.view().fight.victory) == (True, [3], None)


def test_it_is_not_refused_when_the_only_foe_is_out_of_reach():
    table = game(*ALOFT, "set Orc orc 0")
    round = table.view().fight.round
    assert "Left out, borne aloft: Troll." in said(table.run("finish"))
    assert table.view().fight.round == round


def shooting(shot, *more):
    cast = ['add "Ann: Soldier (3)" --hero', 'add "Bo: Soldier (1)" --npc', 'add "Archer: Archer (4)" --npc']
    lines = ["give Archer musket", 'attack Ann Bo --dice "=5 / =5"', f'shoot Archer Ann {shot} --dice "=4"']
    return game(*cast, *lines, *more, rules="ironsides")


def test_a_shooter_shoots_on_at_the_same_range_until_someone_closes_with_them():
    table = shooting("--range 40 --braced")
    reply = table.run("finish")
    shots = [one["facts"]["tn"] for one in reply.data["events"] if one.get("what") in (SHOT_HITS.key, SHOT_MISSES.key)]
    purposes = [roll["purpose"] for roll in rolls_in(reply) if roll["who"][1] == "Archer"]
    assert set(shots) == {10}
    assert "the shot" not in purposes[purposes.index("combat") if "combat" in purposes else len(purposes) :]
    assert table.view().fight.victory


def test_a_shooter_who_could_never_hit_closes_in():
    table = shooting("--range 60")
    purposes = {roll["purpose"] for roll in rolls_in(table.run("finish")) if roll["who"][1] == "Archer"}
    assert ("the shot" in purposes, "combat" in purposes) == (False, True)
    assert table.view().fight.victory


def test_an_aimed_shot_is_made_every_other_round():
    cast = ['add "Ann: Archer (4)" --hero', "give Ann musket", 'add "Wolf" --side foe', "fight"]
    table = game(*cast, 'shoot Ann Wolf --range 60 --aimed --dice "=4"', rules="ironsides")
    round = table.view().fight.round
    shots = happened(table.run("finish"), SHOT_HITS.key, SHOT_MISSES.key)
    assert table.view().fight.round - round == 2 * len(shots) > 0


def test_those_who_have_yet_to_strike_join_in_and_the_gm_hears_who_does_not():
    cast = [
        'add "Ann: Spy (30)" --hero',
        'add "Guard (30)" --side ally',
        'add "Rat x3: Rat (1)"',
        'add "Widow (2)" --side bystander',
        'add "Ghost (2)" --secret',
        'add "Mayor (2)"',
        "side Mayor foe --seems ally",
        'add "Lich (2)" --scene Crypt',
        'add "Clerk" --side foe',
    ]
    table = game(*cast, "fight")
    sam = table.seat_session(table.join("Sam").id)
    assert said(table.run("finish")) == [
        "Left out, standing by: Widow.",
        "Left out, still hidden: Ghost.",
        "Left out, still in disguise: Mayor.",
        "Left out, with no dice to roll: Clerk.",
    ]
    fought = {one.name for one in table.view().characters if one.foes}
    assert fought == {"Ann", "Guard", "Rat 1", "Rat 2", "Rat 3"}
    assert table.view().fight.victory.text == "Ann and Guard have won."
    assert not any(word in str(sam.log(last=1)) for word in ("Left out", "Ghost", "Mayor", "Lich"))


@pytest.mark.parametrize("pair", [("Orc", "Troll"), ("Ann", "Bo"), ("Ann", "Widow"), ("Ghost", "Sprite")])
def test_a_private_quarrel_is_not_made_a_brawl(pair):
    heroes = [f'add "{name} (3)" --hero' for name in ("Ann", "Bo", "Cy")]
    others = ['add "Orc (3)"', 'add "Troll (3)"', 'add "Rat (3)"', 'add "Widow (3)" --side bystander']
    hidden = ['add "Ghost (3)" --secret', 'add "Sprite (3)" --secret --side ally']
    table = game(*heroes, *others, *hidden, f"attack {' '.join(pair)} {TIE}", "finish")
    assert {one.name for one in table.view().characters if one.foes} == set(pair)
    assert len(table.view().fight.victory.winners) == 1


def test_two_foes_duel_apart_from_the_heroes_fight():
    cast = ['add "Ann (30)" --hero', 'add "Rat (3)"', 'add "Orc (5)"', 'add "Troll (5)"']
    table = game(*cast, f"attack Orc Troll {TIE}", "attack Ann Rat", "finish")
    assert table.character("Ann").foes == [table.character("Rat").id]
    assert len(standing(table) & {"Orc", "Troll"}) == 1


def test_a_bystander_who_has_been_attacked_fights_beside_the_heroes():
    cast = ['add "Ann (1)" --hero', 'add "Smith (30)" --side bystander', 'add "Rat (1)"', 'add "Troll (6)"']
    table = game(*cast, "attack Rat Smith", f"attack Troll Ann {TIE}", "finish")
    assert standing(table) - {"Ann"} == {"Smith"}


def test_someone_without_the_tools_for_one_cliche_fights_on_with_another():
    table = game('add "Ann: Hacker (3), Boxer (30)" --hero', 'add "Rat (2)"', f"attack Ann Rat {TIE}")
    table.run("tools Ann hacker essential")
    table.run("finish")
    assert (dice_of(table, "Ann"), table.character("Rat").out) == ([3, 30], True)


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.slow
def test_any_fight_is_played_until_it_is_won_or_nobody_can_go_on(seed):
    random, names = Random(seed), ["Ann", "Bo", "Cy", "Dee", "Eve", "Fay"]
    sheets = ["Spy (3)", "Knight (2), Cook (2)", "Religion (3), Monk (2)", "Energy 2", "Rank 2", "Mage (2), Rank 3"]
    sides = ["--hero", "--hero", "", "", "--side ally", "--side bystander", "--secret"]
    table = game(rules="ironsides", seed=seed)
    lines = [f'add "{name}: {random.choice(sheets)}" {random.choice(sides)}' for name in names]
    moves = [
        *["attack {} {}", "attack {} {} --contest mental", 'attack "{} + {}" {}', 'attack "{} + {}" {} --mob'],
        *["melee {} {}", "missile {} {}", "shoot {} {} --range 20 --with musket", "hex {} --on {}", "team {} {}"],
    ]
    lines += [f"give {name} musket" for name in names] + ["fight"]
    for line in lines + [random.choice(moves).format(*random.sample(names, 3)) for _ in range(5)]:
        with suppress(Refusal):
            table.run(line)
    before = whole_state(table)
    try:
        reply = table.run("finish")
    except Refusal as refusal:
        assert "Nobody who is standing has a foe left" in str(refusal)
        return
    assert bool(table.view().fight.victory) != any(line.startswith("Nobody has won") for line in said(reply))
    table.run("undo")
    assert whole_state(table) == before


def test_a_hero_who_sits_out_stays_out():
    cast = ['add "Ann (30)" --hero', 'add "Bo (3)" --hero', 'add "Rat x2: Rat (2)"']
    table = game(*cast, "fight", "sit-out Bo")
    assert table.run("finish").lines[1].text == "Left out, sitting the fight out: Bo."
    assert (table.character("Bo").foes, table.view().fight.victory.text) == ([], "Ann has won.")


def test_a_hero_who_has_beaten_their_own_foe_and_sits_out_stays_out():
    cast = ['add "Ann (30)" --hero', 'add "Bo (3)" --hero', 'add "Gnat (1)"', 'add "Rat x2: Rat (2)"']
    table = game(*cast, 'attack Bo Gnat --dice "=9 / =1"', "next", "sit-out Bo")
    assert table.run("finish").lines[1].text == "Left out, sitting the fight out: Bo."
    assert (table.character("Bo").foes, standing(table)) == ([table.character("Gnat").id], {"Ann", "Bo"})


def test_sitting_out_is_no_escape_from_an_opponent_who_still_stands():
    table = game('add "Bo (2)" --hero', 'add "Troll (30)"', 'attack Bo Troll --dice "=6 / =30"', "next", "sit-out Bo")
    table.run("finish")
    assert standing(table) == {"Troll"}


@pytest.mark.parametrize(
    "spell",
    [
        "hex Mab --on Nix --unprepared --result fine",
        'affront Mab --name Bolt --on Nix --damage harmful --dice "=4"',
        'invoke Mab Blight --on Nix --harmful --spend 2 --dice "1 1"',
    ],
)
def test_a_spell_makes_opponents_of_two_and_draws_in_nobody_else(spell):
    cast = ['add "Ann (3)" --hero', 'add "Mab: Sorcery (4), Rank 2"', 'add "Nix: Sorcery (4), Rank 2"']
    table = game(*cast, spell, "finish", rules="ironsides")
    assert {one.name for one in table.view().characters if one.foes} == {"Mab", "Nix"}


def test_a_friend_who_is_caught_in_a_spell_on_several_is_still_a_friend():
    cast = ['add "Mab: Sorcery (30)" --hero', 'add "Bo (30)" --hero', 'add "Rat (3)"']
    table = game(*cast, 'affront Mab --name Blast --on "Bo + Rat" --damage harmful --dice "=30"', "finish")
    assert table.view().fight.victory.text == "Mab and Bo have won."
