"""Counters, counted gear, and what players keep for themselves."""

import pytest
from hiding import answer_of, everything_for
from playing import game, refusal_of

from risuskit import Refusal, read_characters

CAST = ('add "Ann: Spy (4)\nCounters: Gold 30, Sanity 5/6" --hero', 'add "Bo: Nun (3)" --hero', 'add "Troll (5)" --npc')


@pytest.fixture
def table():
    return game(*CAST)


@pytest.fixture
def sam(table):
    seat_session = table.seat_session(table.join("Sam").id)
    seat_session.run("claim Ann")
    return seat_session


def counters(table, name):
    return table.run(f"show {name}").data["counters"]


@pytest.mark.parametrize(
    "text",
    [
        "Cy: Spy (4)\nCounters: Gold 1,200, Sanity 5/6",
        "Cy\nClichés: Spy (4)\nCounters:\n- Gold: 1200\n- Sanity (5 of 6)",
        "Cy: Spy (4). Counters: 1200 Gold; Sanity 5 / 6.",
    ],
)
def test_they_are_read_from_a_stat_block_and_written_back(text):
    table = game()
    table.add(text)
    [again] = read_characters(str(table.run("show Cy")))
    assert [(one.name, one.value, one.most) for one in again.tracks] == [("Gold", 1200, None), ("Sanity", 5, 6)]
    assert [one.name for one in again.cliches] == ["Spy"]


def test_they_are_set_changed_and_paid(table):
    assert "Ann: Gold 30 → 25" in str(table.run("set Ann Gold -5"))
    table.run("pay Ann Bo 10 Gold")
    table.run("counter XP 2 --on Bo")
    table.run("counter Sanity --on Ann --remove")
    assert (counters(table, "Ann"), counters(table, "Bo")) == ({"Gold": 15}, {"Gold": 10, "XP": 2})


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("pay Ann Bo 31 Gold", "only 30 Gold"),
        ("pay Bo Ann 1 Gold", 'no counter called "Gold"'),
        ("pay Ann Bo 0 Gold", "at least 1"),
        ("pay Ann Ann 1 Gold", "already"),
        ("pay Ann Bo 1", "Gold or Sanity"),
        ("set Ann Sanity +2", "at most 6"),
        ("set Ann Gold -31", "negative"),
        ("counter Alarm 5 --max 4", "at most 4"),
        ("counter Alarm --remove", "no counter"),
        ('add "Cy (3)\nCounters: Gold"', "not a counter"),
    ],
)
def test_bad_input_changes_nothing(table, line, reason):
    assert reason in refusal_of(table, line)


def test_the_campaigns_own_can_be_secret_until_it_is_shown(table, sam):
    before = everything_for(sam)
    table.run("counter Alarm 0 --max 4 --secret")
    assert "Alarm is full" in str(table.run("counter Alarm +4"))
    assert everything_for(sam) == before
    table.run("counter Alarm --show")
    assert sam.snapshot().view.counters == {"Alarm": 4}


def test_a_secret_counter_on_a_hero_is_not_theirs_to_find(table, sam):
    table.run("counter Taint 3 --on Ann --secret")
    table.run("set Ann Taint +1")
    assert "Taint" not in everything_for(sam) + answer_of(sam, "show Ann") + answer_of(sam, "set Ann t 0")
    sam.run("counter Taint 1")
    assert sam.snapshot().view.characters[0].counters == {"Gold": 30, "Sanity": 5, "Taint": 1}
    assert counters(table, "Ann")["Other Taint"] == 4


def test_a_player_keeps_their_own_counters_and_gear_in_the_open_and_their_notes_out_of_it(table, sam):
    for line in (
        "counter XP 2",
        "set Ann Gold -5",
        "pay Ann Troll 5 gold",
        "give Ann Arrows --count 20",
        "set Ann arrows -1",
        "note Owes Bo",
    ):
        sam.run(line)
    seen = str(table.run("journal --players"))
    for text in ("Ann's XP is 2", "Gold 30 → 25", "Ann pays Troll 5 Gold", "Arrows 20 → 19"):
        assert text in seen
    assert "Owes Bo" not in seen
    assert (table.character("Ann").notes, sam.snapshot().view.characters[2].counters) == ("Owes Bo", {})


