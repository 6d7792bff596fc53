"""What a player is given notice of: whispers, revealed rolls and their own undone ones."""

import pytest
from playing import game


@pytest.fixture
def table():
    return game('add "Ann: Spy (4)" --hero', 'add "Bo: Nun (3)" --hero', 'add "Troll (9)" --npc')


@pytest.fixture
def seats(table):
    seats = [table.seat_session(table.join(name).id) for name in ("Sam", "Kit")]
    for seat, hero in zip(seats, ("Ann", "Bo"), strict=True):
        seat.run(f"claim {hero}")
    return seats


def kinds(seats):
    return [[notice.kind for notice in seat.notices()] for seat in seats]


def test_a_whisper_is_for_its_hearer_however_much_is_said_after_it_until_it_is_withdrawn(table, seats):
    whisper = table.run("whisper Ann psst")
    for _ in range(50):
        table.run("say chatter")
    seats[0].run("whisper Bo hush")
    assert [[one.entry.events[0].facts["text"] for one in seat.notices()] for seat in seats] == [["psst"], ["hush"]]
    assert table.seat_session(table.link("watch").id).notices() == table.seat_session().notices() == []
    table.run(f"withdraw --entry {whisper.entry}")
    assert kinds(seats) == [[], ["whisper"]]


def test_a_revealed_roll_is_for_everyone_while_it_stays_revealed(table, seats):
    roll = table.run("roll Ann --tn 9 --secret")
    assert kinds(seats) == [[], []]
    table.run(f"reveal --entry {roll.entry}")
    assert kinds(seats) == [["revealed"], ["revealed"]]
    table.run(f"hide --entry {roll.entry}")
    assert kinds(seats) == [[], []]


@pytest.mark.parametrize(("who", "line"), [(0, "attack Ann Troll"), (0, "roll 2d6"), (None, "attack Troll Ann")])
def test_an_undone_roll_is_for_whoever_rolled_until_it_is_redone(table, seats, who, line):
    (table if who is None else seats[who]).run(line)
    table.run("undo")
    assert kinds(seats) == [["undone"], []]
    table.run("redo")
    assert kinds(seats) == [[], []]


def test_undoing_a_secret_roll_for_a_hero_tells_their_player_nothing(table, seats):
    table.run("roll Ann --tn 9 --secret")
    table.run("undo")
    assert kinds(seats) == [[], []]
