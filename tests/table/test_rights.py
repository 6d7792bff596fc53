"""What a player may do to their own hero, and the GM's yes to the rest."""

import pytest
from playing import game, pools_in

from risuskit import Refusal

ANN = "Ann: Soldier (4), Poet (3), Cook (2), Spy (1)"


def built(text=ANN, *lines, rules="ironsides"):
    """A table, and the seat of the player who has added this hero."""
    table = game(
        'add "Troll: Brute (3), LP 20" --npc' if rules == "ironsides" else 'add "Troll (3)" --npc', rules=rules
    )
    sam = table.seat_session(table.join("Sam").id)
    for line in (f'add "{text}"', *lines):
        sam.run(line)
    return table, sam


def seen(seat_session, name="Ann"):
    return next(one for one in seat_session.snapshot().view.characters if one.name == name)


WORDS = [
    "rename Ann Anne",
    "set Ann description Tall",
    "set Ann hooks Greedy",
    "set Ann tale Long",
    "set Ann notes Hm",
    "give Ann Rope --count 2",
    "counter Gold 500",
    "set Ann purse 30",
    "picture Ann --remove",
]
BUILDING = [
    'set Ann soldier "(3)"',
    "cliche Ann poet --rename Bard",
    "cliche Ann spy --remove",
    "cliche Ann cook --primary",
    "give Ann claymore",
    "give Ann helmet",
    'give Ann "fine rapier"',
    "physical Ann soldier",
    "age Ann 30",
    "faith Ann poet religion",
    "wizard Ann 1",
    "ward Ann Salt",
]
THE_GMS = [
    "set Ann life 30",
    "set Ann full-life 30",
    "set Ann soft-armour 5",
    "set Ann energy 3",
    "set Ann injuries 1",
    "set Ann spare-dice 3",
    "set Ann dead on",
    "set Ann soldier 2",
    "give Ann Sword --bonus 2",
    "physical Ann soldier --roll",
    "age Ann 70 --no-checks",
    "age Ann --level 0",
    "wizard Merlin 1",
    "rename Troll Tim",
    "picture --scene Quay --show",
    "approve Ann",
]


@pytest.mark.parametrize("line", WORDS + BUILDING)
def test_a_player_may_change_a_fresh_hero(line):
    table, sam = built()
    sam.run(line)
    hero = table.view().characters[1]
    assert hero.fresh and not hero.awaits_gm


@pytest.mark.parametrize("line", WORDS)
def test_after_the_first_roll_the_words_are_still_theirs(line):
    table, sam = built(ANN, "roll Ann")
    sam.run(line)
    assert table.log()[-1].by == "Sam"
    assert not table.view().characters[1].fresh


@pytest.mark.parametrize(("line", "first"), [(one, ["roll Ann"]) for one in BUILDING] + [(one, []) for one in THE_GMS])
def test_the_rest_is_refused(line, first):
    table, sam = built(ANN, *first)
    before = table.view()
    with pytest.raises(Refusal, match=r"GM|not yours|Nobody|no character"):
        sam.run(line)
    assert table.view() == before


def test_any_roll_ends_the_building_and_undo_brings_it_back():
    table, sam = built(ANN, "physical Ann soldier", "age Ann 36")
    for line in ("roll Ann", "attack Troll Ann", "hurt Ann 1d6"):
        assert seen(sam).fresh
        table.run(line)
        assert not seen(sam).fresh
        table.run("undo")


def test_a_secret_roll_changes_neither_what_they_see_nor_what_they_may_do():
    table, sam = built()
    before = sam.snapshot()
    table.run("roll Ann --secret")
    assert sam.snapshot() == before
    for line in ("cliche Ann spy --remove", 'set Ann soldier "(3)"'):
        sam.run(line)
    assert [one.dice for one in seen(sam).cliches] == [3, 3, 2]
    sam.run("roll Ann")
    assert not seen(sam).fresh


