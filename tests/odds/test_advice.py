from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace
from playing import game, refusal_of

from odds.test_fights import plans_of, protected
from risuskit import Refusal, Table, fight_odds
from risuskit.dice.enumeration import chances
from risuskit.rules.combat.exchange import exchange
from risuskit.rules.combat.side import Side
from risuskit.rules.combat.tactic import Tactic


def ask(line):
    return Table.new().run(f"odds {line}").data


def best_play_by_brute_force(question, aims, campaign=None):
    """Try every tactic that the real exchange accepts, in every state, for every fall of the dice."""
    mine, theirs, rules = plans_of(question, campaign)
    [me] = mine.side.members
    ids, boosts = [cliche.id for cliche in me.cliches], {(), mine.habits[me.id].boost}

    def rested(one):
        cliches = tuple(replace(cliche, used=True) for cliche in one.cliches)
        return replace(one, cliches=cliches).with_stance(using=ids[0], drained=False)

    @cache
    def value(one, foe):
        if one.out or not foe.standing:
            return float(not one.out)
        best = 0.0
        for using, pump, lucky, boost, aim in product(ids, range(4), range(one.lucky_shots + 1), boosts, aims):
            side = Side((one,), tactics=((one.id, Tactic(using, None, pump, lucky, 0, boost, aim)),))
            try:
                ends = chances(lambda ask, side=side: exchange(ask, *rules, side, foe))
            except Refusal:
                continue
            onward = [((rested(a.members[0]), b), chance) for (a, b), chance in ends.items()]
            onward = [(pair, chance) for pair, chance in onward if pair != (one, foe)]
            best = max(best, sum(chance * value(*pair) for pair, chance in onward) / sum(c for _, c in onward))
        return best

    return value(rested(me), theirs.side)


@pytest.mark.parametrize(
    ("question", "aims"),
    [
        ('"A: Pike (2), Cook [1], Lucky Shots 1" "B: Ogre (2)" --inappropriate Cook', [None]),
        ('"A: Pike (2)" "B: Ogre (2) + C: Imp (1)" --rule goliath', [None]),
        ('"A: Pike (2), Dirk (1), LP 2" "B: Axe (1), LP 2, Wound 1" --rules ironsides --boost Dirk', [None]),
        ('"A: Pike (2), LP 6, Armour 1" "B: Axe (1), LP 1, Armour 1" --rules ironsides', [None, "chink"]),
        ('"A: Religion (2), Pike (1), LP 1" "B: Axe (2), LP 1" --rules ironsides --rule mishap-doubles', [None]),
    ],
)
@pytest.mark.slow
def test_best_play_agrees_with_trying_everything(question, aims):
    advice = ask(f"advise {question}")
    assert advice["exact"]
    assert advice["win"] == pytest.approx(best_play_by_brute_force(question, aims), abs=1e-9)
    assert advice["win"] >= advice["plain"] - 1e-12


@pytest.mark.parametrize(
    ("rules", "cast"),
    [("risus", "A: Pike (2)\nB: Ogre (2)"), ("ironsides", "A: Pike (2), LP 2\nB: Axe (1), LP 2, Wound 1")],
)
def test_best_play_counts_protection(rules, cast):
    table = protected(rules, cast)
    expected = best_play_by_brute_force("A B", [None], table._snapshot())
    assert table.run("odds advise A B").data["win"] == pytest.approx(expected, abs=1e-9)


def test_the_options_are_ranked_and_the_first_is_best_play():
    advice = ask('advise "Rudy: Ninja (3), Chef (3)" "Monster (6)" --inappropriate Chef')
    chances = [option["win"] for option in advice["options"]]
    assert {(option["using"], option["pump"]) for option in advice["options"]} == set(
        product(["Ninja", "Chef"], range(4))
    )
    assert chances == sorted(chances, reverse=True)
    assert chances[0] == advice["win"]


def test_a_cliche_that_does_not_fit_can_be_left_out():
    without = ask('advise "Rudy: Chef (5), Ninja (3)" "Monster (4)" --without chef')
    assert without["win"] == pytest.approx(ask('advise "Ninja (3)" "Monster (4)"')["win"])
    assert "no cliché" in refusal_of(Table.new(), 'odds advise "Ninja (3)" "Monster (4)" --without ninja')


def test_only_the_named_callings_boost():
    question = 'advise "A: Pike (3), Dirk (2), Cook (1)" "B: Axe (3)" --rules ironsides'
    assert {tuple(option["boost"]) for option in ask(question)["options"]} == {()}
    assert {tuple(option["boost"]) for option in ask(f"{question} --boost dirk")["options"]} == {(), ("Dirk",)}


def test_questing_dice_are_as_good_as_lucky_shots():
    questing = ask('advise "A: Pike (3)\nQuesting Dice (2): Revenge" "Ogre (4)" --rule questing-dice --quest rev')
    assert questing["win"] == pytest.approx(ask('advise "A: Pike (3), Lucky Shots 2" "Ogre (4)"')["win"])


def test_against_a_mob_the_openings_are_ranked_and_it_says_so():
    advice = ask('advise "A: Pike (4)" "Rat x2: Rat (2)" --mob Rat')
    assert advice["best_play"] is False
    assert next(option["win"] for option in advice["options"] if not option["pump"]) == pytest.approx(advice["plain"])


def test_a_party_is_told_how_to_fight():
    party, foe = "Ann: Knight (4) + Bo: Thief (3)", "Ogre (5)"
    advice = ask(f'advise "{party}" "{foe}"')
    expected = {
        "team": fight_odds(party, foe).win,
        "volunteer": fight_odds(party, foe, volunteer="Ann").win,
        "mob": fight_odds(party, foe, mob="Ann").win,
    }
    assert {option["formation"]: option["win"] for option in advice["options"]} == pytest.approx(expected)
    assert advice["best"] == max(expected, key=expected.get)
    assert advice["volunteer"] == (expected["volunteer"] > expected["team"])


