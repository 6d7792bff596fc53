"""Growing after an adventure."""

import pytest
from playing import dice_of, game, pools_in, refusal_of

from risuskit import Refusal

RUDY = 'add "Rudy: Ninja (3), Cajun Chef (2), Poet (1)"'


@pytest.fixture(params=["risus", "risus-1.5"])
def table(request):
    return game(RUDY, 'add "Troll (3)"', rules=request.param)


def ratings(table):
    return [(cliche.dice, cliche.sides) for cliche in table.character("Rudy").cliches]


def test_each_cliche_used_is_rolled_and_all_even_gains_a_die(table):
    table.run("roll Rudy --using ninja")
    table.run('attack Troll Rudy --foe-using chef --dice "=3 / =12"')
    table.run('advance Rudy --dice "2 4 6 / 2 3"')
    assert dice_of(table, "Rudy") == [4, 2, 1]
    assert "since the last advancement" in refusal_of(table, "advance Rudy")


@pytest.mark.parametrize(("rules", "pool"), [("risus", "3d6"), ("risus-1.5", "1d6")])
def test_the_new_edition_rolls_the_rating_and_the_old_the_current_dice(rules, pool):
    assert pools_in(game(RUDY, "roll Rudy --pump 2", rules=rules).run("advance Rudy")) == [pool]


def test_in_the_old_edition_a_cliche_at_nought_does_not_stop_the_others():
    table = game(RUDY, "roll Rudy --pump 3", "roll Rudy --using chef", rules="risus-1.5")
    table.run('advance Rudy --dice "2 2"')
    assert ratings(table) == [(3, 6), (3, 6), (1, 6)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((5, 6), (6, 6)),
        ((6, 6), (5, 8)),
        ((6, 8), (5, 10)),
        ((6, 10), (5, 12)),
        ((6, 12), (5, 20)),
        ((6, 20), (5, 30)),
        ((6, 30), (6, 30)),
    ],
)
def test_six_dice_become_five_of_the_next_size(table, before, after):
    table.run(f"set Rudy ninja ({before[0]}d{before[1]})")
    table.do("advance", "Rudy", using="ninja", dice="2 " * before[0])
    assert ratings(table)[0] == after


def test_without_funky_dice_six_is_the_most(table):
    table.run("rule funky-dice off")
    table.run("set Rudy ninja (6)")
    table.run('advance Rudy --using ninja --dice "2 2 2 2 2 2"')
    assert ratings(table)[0] == (6, 6)


def test_an_extra_roll_in_play_leaves_the_one_after_the_adventure(table):
    table.run("roll Rudy --using poet")
    table.run("advance Rudy --using poet --dice 4")
    table.run('advance Rudy --dice "4 4"')
    assert dice_of(table, "Rudy") == [3, 2, 3]


def test_an_earned_die_may_start_a_new_cliche(table):
    table.run('advance Rudy --using poet --new "Tea Master" --dice 3')
    assert dice_of(table, "Rudy") == [3, 2, 1]
    table.run('advance Rudy --using poet --new "Tea Master" --dice 4')
    assert dice_of(table, "Rudy") == [3, 2, 1, 1]
    assert table.character("Rudy").cliches[-1].name == "Tea Master"


def allowed(*lines, rules="risus"):
    """A table at which Sam's Rudy has leave to advance Ninja and Poet, and Sam's seat at it."""
    rolls = ("roll Rudy --using ninja", "roll Rudy --using poet")
    table = game(f"{RUDY} --hero", 'add "Bo: Thief (2)" --hero', *lines, *rolls, "advance --allow", rules=rules)
    sam = table.seat_session(table.join("Sam").id)
    table.run("seat Sam --give Rudy")
    return table, sam


def test_a_player_rolls_each_cliche_and_then_chooses_what_its_die_does():
    table, sam = allowed()
    assert [(one.name, one.chance) for one in sam.snapshot().advancing[0].cliches] == [
        ("Ninja", 1 / 8),
        ("Poet", 1 / 2),
    ]
    assert "earns a die for Ninja" in str(sam.run('improve --dice "2 4 6"'))
    sam.run("improve --dice 4")
    assert dice_of(table, "Rudy") == [3, 2, 1]
    with pytest.raises(Refusal, match="earned 2 dice"):
        sam.run("improve --raise")
    with pytest.raises(Refusal, match="already has"):
        sam.run("improve --using poet --new ninja")
    sam.run('improve --using poet --new "Tea Master"')
    sam.run("improve --raise")
    assert dice_of(table, "Rudy") == [4, 2, 1, 1]
    assert table.view().advancing == []


