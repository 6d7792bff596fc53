"""A spirit's stand-in cliché and a Faith that boosts, against a walk of the real exchange."""

import pytest
from playing import game

from odds.test_fights import assert_matches_the_real_rules, plans_of
from risuskit.odds.fights import muster, solve
from risuskit.odds.sampling import sample

PAT = '"Pat: Pike (3), Religion (3), LP 3" "B: Axe (2), LP 4" --rules ironsides --boost Religion'


@pytest.mark.parametrize(
    "question",
    [
        '"A: Pike (3)" "Imp: Energy 2"',
        '"A: Pike (2)" "Imp: Energy 3" --inappropriate A',
        '"A: Pike (3)" "Imp: Energy 2" --pump Imp',
        '"A: Pike (2)" "Imp: Energy 2 + B: Axe (1)"',
        '"A: Pike (2)" "Imp x2: Energy 1" --mob Imp',
        '"A: Pike (2), LP 4, Wound 1" "Imp: Energy 2" --rules ironsides',
        PAT,
        f"{PAT} --pump Pat",
    ],
)
def test_the_odds_agree_with_every_way_that_the_real_exchange_can_go(question):
    assert_matches_the_real_rules(*plans_of(question))


@pytest.mark.parametrize("question", ['"A: Pike (4)" "Imp: Energy 3"', PAT])
def test_the_sampler_agrees_too(question):
    plans = plans_of(question)
    assert sample(*muster(*plans), 0.01).win == pytest.approx(solve(*plans).win, abs=0.02)


@pytest.fixture
def hurt_imp():
    """Its pool will grow, which no other fighter's does."""
    hit = 'attack A Imp --dice "=4 / =3"'
    return game('add "A: Pike (2), LP 5"', 'add "Imp: Energy 3"', hit, hit, rules="ironsides")


def test_a_spirit_that_starts_hurt_agrees(hurt_imp):
    assert_matches_the_real_rules(*plans_of("A Imp", hurt_imp._snapshot()))


@pytest.mark.parametrize("sides", ["A Imp", "Imp A"])
def test_advice_with_no_choice_to_make_is_the_plain_chance(hurt_imp, sides):
    hurt_imp.run("rule pumps off")
    moves = hurt_imp.run(f"odds advise {sides}").data["options"]
    assert max(move["win"] for move in moves) == pytest.approx(hurt_imp.run(f"odds fight {sides}").data["win"])


def test_advice_counts_the_drain_on_a_faith_that_boosts():
    table = game('add "Pat: Pike (2), Religion (1)"', 'add "B: Axe (2)"', "rule pumps off", rules="ironsides")
    moves = table.run("odds advise Pat B --boost religion").data["options"]
    assert [move["win"] for move in moves if move.get("boost")] == [0]
