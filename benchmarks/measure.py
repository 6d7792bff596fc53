"""Timing, and how a figure is reported."""

import gc
import statistics
import sys
import time
from typing import NamedTuple

from risuskit.commands.parsing import parser


class Row(NamedTuple):
    work: str
    figure: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self):
        target, met = "", True
        if self.at_most is not None:
            target, met = f"at most {self.at_most:g}", self.figure <= self.at_most
        if self.at_least is not None:
            target, met = f"at least {self.at_least:g}", self.figure >= self.at_least
        return f"  {self.work:74}{self.figure:10.2f} {self.unit:6}{target:16}{'' if met else 'MISSED'}".rstrip()


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_ms(work, runs=9, before=lambda: None):
    times = []
    for _ in range(runs):
        before()
        times.append(seconds(work))
    return 1000 * statistics.median(times)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def forget(packages=("risuskit.dice", "risuskit.odds", "risuskit.rules")):
    """Empty every cache of dice, odds and parsed lines, so that the next question starts cold."""
    for name, module in list(sys.modules.items()):
        if name.startswith(packages):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
    if "risuskit.odds" in packages:
        parser._parse_lately.cache_clear()
    gc.collect(0)
