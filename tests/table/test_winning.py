"""Who has won, as each seat is told it."""

from playing import game

TIE, WIN, LOSS = '--dice "=6 / =6"', '--dice "=6 / =1"', '--dice "=1 / =6"'
HEROES = ['add "Ann: Spy (4)" --hero', 'add "Bo: Nun (1)" --hero']


def told(table):
    """What the GM and a player are each told."""
    seat = next((one for one in table.seats() if one.name == "Sam"), None) or table.join("Sam")
    fights = (table.view().fight, table.seat_session(seat.id).snapshot().view.fight)
    return tuple(fight.victory.text if fight and fight.victory else None for fight in fights)


def test_a_side_has_won_when_the_last_of_the_other_falls_and_healing_takes_it_back():
    table = game(*HEROES, 'add "Rat x2: Rat (1)"', f'attack Ann "Rat 1" {WIN}')
    assert told(table) == (None, None)
    table.run(f'attack Bo "Rat 2" {WIN}')
    assert told(table) == ("Ann and Bo have won.",) * 2
    assert "Ann and Bo have won." in str(table.run("show"))
    victory = table.view().fight.victory
    assert victory.beaten == [table.character(name).id for name in ("Rat 1", "Rat 2")]
    table.run('heal "Rat 2"')
    assert told(table) == (None, None)


def test_one_of_a_mob_or_a_team_falling_wins_nothing():
    mob = game(HEROES[0], 'add "Rat x2: Rat (1)"', 'attack Rat Ann --mob --dice "=2 / =6 / =6"')
    team = game(*HEROES, 'add "Ogre (2)"', "team Ann Bo", 'attack Ogre Ann --takes Bo --dice "=12 / 1 1 1 1 / 1"')
    assert (mob.character("Rat 1").out, team.character("Bo").out) == (True, True)
    assert told(mob) == told(team) == (None, None)


def test_foes_have_not_won_while_a_hero_who_has_yet_to_strike_stands():
    table = game(*HEROES, 'add "Ogre (2)"', f"attack Bo Ogre {LOSS}")
    assert told(table) == (None, None)
    table.run("set Ann spy 0")
    assert told(table) == ("Ogre has won.",) * 2


def test_bystanders_and_those_beaten_earlier_do_not_hold_the_field():
    cast = ['add "Widow Grice" --side bystander', 'add "Rat (1)"', 'add "Bat (1)"']
    table = game(HEROES[0], *cast, f"attack Ann Bat {WIN}", "end", "fight")
    assert told(table) == (None, None)
    table.run(f"attack Ann Rat {WIN}")
    assert told(table) == ("Ann has won.",) * 2


def test_a_hidden_foe_who_fights_on_is_not_given_away():
    cast = ['add "Rat (1)"', 'add "Ghost (3)" --secret']
    table = game(HEROES[0], *cast, f"attack Ghost Ann {TIE}", f"attack Ann Rat {WIN}")
    assert told(table) == (None, "Ann has won.")


def test_players_are_told_the_same_whatever_side_a_stranger_is_truly_on():
    for seems, expected in (("unknown", "Ann has won."), ("ally", "Ann and Mayor have won."), ("foe", None)):
        for side in ("ally", "bystander", "foe"):
            cast = ['add "Rat (1)"', 'add "Mayor (3)"', f"side Mayor {side} --seems {seems}"]
            assert told(game(HEROES[0], *cast, f"attack Ann Rat {WIN}"))[1] == expected


def test_the_heroes_do_not_win_a_duel_between_two_others():
    table = game(*HEROES, 'add "Orc (3)"', 'add "Rat (1)"', f"attack Orc Rat {WIN}")
    assert told(table) == ("Orc has won.",) * 2


def test_players_hear_nothing_of_a_secret_fight():
    table = game(*HEROES, 'add "Orc (3)" --secret', 'add "Rat (1)" --secret', f"attack Orc Rat {WIN}")
    assert told(table) == ("Orc has won.", None)


def test_both_can_fall():
    table = game(HEROES[1], 'add "Rat (1)"', f"attack Bo Rat --pump 1 {WIN}")
    assert told(table) == ("Nobody is left standing.",) * 2


def test_a_foe_who_vanishes_when_beaten_is_beaten():
    cast = ['add "Hag: Witchcraft (6)"', 'invoke Hag Ghoul --agent --spend 6 --duration "8 days" --dice "3 3 3"']
    table = game('add "Ann: Spy (9)" --hero', *cast, "side Hag bystander", "side Ghoul foe", rules="ironsides")
    while "Ghoul" in [one.name for one in table.view().characters]:
        table.run('attack Ann Ghoul --contest other --dice "=30 / =6"')
    assert told(table) == ("Ann has won.",) * 2
