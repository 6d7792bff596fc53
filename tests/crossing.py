"""The people and spells of the tests in which one rule meets another."""

from functools import partial

from playing import game

war = partial(game, rules="ironsides")
TIE = '--dice "=10 / =10"'
MO, TROLL = 'add "Mo: Mage (4), Brawler (3)"', 'add "Troll: Brute (4)"'
GOBLIN = "--change same-type --into Goblin --duration lasting --dice =24"


def names_on(table, name):
    return [effect.name for effect in table.character(name).effects]


def round_of(table):
    return table.view().fight.round
