"""What must hold with every system in one campaign, tried on seeded runs of spells, fights, waits and undo."""

import re
from contextlib import suppress
from datetime import datetime
from itertools import product
from random import Random

import pytest
from playing import game

from risuskit import Refusal
from risuskit.table.table import die_from

pytestmark = pytest.mark.slow

SEEDS = pytest.mark.parametrize("seed", range(30))
NAMES = ["Ann", "Bo", "Cy", '"Rat 1"', '"Rat 2"']
CAST = (
    "rule faith on",
    'add "Ann: Soldier (4), Sorcery (4), Rank 2, Wards 1, Armour 3, Wound 1, Age 58" --as-written',
    'add "Bo: Soldier (3), Religion (5), Rank 1, Armour 1, Shock 1"',
    'add "Cy: Soldier (2), Witchcraft (5), Poet (3), Soft 1"',
    'add "Rat x2: Soldier (2)"',
    "give Ann Axe --bonus 1",
    "give Bo Helm --bonus 1 --for soldier",
    "site Abbey --faith religion --trappings 2 --people 3",
)
_BODILY = re.compile(r", (Armour|Wound|Shock|Soft|Age) \d+| --as-written")
TEMPORARY = """\
shapeshift {a} --on {b} --change different-size --into Newt --tn 1 {lasts}
shapeshift {a} --on {b} --change same-type --into Sorcery --tn 1 {lasts}
body {a} --on {b} --by {n} --tn 1 {lasts}
body {a} --on {b} --by -{n} --tn 1 {lasts}
mind {a} --on {b} --by -{n} --tn 1 {lasts}
transmute {a} --on {b} --object {gear} --pounds 1 --change similar-state --tn 1 --lasts scene
affront {a} --on {b} --protection {n} --time day --difficulty 1
affront {a} --on {b} --strength {n} --modifies soldier --harmful --time day --difficulty 1
effect {b} Vim {n} --modifies soldier --duration 3days
effect Abbey Gloom {n} --harmful --duration 2days""".splitlines()
LASTING = [
    "advance {name} --using {first}",
    "age {name} --by 2",
    "stow {name} helmet",
    "calamity {name} --result 5",
    "wait 20 minutes",
]
PLAY = [
    *TEMPORARY,
    *["attack {a} {b}"] * 6,
    *"""\
attack Rat {a} --mob
attack "Ann + Bo" Rat
attack {a} {b} --pump 1 --contest mental
attack {a} {b} --contest spiritual
attack {a} {b} --contest other --each 1day
attack {a} {b} --lend
shoot {a} {b} --range {n}
affront {a} --on {b} --damage maim --affront 2 --concentration
affront {a} --name Imp --summon {n} --time scene
invoke {a} Woe --on {b} --spend {n} --modifies
invoke {a} Sprite --agent --spend 3
dispel {a} Woe --spend {n}
calamity {b} --result 2 --strength {n}
calamity {b} --result 4
lift away
hex {a} --on {b} --curse scene --strength {n} --modifies soldier
banish {a}
chant {a} --dice 1
sigil {a} waterspout --on {b}
sigil {a} elements --element air --does block
enter Abbey {a}
depart
stow {a} {gear}
wield {a} {gear}
heal {a} --by 1
edge {a} {n}
age {a} --by 1
next
next
end
wait {n}0 minutes
wait {n} hours --rest
undo""".splitlines(),
]


def spelt(chance, template, **given):
    a, b = chance.sample(NAMES, 2)
    lasts = chance.choice(["", "--lasts scene", "--lasts 2days"])
    gear = chance.choice(["helmet", "breastplate", "axe", "weapon"])
    return template.format_map({"a": a, "b": b, "n": chance.randint(1, 4), "lasts": lasts, "gear": gear} | given)


def try_to(table, line):
    with suppress(Refusal):
        return table.run(line)


def scene(seed, steps, rules=None):
    chance = Random(seed)
    rules = rules or chance.choice(["risus", "ironsides", "ironsides"])
    cast = CAST if rules == "ironsides" else [_BODILY.sub("", line) for line in CAST]
    table = game(*cast, rules=rules, seed=seed)
    start = table.log()[-1].number
    for _ in range(steps):
        line = spelt(chance, chance.choice(PLAY))
        if line != "undo" or table.log(last=1)[-1].number > start:
            try_to(table, line)
    return table, chance


