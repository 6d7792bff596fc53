"""The people that the tests of Faith share."""

from functools import partial

from playing import game

parish = partial(game, rules="ironsides")
LASLO = 'add "Laslo: Religion (6), Parson (3)"'
DEE = 'add "Dee: Sorcery (6), Scholar (3)"'
AGNES = 'add "Agnes: Witchcraft (6), Midwife (2)"'
MEG = 'add "Meg: Farmer (3)"'
