"""One against one."""

import pytest
from playing import dice_of, game, pools_in, refusal_of


@pytest.fixture(params=["risus", "risus-1.5"])
def table(request):
    cast = ("Rudy: Ninja (3), Cajun Chef (3)", "Monster (6)", "Merlin: Sorcerer [5]", "Djinn (3d10)", "Imp (1)")
    return game(*[f'add "{sheet}"' for sheet in cast], rules=request.param)


@pytest.mark.parametrize(("dice", "rudy", "monster"), [("=13 / =12", 3, 5), ("=12 / =13", 2, 6), ("=12 / =12", 3, 6)])
def test_the_lower_loses_a_die_attacker_or_not_and_a_tie_costs_nothing(table, dice, rudy, monster):
    table.do("attack", "Rudy", "Monster", dice=dice)
    assert (dice_of(table, "Rudy"), dice_of(table, "Monster")) == ([rudy, 3], [monster])


def test_rudy_fillets_the_monster(table):
    table.run('attack Rudy Monster --using chef --pump 2 --inappropriate --dice "6 6 6 5 5 / 1 2 3 3 4 4"')
    assert (dice_of(table, "Rudy"), dice_of(table, "Monster")) == ([3, 1], [3])


def test_a_loss_removes_a_whole_funky_die(table):
    table.run('attack Monster Djinn --dice "=30 / =29"')
    assert pools_in(table.run("again")) == ["6d6", "2d10"]


def test_a_cliche_is_kept_for_the_fight_until_it_is_changed(table):
    table.run('attack Rudy Monster --using chef --dice "=3 / =30"')
    table.run('attack Monster Rudy --dice "=30 / =3"')
    assert dice_of(table, "Rudy") == [3, 1]
    table.run('attack Monster Rudy --foe-using ninja --dice "=30 / =3"')
    assert dice_of(table, "Rudy") == [2, 1]
    table.run("use Rudy chef")
    table.run("end")
    assert pools_in(table.run("attack Rudy Monster")) == ["2d6", "6d6"]


def test_any_cliche_at_nought_is_defeat_but_for_that_fight_only(table):
    table.run('attack Rudy Monster --pump 2 --dice "=5 / =30"')
    assert table.character("Rudy").out
    assert "out of this fight" in refusal_of(table, "attack Rudy Monster --using chef")
    assert "out of this fight" in refusal_of(table, "attack Monster Rudy")
    table.run("end")
    assert (table.character("Rudy").out, dice_of(table, "Rudy")) == (False, [0, 3])
    assert "no dice left in Ninja" in refusal_of(table, "attack Rudy Monster --using ninja")
    assert pools_in(table.run("attack Rudy Monster --using chef")) == ["3d6", "6d6"]


@pytest.mark.parametrize(
    ("marks", "left"),
    [("", 5), ("--inappropriate", 3), ("--foe-inappropriate", 5), ("--inappropriate --foe-inappropriate", 5)],
)
def test_only_inappropriate_over_appropriate_costs_three(table, marks, left):
    table.run(f'attack Rudy Monster {marks} --dice "=18 / =6"')
    assert dice_of(table, "Monster") == [left]


def test_the_mark_stays_on_that_cliche_for_the_fight_in_defence_too(table):
    table.run("set Monster monster (9)")
    table.run('attack Rudy Monster --using chef --inappropriate --dice "=10 / =10"')
    table.run('attack Monster Rudy --dice "=9 / =18"')
    assert dice_of(table, "Monster") == [6]
    table.run('attack Rudy Monster --using ninja --dice "=18 / =6"')
    assert dice_of(table, "Monster") == [5]
    table.run("end")
    table.run('attack Rudy Monster --using chef --dice "=18 / =6"')
    assert dice_of(table, "Monster") == [4]


def test_three_dice_lost_stop_at_nought(table):
    table.run('attack Rudy Imp --inappropriate --dice "=18 / 1"')
    table.run("heal Imp --by 1")
    assert (dice_of(table, "Imp"), table.character("Imp").out) == ([1], False)