@pytest.mark.parametrize("wanted", [0.0, 0.3, 0.7, 0.99, 1.0])
def test_the_fair_foe_is_the_nearest_rating(wanted):
    party = "Ann: Knight (4) + Bo: Thief (3)"
    best = min(abs(fight_odds(party, f"Foe ({dice})").win - wanted) for dice in range(1, 20))
    found = ask(f'balance "{party}" --win {wanted}')
    assert abs(found["win"] - wanted) == pytest.approx(best, abs=1e-9)
    assert found["win"] == pytest.approx(fight_odds(party, found["foe"]).win)


def test_or_the_nearest_number_of_a_given_foe():
    found = ask('balance "Ann: Knight (5)" --win 0.5 --foe "Goblin (2)"')
    chances = {count: fight_odds("Knight (5)", f"Goblin x{count}: Goblin (2)").win for count in range(1, 10)}
    assert found["count"] == min(chances, key=lambda count: abs(chances[count] - 0.5))


@pytest.mark.parametrize(
    ("foe", "tactics"),
    [
        ("--name Ogre", "--pump Ogre=2 --inappropriate Ann"),
        ('--name Ogre --foe "Brute (2), Cook (3)" --rating', "--using Cook --mob Ann"),
        ('--foe "Orc: Brute (2), Armour 2, Gear: Club (Wound 1)"', "--rules ironsides --volunteer Orc"),
        ('--foe "Imp: Sneak (3), Gear: Knife +1"', "--mob Imp --pump Ann"),
    ],
)
def test_the_fair_foe_is_written_whole_and_has_the_chance_of_that_fight(foe, tactics):
    party = '"Ann: Knight (4) + Bo: Thief (3)"'
    found = ask(f"balance {party} --win 0.6 {foe} {tactics}")
    assert found["foe"].startswith(found["name"])
    assert all(word in found["foe"] for word in ("Club", "Knife", "Cook") if word in foe)
    assert found["win"] == ask(f'fight {party} "{found["foe"]}" {tactics}')["win"]


def test_a_fair_foe_is_not_mistaken_for_a_namesake_in_the_campaign():
    question = 'odds balance "Ann: Knight (4)" --name Ogre'
    assert game('add "Ogre x5: Brute (1)"').run(question).data == game().run(question).data


def test_no_more_foes_are_offered_than_a_gm_could_run():
    question = 'balance "Ann: Knight (5)" --win 0.7 --foe "Goblin (1)" --as-mob'
    found = [ask(one) for one in (question, f"{question} --most 3", 'balance "Al (1)" --foe "Dragon (9)"')]
    assert [(one["count"], one["misfit"]) for one in found] == [(12, "too-weak"), (3, "too-weak"), (1, "too-strong")]
    assert ask('balance "Al (3)"')["misfit"] is None


def test_advice_reads_the_campaign_as_it_stands():
    table = game('add "Rudy: Ninja (4)"', 'add "Monster (4)"', "set Rudy ninja 3")
    assert table.run("odds advise Rudy Monster").data["win"] == pytest.approx(0.107131404589, abs=1e-9)


def test_nothing_is_spent_for_less_than_a_point():
    reply = Table.new().run('odds advise "Odile: Ferry (5), Lucky Shots 3" "Rat (2)" --rule lucky-shots')
    best, advised = reply.data["options"][0], reply.data["advised"]
    assert (best["lucky"] > 0, advised["move"]) == (True, "Ferry")
    assert best["win"] - 0.01 <= advised["win"] < best["win"]
    assert str(reply).splitlines()[1].endswith("Ferry")


def test_a_long_shot_is_not_thrown_away_for_being_under_a_point():
    found = ask('advise "Odile: Ferry [3], Lucky Shots 3" "Troll (6)" --rule lucky-shots')
    assert 0.01 > found["win"] >= found["advised"]["win"] >= 0.9 * found["win"]


def test_what_gains_more_than_a_point_is_advised():
    found = ask('advise "Odile: Ferry (3), Lucky Shots 3" "Troll (5)" --rule lucky-shots')
    free = next(one for one in found["options"] if one["move"] == "Ferry")
    assert found["advised"]["win"] >= found["win"] - 0.01 > free["win"]


@pytest.mark.parametrize("tactic", ['--pump "Imp 1=1"', '--inappropriate "imp 1: Imp"', '--mob "Imp 1"'])
@pytest.mark.parametrize("how", ["", "--name Sprite"])
def test_a_fair_foes_tactics_may_name_whom_it_is_like(tactic, how):
    table = game()
    table.run('add "Imp x2: Imp (2)"')
    asked = 'odds balance "Al (4)" --foe'
    found = table.run(f'{asked} "Imp 1" {how} {tactic}').data
    written = table.run(f'{asked} "Imp 1: Imp (2)" {tactic}').data
    assert (found["count"], found["win"]) == (written["count"], pytest.approx(written["win"], abs=0.006))


def test_a_fair_foe_says_what_its_stat_block_leaves_out():
    table = game()
    table.run('add "Wiz: Mage (4)"')
    table.run("effect Wiz Haste 2 --modifies mage --duration scene")
    reply = table.run('odds balance "Al (4)" --foe Wiz --rating')
    assert (reply.data["dice"], reply.data["left_out"]) == (4, [{"kind": "unwritten", "who": ["Wiz"], "name": "Haste"}])
    assert "leaves out Haste, which Wiz has now" in str(reply)
