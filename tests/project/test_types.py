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
from risuskit.events.fights import HITS, PASSES, TIES
from risuskit.events.evening import COUNTER_IS, SAYS
from risuskit.wording.phrases import event_kind
from risuskit.events.keeping import GIVEN, NOTE_REMOVED
from risuskit.events.scenes import STOOD_BY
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
    "ask.tell(HITS, c.who, c.who, high=None)",
    'ask.tell(GIVEN, c.who, item="a hat")',
    "ask.tell(NOTE_REMOVED, number=1)",
    'SAYS.event(c.who, text="Hello")',
    "ask.tell(STOOD_BY, others=[c.who])",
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
    "ask.tell(HITS, c.who, c.who, hihg=3)",
    "ask.tell(HITS if c.dead else TIES, c.who, c.who, high=3)",
    "ask.tell(GIVEN, c.who)",
    'ask.tell(GIVEN, item="a hat")',
    "ask.tell(GIVEN, c.who, item=c.name or None)",
    "ask.tell(HITS, c.who)",
    "ask.tell(HITS, c.who, c.who if c.dead else None)",
    "ask.tell(PASSES if c.dead else HITS, c.who)",
    "ask.tell(STOOD_BY)",
    'ask.tell(event_kind("hits"))',
    'ask.tell(COUNTER_IS["gm"], counter="Doom")',
    "SAYS.event(c.who)",
    'SAYS.event(text="Hello")',
    'SAYS.event(c.who, text="Hello", txet="Hello")',
    'table.attack("Ann", "Orc", pmup=1)',
    'table.roll("Ann", tn="ten")',
    "table.undo().events[0].faces",
]


def test_mypy_catches_each_slip_and_nothing_else(tmp_path):
    (path := tmp_path / "slips.py").write_text(START + "".join(f"    {line}\n" for line in SOUND + SLIPS))
    said = subprocess.run([sys.executable, "-m", "mypy", path], capture_output=True, text=True, cwd=ROOT).stdout
    lines = path.read_text().split("\n")
    assert {lines[int(number) - 1].strip() for number in re.findall(r"slips\.py:(\d+): error", said)} == set(SLIPS)
