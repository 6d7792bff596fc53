"""Throw mangled input at one reader. The only outcomes allowed are a result and a refusal.

.venv/bin/python tools/fuzz.py sheets|commands|durations|dice|tables|restore [SECONDS] [SEED]
"""

import json
import re
import signal
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from random import Random

from risuskit import Refusal, Table, read_characters
from risuskit.commands.parsing.catalogue import every_command
from risuskit.commands.parsing.declare import help_of
from risuskit.readers.times import read_date, read_duration

TESTS = Path(__file__).parents[1] / "tests"
sys.path.insert(0, str(TESTS))
from anything import SCENE, any_command  # noqa: E402

FIRST_EXPORT = TESTS / "store" / "samples" / "first-release-export.json"
PATIENCE = 30
"""Seconds of processor time."""
NUMBERS = [
    "0",
    "-1",
    "1",
    "7",
    "99",
    "100",
    "101",
    "1000",
    "999999999",
    "9" * 30,
    "1e9",
    "nan",
    "inf",
    "0.5",
    "٣",
    "²",
    "+2",
]
SCRAPS = [
    *"()[]{}\"'“”:;,./\\-–+=*#?!%\n\t\0\x1b\u00a0\u202e\ud800é😀⟦⟧",
    " + ",
    " x3",
    "--",
    "d6",
    "\n\n",
    "[b]",
    "**",
    *NUMBERS,
]
ODD_VALUES = [None, True, -1, 0, 1, 7, 10**9, 10**30, 0.5, "", "x", "\x1b[2J", [], {}, [0], [[]]]


def mangled(chance, text, others):
    for _ in range(chance.choice([1, 1, 2, 3, 8])):
        at = chance.randrange(len(text) + 1)
        end, other = min(len(text), at + chance.randrange(1, 12)), chance.choice(others)
        numbers = list(re.finditer(r"[0-9]+", text))
        match chance.randrange(6):
            case 0:
                text = text[:at] + text[end:]
            case 1:
                text = text[:at] + text[at:end] * chance.choice([2, 3, 200]) + text[end:]
            case 2:
                text = text[:at] + other[chance.randrange(len(other) + 1) :]
            case 3 | 4 if numbers:
                number = chance.choice(numbers)
                text = text[: number.start()] + chance.choice(NUMBERS) + text[number.end() :]
            case _:
                text = text[:at] + chance.choice(SCRAPS) + text[at:]
    return text[:20_000]


def scene(chance, commands=0):
    table = Table.new(
        rules=chance.choice(["risus", "risus-1.5", "ironsides", "ironsides"]), seed=chance.randrange(10**9)
    )
    for line in SCENE + [any_command(chance) for _ in range(commands)]:
        with suppress(Refusal):
            table.run(line)
    return table


def used(reply):
    return str(reply).encode(), reply.data


def sheets(chance):
    seeds = [case["text"] for case in json.loads((TESTS / "cases" / "sheets.json").read_text(encoding="utf-8"))]
    seeds += [line[5:-1] for line in SCENE if line.startswith("add")]
    seeds += ["Ned: Pike (5/4), LP 9/17, Armour 3, Soft 1, Age 50\nGear: Axe (Wound 1, melee), Helmet"]

    def attempt(text):
        read_characters(text)
        table = Table.new(rules="ironsides", seed=1)
        for character in used(table.do("add", text))[1]["characters"][:3]:
            used(table.do("show", character["name"]))

    while True:
        yield attempt, mangled(chance, chance.choice(seeds), seeds)


def commands(chance):
    seeds = [example.removeprefix("risus ") for kind in every_command().values() for example in help_of(kind)[1]]
    while True:
        table = scene(chance)
        player = table.seat_session(table.join("Sam").id)
        table.run("seat Sam --give Ann --give Bo")
        for _ in range(200):
            seat, line = chance.choice([table, table, table.seat_session(), player]), any_command(chance)
            line = (
                mangled(chance, chance.choice([line, line, chance.choice(seeds)]), seeds)
                if chance.random() < 0.7
                else line
            )
            yield lambda line, seat=seat: used(seat.run(line)), line


