"""Pricing spells with their odds, each from cold caches."""

from functools import partial

from benchmarks.measure import Row, forget, median_ms
from risuskit import Table

SPELLS = {
    "affront": "--range area --damage deadly --affront 3 --on Troll --resist",
    "transmute": "--pounds 3000 --change different-material",
    "shapeshift": "--change same-type",
    "body": "--by 2",
    "mind": "--by -2",
    "divine": "--reach unknown --scope complex --duration lasting --impact average",
    "weave": "--reach 3 --scope 2 --duration melee --nature attacking",
    "book": "Familiar",
}
HARDEST = "--transformation 100 --detection 100 --protection 100 --affront 3"
WIZARDRY = (
    "counter --ranks 2 1 --answers 2",
    "counter --ranks 5 5 --answers 3",
    "clash --ranks 2 1",
    "clash --ranks 5 5",
    "command --rank 2 --energy 3",
    "command --rank 5 --energy 100",
    "ward --rank 2 --fractures 1",
    "ward --rank 5 --fractures 2",
)


def run():
    table = Table.new(seed=1)
    table.run('add "Troll: Brute (4)"')
    lines = (
        {
            f"spell {kind}, by {caster}": f"spell {kind} {options} --caster {caster}"
            for kind, options in SPELLS.items()
            for caster in ("4d6", "100d30")
        }
        | {"spell affront, difficulty 302, by 100d6": f"spell affront {HARDEST} --caster 100d6"}
        | {f"odds {question}": f"odds {question}" for question in WIZARDRY}
    )
    for work, line in lines.items():
        table.run(line)
        yield Row(f"{work}, cold", median_ms(partial(table.run, line), before=forget), "ms", at_most=5)
