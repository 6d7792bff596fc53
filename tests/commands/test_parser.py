"""Threads share the cached parsers."""

import sys
from concurrent.futures import ThreadPoolExecutor

from risuskit.commands.core.upkeep import Heal
from risuskit.commands.parsing.parser import parse


def test_another_thread_may_parse_at_any_moment_of_reading_options_among_names():
    plain, meanwhile = ["Cy", "Di", "--by", "2"], []
    alone = parse(Heal, plain)

    def let_another_thread_in(frame, event, value):
        if event == "call" and frame.f_globals["__name__"] == "argparse":
            meanwhile.append(other.submit(parse, Heal, plain))
            meanwhile[-1].exception()

    with ThreadPoolExecutor(1) as other:
        profiler = sys.getprofile()
        sys.setprofile(let_another_thread_in)
        try:
            mixed = parse(Heal, ["Ann", "--by", "1", "Bo"])
        finally:
            sys.setprofile(profiler)
    assert mixed == Heal(("Ann", "Bo"), by=1)
    assert meanwhile
    assert all(parsed.result() == alone for parsed in meanwhile)
