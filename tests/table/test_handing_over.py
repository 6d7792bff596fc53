"""What goes with a character from one seat to another, and what comes back with them."""

import pytest
from playing import game, refusal_of

from risuskit import Refusal, Table

HEROES = ('add "Ann: Spy (4)" --hero', 'add "Bo: Nun (3)" --hero')
TROLL = 'add "Troll: Brute (5)\nHook: Fears goats"'


def seat(table, name, *heroes):
    seat_session = table.seat_session(table.join(name).id)
    for hero in heroes:
        seat_session.run(f"claim {hero}")
    return seat_session


def log_of(seat_session):
    return "\n".join(entry.data["text"] for entry in seat_session.log())


@pytest.mark.parametrize("how", ["--npc", "--secret", "--scene Bridge", "--walk-on"])
def test_giving_a_foe_is_asked_first_and_taking_it_back_reverses_it(how):
    table = game(*HEROES, f"{TROLL} {how}", "roll Troll")
    sam, kit = seat(table, "Sam"), seat(table, "Kit")
    before, seen = table.character("Troll"), kit.snapshot().view
    assert "--make-hero" in refusal_of(table, "seat Sam --give Troll")
    assert (table.character("Troll"), sam.snapshot().mine) == (before, [])
    table.run("seat Sam --give Troll --make-hero")
    assert "Brute" in str(sam.run("roll Troll"))
    table.run("seat Kit --give Troll")
    assert "no longer a hero" in str(table.run("seat Kit --take Troll"))
    assert (table.character("Troll"), kit.snapshot().view) == (before, seen)
    assert "Brute" not in log_of(kit)
    with pytest.raises(Refusal, match=r"not offered|no character"):
        kit.run("claim Troll")


@pytest.mark.parametrize("steps", [["undo"], ["seat Sam --take Troll", "undo", "seat Sam --give Troll", "redo"]])
def test_undoing_the_gift_takes_the_foe_from_the_seat(steps):
    table = game(*HEROES, f"{TROLL} --npc")
    sam = seat(table, "Sam", "Ann")
    before = sam.snapshot().view
    replies = [table.run(line) for line in ("seat Sam --give Troll --make-hero", *steps)]
    assert "Sam no longer plays Troll." in str(replies[-1])
    assert (sam.snapshot().seat.characters, sam.snapshot().view) == (["Ann"], before)


@pytest.mark.parametrize("leaving", ["seat Sam --remove", "claim Troll --release"])
def test_a_foe_whose_player_leaves_is_not_on_offer(leaving):
    table = game(f"{TROLL} --npc")
    sam, kit = seat(table, "Sam"), seat(table, "Kit")
    table.run("seat Sam --give Troll --make-hero")
    (table if leaving.startswith("seat") else sam).run(leaving)
    with pytest.raises(Refusal, match="not offered"):
        kit.run("claim Troll")
    table.run("hero Troll --off")
    assert not table.character("Troll").numbers_open


def test_numbers_that_were_open_before_stay_open():
    table = game(f"{TROLL} --npc", "reveal Troll --numbers")
    seat(table, "Sam")
    table.run("seat Sam --give Troll --make-hero")
    assert "hidden" not in str(table.run("seat Sam --take Troll"))
    assert table.character("Troll").numbers_open


def test_someone_who_was_simply_added_needs_no_flag_and_goes_back_as_they_were():
    table = game(TROLL)
    seat(table, "Sam")
    assert "is a hero" in str(table.run("seat Sam --give Troll"))
    table.run("seat Sam --take Troll")
    assert not (table.character("Troll").hero or table.character("Troll").offered)


@pytest.mark.parametrize("word", ["hero Troll", "offer Troll"])
def test_a_hero_by_the_gms_own_word_stays_one(word):
    table = game(f"{TROLL} --npc")
    seat(table, "Sam")
    for line in ("seat Sam --give Troll --make-hero", word, "seat Sam --take Troll"):
        table.run(line)
    assert table.character("Troll").offered


def test_taking_from_the_wrong_seat_changes_nothing():
    table = game(f"{TROLL} --npc")
    sam, _ = seat(table, "Sam"), seat(table, "Kit")
    table.run("seat Sam --give Troll --make-hero")
    table.run("seat Kit --take Troll")
    assert table.character("Troll").hero
    assert sam.snapshot().mine


def test_a_foe_whose_scene_has_gone_comes_back_off_stage():
    table = game(f"{TROLL} --scene Bridge")
    seat(table, "Sam")
    for line in ("seat Sam --give Troll --make-hero", "prep Bridge --remove", "seat Sam --take Troll"):
        table.run(line)
    assert Table.restore(table.export()).character("Troll").off_stage


def test_the_name_of_a_hidden_foe_who_is_given_counts_no_others():
    table = game('add "Guard x3 (3)" --secret')
    sam = seat(table, "Sam")
    table.run('seat Sam --give "Guard 3" --make-hero')
    assert sam.snapshot().seat.characters == ["Guard 1"]


CONFIDED = [
    ("gm", "whisper Ann Zq", True),
    ("gm", "whisper Sam Zq", False),
    ("sam", "whisper gm Zq --as Ann", True),
    ("sam", "roll Ann --secret --for Zq", True),
    ("sam", "roll 2d6 --secret --for Zq", False),
]


def confided(who, line):
    table = game(*HEROES, 'add "Cy: Cook (2)" --hero')
    sam, _ = seat(table, "Sam", "Ann"), seat(table, "Kit", "Bo")
    (table if who == "gm" else sam).run(line)
    return table, sam


@pytest.mark.parametrize(("who", "line", "_"), CONFIDED)
def test_what_was_confided_follows_the_hero_through_exports_and_goes_to_no_other(who, line, _):
    table = Table.restore(Table.restore(confided(who, line)[0].export()).export())
    assert "Zq" not in log_of(seat(table, "Sam", "Bo", "Cy"))
    assert "Zq" in log_of(seat(table, "Pat", "Ann"))
    assert "Zq" not in log_of(table.seat_session(table.link("watch").id))


@pytest.mark.parametrize(("who", "line", "is_the_heros"), CONFIDED)
def test_a_heros_next_player_gets_what_was_the_heros_and_not_what_was_the_players(who, line, is_the_heros):
    table, sam = confided(who, line)
    sam.run("claim Ann --release")
    assert ("Zq" in log_of(seat(table, "Pat", "Ann"))) == is_the_heros
    assert "Zq" in log_of(sam)


def test_an_amended_secret_roll_follows_the_hero_to_a_player_who_joins_again():
    table, _ = confided("sam", "roll Ann --secret --for Zq")
    for line in ("amend --tn 5", "seat Sam --remove"):
        table.run(line)
    assert "Zq" in log_of(seat(table, "Sam", "Ann"))
    assert "Zq" not in log_of(seat(table, "Pat", "Cy"))


def test_a_whisper_between_players_follows_both_heroes():
    table = Table.restore(confided("sam", "whisper Kit Zq")[0].export())
    assert ["Zq" in log_of(seat(table, hero.upper(), hero)) for hero in ("Ann", "Bo", "Cy")] == [True, True, False]


def test_a_player_of_two_heroes_leaves_each_only_their_own():
    table = game(*HEROES)
    sam = seat(table, "Sam", "Ann", "Bo")
    for line in ("whisper Ann Zqann", "whisper Sam Zqsam"):
        table.run(line)
    sam.run("roll Ann --secret --for Zqroll")
    pat = seat(Table.restore(table.export()), "Pat", "Bo")
    assert "Zq" not in log_of(pat)
    pat.run("claim Ann")
    assert log_of(pat).count("Zq") == 3