def test_harm_done_before_the_first_roll_cannot_be_edited_away():
    table, sam = built()
    table.run("set Ann soldier 1")
    for line in ("set Ann soldier 4", 'set Ann soldier "(1)"', "cliche Ann soldier --remove"):
        with pytest.raises(Refusal, match="not a player's to set"):
            sam.run(line)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"{ANN}, Thief (1)", "11 dice of 10"),
        ("Ann: Soldier (5)", "at most 4 dice"),
        ("Ann: Soldier (2), Rank 4", "Rank 4 is more"),
        ("Ann: Soldier (2), Wards 9", "Wards 9 is more"),
        ("Ann: Soldier (2)\nCounters: Shillings 5000", "Shillings 5000 is more"),
        ("Ann: Soldier (2)\nGear: Wand (Bonus 2)", "found in play"),
        ("Ann: Soldier (2)\nGear: Claymore (Wound 5)", "not as the armoury"),
        ("Ann: Soldier (2), Soft 6", "not as the armoury"),
    ],
)
def test_a_hero_beyond_the_rules_waits_until_the_gm_allows_it(text, why):
    table = game(rules="ironsides")
    sam = table.seat_session(table.join("Sam").id)
    said = str(sam.run(f'add "{text}"'))
    assert why in said.replace("5,000", "5000") and "Ann waits for the GM" in said
    assert seen(sam).awaits_gm and len(seen(sam).objections) == 1
    with pytest.raises(Refusal, match="GM allows it"):
        sam.run("roll Ann")
    assert "Ann is ready to play" in str(table.run("approve Ann"))
    sam.run("rename Ann Anne")
    sam.run("roll Anne")


def test_one_who_waits_is_in_no_fight_and_hands_nothing_on():
    table, sam = built("Ann: Soldier (5)\nCounters: Shillings 900\nGear: Wand (Bonus 2)")
    table.run('add "Bo: Monk (4)" --hero')
    table.run("attack Bo Troll")
    assert table.view().fight.to_act == []
    for seat, line in [(table, "attack Troll Ann"), (sam, "attack Ann Troll"), (sam, "hand Ann Wand Bo")]:
        with pytest.raises(Refusal, match="GM allows it"):
            seat.run(line)
    with pytest.raises(Refusal, match="GM allows it"):
        sam.run("pay Ann Bo 800 Shillings")


def test_mending_ends_the_wait_and_an_edit_can_begin_it():
    table, sam = built(f"{ANN}, Thief (1)")
    assert "ready to play" in str(sam.run("set Ann hooks Greedy"))
    assert "waits for the GM" in str(sam.run('set Ann hooks ""'))
    table.run("give Ann Wand --bonus 2")
    sam.run("cliche Ann thief --remove")
    assert not seen(sam).awaits_gm


def test_a_change_of_the_rules_can_end_the_wait():
    table, sam = built("Ann: Soldier (5)")
    table.run("rule creation-cap 5")
    assert not seen(sam).awaits_gm


def test_what_the_gm_made_may_be_rearranged_but_not_made_worse():
    table = game(f'add "{ANN}, Thief (2)" --hero')
    sam = table.seat_session(table.join("Sam").id)
    for line in ("claim Ann", 'set Ann thief "(1)"', 'set Ann spy "(2)"'):
        sam.run(line)
        assert not seen(sam).awaits_gm
    sam.run('set Ann cook "(3)"')
    assert seen(sam).awaits_gm


def test_a_sidekick_waits_with_their_owner():
    table = game("rule sidekicks on")
    table.seat_session(table.join("Sam").id).run(f'add "{ANN}\nSidekick: Rex: Dog (3)"')
    assert [one.awaits_gm for one in table.view().characters] == [True, True]
    table.run("approve Ann")
    assert [one.awaits_gm for one in table.view().characters] == [False, False]


@pytest.mark.parametrize("more", ["LP 30", "Energy 4", "Poet (4/3), Age 70"])
def test_a_player_types_nothing_that_the_rules_roll(more):
    with pytest.raises(Refusal, match=r"are rolled|GM's to give|for the dice"):
        built(f"Ann: Soldier (3), {more}")


def test_life_points_follow_the_callings_and_no_die_is_rolled_twice():
    _, sam = built()
    for line, pools, life in [
        ("physical Ann soldier --dice 2", ["1d6"], 14),
        ("physical Ann soldier --off", [], 12),
        ("physical Ann poet cook", [], 14),
        ('set Ann soldier "(3)"', [], 14),
        ('set Ann cook "(3)" --dice 5', ["1d6"], 19),
        ("cliche Ann poet --remove", [], 14),
    ]:
        assert (pools_in(sam.run(line)), seen(sam).life, seen(sam).full_life) == (pools, life, life), line


def test_age_checks_cannot_be_taken_back():
    _, sam = built(ANN, 'age Ann 35 --dice "1 / 3"')
    assert (seen(sam).age_level, seen(sam).life) == (1, 9)
    with pytest.raises(Refusal, match="only the GM can make them younger"):
        sam.run("age Ann 30")


