"""What must hold after any run of commands, tried on seeded runs."""

import random
from contextlib import closing, suppress

import pytest
from playing import check_undo_and_redo, game, rolls_in, whole_state

from risuskit import Refusal

pytestmark = pytest.mark.slow

CAST = (
    'add "Ann: Soldier (4), Poet (2), LP 14, Armour 3, Wound 1, Age 33"',
    'add "Bo: Soldier (5), Poet (3), LP 9, Soft 1, Shock 1, Age 34"',
    'add "Cy: Soldier (6), Poet (1), LP 3, Armour 2, Age 59" --as-written',
    'add "Rat x2: Soldier (2), Poet (2)"',
)
COMMANDS = """\
attack {a} {b}
attack {a} {b} --boost poet --pump 1
attack {a} {b} --aim head
attack Rat {a} --mob
attack {a} {b} --using poet --foe-using poet --contest mental --each "{n} weeks"
shoot {a} {b} --range {n} --braced
hurt {a} {n}d6
hurt {a} {n} --blow
set {a} {calling} 0
bleed {a}
bandage {a}
edge {a} {n}
nurse {a} --by {b}
nurse {a} {calling} --by {b}
nurse {a} armour
nurse {a} --stop
pace {a} {calling} --swap
pace {a} life --times 0.0{n}
activity {activity} {a}
give {a} shield
give {a} musket
physical {a} soldier --roll
age {a} --by {n}
date "{n} March 1650"
wait {n}0 minutes
wait {n} days --rest
next
end""".splitlines()


def some_lines(source, count):
    for template in source.choices(COMMANDS, k=count):
        a, b = source.sample(["Ann", "Bo", "Cy", '"Rat 1"'], 2)
        calling, activity = source.choice(["soldier", "poet"]), source.choice(["rest", "mild", "strenuous"])
        yield template.format(a=a, b=b, n=source.randint(1, 3), calling=calling, activity=activity)


def scene(seed, count):
    table = game(*CAST, rules="ironsides", seed=seed)
    for line in some_lines(random.Random(seed), count):
        with suppress(Refusal):
            table.run(line)
    return table


@pytest.mark.parametrize("seed", range(60))
def test_with_the_same_dice_many_short_waits_equal_one_long_one(seed):
    source = random.Random(-seed)
    longest = (1_000, 20_000, 400_000, 20_000_000, 100_000_000)[seed % 5]
    waits, rest = [source.randint(1, longest) for _ in range(10)], " --rest" * (seed % 3 == 0)
    with closing(scene(seed, 20)) as long, closing(scene(seed, 20)) as short:
        at_once = rolls_in(long.run(f"wait {sum(waits)} seconds{rest}"))
        by_steps = [roll for seconds in waits for roll in rolls_in(short.run(f"wait {seconds} seconds{rest}"))]
        assert by_steps == at_once
        assert whole_state(short) == whole_state(long)


@pytest.mark.parametrize("seed", range(20))
def test_undo_restores_every_state_exactly_and_redo_returns(seed):
    check_undo_and_redo(scene(seed, 0), [*some_lines(random.Random(seed), 40), "wait 30 years"])
