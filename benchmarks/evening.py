"""Talk, any dice, tables and counters, in a campaign with a long history."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.campaigns import with_history
from benchmarks.measure import Row, forget, median_ms
from benchmarks.wheel import installed
from risuskit import Table

ENTRIES, ROWS = 100_000, 10_000
SET_UP = ["counter Gold 500 --on Rudy", "table Weather --row Rain --row Fog", "counter Alarm 0 --max 99"]
LINES = [
    'say "The door creaks."',
    'say "After you." --as Rudy',
    'whisper Rudy "You smell smoke."',
    'roll Rudy --tn 10 --for "leaping the gap"',
    'roll "2d6 + 3"',
    "odds roll 4d6kh3 --tn 15",
    "table Sky --row Sun --row Cloud",
    "draw Weather",
    "draw Long",
    'ask "Is the door locked?" --likely',
    "counter Sanity 5 --max 6 --on Rudy",
    "set Rudy Gold -5",
    "pay Rudy Monster 1 Gold",
    "counter Alarm +1",
]


def run():
    with (
        TemporaryDirectory(dir=installed().parent) as folder,
        Table.open(with_history(Path(folder) / "long.risus", ENTRIES), seed=1) as table,
    ):
        for line in SET_UP:
            table.run(line)
        table.do("table", "Long", "\n".join(f"{row} Thing number {row}" for row in range(1, ROWS + 1)))
        for line in LINES:
            table.run(line)
            yield Row(line, median_ms(lambda line=line: str(table.run(line)), 15, forget), "ms", at_most=5)
        post = f"journal --players --since {table.log()[-1].number - 20}"
        yield Row("the journal of the last 20 entries", median_ms(lambda: str(table.run(post))), "ms", at_most=5)
        odds = median_ms(lambda: str(table.run("odds roll 100d100 --tn 5000")), 9, forget)
        yield Row("odds roll 100d100", odds, "ms", at_most=50)
