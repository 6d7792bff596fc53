"""Random situations, with every rule set mixed in, are won as often as `odds attack` says.

Each is played again and again by `attack` and `finish`. RISUS_SITUATIONS and RISUS_FIGHTS make the test larger.
"""

import os
from contextlib import suppress
from functools import cache
from math import comb, sqrt
from random import Random
from statistics import fmean

import pytest
from playing import game

from risuskit import Refusal, Table

SITUATIONS = range(int(os.environ.get("RISUS_SITUATIONS", 24)))
FIGHTS = int(os.environ.get("RISUS_FIGHTS", 40))
RULES = (
    "goliath on",
    "highest-die on",
    "boxcars on",
    "exploding-dice on",
    "mishap-doubles on",
    "leader-picks off",
)
BODIES = ("", "", ", Armour 2", ", Wound 1", ", Shock 1", ", Soft 1", ", LP 7", ", LP 3", ", LP 2")
UNASKED = (
    "bleed {one}",
    "set {one} life 2; bleed {one}",
    "set {one} life 7; bleed {one}",
    "spirit {one} --energy 1 --bound off",
    "spirit {one} --energy 2 --downs 1 --bound off",
    "fight; hex {foe} --on {mine}",
    "fight; hex {mine} --on {foe}",
    "fight; hex {foe} --on {mine} --clash",
    "fight; hex {foe} --on {mine} --curse scene --strength 2 --modifies Soldier --harmful",
    "fight; hex {foe} --on {mine} --harm 1",
)
STATES = (
    "ward {one} Charm",
    "edge {one} 1",
    "chant {one}",
    "enter Chapel {one}",
    "give {one} Axe --bonus 1",
    "use {one} Poet --inappropriate",
    "effect {one} Vim 1 --modifies Soldier --duration 36hours",
    "effect {one} Ague 1 --modifies Soldier --harmful --duration 36hours",
    "body {one} --by 1 --tn 1",
    "affront {one} --protection 2 --time scene --difficulty 1",
    "invoke {mine} Woe --on {foe} --spend 1 --modifies",
    "give {foe} musket; fight; shoot {foe} {mine} --range 8",
    "fight; missile {foe} {mine}",
    "melee {mine} {foe}",
    "attack {second} {first} {how}",
    "attack {first} {second} {how}",
    "attack {first} {second} {how}",
)
SLOW_BRAWL = "--each 1day"
KINDS = ("", "", "", "", "--contest mental", "--contest spiritual", "--contest other --each 1day", SLOW_BRAWL, "--lend")
OPENINGS = (
    "",
    "",
    "",
    "--pump 1",
    "--foe-pump 1",
    "--using Poet --inappropriate",
    "--volunteer Ann",
    "--using Soldier --boost Poet",
)


