import json
from pathlib import Path

import pytest

from odds.brute_force import brute_force
from risuskit import Table, fight_odds
from risuskit.campaign.state import Campaign
from risuskit.commands.catalogue import read_command
from risuskit.commands.lines import join, split
from risuskit.commands.odds.asking import Casting
from risuskit.dice.every import Silent
from risuskit.odds.band import Plan
from risuskit.odds.fighter import Ground
from risuskit.odds.fights import solve

CASES = json.loads((Path(__file__).parents[1] / "cases" / "odds.json").read_text(encoding="utf-8"))
CASES = [case for case in CASES if case["command"][1] in ("roll", "fight") and case["within"] < 1e-6]


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["command"][1:]))
def test_agrees_with_a_separate_calculation(case):
    answer = Table.new().run(join(case["command"])).data
    assert answer[case["key"]] == pytest.approx(case["value"], abs=case["within"])


def plans_of(question):
    command, campaign = read_command(split(f"odds fight {question}")), Campaign()
    ground = command.tactics.ground(campaign, command.under.settings(campaign))
    sides = map(Casting(campaign, ground.settings).side, (command.first, command.second))
    return *command.tactics.plans(campaign, ground, *sides), ground


def assert_matches_the_real_rules(first, second, ground):
    odds = solve(first, second, ground)
    win, lose, rounds, *dead = brute_force(first, second, ground)
    assert odds.exact
    assert (odds.win, odds.lose, odds.rounds) == pytest.approx((win, lose, rounds), abs=1e-9)
    assert odds.win + odds.lose + odds.neither == pytest.approx(1)
    assert sorted(fighter.dies or 0 for fighter in odds.fighters) == pytest.approx(sorted(dead), abs=1e-9)


@pytest.mark.parametrize(
    "question",
    [
        '"A: Pike (3)" "B: Axe (2d8)" --inappropriate B',
        '"A: Pike [3]" "B: Axe (3)" --pump A --pump B',
        '"A: Pike (2) + B: Axe (1d8) + C: Club (1)" "D: Ogre (2)"',
        '"A: Pike (1) + B: Axe (2)" "D: Ogre (2)" --volunteer A',
        '"A: Pike (2) + B: Axe (1)" "D: Ogre (2)" --inappropriate A --inappropriate D',
        '"A: Pike (2) + B: Axe (1)" "D: Ogre (1)" --rules risus-1.5',
        '"Rat x2: Rat (1)" "D: Cat (2)" --mob Rat',
        '"A: Pike (2), LP 7, Armour 1" "B: Axe (2), LP 6, Soft 1, Shock 1" --rules ironsides',
        '"A: Pike (2), LP 3" "B: Axe (1d8), LP 4, Wound 1" --rules ironsides --rule mishap-doubles',
        '"A: Pike (2), Dirk (1), LP 3, Armour 2" "B: Axe (2), LP 4" --rules ironsides --boost Dirk',
        '"A: Pike (2), LP 3" "B: Axe (2), LP 2" --rules ironsides --pump A',
        '"A: Pike (1), LP 2 + B: Axe (1), LP 6" "C: Club (2), LP 3" --rules ironsides',
        '"C: Club (1), LP 2, Armour 1" "Rat x2: Rat (1), LP 1" --rules ironsides --mob Rat --rule mishap-doubles',
        '"A: Poet (3), LP 2, Armour 2" "B: Wit (2), Wound 2" --rules ironsides --contest mental',
        '"A: Religion (3), LP 3" "B: Axe (2), LP 4" --rules ironsides',
    ],
)
def test_a_fight_agrees_with_every_way_that_the_real_exchange_can_go(question):
    assert_matches_the_real_rules(*plans_of(question))


@pytest.mark.parametrize(
    "attack",
    [
        "A B --pump 1 --lucky 1",
        "A B --aim chink --bonus 1",
        "A B --boost Dirk --foe-pump 2",
        '"A + C" B --volunteer A',
    ],
)
def test_a_fight_that_opens_with_a_chosen_move_agrees_too(attack):
    table = Table.new(rules="ironsides")
    table.do("add", "A: Pike (2), Dirk (1), LP 3, Lucky Shots 1\nB: Axe (2), LP 4, Armour 1\nC: Club (2), LP 1")
    campaign = table._snapshot()
    _, attackers, defenders = read_command(split(f"odds attack {attack}")).matchup.muster(campaign, Silent())
    assert_matches_the_real_rules(Plan(attackers), Plan(defenders), Ground(campaign.settings))


def test_a_large_duel_is_exact_and_fair():
    odds = fight_odds("A: Titan (40d8)", "B: Titan (40d8)")
    assert odds.exact
    assert odds.win == pytest.approx(0.5, abs=1e-9)


def test_a_name_stands_for_the_character_as_they_are_now():
    table = Table.new()
    table.do("add", "Ann: Viking (5)\nBo: Troll (3)")
    table.run("set Ann viking 4")
    assert table.run("odds fight Ann Bo").data["win"] == pytest.approx(fight_odds("Viking (4)", "Troll (3)").win)