@pytest.mark.parametrize(
    "line",
    [
        "set Ann spy (6)",
        "set Ann lucky-shots 9",
        "set Bo notes Fool",
        "counter Gold 9 --on Bo",
        "pay Bo Ann 1 Gold",
        "give Ann Sword --bonus 3",
        "give Bo Rock",
        "give Ann claymore",
        "note --remove 1",
        "note Fool --on Bo",
    ],
)
def test_a_player_keeps_nothing_else(line):
    table = game(*CAST, "counter Gold 5 --on Bo", "note Plot", rules="ironsides")
    sam = table.seat_session(table.join("Sam").id)
    sam.run("claim Ann")
    sam.run("roll Ann")
    with pytest.raises(Refusal, match=r"GM|not yours"):
        sam.run(line)


def test_gear_has_a_count_or_charges():
    table = game(
        'add "Cy: Spy (4)\nGear: Arrows (20), Torch x3, Wand (2/3 charges)"',
        "give Cy Arrows --count 5",
        "set Cy wand +1",
    )
    assert "Gear: Arrows (25), Torch (3), Wand (3/3 charges)" in str(table.run("show Cy"))
    assert "at most 3" in refusal_of(table, "set Cy wand +1")


def test_the_purse_is_a_counter():
    table = game(
        *CAST,
        "set Ann purse 30",
        "pay Ann Bo 10 shillings",
        "counter Shillings +2 --on Bo",
        "set Ann Shillings -1",
        rules="ironsides",
    )
    assert [table.character(name).stores.shillings for name in ("Ann", "Bo")] == [19, 12]
    assert counters(table, "Bo") == {"Shillings": 12}
    table.add("Cy (3)\nCounters: Shillings 7")
    assert table.character("Cy").stores.shillings == 7


def test_a_change_to_a_counter_that_is_not_there_makes_none(table):
    table.run("counter Alarm 0 --max 4 --secret")
    assert "Did you mean Alarm?" in refusal_of(table, "counter Alrm +1")
    assert "no counter" in refusal_of(table, "counter Silver +1 --on Ann")


def test_a_counter_keeps_its_numbers_and_its_secret_under_a_new_name_and_owner(table, sam):
    table.run("counter Doom 2 --max 6 --secret")
    before = everything_for(sam)
    for line, owner in (
        ("Doom --rename Fate --to Ann", "Ann"),
        ("Fate --on Ann --to Bo", "Bo"),
        ("Fate --on Bo --to -", ""),
    ):
        table.run(f"counter {line}")
        view = table.view()
        held = [("", view.tracks), *[(who.name, who.tracks) for who in view.characters]]
        found = [(whose, one.name, one.amount) for whose, tracks in held for one in tracks if one.secret]
        assert (found, everything_for(sam)) == ([(owner, "Fate", "2/6")], before)


def test_a_counter_that_leaves_someone_whose_numbers_are_hidden_stays_unseen(table, sam):
    table.run("counter Rage 3 --on Troll")
    table.run("counter Rage --on Troll --to -")
    assert [(one.name, one.secret) for one in table.view().tracks] == [("Rage", True)]


def test_the_name_that_a_counter_had_in_secret_is_not_told_when_it_is_shown(table, sam):
    table.run("counter Vicar 2 --secret")
    table.run("counter Vicar --rename Doom --show")
    assert [line.text for line in sam.log(last=1)[0].lines] == ["Doom is 2."]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Gold --on Ann --rename sanity", "Ann has a counter called Sanity already"),
        ("Gold --to Ann", "Ann has a counter called Gold already"),
        ("Gold --on Ann --to -", "There is a counter called Gold already"),
        ("Golf --rename Coin", "no counter called"),
    ],
)
def test_a_counter_is_never_renamed_or_moved_over_another(table, line, why):
    table.run("counter Gold 1")
    with pytest.raises(Refusal, match=why):
        table.run(f"counter {line}")


def test_a_player_renames_their_own_counter_even_to_a_secret_ones_name(table, sam):
    table.run("counter Curse 1 --on Ann --secret")
    sam.run("counter Gold --rename Curse")
    assert counters(table, "Ann") == {"Curse": 30, "Sanity": 5, "Other Curse": 1}
    with pytest.raises(Refusal, match="for the GM"):
        sam.run("counter Curse --to Bo")
