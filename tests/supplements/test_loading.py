"""A supplement costs nothing until it is used."""

import subprocess
import sys

PLAY = """
import sys
from risuskit.cli.main import run

for line in ("new", 'add Ann:Spy(4)', "add Orc(3)", "roll Ann --tn 10", "attack Ann Orc", "again", "end"):
    assert run(line.split()) == 0
print(*[name for name in sys.modules if name.startswith("risuskit.supplements.") and name.count(".") > 2])
"""


def test_plain_risus_loads_nothing_of_a_supplement_but_its_manifest(risus):
    said = subprocess.run(
        [sys.executable, "-c", PLAY], capture_output=True, text=True, env=risus.env, check=True
    ).stdout
    assert {name.rpartition(".")[2] for name in said.splitlines()[-1].split()} == {"manifest"}
