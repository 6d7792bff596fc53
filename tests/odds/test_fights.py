import json
import random
from pathlib import Path

import pytest
from playing import refusal_of

from odds.brute_force import brute_force
from risuskit import Refusal, Table, fight_odds
from risuskit.campaign.state import Campaign
from risuskit.commands.odds.asking import Lineup
from risuskit.commands.parsing.catalogue import read_command
from risuskit.commands.parsing.lines import join, split
from risuskit.dice.enumeration import DefaultsAsk
from risuskit.odds.fighter import FightRules, _kept_fighter
from risuskit.odds.fights import _remembered, muster, solve
from risuskit.odds.sampling import sample
from risuskit.odds.side_chain import SidePlan
from risuskit.odds.stage_lookups import _idle
from risuskit.progress import watched_by

CASES = json.loads((Path(__file__).parents[1] / "cases" / "odds.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["command"][1:]))
def test_agrees_with_a_separate_calculation(case):
    answer = Table.new().run(join(case["command"])).data
    assert answer[case["key"]] == pytest.approx(case["value"], abs=case["within"])


def plans_of(question, campaign=None):
    command, campaign = read_command(split(f"odds fight {question}")), campaign or Campaign()
    rules = command.tactics.rules(campaign, command.under.settings(campaign))
    sides = map(Lineup(campaign, rules.settings).side, (command.first, command.second))
    return *command.tactics.plans(campaign, rules, *sides), rules


def assert_matches_the_real_rules(first, second, rules):
    odds = solve(first, second, rules)
    win, lose, rounds, *dead = brute_force(first, second, rules)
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
        '"C: Club (2), LP 2" "Rat x2: Rat (1), LP 1, Wound 1" --rules ironsides --mob Rat',
        '"A: Poet (3), LP 2, Armour 2" "B: Wit (2), Wound 2" --rules ironsides --contest mental',
        '"A: Pike (3)" "B: Axe (2d8)" --rule goliath',
        '"A: Pike (2) + B: Axe (1)" "C: Club (3d8)" --rule highest-die --rule goliath',
        '"Rat x2: Rat (1)" "D: Cat (3)" --mob Rat --rule goliath',
        '"A: Pike (1)" "B: Axe (2)" --rule boxcars',
        '"A: Pike (1d8)" "B: Axe (1)" --rule exploding-dice',
        '"A: Pike (1), LP 7" "B: Axe (2), LP 3" --rules ironsides --rule goliath --rule mishap-doubles',
        '"A: Religion (3), LP 3" "B: Axe (2), LP 4" --rules ironsides',
    ],
)
@pytest.mark.slow
def test_a_fight_agrees_with_every_way_that_the_real_exchange_can_go(question):
    assert_matches_the_real_rules(*plans_of(question))


@pytest.mark.parametrize(
    "attack",
    [
        "A B --pump 1 --lucky 1",
        "A B --aim chink --bonus 1",
        "A B --shock 1",
        "A B --shock 2 --foe-shock 1 --aim torso",
        '"A + C" B --shock 1',
        "A B --boost Dirk --foe-pump 2",
        '"A + C" B --volunteer A',
    ],
)
def test_a_fight_that_opens_with_a_chosen_move_agrees_too(attack):
    table = Table.new(rules="ironsides")
    table.do("add", "A: Pike (2), Dirk (1), LP 3, Lucky Shots 1\nB: Axe (2), LP 4, Armour 1\nC: Club (2), LP 1")
    campaign = table._snapshot()
    _, attackers, defenders = read_command(split(f"odds attack {attack}")).matchup.muster(campaign, DefaultsAsk())
    assert_matches_the_real_rules(SidePlan(attackers), SidePlan(defenders), FightRules(campaign.settings))


def test_a_large_duel_is_exact_and_fair():
    odds = fight_odds("A: Titan (40d8)", "B: Titan (40d8)")
    assert odds.exact
    assert odds.win == pytest.approx(0.5, abs=1e-9)


def test_a_name_stands_for_the_character_as_they_are_now():
    table = Table.new()
    table.do("add", "Ann: Viking (5)\nBo: Troll (3)")
    table.run("set Ann viking 4")
    assert table.run("odds fight Ann Bo").data["win"] == pytest.approx(fight_odds("Viking (4)", "Troll (3)").win)


def random_fight(chance):
    ironsides = chance.random() < 0.5

    def fighter(name):
        dice = chance.choice(["1", "2", "1d8"] + ["3"] * (not ironsides))
        fields = [f"{field} 1" for field in ("Armour", "Soft", "Wound", "Shock") if chance.random() < 0.25]
        return ", ".join([f"{name}: {name}ist ({dice})", *[f"LP {chance.choice([1, 2, 6])}", *fields] * ironsides])

    pair = chance.random() < 0.4
    options = {
        "--rules ironsides": ironsides,
        "--rule goliath": chance.random() < 0.3,
        "--rule leader-picks=off": not ironsides and chance.random() < 0.2,
        f"--inappropriate {chance.choice('AC')}": chance.random() < 0.3,
        f"--pump {chance.choice('AC')}": chance.random() < 0.2,
        chance.choice(["--volunteer A"] + ["--mob A"] * (not ironsides)): pair and chance.random() < 0.6,
    }
    first = fighter("A") + f" + {fighter('B')}" * pair
    return f'"{first}" "{fighter("C")}" ' + " ".join(option for option, given in options.items() if given)


