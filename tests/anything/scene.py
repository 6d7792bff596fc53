"""Where random play starts."""

from functools import cache

from playing import game, keep_book
from printing import picture

from risuskit.campaign.prep import name_of_picture
from risuskit.intake.pictures import prepared

SCENE = [
    "rule faith on",
    'add "Ann: Soldier (4), Poet (3), Lucky Shots 3, Rank 2, Wards 1"',
    'add "Bo: Sorcery (4d8), Witchcraft (4d8), Cook [2]"',
    'add "Cy: Religion (4), Soldier (2), Rank 1"',
    'add "Rat x3: Soldier (2)"',
    'add "Imp: Soldier (3), Energy 2"',
    "site Chapel --faith religion --trappings 3 --people 5",
    "effect Ann Gloom 2 --harmful --duration 2d",
    "give Ann Charm --bonus 1",
    "counter Gold 9 --on Ann",
    "ingredient Bo Herbs --uses 5",
    "learn Zap affront --damage harmful --affront 1",
]
PROPS = [
    'add "Meg: Witchcraft (6d8), Sorcery (6d8), Religion (6d8), Rank 4, Wards 1"',
    "daimon Meg --name Shade --earlier",
    'brew Meg Tonic --spend 3 --trappings 3 --targets 3 --duration "1 hour" --shelf-life "1 day" --dice "6 6 6 6"',
    'affront Bo --using sorcery --name Rune --on Imp --damage harmful --delayed --time day --dice "=32"',
    "chant Meg --dice 1",
    "next",
    "enter Chapel Ann",
    "advance Bo --using sorcery --allow",
    "prep Inn",
    "note Rumour",
    'shelve "Ogre: Soldier (5)"',
    "add Ogre --scene Inn",
    'table Weather --row Rain --row "1d4 geese"',
    'add "Drunk (2)" --walk-on',
    "team Rat --name Swarm",
    'add "Porter (2)" --walk-on',
    "person Porter",
    "remove Porter",
]
"""After `SCENE`, whatever else some action needs."""


@cache
def _likeness():
    return prepared("likeness.png", picture())


def furnished(table):
    """The same table, which has had `SCENE`, with the `PROPS`, a picture, a map and a book."""
    for line in PROPS:
        table.run(line)
    if table._snapshot().settings.ironsides:
        table.run("give Ann musket")
        table.run("hurt Ann 1")
        table.run("bleed Cy")
    table.run(f"picture Meg --kept {name_of_picture(_likeness())}", pictures=[_likeness()])
    table.run(f"picture --scene Inn --kept {name_of_picture(_likeness())}")
    table.run("map --scene Inn --show --width 50")
    keep_book(table.seat_session(), "Zqqbook", b"%PDF-Zqqpages")
    return table


def ready_for_anything(rules, seed):
    return furnished(game(*SCENE, rules=rules, seed=seed))