@pytest.mark.parametrize(("total", "rudy", "monster"), [(21, 1, 5), (20, 1, 6), (19, 0, 6)])
def test_a_three_pumped_by_two_rolls_five_and_pays_win_tie_or_lose(table, total, rudy, monster):
    assert pools_in(table.run(f'attack Rudy Monster --pump 2 --dice "={total} / =20"')) == ["5d6", "6d6"]
    assert (dice_of(table, "Rudy"), dice_of(table, "Monster")) == ([rudy, 3], [monster])


def test_a_double_pump_five_can_roll_eleven_and_lose_three(table):
    assert pools_in(table.run('attack Merlin Monster --pump 3 --dice "=60 / =20"')) == ["11d6", "6d6"]
    assert dice_of(table, "Merlin") == [2]


def test_the_defender_may_pump_and_it_lasts_one_exchange(table):
    assert pools_in(table.run('attack Monster Rudy --foe-pump 1 --dice "=6 / =24"')) == ["6d6", "4d6"]
    assert pools_in(table.run("attack Monster Rudy")) == ["5d6", "2d6"]


def test_a_pump_is_at_most_the_current_dice(table):
    table.run("set Rudy ninja 2")
    table.run("give Rudy Sword --bonus 2")
    assert "at most 2" in refusal_of(table, "attack Rudy Monster --pump 3")


def test_the_blow_lands_before_the_cost_so_both_can_go_out(table):
    table.run('attack Rudy Imp --pump 3 --dice "=20 / 1"')
    assert (table.character("Rudy").out, table.character("Imp").out) == (True, True)


def test_lent_dice_make_none_two_and_two_four(table):
    table.run("set Monster monster (2)")
    assert pools_in(table.run('attack Rudy Monster --lend --using none --dice "=5 / =5"')) == ["2d6", "4d6"]
    assert pools_in(table.run('attack Imp Monster --dice "=5 / =5"')) == ["3d6", "4d6"]
    table.run("end")
    assert pools_in(table.run("attack Imp Monster")) == ["1d6", "2d6"]


def test_someone_on_lent_dice_alone_is_out_after_two_losses(table):
    table.run('attack Rudy Monster --lend --using none --dice "=2 / =30"')
    assert not table.character("Rudy").out
    table.run('again --dice "1 / =30"')
    assert (table.character("Rudy").out, dice_of(table, "Rudy")) == (True, [3, 3])


def test_a_lent_die_lost_in_the_first_exchange_is_reported(table):
    reply = table.run('attack Rudy Monster --lend --using none --dice "=2 / =30"')
    assert "2 → 1" in str(reply)


def test_healing_brings_back_someone_who_fell_on_lent_dice(table):
    table.run('attack Rudy Monster --lend --using none --foe-inappropriate --dice "=2 / =30"')
    assert "`heal` them" in refusal_of(table, "attack Rudy Monster")
    table.run("heal Rudy")
    assert not table.character("Rudy").out


def test_a_round_ends_on_next_or_when_someone_attacks_a_second_time(table):
    assert table.view().fight is None
    assert "no fight" in refusal_of(table, "next")
    rounds = []
    for line in ("attack Rudy Monster", "attack Monster Rudy", "attack Rudy Djinn", "next", "attack Rudy Djinn"):
        table.run(line if line == "next" else f'{line} --dice "=10 / =10"')
        rounds.append(table.view().fight.round)
    assert rounds == [1, 1, 2, 3, 3]
    table.run("end")
    assert table.view().fight is None


def test_lost_dice_remember_the_kind_of_contest(table):
    table.run('attack Rudy Monster --dice "=18 / =6"')
    table.run('attack Rudy Monster --contest mental --dice "=18 / =6"')
    table.run('again --dice "=18 / =6"')
    table.run("heal Monster --contest mental")
    assert dice_of(table, "Monster") == [5]


def test_the_gm_says_which_dice_return(table):
    table.run("set Rudy ninja 0")
    table.run("set Rudy chef 0")
    table.run("set Monster monster 1")
    table.run("heal Rudy --using chef --by 2")
    assert dice_of(table, "Rudy") == [0, 2]
    table.run("heal Rudy --by 2")
    assert dice_of(table, "Rudy") == [2, 3]
    table.run("heal --all")
    assert (dice_of(table, "Rudy"), dice_of(table, "Monster")) == ([3, 3], [6])


def test_nobody_attacks_themselves(table):
    assert "both sides" in refusal_of(table, "attack Rudy rudy")