@pytest.mark.parametrize("seed", range(14))
@pytest.mark.slow
def test_a_random_small_fight_agrees_with_the_real_exchange(seed):
    assert_matches_the_real_rules(*plans_of(random_fight(random.Random(seed))))


SAMPLED = [
    *[random_fight(random.Random(seed)) for seed in range(100, 130)],
    '"A: Pike (4), LP 17, Armour 3" "B: Axe (4), LP 15, Soft 1, Wound 1, Shock 1" --rules ironsides',
    '"A: Pike (3), Dirk (2), LP 9" "B: Axe (3d8), LP 8" --rules ironsides --boost Dirk --rule mishap-doubles',
    '"A: Pike (2), LP 6" "Rat x2: Rat (1), LP 7" --rules ironsides --mob Rat --rule goliath',
    '"A: Pike (3) + B: Axe (3) + C: Club (2d8)" "D: Ogre (4) + E: Imp (2)" --rules risus-1.5',
    '"A: Pike (3) + B: Axe (3) + C: Club (2)" "Rat x3: Rat (3)" --mob Rat --volunteer A --rule exploding-dice',
    '"A: Pike (3) + B: Axe (2)" "D: Ogre (4)" --inappropriate A --pump A --pump B',
]


@pytest.mark.parametrize("question", SAMPLED)
def test_sampling_agrees_with_the_exact_answer(question):
    first, second, rules = plans_of(question)
    exact, sampled = solve(first, second, rules), sample(*muster(first, second, rules), within=0.01)
    assert exact.exact
    assert not sampled.exact
    error = 4 * 0.5 / sampled.samples**0.5
    assert (sampled.win, sampled.lose) == pytest.approx((exact.win, exact.lose), abs=error)
    assert sampled.rounds == pytest.approx(exact.rounds, rel=0.03)
    for one, other in zip(sampled.fighters, exact.fighters, strict=True):
        assert one.dice_lost == pytest.approx(other.dice_lost, abs=4 * error)
        chances = [[fate.out, fate.seriously_wounded or 0, fate.dies or 0] for fate in (one, other)]
        assert chances[0] == pytest.approx(chances[1], abs=error)


def test_a_large_fight_is_sampled_to_a_third_of_a_point_and_says_so():
    reply = Table.new().run('odds fight "Ours x5: Pike (4)" "Theirs x5: Pike (4)" --rules ironsides')
    low, high = reply.data["interval"]
    assert reply.data["exact"] is False
    assert reply.data["win"] == pytest.approx(0.5, abs=0.006)
    assert high - 0.003 <= reply.data["win"] <= low + 0.003
    assert "sampled" in str(reply)


@pytest.mark.parametrize(
    "question",
    [
        '"A: Pike (4), LP 9, Armour 1" "B: Axe (4), LP 12" --rules ironsides',
        '"A: Pike (3) + B: Axe (3) + C: Club (3)" "Ogre (4)" --mob A',
    ],
)
def test_the_interval_holds_the_exact_answer_about_19_times_in_20(question, monkeypatch):
    plans, held = plans_of(question), 0
    exact = solve(*plans)
    assert exact.exact
    for seed in range(60):
        monkeypatch.setattr("risuskit.odds.sampling._SEED", seed)
        low, high = sample(*muster(*plans), within=0.02).interval
        held += low <= exact.win <= high
    assert held >= 53


@pytest.mark.parametrize("step", [1, -1])
def test_one_freak_result_does_not_put_the_truth_outside_the_interval(step, monkeypatch):
    *plans, rules = plans_of('"A: Pike [4] + B: Axe (3)" "Orc (3) x3" --pump A --volunteer Orc')
    plans = (*plans[::step], rules)
    exact = solve(*plans)
    assert exact.exact
    assert 0 < min(exact.win, exact.lose) < 0.0002
    for seed in range(40):
        monkeypatch.setattr("risuskit.odds.sampling._SEED", seed)
        low, high = sample(*muster(*plans), within=0.01).interval
        assert low <= exact.win <= high


def forget():
    for cache in (_kept_fighter, _remembered, _idle):
        cache.cache_clear()


