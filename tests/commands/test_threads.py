"""Threads: the GM's own, and those that the table shares."""

import pytest
from playing import game, refusal_of

from risuskit import Refusal, Table, limits


def seated(*lines):
    table = game('add "Ann: Spy (4)" --hero', *lines)
    return table, table.seat_session(table.join("Sam").id)


def listed(seat):
    return [(one["text"], one["done"]) for one in seat.run("threads").data]


def test_a_thread_is_the_gms_until_it_is_shared_and_then_comes_last():
    table, sam = seated()
    revision = sam.snapshot().revision
    assert "private thread" in str(table.run("thread Who paid the smugglers?"))
    assert (listed(sam), sam.snapshot().revision) == ([], revision)
    assert "A shared thread" in str(table.run("thread Find the key --public"))
    table.run("thread --edit smugglers --public")
    assert listed(sam) == [("Find the key", False), ("Who paid the smugglers?", False)]
    table.run("thread --edit key --private")
    assert listed(sam) == [("Who paid the smugglers?", False)]


def test_a_player_adds_and_ticks_shared_threads_and_learns_nothing_of_the_rest():
    table, sam = seated("thread Find the key", "thread Find the traitor")
    for line in ("thread Find the key", "thread Feed the cat", "thread --done find"):
        sam.run(line)
    assert listed(sam) == [("Feed the cat", False), ("Find the key", True)]
    [traitor] = [one["id"] for one in table.run("threads").data if "traitor" in one["text"]]
    for line in ("--done traitor", f"--done {traitor}", f"--done x{{#{traitor}}}", "--remove cat", "--edit cat Dog"):
        with pytest.raises(Refusal) as refused:
            sam.run(f"thread {line}")
        assert "the traitor" not in str(refused.value)
    assert [done for _, done in listed(table)] == [False, False, False, True]
    sam.run("thread --reopen key")
    assert listed(sam) == [("Find the key", False), ("Feed the cat", False)]


def test_a_thread_keeps_its_id_through_an_edit_an_export_and_an_undo():
    table = game("thread Find the key")
    [id] = [one["id"] for one in table.run("threads").data]
    table.run(f"thread --edit {id} Find the lock")
    table = Table.restore(table.export())
    table.run(f"thread --remove {id}")
    assert listed(table) == []
    table.run("undo")
    assert table.run("threads").data == [{"id": id, "text": "Find the lock", "public": False, "done": False}]


def test_private_parts_stay_private_and_the_story_has_no_line():
    table, sam = seated()
    table.do("thread", "Find the key\nSecret: the Mayor has it", public=True)
    assert listed(sam) == [("Find the key", False)]
    assert "Mayor" not in str(sam.run("log")) + str(sam.run("journal"))
    assert table.run("story key").data["log"] == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("thread", "Give the text"),
        ('thread " "', "empty"),
        ("thread find the KEY", "already"),
        ("thread --done key --remove key", "one of"),
        ("thread --done key Other words", "--edit"),
        ("thread --edit key", "--edit"),
        ("thread Other --public --private", "not both"),
        ('thread "Secret: all of it" --public', "private"),
        ("thread --done lock", "no thread"),
        (f"thread {'x' * (limits.THREAD + 1)}", "limit"),
    ],
)
def test_bad_input_is_refused(line, said):
    assert said in refusal_of(game("thread Find the key"), line)


@pytest.mark.parametrize("how", ["--edit butler --private", "--remove butler"])
def test_a_thread_that_is_taken_back_leaves_the_players_log(how):
    table, sam = seated("thread Why did the butler do it? --public")
    assert "butler" in str(sam.run("log"))
    table.run(f"thread {how}")
    assert "butler" not in str(sam.run("log"))
    assert sam.log("butler") == []
    table.run("undo")
    assert "butler" in str(sam.run("log"))


def test_a_journal_does_without_the_keeping_of_threads():
    table, sam = seated("thread Find the key --public", "thread Who lied?", "thread --done key", "say Onwards")
    for text in (str(seat.run(line)) for seat in (table, sam) for line in ("journal", "journal --night 1")):
        assert "Onwards" in text and "Thread" not in text
