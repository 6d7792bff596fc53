"""Slips that would otherwise show only in play must fail `make check`."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
START = """
from msgspec.structs import replace

from risuskit import Table
from risuskit.dice.ask import Ask
from risuskit.events.fights import HITS, TIES
from risuskit import roll_odds
from risuskit.rules.character import Character
from risuskit.rules.effects import changed


def play(table: Table, ask: Ask, c: Character) -> None:
"""
SOUND = [
    "c.with_body(life=3)",
    'roll_odds("3d6", 10, pump=1)',
    "replace(c, dead=True)",
    "changed(c, c.effects[0], secret=True)",
    "ask.tell(HITS, c.who, c.who, high=3, about=1)",
    'table.attack("Ann", "Orc", pump=1, dice=[[6, 5], None])',
]
SLIPS = [
    "c.with_body(lfie=3)",
    'roll_odds("3d6", 10, pmup=1)',
    'c.with_body(life="x")',
    "c.with_stance(uot=True)",
    "replace(c, daed=True)",
    'replace(c, dead="yes")',
    "changed(c, c.effects[0], secert=True)",
    'ask.tell("hitz", hihg=3)',
    "ask.tell(HITS, hihg=3)",
    "ask.tell(HITS if c.dead else TIES, high=3)",
    'table.attack("Ann", "Orc", pmup=1)',
    'table.roll("Ann", tn="ten")',
    "table.undo().events[0].faces",
]


def test_mypy_catches_each_slip_and_nothing_else(tmp_path):
    (path := tmp_path / "slips.py").write_text(START + "".join(f"    {line}\n" for line in SOUND + SLIPS))
    said = subprocess.run([sys.executable, "-m", "mypy", path], capture_output=True, text=True, cwd=ROOT).stdout
    lines = path.read_text().split("\n")
    assert {lines[int(number) - 1].strip() for number in re.findall(r"slips\.py:(\d+): error", said)} == set(SLIPS)
