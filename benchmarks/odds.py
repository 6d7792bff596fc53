"""Odds beside icepool, risus-py and a plain solver: one run, cold caches, imports left out, answers compared.

Our times are of the public call, so they include reading the stat blocks.
"""

import random
import subprocess
import sys
from functools import partial
from statistics import geometric_mean

import risus.engine

from benchmarks import party
from benchmarks.measure import Row, forget, median_ms, seconds
from benchmarks.peers import Duellist, icepool_map, icepool_recursion, plain_solver
from risuskit import Table, fight_odds

SEED = 1993
FIGHTS = 36
WORTH_TIMING = 20
DUEL = ('add "Ann: Soldier (4)"', 'add "Bo: Thug (4)"')
TEAMS = ('add "Ann x4: Soldier (3), Armour 2"', 'add "Bo x4: Thug (3), Armour 2"')
MAGE = ('add "Mo: Mage (3), Rank 2"', "fight")
UNASKED = {
    "a duel with bleeding": ("ironsides", (*DUEL, "bleed Ann"), "", 100),
    "a duel with an unbound spirit": ("risus", (*DUEL, "spirit Ann --energy 3 --bound off"), "", 100),
    "four against four, both leaders bleeding": ("ironsides", (*TEAMS, 'bleed "Ann 1"', 'bleed "Bo 1"'), "", 400),
    "four against four, half of them unbound spirits": (
        "ironsides",
        (*TEAMS, *[f'spirit "{who} {n}" --energy 3 --bound off' for who in ("Ann", "Bo") for n in (1, 2)]),
        "",
        400,
    ),
    "a duel with a hex waiting": ("risus", (*DUEL, *MAGE, "hex Mo --on Bo"), "", 400),
    "four against four with a hex waiting": ("ironsides", (*TEAMS, *MAGE, 'hex Mo --on "Bo 1"'), "", 400),
    "a slow duel with a boon that runs out": (
        "ironsides",
        (*DUEL, "effect Ann Muse 1 --modifies Soldier --duration 36hours"),
        "--contest other --each 1day",
        400,
    ),
}
"""The rules, the commands that set it up, the attack's options, and the target in milliseconds."""
HEAVY = ("A: Titan (12d10), LP 60, Armour 5", "B: Titan (10d12), LP 60, Armour 5")
PEAK = """
import resource, subprocess, sys
subprocess.run([sys.executable, "-c", "import risuskit; risuskit.fight_odds(*{!r}, rules='ironsides')"], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
"""A process inherits its parent's peak, so a small one stands between."""


def cold(work, peer=False):
    """The answer, and the median time. Slow work is timed once."""
    answers, clear = [], forget_peers if peer else forget
    clear()
    first = 1000 * seconds(lambda: answers.append(work()))
    return answers[0], first if first > 300 else median_ms(work, 7, clear)


def forget_peers():
    forget(("icepool", "risus."))


def drawn_duellist(draw):
    pick = draw.randint
    return Duellist(pick(3, 6), draw.choice([6, 6, 8]), pick(12, 24), pick(0, 4), pick(0, 2), pick(0, 2), pick(0, 1))


def drawn_team(draw):
    """The leader's dice, the helpers', and the foe's."""
    leader = draw.randint(3, 6)
    helpers = tuple(draw.randint(1, leader) for _ in range(draw.randint(1, 4)))
    return leader, helpers, leader + draw.randint(1, 4)


def agree(*answers):
    if max(answers) - min(answers) > 1e-9:
        raise SystemExit(f"The answers differ: {answers}")


def duels():
    against_icepool, against_plain, draw = [], [], random.Random(SEED)
    for pair in [(drawn_duellist(draw), drawn_duellist(draw)) for _ in range(FIGHTS)]:
        win, ours = cold(lambda pair=pair: fight_odds(*map(str, pair), rules="ironsides").win)
        peers = [
            cold(lambda peer=peer, pair=pair: peer(*pair), True)
            for peer in (icepool_recursion, icepool_map, plain_solver)
        ]
        agree(win, *[answer for answer, _ in peers])
        theirs, plain = min(peers[0][1], peers[1][1]), peers[2][1]
        yield f"  {pair[0]} v {pair[1]}\n    ours {ours:.2f} ms, icepool {theirs:.0f} ms, plain {plain:.1f} ms"
        if theirs > WORTH_TIMING:
            against_icepool.append(theirs / ours)
            against_plain.append(plain / ours)
    yield f"  {len(against_icepool)} of the {FIGHTS} took icepool over {WORTH_TIMING} ms, and are counted."
    yield Row("Ironsides duels against icepool, the worst", min(against_icepool), "x", at_least=70)
    yield Row("the same, geometric mean", geometric_mean(against_icepool), "x", at_least=250)
    yield Row(
        "the same duels against the plain solver, geometric mean", geometric_mean(against_plain), "x", at_least=10
    )


