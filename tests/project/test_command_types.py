"""A command that is built with a wrong name, option or value must fail `make check`."""

import re
import subprocess
import sys
from pathlib import Path

START = """
from risuskit.commands.core.rolls import RollDice
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.keeping.seating import MyDice
from risuskit.commands.parsing.catalogue import checked, unparsed
from risuskit.table.table import command_of
"""
SOUND = ['checked(RollDice("Ann", unparsed("10"), Rolling(pump=2)))', 'MyDice("real")']
SLIPS = [
    'command_of("atack", pmup=2)',
    'command_of("atack", [], {})',
    'checked(RollDice("Ann", how=Rolling(pmup=2)))',
    'checked(RollDice("Ann", tn="ten"))',
    "checked(RollDice())",
    'MyDice("rael")',
]


def test_mypy_catches_each_slip_and_nothing_else(tmp_path):
    (path := tmp_path / "slips.py").write_text(START + "\n".join(SOUND + SLIPS))
    root = Path(__file__).parents[2]
    said = subprocess.run([sys.executable, "-m", "mypy", path], capture_output=True, text=True, cwd=root).stdout
    lines = path.read_text().splitlines()
    assert {lines[int(number) - 1] for number in re.findall(r"slips\.py:(\d+): error", said)} == set(SLIPS)
