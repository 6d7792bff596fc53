"""The command line: how long one command takes, and how fast a script runs."""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.campaigns import script, varied_script, with_history
from benchmarks.measure import Row, seconds
from benchmarks.wheel import call, installed

ROLL = ("roll", "Rudy", "--using", "ninja", "--tn", 10)


def run():
    installed()
    with TemporaryDirectory(dir=installed().parent) as name:
        folder = Path(name)
        new, old = with_history(folder / "new.risus", 0), with_history(folder / "old.risus", 100_000)
        contenders = [
            ("python", "-c", "pass"),
            ("risus", *ROLL, "--campaign", new),
            ("risus", *ROLL, "--campaign", old),
        ]
        # Taken in turns, so that a busy moment falls on all three alike.
        rounds = [[seconds(lambda words=words: call(*words)) for words in contenders] for _ in range(41)]
        bare, fresh, long = (statistics.median(times) for times in zip(*rounds, strict=True))
        yield Row("`risus roll`, new campaign", 1000 * fresh, "ms")
        yield Row("the same with 100,000 journal entries, against a new campaign", long / fresh, "x", at_most=1.2)
        yield Row("the same, against `python -c pass`", long / bare, "x", at_most=10)
        scripts = {
            "a script of 12,000 rolls, attacks and heals, saved to a file": script(12_000),
            "the same with no roll written twice": varied_script(12_000),
        }
        for work, lines in scripts.items():
            (folder / "script.txt").write_text("\n".join(lines))
            took = seconds(lambda: call("risus", "play", folder / "script.txt", "--campaign", new))
            yield Row(work, 12_000 / took, "a sec", at_least=3000)