def test_no_kept_answer_or_lookup_serves_other_fighters_tactics_or_rules():
    party = '"Ann: Pike (3), LP 9 + Bo: Dirk (2), Wound 1"'
    questions = [
        f"odds fight {party} {rest} --rules ironsides"
        for rest in (
            '"Rat x3: Rat (3)"',
            '"Rat x3: Rat (3), Armour 1"',
            '"Rat x3: Rat (3)" --mob Rat',
            '"Rat x3: Rat (3)" --pump Ann',
            '"Rat x3: Rat (3)" --volunteer Ann',
            '"Rat x3: Rat (3)" --rule mishap-doubles',
            '"Rat x3: Rat (3)" --contest mental',
        )
    ]
    table, alone = Table.new(), []
    for question in questions:
        forget()
        alone.append(table.run(question).data)
    assert len({one["rounds"] for one in alone}) == len(questions)
    assert [table.run(question).data for question in questions * 2] == alone * 2
    assert _remembered.cache_info().hits > len(questions)


def test_a_caller_who_changes_an_answer_does_not_change_the_next():
    fight_odds("Ann (3) + Bo (2)", "Ogre (4)").fighters.clear()
    assert len(fight_odds("Ann (3) + Bo (2)", "Ogre (4)").fighters) == 3


def test_a_sample_never_says_that_a_fight_is_certain():
    reply = Table.new().run('odds fight "Knight (9) x5" "Rat (1) x5" --rules ironsides')
    assert not reply.data["exact"]
    assert reply.data["win"] == 1
    assert ">99.9%" in reply.lines[0].text


def test_sampling_reports_its_progress_and_can_be_stopped():
    def stop(share):
        raise Refusal(f"stopped at {0 < share < 1}")

    with watched_by(stop), pytest.raises(Refusal, match="stopped at True"):
        fight_odds("Ours x9: Pike (4)", "Theirs x9: Pike (4)", rules="ironsides")


@pytest.mark.parametrize(
    ("question", "why"),
    [
        ('"" "Troll (3)"', "at least one fighter"),
        ('"Viking (4) + " "Troll (3)"', "at least one fighter"),
        ('"Viking (101)" "Troll (3)"', "100 dice"),
        ('"Viking (100), Bonus 1" "Troll (3)"', "100 dice"),
        ('"Rat x60: Rat (1)" "Cat x41: Cat (1)"', "100 fighters"),
        ('"Rat x30: Rat (90)" "Cat (1)"', "2,000 dice"),
        ('"3 Goblins (2)" "Cat (1)"', "x3"),
        ('"Viking (4)" "Troll (3)" --rules ironsides --rule highest-die', "cannot be combined"),
        ('"Viking (4)" "Troll (3)" --rule boxcars --rule exploding-dice', "cannot be combined"),
        ('"Rat x2: Rat (1)" "Cat x2: Cat (1)" --mob Rat --mob Cat', "one side"),
        ('"Viking (4), LP 9" "Troll (3)"', "Ironsides"),
    ],
)
def test_a_fight_that_cannot_be_asked_about_names_the_limit(question, why):
    assert why in refusal_of(Table.new(), f"odds fight {question}")


PROTECTED = [
    ("risus", "A: Pike (2)\nB: Axe (3)", "A B"),
    ("risus", "A: Pike (2)\nB: Axe (3)", "A B --inappropriate B --pump A"),
    ("risus", "A: Pike (1)\nC: Club (2)\nB: Axe (2)", '"A + C" B --volunteer A'),
    ("ironsides", "A: Pike (2), LP 3, Armour 1\nB: Axe (2), LP 2, Wound 1", "A B"),
    ("ironsides", "A: Pike (2), Energy 2\nB: Axe (2), LP 2, Wound 1", "A B"),
]


def protected(rules, cast, time="scene"):
    table = Table.new(rules=rules)
    table.do("add", cast)
    table.run(f"affront A --protection 3 --time {time} --difficulty 1")
    return table


@pytest.mark.parametrize("time", ["scene", "instant"])
@pytest.mark.parametrize(("rules", "cast", "question"), PROTECTED)
def test_every_method_counts_protection(rules, cast, question, time):
    table = protected(rules, cast, time)
    first, second, rules = plans_of(question, table._snapshot())
    assert_matches_the_real_rules(first, second, rules)
    exact, sampled = solve(first, second, rules), sample(*muster(first, second, rules), within=0.01)
    assert (sampled.win, *sampled.dice_lost) == pytest.approx((exact.win, *exact.dice_lost), abs=0.05)
    table.run("scene")
    assert table.run(f"odds fight {question}").data["win"] < exact.win - 0.01


@pytest.mark.parametrize("options", [{}, {"pump": "Ann"}, {"boost": "Dirk"}, {"inappropriate": "Pike"}])
def test_an_answer_does_not_depend_on_what_was_asked_before(options):
    ann = "Ann: Pike (4), Dirk (2), LP 9, Armour 2"
    foes = ["Ogre (5), Shock 2", "Rat (2), Wound 1", "Imp (3) x4"]
    alone = []
    for foe in foes:
        forget()
        alone.append(fight_odds(ann, foe, rules="ironsides", **options))
    _remembered.cache_clear()
    assert [fight_odds(ann, foe, rules="ironsides", **options) for foe in foes] == alone
    assert _kept_fighter.cache_info().hits >= len(foes)
