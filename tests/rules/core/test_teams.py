"""Teams. In the dice given, the Ogre comes first, then the leader, then the helpers."""

import pytest
from playing import dice_of, game, pools_in, refusal_of

from risuskit.rules.core.teams import help_given

CAST = ('add "Ann: Knight (4), Poet (2)"', 'add "Bo: Bard (3)"', 'add "Cy: Cook (2)"', 'add "Ogre (6)"')
OGRE_WINS = "=36 / =4 / 1 1 1 / 1 1"


@pytest.fixture(params=["risus", "risus-1.5"])
def table(request):
    return game(*CAST, "team Ann Bo Cy --name Heroes", rules=request.param)


def heroes(rules="risus"):
    return game(*CAST, "team Ann Bo Cy --name Heroes", rules=rules)


def levels(table):
    return [dice_of(table, name)[0] for name in ("Ann", "Bo", "Cy", "Ogre")]


def leader(table):
    return table.view().teams[0].members[0]


def test_the_most_dice_lead_whatever_their_size():
    assert leader(game('add "Djinn (3d10)"', *CAST, "team Djinn Cy Ann")) == "Ann"


def test_the_team_settles_a_tie_for_leader():
    assert leader(game(*CAST, "set Ann knight 3", "team Bo Ann")) == "Bo"
    assert leader(game(*CAST, "set Ann knight 3", "team Bo Ann --leader Ann")) == "Ann"


@pytest.mark.parametrize(("ogre", "after"), [(27, [4, 3, 2, 5]), (28, [4, 3, 2, 6])])
def test_the_total_is_the_leaders_roll_and_the_helpers_sixes(table, ogre, after):
    table.run(f'attack Heroes Ogre --dice "1 2 3 4 / 6 6 5 / 6 5 / ={ogre}"')
    assert levels(table) == after


@pytest.mark.parametrize(
    ("faces", "given"),
    [((5, 5, 1), 0), ((6, 6, 2), 12), ((7, 1), 7), ((8, 7), 8), ((6, 10), 10), ((6, 6, 10), 12), ((6, 6, 13), 13)],
)
def test_a_funky_helper_gives_their_sixes_or_their_highest_die_over_six(faces, given):
    assert help_given(faces) == given


def test_an_attack_on_one_member_is_an_attack_on_the_team(table):
    assert pools_in(table.run("attack Ogre Cy"))[:4] == ["6d6", "4d6", "3d6", "2d6"]


def test_a_helper_pumps_their_own_roll_and_pays(table):
    reply = table.run('attack Bo Ogre --pump 1 --dice "=4 / 6 6 6 6 / 1 1 / =27"')
    assert (pools_in(reply), levels(table)) == (["4d6", "4d6", "2d6", "6d6"], [4, 2, 2, 5])


def test_the_leader_picks_who_takes_the_loss():
    table = heroes()
    table.run(f'attack Ogre Heroes --takes Cy --dice "{OGRE_WINS}"')
    assert levels(table) == [4, 3, 1, 6]


def test_unasked_the_strongest_helper_takes_it_and_the_leader_last_of_all():
    table, after = heroes(), []
    for _ in range(6):
        table.run("attack Ogre Heroes --bonus 60")
        after.append(levels(table)[:3])
    assert after == [[4, 2, 2], [4, 1, 2], [4, 1, 1], [4, 0, 1], [4, 0, 0], [3, 0, 0]]


@pytest.mark.parametrize(("straws", "after"), [("=5 / =9 / =8", [3, 3, 2, 6]), ("=9 / =9 / =8", [4, 3, 1, 6])])
def test_in_the_old_edition_the_members_roll_and_the_lowest_takes_it(straws, after):
    table = heroes("risus-1.5")
    table.run(f'attack Ogre Heroes --dice "{OGRE_WINS} / {straws}"')
    assert levels(table) == after


def test_a_volunteer_loses_double_and_the_leader_rolls_double_once(table):
    table.run(f'attack Ogre Heroes --volunteer Bo --dice "{OGRE_WINS}"')
    assert levels(table) == [4, 1, 2, 6]
    assert pools_in(table.run('attack Ogre Heroes --dice "=8 / =8 / 1 / 1 1"')) == ["6d6", "8d6", "1d6", "2d6"]
    assert pools_in(table.run("attack Heroes Ogre"))[0] == "4d6"