@pytest.mark.parametrize(
    "line",
    [
        "improve --using poet",
        "improve --using chef",
        "improve --using poet --raise",
        "improve --new Spy",
        "improve Bo",
        "advance Rudy --using poet",
        "advance --allow",
        "undo",
        "amend --dice 2",
        "again",
        "cancel",
    ],
)
def test_a_player_gets_no_second_try(line):
    table, sam = allowed()
    sam.run("improve --using poet --dice 3")
    before = table.view()
    with pytest.raises(Refusal):
        sam.run(line)
    assert table.view() == before


def test_two_waiting_rolls_of_real_dice_for_one_cliche_count_once():
    table, sam = allowed()
    sam.run("dice real")
    sam.run("improve --using poet")
    sam.run("improve --using poe")
    first, second = sam.prompts()
    sam.run(f"answer 3 --to {first.id}")
    with pytest.raises(Refusal):
        sam.run(f"answer 2 --to {second.id}")
    assert [one.name for one in table.view().advancing[0].cliches] == ["Ninja"]


def test_a_cliche_used_again_waits_for_the_next_leave():
    table, sam = allowed()
    table.run("roll Rudy --using poet")
    assert "already" in refusal_of(table, "advance --allow")
    sam.run("improve --using poet --dice 1")
    with pytest.raises(Refusal, match="no roll"):
        sam.run("improve --using poet")
    table.run("advance --allow")
    assert [one.name for one in table.view().advancing[0].cliches] == ["Ninja", "Poet"]


def test_the_gm_finishes_for_someone_absent_without_rolling_anything_twice():
    table, sam = allowed()
    sam.run('improve --using ninja --dice "2 2 2"')
    assert pools_in(table.run("advance --dice 2")) == ["1d6"]
    assert dice_of(table, "Rudy") == [4, 2, 2]
    assert "since the last advancement" in refusal_of(table, "advance")


@pytest.mark.parametrize(
    ("rating", "raised"), [("(6)", "(5d8)"), ("[3]", "[4]"), ("(2d10)", "(3d10)"), ("(6d30)", None)]
)
def test_an_earned_die_raises_funky_dice_and_double_pumps(rating, raised):
    table, sam = allowed(f"set Rudy ninja {rating}")
    sam.run(f'improve --dice "{"2 " * int(rating[1])}"')
    assert table.view().advancing[0].cliches[0].raised == raised
    if raised:
        assert f"Ninja rating {rating} → {raised}" in str(sam.run("improve --raise"))
    else:
        assert "new cliché" in refusal_of(table, "improve Rudy --raise")


def test_only_a_die_that_raises_a_physical_calling_adds_a_life_point():
    table, sam = allowed("physical Rudy ninja", rules="ironsides")
    life = table.character("Rudy").full_life
    sam.run('improve --dice "2 2 2"')
    sam.run("improve --new Spy")
    assert table.character("Rudy").full_life == life
    table.run("undo")
    sam.run("improve --raise")
    assert table.character("Rudy").full_life == life + 1


def test_a_cliche_with_no_dice_keeps_its_roll_until_it_heals():
    table, sam = allowed(rules="risus-1.5")
    table.run("set Rudy poet 0")
    assert "until it heals" in refusal_of(table, "improve Rudy --using poet")
    table.run("heal Rudy")
    assert pools_in(sam.run("improve --using poet")) == ["1d6"]


def test_advancing_past_the_creation_budget_needs_no_approval():
    table, sam = allowed("set Rudy ninja (4)", "set Rudy chef (4)", "set Rudy poet (2)")
    sam.run('improve --dice "2 2 2 2"')
    sam.run("improve --raise")
    sam.run("rename Rudy Rudolph")
    assert not table.character("Rudolph").awaits_gm
    assert pools_in(sam.run("roll Rudolph")) == ["5d6"]