def durations(chance):
    seeds = [
        "90 minutes",
        "1h 30m",
        "a week and a day",
        "an hour and a half",
        "six lunar months",
        "1,000 years",
        "2.5 days",
    ]
    seeds += ["1648-05-01", "1 May 1648 14:30", "May 1, 1648", "forty-five minutes", "29 February 1648"]

    def attempt(text):
        table = Table.new(rules="ironsides")
        with suppress(Refusal):
            read_date(text)
            used(table.do("date", text))
            used(table.run("wait 1 year"))
        read_duration(text)
        used(table.do("wait", text))

    while True:
        yield attempt, mangled(chance, chance.choice(seeds), seeds)


def dice(chance):
    seeds = ["d20", "9+2d6", "4d6kh3", "2d20kl1 - 1", "(d4 + 1) * 3", "d%", "d66", "4dF+2", "3d6!", "8d10>=7", "-d6*d6"]
    seeds += ["5d6!>=5", "4d6!kh2", "((2d8))", "100d100", "2 D 6 + 3"]
    table = Table.new(seed=1)

    def attempt(text):
        used(table.do("roll", text, tn=7))
        table.run("undo")
        used(table.do("odds roll", text, tn=7))

    while True:
        text = chance.choice("+-*").join(chance.sample(seeds, chance.randint(1, 3)))
        yield attempt, mangled(chance, text, seeds) if chance.random() < 0.8 else text


def tables(chance):
    seeds = [
        "Rain\nFog\n- Hail, 2d6 stones\n* [[Complication]]",
        "Omens\nd8 Omen\n1-2 A crow that has\n3 legs\n3–5 Smoke\n6 to 7 Bells\n8 Nothing",
        "| 2d6 | Weather |\n|---|---|\n| 2–8 | Drizzle |\n| 9+ | Fog for d4 days |",
        'd100,Loot\n01-50,"Rope, 10 feet"\n51-99,3d6 x 10 coins\n00,A [[Passer-by]]',
        "d66;Who\n11-36;A nun\n41-66;A spy",
        "1\tOne\tmore\n2\tTwo\tmore",
        "1. First\n2) Second\n3: [[T]]",
    ]

    def attempt(text):
        table = Table.new(seed=1)
        used(table.do("table", "T", text))
        for line in ("draw T", "draw T", "tables T"):
            used(table.run(line))

    while True:
        yield attempt, mangled(chance, chance.choice(seeds), seeds)


def _places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from _places(inner)


def restore(chance):
    def attempt(text):
        table = Table.restore(text)
        for line in [
            "show",
            "log --last 99",
            "journal --players",
            "stats",
            "clock",
            "next",
            "wait 9 days",
            "undo 5",
            "redo",
        ]:
            for run in (line, any_command(chance)):
                with suppress(Refusal):
                    used(table.run(run))

    while True:
        export = scene(chance, 40).export() if chance.random() < 0.6 else FIRST_EXPORT.read_text(encoding="utf-8")
        for _ in range(60):
            document = json.loads(export)
            if chance.random() < 0.5:  # with no journal to contradict it, a change to the state gets further
                document |= {"head": 0, "journal": []}
            holder, key = chance.choice(list(_places(document)))
            holder[key] = chance.choice(ODD_VALUES)
            yield attempt, json.dumps(document) if chance.random() < 0.9 else mangled(chance, export[:20_000], [export])


def out_of_time(*signal_details):
    raise TimeoutError(f"more than {PATIENCE} seconds")


def main(reader, seconds=600, seed=0):
    signal.signal(signal.SIGPROF, out_of_time)
    deadline, outcomes, finds = time.process_time() + float(seconds), {"results": 0, "refusals": 0}, set()
    readers = {one.__name__: one for one in (sheets, commands, durations, dice, tables, restore)}
    for attempt, text in readers[reader](Random(int(seed))):
        signal.setitimer(signal.ITIMER_PROF, PATIENCE)
        try:
            attempt(text)
            outcomes["results"] += 1
        except Refusal:
            outcomes["refusals"] += 1
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (place.filename, place.lineno) not in finds:
                finds.add((place.filename, place.lineno))
                print(f"{place.filename}:{place.lineno}: {ascii(error)[:150]} on {ascii(text)[:200]}", flush=True)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if time.process_time() > deadline:
            break
    print(f"{reader}: {outcomes}, {len(finds)} finds in {seconds} seconds of processor time")
    return bool(finds)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
