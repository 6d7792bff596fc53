"""The clock and the duel solver."""

from benchmarks.measure import Row, forget, median_ms
from risuskit import Table, fight_odds

HEAVIEST = (
    "Ann: Fighter (6d6), LP 30, Armour 5, Soft 2, Wound 1",
    "Bo: Fighter (5d8), LP 24, Armour 4, Soft 1, Wound 1, Shock 1",
)


def run():
    table = Table.new(rules="ironsides", seed=1)
    for number in range(200):
        hurt = f"Soldier ({number % 5}/6), Poet (1/3), Cook (2), LP {number % 20 + 1}/30, Armour 1/4"
        table.do("add", f"Villager {number}: {hurt}, Age {10 + number % 24}", npc=True)

    def wait():
        table.run("wait 50 years")

    wait()
    yield Row(
        "waiting 50 years with 200 wounded, ageing characters", median_ms(wait, 5, lambda: table.run("undo")), "ms", 500
    )
    fight_odds(*HEAVIEST, rules="ironsides")
    took = median_ms(lambda: fight_odds(*HEAVIEST, rules="ironsides"), before=forget)
    yield Row("6d6, LP 30, Armour 5 against 5d8, LP 24, Armour 4, cold", took, "ms", at_most=20)
