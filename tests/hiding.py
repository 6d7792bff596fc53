"""A campaign with one of every kind of secret, and ways to see what its players are told."""

import re

import msgspec
from anything import CLICHES, PEOPLE, SCENE, WORDS
from playing import game

from risuskit import Refusal

# Every hidden word begins with Zq, and the hidden numbers are ones that nothing else here can reach.
SECRETS = [
    'add "Zqassassin: Zqknife (5), Soldier (4), Rank 3" --secret',
    'add "Zqghost x2: Zqwail (3), Energy 3" --secret',
    'add "Troll: Zqbrute (3), Zqwit (2), Lucky Shots 3, Rank 1\nDescription: Zqugly\nHook: Zqfear"',
    "give Troll Zqclub --bonus 1",
    "ward Troll Zqcharm",
    "set Troll purse 86421",
    "site Zqlair --faith witchcraft --trappings 2 --secret",
    "effect Ann Zqcurse 2 --harmful --secret --duration 3d",
    "effect Cy Zqdrain 1 --harmful --modifies soldier --secret --duration 1d",
    "effect Chapel Zqblight 1 --secret --duration 1w",
    "note Zqplot",
    "learn Zqbolt affront --damage harmful --secret",
    "learn Smite affront --damage harmful --on Zqassassin",
    "team Zqghost --name Zqhaunt",
    'add "Zqthug x2: Zqcosh (2)" --scene Zqdocks',
    "counter Zqdread 2 --on Ann --secret",
    "counter Zqalarm 1 --max 4 --secret",
    "table Zqloot --row Zqgem --row Zqsword",
    'load --text "# Zqtale\n\nZqintro\n\n## Shelf\n\nZqbeast: Zqclaw (2)\n\n## Docks\n\n> Zqaloud\n\n### Handout: Zqbill"',
    "whisper Troll Zqpsst",
    "roll Ann --tn 75319 --secret",
]
LEAK = re.compile(r"(?i)zq[a-z]*|(?<![\d.])(86421|75319)(?![\d.])")
GM_PEOPLE = [
    *PEOPLE,
    "Troll",
    "Troll",
    "Zqassassin",
    "Zqassassin",
    "Zqghost",
    "Zqghost 1",
    "Zqassassin + Cy",
    "Zqthug",
    "Zqthug 1",
]
GM_WORDS = WORDS | {
    "cliche": [*CLICHES, "zqknife", "zqbrute", "zqcurse"],
    "site": ["Chapel", "Zqlair"],
    "scene": ["Docks", "Zqdocks"],
    "effect": ["Gloom", "Zqcurse", "Zqblight"],
    "gear": [*WORDS["gear"], "zqclub"],
    "spell": [*WORDS["spell"], "Zqbolt", "Smite"],
}


def seated(rules="ironsides", seed=1, secrets=SECRETS):
    table = game(*SCENE, *secrets, rules=rules, seed=seed)
    sam, kit = (table.sitting(table.join(name).id) for name in ("Sam", "Kit"))
    table.run("seat Sam --give Ann --give Bo")
    table.run("seat Kit --give Cy")
    return table, sam, kit


def everything_for(sitting):
    said = [
        sitting.glance(),
        sitting.log(last=4),
        [sitting.complete(line) for line in ("attack ", "roll Ann --using ", "lift ", "enter ")],
    ]
    return msgspec.json.encode(said).decode()


def answer_of(sitting, line):
    try:
        reply = sitting.run(line)
    except Refusal as refusal:
        return str(refusal)
    return str(reply) + msgspec.json.encode(reply.data).decode()


def secrets_in(text):
    return {found[0].lower() for found in LEAK.finditer(text)}


def leak_in(text, told=()):
    """The surroundings of the first secret that the GM has not told."""
    leaks = [found for found in LEAK.finditer(text) if found[0].lower() not in told]
    return leaks and text[max(0, leaks[0].start() - 200) : leaks[0].end() + 80]