def everyone(table):
    return list(table._snapshot().characters.values())


def true_sheet(character):
    body = character.body
    cliches = [(one.name, one.dice, one.sides, one.faith) for one in character.cliches]
    return cliches, character.gear, character.dead, body and (body.full_life, body.age, character.initial_armour)


@SEEDS
def test_a_temporary_change_once_ended_leaves_the_true_sheet_as_it_would_have_been(seed):
    (touched, chance), (untouched, _) = scene(seed, 0), scene(seed, 0)
    for table in (touched, untouched):
        table.run('add "Mo: Mage (6)"')
        table.run("enter Abbey")
    for step in range(12):
        try_to(touched, spelt(chance, chance.choice(TEMPORARY), a="Mo"))
        name, change = chance.choice(["Ann", "Bo", "Cy"]), chance.choice(LASTING)
        for table in (touched, untouched):
            table._session.die = die_from(step)
            try_to(table, change.format(name=name, first=table.character(name).cliches[0].name))
    for table in (touched, untouched):
        table._session.die = die_from(seed)
        table.run("wait 4 days")
    assert not any(one.effects for one in everyone(touched))
    assert list(map(true_sheet, everyone(touched))) == list(map(true_sheet, everyone(untouched)))


FAILURES = """\
body {a} --by {n} --tn 99 --backlash turned
body {a} --by {n} --heal --tn 99 --backlash turned
mind {a} --on {b} --by {n} --tn 99 --backlash turned
mind {a} --on {b} --by -{n} --tn 99 --backlash turned
shapeshift {a} --change form --into Swan --tn 99 --backlash turned
shapeshift {a} --on {b} --change same-family --into Wolf --tn 99 --backlash turned
weave {a} --strength {n} --duration melee --tn 99 --backlash turned
weave {a} --strength {n} --modifies soldier --duration melee --tn 99 --backlash turned
transmute {a} --pounds 1 --change similar-state --tn 99 --backlash turned
divine {a} --tn 99 --backlash dice
divine {a} --tn 99 --backlash tools
affront {a} --protection {n} --time day --affront 3 --difficulty 1 --dice "? / ? / =18"
calamity {a} --result {n}
calamity {a} --result 5
invoke Ann Might --spend 2 --modifies --targets 100 --trappings 3 --dice 1
invoke Ann Luck --spend 1 --targets 100 --trappings 3 --dice 1""".splitlines()


def worth(character):
    contests = ("physical", "mental")
    levels = {(one.id, kind): character.level(one, kind) for one in character.cliches for kind in contests}
    boons = sum(effect.dice + effect.negates + 1 for effect in character.effects if not effect.harmful)
    return levels | {"boons": boons, "life": character.body.life if character.body else 0}


@SEEDS
def test_no_failure_leaves_its_victim_better_off(seed):
    table, chance = scene(seed, 12)
    table.run("end")
    failed = 0
    for template in FAILURES:
        before = {one.id: worth(one) for one in everyone(table)}
        line = spelt(chance, template)
        if reply := try_to(table, line):
            if not reply.data.get("works"):
                failed += 1
                gains = [
                    (one.name, what)
                    for one in everyone(table)
                    for what, now in worth(one).items()
                    if now > before[one.id][what]
                ]
                assert not gains, line
            table.run("undo")
    assert failed > 2


LADDERS = {
    "affront --on Bo": [
        ["", "--range ranged", "--range area"],
        ["--time scene", "--lasts 2hours", "--lasts 9years", "--lasts lasting"],
        ["", "--damage harmful", "--harm 2", "--damage deadly", "--harm 5"],
        ["", "--modifies soldier", "--modifies soldier --strength 3"],
        ["", "--protection 2"],
    ],
    "affront": [["--summon 1", "--summon 1 --strength 2", "--summon 3"], ["", "--time scene", "--lasts 1day"]],
    "weave --on Bo": [
        ["--duration melee", "--lasts scene", "--lasts 9years", "--lasts lasting"],
        ["", "--harm 1", "--harm 7"],
        ["", "--strength 1", "--strength 4"],
    ],
    "body": [["--by 1", "--by 5"], ["", "--lasts scene", "--lasts 1day", "--lasts lasting"], ["", "--on Bo"]],
    "transmute --change similar-state": [["--pounds 1", "--pounds 900", "--pounds 3000"], ["--lasts scene", ""]],
    "faith religion --spend 20": [["", "--targets 6", "--targets 999"], ["", "--duration 2days"], ["", "--modifies"]],
}