def test_siegfried_is_told_of_his_life_points_and_rolls_them_late():
    table = game(rules="ironsides")
    said = str(table.run('add "Siegfried: Tavern Brawler (3), Musketeer (3), Unstoppable (3), Athlete (1)"'))
    assert "no physical Calling marked" in said and "Tavern Brawler, Musketeer or Unstoppable" in said
    table.run("roll Siegfried")
    assert pools_in(table.run("physical Siegfried brawler musketeer unstoppable athlete --dice =11")) == ["3d6"]
    assert table.character("Siegfried").life == 23
    table.run("physical Siegfried brawler --off")
    assert pools_in(table.run("physical Siegfried brawler")) == []


@pytest.mark.parametrize("text", ["description", "hooks", "tale", "notes"])
def test_a_rewritten_text_keeps_the_gms_private_parts(text):
    table, sam = built()
    table.run(f'set Ann {text} "Old %% a spy %%"')
    sam.run(f"set Ann {text} New")
    assert "a spy" in str(getattr(table.character("Ann"), text))
    assert "New" in str(getattr(seen(sam), text)) and "a spy" not in str(seen(sam))


def test_a_hero_may_take_the_name_of_someone_hidden():
    table, sam = built()
    table.run('add "Mole: Spy (2)" --secret')
    assert "Ann is now called Mole" in str(sam.run("rename Ann Mole"))
    assert [one.name for one in table.view().characters] == ["Troll", "Mole", "Other Mole"]


def test_a_debility_is_rolled_after_the_life_points():
    _, sam = built(ANN, 'physical Ann soldier --debilitated --dice "6 / 2"')
    assert seen(sam).full_life == 16


def test_a_player_picks_up_their_own_weapon_even_if_that_ends_the_round():
    table, sam = built(ANN, "give Ann sword")
    table.run('attack Ann Troll --dice "=12 / =12"')
    table.run("complication Ann --outcome weapon")
    assert "picks up" in str(sam.run("wield Ann sword"))
    assert [(one.ready, one.fallen) for one in table.character("Ann").gear] == [(True, False)]
    assert sam.snapshot().view.fight.round == 2


def test_what_the_gm_takes_back_from_an_approved_hero_is_no_longer_allowed():
    table, sam = built("Ann: Soldier (6), Poet (6)")
    table.run("approve Ann")
    for line in ('set Ann poet "(2)"', 'set Ann poet "(6)"'):
        sam.run(line)
    assert not seen(sam).awaits_gm
    table.run('set Ann poet "(5)"')
    assert not seen(sam).awaits_gm
    sam.run('set Ann poet "(6)"')
    assert seen(sam).awaits_gm


def test_a_hero_who_has_yet_to_roll_cannot_swap_a_fractured_ward_for_a_whole_one():
    table, sam = built(ANN, "wizard Ann 1", "ward Ann Salt")
    table.run("ward Ann Salt --fractures 2")
    with pytest.raises(Refusal, match="for the GM"):
        sam.run("ward Ann Salt --remove")


def test_the_armoury_is_no_shop_for_the_party():
    table, sam = built(ANN, "give Ann claymore", "give Ann Rope")
    table.run('add "Bo: Thief (3)" --hero')
    sam.run("hand Ann Rope Bo")
    with pytest.raises(Refusal, match="only after their first roll"):
        sam.run("hand Ann claymore Bo")
    for _ in range(11):
        sam.run("give Ann claymore")
    assert not seen(sam).awaits_gm
    assert "Armoury kit 13 is more" in str(sam.run("give Ann claymore")) and seen(sam).awaits_gm
    for line in ('drop Ann "claymore 13"', "roll Ann", "hand Ann claymore Bo"):
        sam.run(line)
    assert [one.name for one in table.character("Bo").gear] == ["Rope", "Claymore"]


def test_a_player_renames_only_plain_gear():
    table, sam = built(ANN, "give Ann claymore", "give Ann Rope", "roll Ann", "gear Ann rope --rename Cord")
    for line in ("gear Ann claymore --rename Doom", "gear Ann cord --bonus 1"):
        with pytest.raises(Refusal, match="GM"):
            sam.run(line)
    assert [one.name for one in table.character("Ann").gear] == ["Claymore", "Cord"]
