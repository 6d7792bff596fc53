import icepool
import pytest
from playing import dice_of, game, pools_in, refusal_of

from risuskit import fight_odds
from risuskit.dice.pool import Pool
from risuskit.rules.core.house import EXPLODING, HIGHEST

PAIR = ('add "Ann: Pike (3)"', 'add "Bo: Axe (2)"')


def test_boxcars_roll_the_whole_pool_again_for_as_long_as_it_is_all_top_faces():
    table = game("rule boxcars on", *PAIR)
    assert table.run('roll Bo --dice "6 6 / 6 6 / 6 1"').data["total"] == 31
    assert "to spare" in refusal_of(table, 'roll Bo --dice "6 5 / 1 1"')


def test_each_exploding_die_is_rolled_again():
    reply = game("rule exploding-dice on", *PAIR).run('roll Ann --dice "6 6 1 / 6 2 / 3"')
    assert (pools_in(reply), reply.data["total"]) == (["3d6", "2d6", "1d6"], 24)


def test_a_total_given_for_open_ended_dice_is_the_whole_of_it():
    assert game("rule exploding-dice on", *PAIR).run("roll Bo --dice =40").data["total"] == 40


def test_dice_that_are_rolled_on_are_no_mishap():
    table = game("rule exploding-dice on", *PAIR, rules="ironsides")
    assert table.run('roll Bo --dice "6 1 / 1"').data["mishap"] is False


@pytest.mark.parametrize("pool", [Pool(1), Pool(3), Pool(2, 8)])
def test_the_spreads_agree_with_icepool(pool):
    die = icepool.d(pool.sides)
    for reading, theirs in ((EXPLODING, pool.dice @ die.explode(depth=20)), (HIGHEST, die.highest(pool.dice))):
        ours = reading.spread(pool)
        assert 1 - sum(ours.values()) < 1e-12
        for result, chance in ours.items():
            assert chance == pytest.approx(float(theirs.probability(result.value)), abs=1e-12)


def test_under_highest_die_only_the_best_die_counts_and_only_in_combat():
    table = game("rule highest-die on", *PAIR, 'attack Ann Bo --dice "5 5 5 / 6 1"')
    assert (dice_of(table, "Ann"), dice_of(table, "Bo")) == ([2], [2])
    assert table.run('contest Ann Bo --dice "5 5 / 6 1"').data["winner"] == "Ann"


def test_under_highest_die_each_helper_adds_a_die_to_the_leaders():
    table = game("rule highest-die on", *PAIR, 'add "Ogre (4)"')
    assert pools_in(table.run('attack "Ann + Bo" Ogre')) == ["4d6", "4d6"]


def test_goliath_gives_a_tie_to_the_fewer_dice():
    table = game("rule goliath on", *PAIR)
    assert table.run('contest Ann Bo --dice "=7 / =7"').data["winner"] == "Bo"
    table.run('attack Ann Bo --dice "=7 / =7"')
    table.run('attack Ann Bo --dice "=7 / =7"')
    assert (dice_of(table, "Ann"), dice_of(table, "Bo")) == ([2], [2])


def test_questing_dice_add_a_die_each_and_return_with_the_game_night():
    table = game('add "Ann: Pike (3)\nQuesting Dice (5): The Grail"')
    assert "rule questing-dice on" in refusal_of(table, "roll Ann --questing 2")
    table.run("rule questing-dice on")
    assert pools_in(table.run("roll Ann --questing 2")) == ["5d6"]
    assert "3 of their Questing Dice" in refusal_of(table, "roll Ann --questing 4")
    table.run("night")
    assert table.character("Ann").quests[0].dice == 5


def test_each_of_two_quests_is_set_by_its_name():
    table = game('add "Ann: Pike (3)\nQuesting Dice (5): The Grail\nQuesting Dice (3): Revenge"')
    assert "The Grail or Revenge" in refusal_of(table, "set Ann questing-dice 2")
    table.run("set Ann revenge -1")
    assert [quest.dice for quest in table.character("Ann").quests] == [5, 2]


SQUIRED = "Ann: Pike (4), Cook (4), Poet (2)\nSidekick: Ned: Squire (3)"


def test_a_sidekick_costs_a_creation_die_and_joins_as_a_character():
    table = game("rule sidekicks on")
    assert "11 dice of 10" in str(table.do("add", SQUIRED))
    assert dice_of(table, "Ned") == [3]


def test_without_the_rule_a_sidekick_stays_on_the_sheet():
    table = game(f'add "{SQUIRED}"')
    assert [(one.name, one.sidekicks) for one in table.view().characters] == [("Ann", ["Ned"])]


def test_a_sidekick_fights_beside_their_owner_in_the_odds():
    together = fight_odds("Ann: Pike (4) + Ned: Squire (3)", "Ogre (5)").win
    assert fight_odds(SQUIRED, "Ogre (5)", rule="sidekicks").win == pytest.approx(together)