@pytest.mark.parametrize("spell", LADDERS)
def test_a_spell_that_does_more_never_costs_less(spell):
    table, ladders, costs = scene(0, 0)[0], LADDERS[spell], {}
    for rungs in product(*[range(len(ladder)) for ladder in ladders]):
        data = table.run(
            f"spell {spell} {' '.join(ladder[at] for ladder, at in zip(ladders, rungs, strict=True))}"
        ).data
        costs[rungs] = data.get("difficulty") or data.get("tn") or -data["total"]
    for less, more in product(costs, repeat=2):
        if all(one <= other for one, other in zip(less, more, strict=True)):
            assert costs[less] <= costs[more], (less, more)
    assert costs[min(costs)] < costs[max(costs)]


@SEEDS
def test_nobody_in_a_fight_is_neither_able_to_act_nor_out_and_it_can_be_played_to_an_end(seed):
    table, chance = scene(seed, 5)
    for _ in range(40):
        try_to(table, line := spelt(chance, chance.choice([one for one in PLAY if one != "undo"])))
        if fight := table._snapshot().fight:
            for one in everyone(table):
                assert one.stance.using is None or one.out or one.dice_in_fight(fight.contest_of(one)), (line, one.name)
    table.run('add "Giant: Giant (30)" --npc')
    table.run("fight --contest other")
    for _ in range(200):
        standing = [
            one for one in everyone(table) if one.stance.using is not None and not one.out and one.name != "Giant"
        ]
        if not standing:
            return
        table.do("attack", "Giant", standing[0].name)
    raise AssertionError("the fight never ended")


def hurts(table, name):
    return table.do("when", name).data["hurts"]


@SEEDS
def test_what_when_foretells_is_what_happens(seed):
    table, _ = scene(seed, 30, "ironsides")
    for line in ("end", "activity rest", "age Ann 20"):
        try_to(table, line)
    table.run("wait 1 second")  # which rolls the rest that a Calling at 0 needs
    for one in everyone(table):
        for hurt, when in ({} if one.dead or one.summoned else hurts(table, one.name)).items():
            # They differ where a boost will run out and leave a Calling at 0, with its rest still to roll.
            soonest, latest = when["soonest_seconds"], when["latest_seconds"]
            if soonest > 1:
                table.run(f"wait {soonest - 1} seconds")
                assert hurt_is_there(table, one, hurt)
                table.run(f"wait {latest - soonest + 1} seconds")
                assert not hurt_is_there(table, one, hurt)
                table.run("undo 2")


def hurt_is_there(table, character, hurt):
    """A shape may have ended meanwhile, and taken its name with it."""
    names = {
        hurt,
        *[true.name for true, shaped in zip(character.cliches, character.shaped, strict=True) if shaped.name == hurt],
    }
    return not names.isdisjoint(hurts(table, character.name))


@SEEDS
def test_what_the_clock_foretells_has_happened_by_then(seed):
    table, _ = scene(seed, 30, "ironsides")
    table.run("scene")
    for _ in range(4):
        today = table.run("clock").data
        for first in today["due"][:1]:
            gap = datetime.fromisoformat(str(first["date"])) - datetime.fromisoformat(str(today["date"]))
            table.run(f"wait {int(gap.total_seconds())} seconds")
            assert all(one["date"] > first["date"] for one in table.run("clock").data["due"])


@SEEDS
def test_putting_gear_away_and_taking_it_up_again_gains_nothing(seed):
    table, chance = scene(seed, 30, "ironsides")
    for one in [one for one in everyone(table) if not one.helpless]:
        in_use = [item.name for item in one.gear if item.ready]
        for command in ("stow", "wield"):
            for name in chance.sample(in_use, len(in_use)):
                table.do(command, one.name, name)
        after = table._snapshot().characters[one.id]
        assert (after.gear_in_use, after.body.armour) == (one.gear_in_use, one.body.armour)