class Situation:
    def __init__(self, seed: int) -> None:
        draw = self._draw = Random(seed)
        rules = draw.choice(["risus", "risus-1.5", "ironsides", "ironsides", "ironsides"])
        self.table, self.script = game(rules=rules, seed=seed), [f"new --scratch --rules {rules}"]
        self.mine, self.theirs = (
            names[: draw.choice([1, 1, 2, 3])] for names in (["Ann", "Al", "Amy"], ["Bo", "Bea", "Ben"])
        )
        how = draw.choice(KINDS if rules == "ironsides" else KINDS[:5])
        for name in self.mine + self.theirs:
            faith = draw.choice([""] * 7 + ["Religion (4), ", "Sorcery (3), "])
            # A slow contest cannot be played out past a swoon.
            body = ", LP 90, Armour 2" if how == SLOW_BRAWL else draw.choice(BODIES) if rules == "ironsides" else ""
            spirit = f"Energy {draw.randint(1, 3)}" if draw.random() < 0.06 else ""
            sheet = spirit or f"{faith}Soldier ({draw.randint(2, 4)}), Poet (2), Rank {draw.randint(1, 4)}{body}"
            self._try(f'add "{name}: {sheet}"')
        first, second = (f'"{" + ".join(side)}"' for side in (self.mine, self.theirs))
        unasked = draw.sample(UNASKED, 0 if how == SLOW_BRAWL else draw.choice([0, 1, 1, 2]))
        how += " --mob" if len(self.mine + self.theirs) > 2 and draw.random() < 0.3 else ""
        self._try("site Chapel --faith religion --trappings 2")
        for rule in draw.sample(RULES, draw.choice([0, 0, 1, 2])):
            self._try(f"rule {rule}")
        for lines in draw.sample(STATES, draw.randint(0, 3)) + unasked:
            names = {
                "one": draw.choice(self.mine + self.theirs),
                "mine": draw.choice(self.mine),
                "foe": draw.choice(self.theirs),
            }
            for line in lines.format(first=first, second=second, how=how, **names).split("; "):
                self._try(line)
        if "--each" in how and self.table.view().fight:  # time cannot pass while one is on
            self._try("end")
        self._plain_attack = f"attack {first} {second} {how}"
        self.attack = f"{self._plain_attack} {draw.choice(OPENINGS)}"

    def _try(self, line: str) -> None:
        with suppress(Refusal):  # not every state is open to every preset
            self.table.run(line)
            self.script.append(line)

    def is_won(self) -> bool:
        """Plays the fight to its end, and takes it back."""
        table = self.table
        try:
            replies = [table.run(self.attack)]
        except Refusal:  # the end of the last round has felled whoever was to make the move
            replies = [table.run(self._plain_attack)]
        with suppress(Refusal):  # the attack may have settled it
            replies.append(table.run("finish"))
        winners = _winners(table, replies, self.mine + self.theirs)
        table.run(f"undo {len(replies)}")
        return bool(winners) and winners <= set(self.mine)


def _winners(table: Table, replies: list, names: list[str]) -> set[str]:
    """A slow contest leaves nobody out, and names a winner as it ends."""
    for event in replies[-1].data["events"]:
        if event.get("what") == "slow-contest-won":
            return {event["who"][1]}
    return {name for name in names if not table.character(name).out}


@cache
def trial(seed: int) -> tuple[Situation, dict, int]:
    """A situation in which an attack can be made, its odds, and the fights that the attackers won."""
    for attempt in range(20):
        situation = Situation(100 * seed + attempt)
        with suppress(Refusal):
            odds = situation.table.run(f"odds {situation.attack}").data["fight"]
            break
    return situation, odds, sum(situation.is_won() for _ in range(FIGHTS))


def chance_of(wins: range, share: float) -> float:
    return sum(comb(FIGHTS, won) * share**won * (1 - share) ** (FIGHTS - won) for won in wins)


@pytest.mark.parametrize("seed", SITUATIONS)
@pytest.mark.slow
def test_a_fight_is_won_as_often_as_its_odds_say(seed):
    situation, odds, won = trial(seed)
    low, high = odds["interval"] or (odds["win"], odds["win"])
    surprise = min(chance_of(range(won + 1), low), chance_of(range(won, FIGHTS + 1), high))
    script = "\n".join([*situation.script, f"odds {situation.attack}"])
    assert surprise > 0.002 / len(SITUATIONS), f"won {won} of {FIGHTS}, and the odds are {odds['win']:.1%}:\n{script}"
    assert not odds["left_out"]


@pytest.mark.slow
def test_taken_together_they_miss_by_no_more_than_luck():
    """It finds errors that are too small to show in any one situation."""
    misses = []
    for _, odds, won in map(trial, SITUATIONS):
        low, high = odds["interval"] or (0, 0)
        if 0.05 < (win := odds["win"]) < 0.95:
            misses.append((won / FIGHTS - win) ** 2 / (win * (1 - win) / FIGHTS + ((high - low) / 4) ** 2))
    assert fmean(misses) < 1 + 3.5 * sqrt(2 / len(misses))


@pytest.mark.slow
def test_the_situations_hold_exact_fights_and_each_thing_that_comes_unasked():
    every = [odds for _, odds, _ in map(trial, SITUATIONS)]
    assert any(odds["exact"] for odds in every)
    assert {factor["kind"] for odds in every for factor in odds["counted"]} >= {"round-end", "spell", "time"}
