"""The questions that people wait on: the lab's about a party of four, and the pad's as its choices change."""

import json
import random
from functools import partial
from statistics import geometric_mean

from benchmarks.measure import Row, forget, median_ms
from risuskit import Table
from risuskit.hosting.workers import Workers
from risuskit.web.play.pad.handlers import QUESTIONS
from risuskit.web.server.seat_request import SeatRequest

SEED = 1993
PARTIES = 4
LAB = [
    'fight "{}" "Ogre (7)"',
    'fight "{}" "Goblin (2) x6"',
    'fight "{}" "Goblin (2) x6" --mob Goblin',
    'fight "{}" "Ogre (7)" --mob Ann',
    'advise "{}" "Ogre (7)"',
    'advise "{}" "Goblin (3) x4"',
    'balance "{}"',
    'balance "{}" --foe "Goblin (2)"',
    'balance "{}" --foe "Goblin (2)" --as-mob',
]
HEROES = "Ann: Pike (4), Cook (3), Lucky Shots 3\n\nBo: Dirk (3)\n\nCy: Club (3)\n\nDi: Sword (3)"
PADS = {"a duel": (["Ann"], ["Ogre"]), "four against four": (["Ann", "Bo", "Cy", "Di"], [f"Imp {n}" for n in "1234"])}


def drawn_party(draw, rules):
    def body():
        gear = draw.choice(["Wound 1", "Shock 1", "Soft 1", "Soft 2"])
        return f", LP {draw.randint(12, 20)}, Armour {draw.randint(0, 3)}, {gear}" if rules == "ironsides" else ""

    return " + ".join(f"{name}: Hero ({draw.choice([3, 4])}){body()}" for name in ("Ann", "Bo", "Cy", "Di"))


def lab():
    table, draw = Table.new(), random.Random(SEED)
    for rules in ("risus", "ironsides"):
        parties = [drawn_party(draw, rules) for _ in range(PARTIES)]
        for question in LAB:
            asked = [partial(table.run, f"odds {question.format(party)} --rules {rules}") for party in parties]
            slowest = max(median_ms(ask, 3, forget) for ask in asked)
            yield Row(f"{question.format('PARTY')}, {rules}, the slowest party", slowest, "ms", at_most=100)


def pad(workers, rules, work, first, second):
    """Times the server's own handler, and the worker that it asks. Only HTTP is left out."""
    table = Table.new(rules=rules)
    table.do("add", HEROES, hero=True)
    table.do("add", "Ogre (5)\n\nImp x4: Imp (3)")
    [ann, *_] = first = [table.character(name).id for name in first]
    sides = {"first": first, "second": [table.character(name).id for name in second]}

    def ask(**choice):
        fields = {"pad": [json.dumps(sides | {"choices": {ann: choice}})]}
        QUESTIONS["odds"](SeatRequest(table.seat_session(), workers, fields, "/"))

    def after(*choices):
        workers.call(forget)
        for choice in choices:
            ask(**choice)

    cook = table.character("Ann").cliches[1].id
    changes = [{"pump": 1}, {"using": cook}, {"inappropriate": True}, {"lucky": 1}]
    cold, changed, back = (
        geometric_mean([median_ms(partial(ask, **one), 5, partial(after, *before(one))) for one in changes])
        for before in (lambda one: [], lambda one: [{}], lambda one: [one, {}])
    )
    yield Row(
        f"the pad, {work}, {rules}: one choice changed, against {cold:.1f} ms cold", cold / changed, "x", at_least=3
    )
    yield Row("the same, changed back", cold / back, "x", at_least=3)


def run():
    yield from lab()
    workers = Workers()
    for rules in ("risus", "ironsides"):
        for work, sides in PADS.items():
            yield from pad(workers, rules, work, *sides)
    workers.close()
