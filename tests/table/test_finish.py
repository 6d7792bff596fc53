"""Playing a fight out."""

import pytest
from playing import game, refusal_of, whole_state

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


def test_whoever_has_had_no_exchange_this_round_has_theirs_first_and_the_gm_hears_who_stood_by():
    heroes = [f'add "{name}: Spy (6)" --hero' for name in ("Ann", "Bo", "Cy")]
    blows = [f"attack Ann Troll {TIE}", f"attack Bo Rat {TIE}", "next", 'attack Ann Troll --dice "=30 / =1"']
    table = game(*heroes, 'add "Troll (1)"', 'add "Rat (1)"', *blows)
    assert table.run("finish").lines[1].text.startswith("Cy had exchanged no blows")
    assert (table.character("Rat").out, table.view().fight.round) == (True, 2)


def test_a_hero_who_has_won_turns_to_a_friends_foe_and_bystanders_are_left_alone():
    cast = [
        'add "Ann: Spy (30)" --hero',
        'add "Bo: Nun (1)" --hero',
        'add "Rat (1)"',
        'add "Troll (6)"',
        'add "Cat (1)"',
    ]
    table = game(*cast, "attack Ann Rat", f"attack Bo Troll {TIE}", "finish")
    assert standing(table) == {"Ann", "Cat"}


@pytest.mark.parametrize(
    ("first", "how"),
    [("Ann", f"{TIE}"), ("Rat", '--dice "=6 / 1 1 / 1 1 / =6"'), ("Rat", '--mob --dice "=6 / =6 / =6 / =6"')],
)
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
    gm, sam = table.sitting(), table.sitting(table.join("Sam").id)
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