def teams():
    ratios, draw = [], random.Random(SEED)
    for leader, helpers, foe in [drawn_team(draw) for _ in range(FIGHTS)]:
        side = " + ".join(f"Hero ({dice})" for dice in (leader, *helpers))
        win, ours = cold(lambda side=side, foe=foe: fight_odds(side, f"Foe ({foe})").win)
        answer, theirs = cold(partial(risus.engine.combat, leader, foe, sum(helpers)), True)
        right = abs(answer - win) < 1e-9
        wrong = "" if right else f", whose answer is {answer:.4f}, not {win:.4f}"
        yield f"  {side} v ({foe})\n    ours {ours:.2f} ms, risus-py {theirs:.1f} ms{wrong}"
        if right:
            ratios.append(theirs / ours)
    yield Row("core teams against risus-py, geometric mean", geometric_mean(ratios), "x")
    yield Row("the same, the worst", min(ratios), "x", at_least=50)


def unasked():
    for work, (rules, lines, options, target) in UNASKED.items():
        table = Table.new(rules=rules, seed=SEED)
        for line in lines:
            table.run(line)
        reply, took = cold(partial(table.run, f"odds attack Ann Bo {options}"))
        data = reply.data["fight"]
        margin = 100 * max(abs(end - data["win"]) for end in data["interval"])
        yield Row(f"{work} ({data['win']:.0%} ± {margin:.1f})", took, "ms", at_most=target)


def run():
    table = Table.new()
    fight_odds("Viking (2)", "Troll (2)", rules="ironsides")
    table.run('odds advise "Viking (2)" "Troll (2)"')
    fight_odds("Rat x4: Rat (2)", "Cat (3)", rules="ironsides")
    yield from duels()
    yield from teams()
    yield from party.run()
    yield from unasked()
    five = "A: Pike (5), LP 20, Armour 3, Wound 1 + B x2: Axe (4), LP 16, Armour 2 + C x2: Club (3), Soft 1"
    questions = {
        "advice for (4) (3) (2) (1), three Lucky Shots, against (5)": (
            'advise "Odile: Ferry (4), Trap (3), Gossip (2), Fiddle (1), Lucky Shots 3" "Troll (5)"',
            50,
        ),
        "advice for (4) with a (3) booster, LP 17, Armour 3, against (4)": (
            'advise "A: Pike (4), Dirk (3), LP 17, Armour 3" "B: Axe (4), Wound 1, Shock 1" --rules ironsides --boost Dirk',
            500,
        ),
        "five against eight under Ironsides, as teams": (f'fight "{five}" "D x8: Soldier (3)" --rules ironsides', 1000),
        "five against a mob of eight": (
            f'fight "{five}" "D x8: Soldier (7), Armour 2" --rules ironsides --mob D',
            1000,
        ),
        "12d10 against 10d12, LP 60 and Armour 5 each": (f'fight "{HEAVY[0]}" "{HEAVY[1]}" --rules ironsides', 1000),
    }
    for work, (question, target) in questions.items():
        data, took = cold(lambda question=question: table.run(f"odds {question}").data)
        yield Row(f"{work} ({data['win']:.0%}, {'exact' if data['exact'] else 'sampled'})", took, "ms", at_most=target)
    peak = subprocess.run([sys.executable, "-c", PEAK.format(HEAVY)], check=True, capture_output=True, text=True)
    megabytes = int(peak.stdout) / (2**20 if sys.platform == "darwin" else 2**10)
    yield Row("that duel's whole process, at its peak", megabytes, "MB", at_most=200)