def test_vengeance_doubles_the_current_dice_before_anything_is_added(table):
    table.run("give Ann Sword --bonus 1")
    table.run('attack Ogre Heroes --volunteer Ann --dice "=36 / =5 / 1 1 1 / 1 1"')
    assert pools_in(table.run("attack Heroes Ogre --pump 1"))[0] == f"{2 * 2 + 1 + 1}d6"


def test_a_volunteer_loses_nothing_when_the_team_wins(table):
    table.run('attack Ogre Heroes --volunteer Bo --dice "=6 / =24 / 1 1 1 / 1 1"')
    assert (levels(table), table.view().teams[0].vengeance) == ([4, 3, 2, 5], False)


def test_a_volunteer_against_an_inappropriate_cliche_loses_six(table):
    table.run("set Ann knight (7)")
    table.run('attack Ogre Heroes --inappropriate --volunteer Ann --dice "=36 / =7 / 1 1 1 / 1 1"')
    assert levels(table) == [1, 3, 2, 6]


def test_a_team_that_is_all_inappropriate_does_triple_damage(table):
    table.run('attack Heroes Ogre --inappropriate --dice "=24 / 1 1 1 / 1 1 / =6"')
    assert levels(table) == [4, 3, 2, 3]


def test_a_mixed_team_does_not():
    table = heroes()
    table.run("use Bo bard --inappropriate")
    table.run('attack Ann Ogre --inappropriate --dice "=24 / 1 1 1 / 1 1 / =6"')
    assert levels(table) == [4, 3, 2, 5]


def test_the_old_edition_forbids_a_mixed_team():
    assert "cannot mix" in refusal_of(heroes("risus-1.5"), "attack Ann Ogre --inappropriate")


@pytest.fixture
def fighting(table):
    table.run('attack Ogre Heroes --dice "=10 / =10 / 1 1 1 / 1 1"')
    return table


def test_disbanding_costs_each_a_die_and_they_may_form_new_teams(fighting):
    fighting.run("disband Heroes")
    assert (levels(fighting), fighting.view().teams) == ([3, 2, 1, 6], [])
    fighting.run("team Cy Bo")
    assert (levels(fighting), leader(fighting)) == ([3, 2, 1, 6], "Bo")


def test_disbanding_before_a_fight_is_free(table):
    table.run("disband Bo")
    assert (levels(table), table.view().teams) == ([4, 3, 2, 6], [])


def test_dropping_out_alone_takes_that_member_to_nought(fighting):
    fighting.run("leave Bo")
    assert (levels(fighting), fighting.character("Bo").out) == ([4, 0, 2, 6], True)
    assert fighting.view().teams[0].members == ["Ann", "Cy"]


@pytest.mark.parametrize(
    "fall", ["leave Ann", "set Ann knight 0", 'attack Ann Ogre --pump 4 --dice "=8 / 1 1 1 / 1 1 / =8"']
)
def test_losing_the_leader_forces_a_disband(fighting, fall):
    fighting.run(fall)
    assert (levels(fighting), fighting.view().teams) == ([0, 2, 1, 6], [])
    assert pools_in(fighting.run('attack "Bo + Cy" Ogre'))[0] == "2d6"


def test_when_the_leader_falls_by_volunteering_the_next_leader_has_the_vengeance(table):
    table.run(f'attack Ogre Heroes --inappropriate --volunteer Ann --dice "{OGRE_WINS}"')
    assert (levels(table), table.view().teams) == ([0, 2, 1, 6], [])
    assert pools_in(table.run('attack "Bo + Cy" Ogre --dice "=10 / 1 / =10"')) == ["4d6", "1d6", "6d6"]
    assert pools_in(table.run("again"))[0] == "2d6"


def test_no_team_is_left_when_its_last_standing_member_drops_out(fighting):
    for line in ("set Bo bard 0", "set Cy cook 0", "leave Ann"):
        fighting.run(line)
    assert fighting.view().teams == []


def test_a_group_fights_as_a_team():
    table = game('add "Dragoon x3: Soldier (3)"', *CAST)
    table.run('attack Dragoon Ann --dice "1 1 1 / 6 1 1 / 6 1 1 / =14"')
    assert dice_of(table, "Ann") == [3, 2]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("team Ogre", "at least two"),
        ("disband Ogre", "not in a team"),
        ("leave Ogre", "not in a team"),
        ("attack Ann Bo", "both sides"),
        ("attack Ogre Heroes --volunteer Ogre", "not in a team"),
        ("team Ann Bo --name Ogre", "taken"),
    ],
)
def test_what_a_team_cannot_do(table, line, why):
    assert why in refusal_of(table, line)
