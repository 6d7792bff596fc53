"""Every everyday action, in process and as a command, on a usual campaign and on one ten times its size."""

import tracemalloc
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.campaigns import with_history
from benchmarks.measure import Row, forget, median_ms, seconds
from benchmarks.wheel import call, installed
from risuskit import Table, read_characters
from risuskit.commands.parsing.lines import split

CAST = [
    'add "Ann: Soldier (4), Poet (3), LP 17, Armour 3, Wound 1, Lucky Shots 3, Age 30"',
    'add "Laslo: Religion (4), Sorcery (4), Parson (3), Rank 2, Wards 2" --npc',
    'add "Dragoon x3: Soldier (3), Armour 1"',
    "effect Ann Gloom 2 --harmful --duration 1w",
    "set Ann life 9",
]
ACTIONS = [
    "roll Ann --tn 15",
    "contest Ann Monster",
    "attack Ann Monster --boost poet --pump 1",
    "attack Dragoon Ann --mob",
    "attack Ann Dragoon",
    "shoot Ann Monster --range 10",
    'add "Bo: Thief (4), Liar (3), Climber (2), Cook (1)"',
    "set Ann soldier 3",
    "give Ann claymore",
    "heal --all",
    "wait 1 day",
    "night",
    "advance Ann --using poet",
    "note Remember the goat",
    "invoke Laslo Resolve --on Ann --spend 3 --duration 1d",
    "dispel Laslo gloom --spend 4",
    "cast Laslo Light",
    "body Laslo --by 1",
    "hex Laslo --on Monster",
    "hide Monster",
]
QUESTIONS = [
    "show",
    "show Ann",
    "log",
    "log goat",
    "clock",
    "when Ann",
    "help attack",
    "odds roll Ann --tn 15",
    "odds attack Ann Monster --pump 1",
    "odds fight Ann Monster",
    'odds fight "Viking (4) + Bard (3)" "Troll (5)" --rules risus',
    'odds advise "Rudy: Ninja (3), Chef (3)" "Troll (4)" --rules risus',
    "odds shoot Ann Monster --range 10",
    "odds table",
    "spell faith Laslo --spend 3",
    "spell affront --range area --affront 2",
]
SIZES = {"usual": (40, 2_000), "ten times": (400, 20_000)}
"""Characters, and journal entries."""


def extras(count):
    chance = Random()
    words = ["Pike", "Cook", "Poet", "Thief", "Miller", "Drover", "Fiddler"]
    blocks = (
        f"Extra {number}\nDescription: Someone in the crowd.\nClichés: "
        + ", ".join(f"{word} ({chance.randint(1, 4)})" for word in chance.sample(words, 3))
        for number in range(count)
    )
    return "\n\n".join(blocks)


def campaign(path, characters, entries):
    with Table.open(with_history(path, entries, "ironsides"), seed=1) as table:
        for line in ["end", *CAST]:
            table.run(line)
        table.do("add", extras(characters - 7), npc=True)
    return path


def in_process(path):
    """Each action is undone before it is timed again, and each is saved to disk."""
    times = {}
    with Table.open(path) as table:
        for line in ACTIONS:
            table.run(line)
            times[line] = median_ms(lambda line=line: str(table.run(line)), 7, lambda: table.run("undo"))
            table.run("undo")
        table.run(ACTIONS[2])
        times["undo"] = median_ms(lambda: table.run("undo"), 1)
        for line in QUESTIONS:
            table.run(line)
            times[line] = median_ms(lambda line=line: str(table.run(line)), 7, forget)
    return times


def as_commands(path):
    times = {}
    for line in [*ACTIONS, *QUESTIONS]:
        runs = []
        for _ in range(3):
            runs.append(seconds(lambda line=line: call("risus", *split(line), "--campaign", path)))
            if line in ACTIONS:
                with Table.open(path) as table:
                    table.run("undo")
        times[line] = 1000 * sorted(runs)[1]
    return times


def report(what, times, target):
    ranked = sorted(times.items(), key=lambda pair: -pair[1])
    yield Row(f"{what}: the median of {len(times)}", ranked[len(ranked) // 2][1], "ms")
    for line, took in ranked[: max(2, sum(took > target for took in times.values()))]:
        yield Row(f"  {line[:68]}", took, "ms", at_most=target)


def growth(work, small, large):
    """How time and memory grow for ten times the input."""
    peaks = []
    for given in (small, large):
        tracemalloc.start()
        work(given)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    return median_ms(lambda: work(large), 3) / median_ms(lambda: work(small), 3), peaks[1] / peaks[0]


def on_file(work):
    def opened(path):
        with Table.open(path) as table:
            work(table)

    return opened


def village(count):
    table = Table.new(rules="ironsides", seed=1)
    table.do("add", f"Villager x{count}: Soldier (2/4), Poet (3), LP 9/20, Age 30")
    return table


def sixty_years(table):
    table.run("wait 60 years")
    table.run("undo")


def run():
    installed()
    with TemporaryDirectory(dir=installed().parent) as folder:
        paths = [campaign(Path(folder) / f"{name}.risus", *size) for name, size in SIZES.items()]
        for name, path in zip(SIZES, paths, strict=True):
            yield from report(f"in process, {name}", in_process(path), 10)
            yield from report(f"as a command, {name}", as_commands(path), 150)
        rosters = extras(200), extras(2000)
        growing = {
            "reading 200 and 2,000 stat blocks": (read_characters, *rosters),
            "adding them": (lambda text: Table.new().do("add", text), *rosters),
            "waiting 60 years, and undoing it": (sixty_years, village(200), village(2000)),
            "export and restore": (on_file(lambda table: Table.restore(table.export())), *paths),
            "the whole journal": (on_file(lambda table: table.run("journal --players")), *paths),
            "stats": (on_file(lambda table: table.run("stats")), *paths),
        }
        for work, arguments in growing.items():
            time, memory = growth(*arguments)
            yield Row(f"ten times the input, {work} (memory {memory:.1f}x)", time, "x", at_most=13)
