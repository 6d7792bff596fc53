"""Pricing a casting of Faith with its odds, which a page does on every keystroke."""

from functools import partial

from benchmarks.measure import Row, forget, median_ms
from risuskit import Table

CASTINGS = {
    "the witch's blessing": 'witchcraft --spend 6 --targets 50 --duration "8 days" --benevolent --modifies --trappings 4',
    "100 dice of d30": "sorcery --spend 100 --die 30",
    "a priest's, with his recovery": 'Laslo --spend 3 --duration "1 day" --trapping words',
    "a Sorcerer's, against Might 5": 'Dee --spend 4 --targets 100 --duration "1 day" --trappings 2',
    "Sorcery (20d12) against Might 15": 'Bacon --spend 20 --targets 1000000 --duration "75 years"',
    "Sorcery (100d30) against Might 15": 'Solomon --spend 100 --targets 1000000 --duration "75 years"',
}


def run():
    table = Table.new(rules="ironsides", seed=1)
    for block in ("Laslo: Religion (4)", "Dee: Sorcery (4)", "Bacon: Sorcery (20d12)", "Solomon: Sorcery (100d30)"):
        table.do("add", block, npc=True)
    for name, casting in CASTINGS.items():
        price = partial(table.run, f"spell faith {casting}")
        price()
        yield Row(f"pricing a casting, cold: {name}", median_ms(price, before=forget), "ms", at_most=5)
