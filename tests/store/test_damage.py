"""A damaged campaign, or one from a newer version, is refused and left as it was."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from store.forks import command, message_of
from store.looking import contents, tamper

from risuskit import Refusal, Table
from risuskit.store import damage

PAGE = 4096
OLD_ROWS = [
    "UPDATE journal SET entry = '{' WHERE number = 7",
    "UPDATE journal SET trace = CAST(x'5b22ff225d' AS TEXT) WHERE number = 7",
    "UPDATE journal SET trace = x'00' WHERE number = 7",
    "DELETE FROM journal WHERE number = 7",
]
PRESENT_ROWS = [
    "UPDATE entity SET data = '{'",
    "UPDATE entity SET data = '{}'",
    "INSERT INTO company VALUES ('seat', 'x', 'nonsense')",
    "DELETE FROM position",
    "UPDATE position SET head = 'x'",
    "UPDATE position SET head = 9999",
    "DROP TABLE journal",
    "PRAGMA user_version = 0",
]


def refused_untouched(path, capsys, why="damaged", commands=(["note", "More"], ["show"], ["backup"], ["export"])):
    before = contents(path.parent)
    for words in commands:
        assert why in message_of((command(path, *words), *capsys.readouterr()))
        assert contents(path.parent) == before


@pytest.mark.parametrize("change", OLD_ROWS + PRESENT_ROWS)
def test_a_bad_row(game, capsys, change):
    tamper(game, change)
    refused_untouched(game, capsys)


@pytest.mark.parametrize("keep", [50, PAGE, 5_000, -PAGE, -100, -1])
def test_cut_short(game, capsys, keep):
    game.write_bytes(game.read_bytes()[:keep])
    refused_untouched(game, capsys, "game.risus is ")


@pytest.mark.parametrize("noise", [bytes, Random(1).randbytes], ids=["zeroed", "scrambled"])
def test_any_page_spoilt(game, capsys, noise):
    whole = game.read_bytes()
    for start in range(0, len(whole), PAGE):
        game.write_bytes(whole[:start] + noise(PAGE) + whole[start + PAGE :])
        refused_untouched(game, capsys, commands=[["note", "More"]])


def test_a_few_stray_bytes_give_a_result_or_a_refusal(game, capsys):
    whole, chance = game.read_bytes(), Random(3)
    for _ in range(100):
        at = chance.randrange(chance.choice([100, PAGE, len(whole) - 4]))
        game.write_bytes(spoilt := whole[:at] + chance.randbytes(4) + whole[at + 4 :])
        if status := command(game, "note", "More"):
            message_of((status, *capsys.readouterr()))
            assert contents(game.parent) == {game.name: spoilt}


def test_a_newer_format(game, capsys):
    tamper(game, "PRAGMA user_version = 2")
    refused_untouched(game, capsys, "newer")


def test_a_newer_format_that_arrives_during_play(game):
    with Table.open(game) as table:
        tamper(game, "PRAGMA user_version = 2")
        with pytest.raises(Refusal, match="newer"):
            table.run("note More")


@pytest.mark.parametrize("query", ["SELEC 1", "INSERT INTO journal (number) VALUES (1)", "SELECT ?"])
def test_a_fault_of_ours_is_not_called_damage(game, query):
    with Table.open(game) as table, pytest.raises(Refusal, match="could not be used") as refused, table.batch():
        table._file._sql.execute(query)
    assert "is damaged" not in str(refused.value)


@pytest.mark.parametrize("change", [*OLD_ROWS, "UPDATE journal SET entry = '{}' WHERE number = 7"])
def test_a_large_campaign_is_read_through_before_it_is_copied(game, capsys, monkeypatch, change):
    monkeypatch.setattr(damage, "USUAL_SIZE", 0)
    tamper(game, change)
    refused_untouched(game, capsys, commands=[["backup"], ["export"]])


@pytest.mark.parametrize("change", PRESENT_ROWS)
def test_what_play_reads_of_a_large_campaign_is_checked(game, capsys, monkeypatch, change):
    monkeypatch.setattr(damage, "USUAL_SIZE", 0)
    tamper(game, change)
    refused_untouched(game, capsys)


def test_a_roll_does_no_more_work_after_100_000_entries(game, monkeypatch):
    connect, steps = sqlite3.connect, []

    def counting(*arguments, **options):
        sql = connect(*arguments, **options)
        sql.set_progress_handler(lambda: steps.append(1), 10)
        return sql

    def work_of_a_roll():
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            assert command(game, "roll", "Ann") == 0
        return len(steps)

    short = work_of_a_roll()
    with closing(connect(game)) as sql, sql:
        sql.execute(
            "WITH RECURSIVE n(i) AS (SELECT max(number) + 1 FROM journal UNION ALL SELECT i + 1 FROM n WHERE i < 100000) "
            "INSERT INTO journal SELECT i, 'gm', '', json_object('number', i, 'time', 0, 'line', '', 'events', json('[]')), "
            "'[[],[]]' FROM n"
        )
        sql.execute("UPDATE position SET head = 100000")
    assert 0 < work_of_a_roll() <= short
