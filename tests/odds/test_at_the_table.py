"""The odds as a GM asks for them: in mid-fight, with awkward options, and against fights that are really played."""

from math import sqrt

import pytest
from playing import game, refusal_of

from risuskit import Table

TEAM = ('add "Ann: Pike (3)"', 'add "Bo: Axe (3)"', 'add "Ogre (4)"')


def lone_avenger():
    table = game('add "Ann: Pike (2)"', 'add "Bo: Axe (2)"', 'add "Ogre (2)"')
    table.run('attack "Ann + Bo" Ogre --volunteer Ann --dice "1 1 / 1 1 / 6 6"')
    return table


def test_the_last_of_a_martyrs_team_has_the_vengeance_in_every_question():
    table = lone_avenger()
    win = table.run("odds attack Bo Ogre").data["fight"]["win"]
    assert win > table.run('odds fight "Axe (1)" Ogre').data["win"]
    assert table.run("odds fight Bo Ogre").data["win"] == pytest.approx(win)
    assert table.run('odds fight "Ann + Bo" Ogre').data["win"] == pytest.approx(win)
    advice = table.run("odds advise Bo Ogre").data
    assert advice["win"] == advice["plain"] == pytest.approx(win)


def test_a_team_keeps_its_vengeance_whether_or_not_its_fallen_are_named():
    table = game(*TEAM, 'add "Cy: Lute (1)"')
    table.run('attack "Ann + Bo + Cy" Ogre --volunteer Cy --dice "1 1 1 / 1 1 1 / 1 / 6 6 6 6"')
    win = table.run("odds attack Ann Ogre").data["fight"]["win"]
    for side in ("Ann + Bo", "Cy + Bo + Ann"):
        assert table.run(f'odds fight "{side}" Ogre').data["win"] == pytest.approx(win)


def test_a_fight_of_endless_ties_is_refused_rather_than_sampled_for_ever():
    assert "ties too often" in refusal_of(game(), 'odds fight "Al x6: P (60)" "Bo x6: Q (60)" --rule highest-die')


def test_best_play_knows_how_hard_a_well_armed_helper_will_hit_once_leading():
    # With one die there is nothing to choose, so best play is plain play.
    question = '"Al: P (1), Armour 5, Bonus 5" "Bo: Q (2), LP 2 + Cy: R (2), LP 2, Bonus 9" --rules ironsides'
    advice = game().run(f"odds advise {question} --rule leader-picks=off").data
    assert advice["best_play"]
    assert advice["win"] == pytest.approx(advice["plain"], abs=1e-12)


def test_advice_says_when_the_chance_of_plain_tactics_is_sampled():
    question = '"Al: P (1), LP 60, Armour 5, Bonus 3" "Bo: Q (2) + Cy: R (2), Bonus 10" --rules ironsides'
    assert "±" in str(game().run(f"odds advise {question}"))


def test_a_large_mob_is_sampled_without_a_wasted_walk(monkeypatch):
    monkeypatch.delattr("risuskit.odds.fights.walk")
    assert not game().run('odds fight "Al (6)" "Gob x8: Spear (2)" --mob Gob').data["exact"]


def test_counted_foes_are_a_mob_by_either_option():
    one, other = (game().run(f'odds balance "Al (3)" --foe "Gob (2)" {how}').data for how in ("--as-mob", "--mob Gob"))
    assert one == other


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("table fight --tn 3", "no target numbers"),
        ("table --foe-die 8", "have no dice"),
        ("table fight --foe-die 0", "no d0"),
        ('balance "Al (3)" --as-mob', "Give --foe"),
        ('balance "Al (3)" --name al', "another name"),
        ('balance "Al (3)" --name "Bo + Cy"', "no plus"),
        ('balance "Al (3)" --foe "Bo (2) + Cy (2)"', "all of one kind"),
        ('balance "Al (3)" --foe "Gob (1)" --die 8', "its stat block"),
        ('advise "Al (3)" "Bo (3)" --pump Al', "for the foe"),
        ('advise "Al: P (3), Q (2) + Cy (2)" "Bo (3)" --without P', "--using"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(question, words):
    assert words in refusal_of(game(), f"odds {question}")


@pytest.mark.parametrize(("rules", "mob"), [("risus", False), ("risus", True), ("risus-1.5", False)])
@pytest.mark.slow
def test_fights_that_are_played_end_as_often_as_the_odds_say(rules, mob):
    fights, won = 200, 0
    win = game(*TEAM, rules=rules).run('odds fight "Ann + Bo" Ogre' + " --mob Ann" * mob).data["win"]
    for seed in range(fights):
        won += party_wins(game(*TEAM, rules=rules, seed=seed), mob=mob)
    assert won / fights == pytest.approx(win, abs=3.5 * sqrt(win * (1 - win) / fights))


def party_wins(table: Table, *, mob: bool) -> bool:
    while party := [name for name in ("Ann", "Bo") if not table.character(name).out]:
        if table.character("Ogre").out:
            return True
        table.run(f'attack "{" + ".join(party)}" Ogre' + " --mob" * (mob and len(party) > 1))
    return False
