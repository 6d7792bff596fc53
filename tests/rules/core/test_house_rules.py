from collections import Counter
from itertools import product

import icepool
import pytest
from playing import dice_of, game, pools_in, refusal_of

from risuskit import fight_odds
from risuskit.dice.pool import Pool
from risuskit.rules.core.house import BEST_OF_SET, EXPLODING, HIGHEST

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
    assert table.character("Ann").quests == []
    table.run("rule questing-dice on")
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


def test_without_pumps_nobody_pumps_and_no_advice_says_to():
    table = game("rule pumps off", 'add "Ann: Pike (6)"', 'add "Ogre (1)"')
    for line in ("roll Ann --pump 1", "attack Ogre Ann --foe-pump 1", "odds fight Ann Ogre --pump Ann"):
        assert "no pumps" in refusal_of(table, line)
    assert [move["pump"] for move in table.run("odds advise Ann Ogre").data["options"]] == [0]


def test_without_double_pumps_square_brackets_are_a_plain_cliche():
    table = game("rule double-pumps off")
    assert "no double pumps" in str(table.run('add "Ann: Mage [3]"'))
    assert table.run("odds roll Ann --pump 2").data["pool"] == pools_in(table.run("roll Ann --pump 2"))[0] == "5d6"
    assert table.run('budget "Mage [3]"').data[0]["spent"] == 3


def test_the_cap_on_a_new_cliche_can_be_changed():
    assert "at most 3 dice" in str(game("rule creation-cap 3").run('add "Ann: Pike (4), Cook (1)"'))
    assert "at most" not in str(game("rule creation-cap 6").run('add "Ann: Pike (6), Cook (1)"'))


def test_a_flat_bonus_is_added_to_the_total_in_play_and_in_the_odds():
    table = game('add "Ann: Pike (3)"', 'add "Bo: Pike (2)"')
    assert table.run('roll Ann --plus 2 --dice "1 2 3"').data["total"] == 8
    assert table.run("roll Ann --plus -9 --dice =4").data["total"] == 0
    assert table.run("odds roll Ann --plus 2 --tn 12").data["success"] == 0.625
    mine, theirs = (3 @ icepool.d6 - 4).clip(0, None), 2 @ icepool.d6 + 1
    odds = table.run("odds attack Ann Bo --plus -4 --foe-plus 1").data["exchange"]
    assert odds["win"] == pytest.approx(float((mine > theirs).probability(True)))
    assert "Bo hits Ann, 8 to 6" in str(table.run('attack Ann Bo --plus -4 --foe-plus 1 --dice "=10 / =7"'))
    assert "plus" not in table.run("again").logged.command


def test_best_of_set_scores_the_highest_sum_of_matching_faces():
    table = game("rule best-of-set on", 'add "Ann: Pike (4)"', 'add "Bo: Pike (3)"')
    assert table.run('roll Ann --dice "4 4 4 1"').data["total"] == 12
    assert "Bo hits Ann, 6 to 5" in str(table.run('attack Ann Bo --dice "5 4 3 2 / 6 2 2"'))
    assert "cannot be combined" in refusal_of(table, "rule exploding-dice on")


@pytest.mark.parametrize("pool", [Pool(1), Pool(5), Pool(3, 10)])
def test_the_odds_of_best_of_set_agree_with_every_roll(pool):
    counts = Counter(BEST_OF_SET.read(faces) for faces in product(pool.faces, repeat=pool.dice))
    assert BEST_OF_SET.spread(pool) == pytest.approx(
        {result: count / counts.total() for result, count in counts.items()}
    )


def test_shieldmates_are_sidekicks():
    table = game("rule shieldmates on", 'add "Ann: Pike (3)\nShieldmates: Bee Swarm (3)"')
    assert [(one.name, one.sidekicks) for one in table.view().characters] == [("Ann", ["Bee Swarm"]), ("Bee Swarm", [])]


def test_only_dice_that_are_written_as_a_rating_follow_house_rules():
    table = game("rule best-of-set on")
    totals = [table.run(f'roll {dice} --dice "4 5"').data["total"] for dice in ("2d6", "2d6 --plain", "2d6+0")]
    assert totals == [5, 9, 9]
    assert game("rule exploding-dice on").run("roll d20 --dice 20").data["total"] == 20
