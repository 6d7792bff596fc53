"""What must hold after any run of commands with Faith in play, tried on seeded runs."""

import random
from contextlib import closing, suppress

import pytest
from playing import check_undo_and_redo, game, rolls_in, whole_state

from risuskit import Refusal

pytestmark = pytest.mark.slow

CAST = (
    'add "Laslo: Religion (6d8), Parson (3), Age 34"',
    'add "Dee: Sorcery (6), Witchcraft (6)"',
    'add "Agnes: Witchcraft (6), Midwife (2)"',
    "site Church --faith religion --trappings 3 --people 5",
    'invoke Dee Pip --homunculus --spend 3 --trappings 3 --duration "8 days" --dice "4 4"',
)
COMMANDS = """\
invoke {a} Luck --on {b} --spend {n} --trappings 3 --duration "{n} days"
invoke {a} Luck --on {b} --spend {n} --trappings 2 --modifies
invoke {a} Luck --on Church --spend {n} --trapping ingredients
invoke {a} Imp --agent --spend {n} --trappings 4 --duration "{n} weeks"
invoke Dee Luck --spend 1 --trappings 1 --duration "1 day" --dice "1"
brew {a} Love --spend {n} --trappings 3 --shelf-life "{n} days" --targets 2
drink {a} Love
supply {a} Love {b} --amount 1
dispel {a} Luck --spend {n} --duration "{n} hours"
dispel {a} Luck --borrowed
dispel {a} Imp --spend {n} --trappings 4
enter Church {a}
prepare {a} --by {b}
prepare Dee --by Pip
prepare {a} --weeks {n}
buy {a} {n}
seek {a} Blood
relic Laslo Bone
calamity {a}
attack {a} {b}
attack {a} {b} --contest physical
wait {n} hours
end""".splitlines()


def some_lines(seed, count):
    source = random.Random(seed)
    for template in source.choices(COMMANDS, k=count):
        a, b = source.sample(["Laslo", "Dee", "Agnes", "Pip"], 2)
        yield template.format(a=a, b=b, n=source.randint(1, 3))


def scene(seed, count):
    table = game(*CAST, rules="ironsides", seed=seed)
    for line in some_lines(seed, count):
        with suppress(Refusal):
            table.run(line)
    return table


@pytest.mark.parametrize("seed", range(40))
def test_with_the_same_dice_many_short_waits_equal_one_long_one(seed):
    source = random.Random(-seed)
    waits = [source.randint(1, (3_000, 60_000, 900_000, 20_000_000)[seed % 4]) for _ in range(8)]
    with closing(scene(seed, 25)) as long, closing(scene(seed, 25)) as short:
        at_once = rolls_in(long.run(f"wait {sum(waits)} seconds"))
        assert [roll for seconds in waits for roll in rolls_in(short.run(f"wait {seconds} seconds"))] == at_once
        assert whole_state(short) == whole_state(long)


@pytest.mark.parametrize("seed", range(12))
def test_undo_restores_every_state_exactly_and_redo_returns(seed):
    check_undo_and_redo(scene(seed, 0), [*some_lines(seed, 40), "wait 2 years"])
