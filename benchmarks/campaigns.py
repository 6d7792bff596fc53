"""Campaigns to measure against."""

from itertools import cycle, islice

from risuskit import Table

CAST = ['add "Rudy: Ninja (3), Cajun Chef (3)"', 'add "Monster (6)"']
PLAY = [
    "roll Rudy --using ninja --tn 10",
    "attack Rudy Monster --using chef --pump 1 --contest mental",
    "again",
    "heal --all",
    "contest Rudy Monster",
    "end",
]


def script(commands):
    return list(islice(cycle(PLAY), commands))


def varied_script(commands):
    """The same play with each roll for something else, since a line that comes again is parsed only once."""
    return [
        f"{line} --for turn-{at}" if line.startswith(("roll", "attack", "contest")) else line
        for at, line in enumerate(script(commands))
    ]


def with_history(path, entries, rules="risus"):
    with Table.new(path, rules, seed=1) as table, table.batch():
        for line in CAST + script(entries):
            table.run(line)
        table.run("heal --all")
    return path
