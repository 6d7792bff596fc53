"""Damage is refused where it is met, and a file from a newer version is left as it was."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from store.forks import command, message_of
from store.looking import contents, notes_in, tamper

from risuskit import Refusal, Table
from risuskit.store.schema import FORMAT

PAGE = 4096
OLD_ROWS = [
    "UPDATE journal SET entry = replace(entry, 'Ann', 'Anm') WHERE number = 7",
    "UPDATE journal SET entry = CAST(x'5b22ff225d' AS TEXT) WHERE number = 7",
    "UPDATE journal SET entry = CAST(entry AS BLOB) WHERE number = 7",
    "UPDATE journal SET state = 'undone' WHERE number = 7",
    "UPDATE journal SET place = 2 WHERE number = 7",
    "UPDATE journal SET repeater = NULL WHERE number = 7",
    "UPDATE journal SET words = 'roll' WHERE number = 7",
    "DELETE FROM journal WHERE number = 7",
]
UNREAD_ROWS = ["UPDATE journal SET trace = '{}' WHERE number = 7", "INSERT INTO receipt VALUES ('gm', 'x', '{}', 0)"]
ROWS_BESIDE_THE_PRESENT = [
    "INSERT INTO company VALUES ('seat', 'x', 'nonsense', 0)",
    "UPDATE journal SET trace = '{}' WHERE number = 103",
    "DELETE FROM journal WHERE number = 103",
    "DROP INDEX search",
    "DROP TABLE journal",
]
PRESENT_ROWS = [
    "UPDATE entity SET data = replace(data, '4', '5')",
    "UPDATE entity SET revision = 0",
    "DELETE FROM entity WHERE kind = 'note'",
    "INSERT INTO entity SELECT kind, 9, revision, noticed, data, checksum FROM entity WHERE kind = 'note'",
    "DELETE FROM position",
    "INSERT INTO position SELECT * FROM position",
    "UPDATE position SET data = '{}'",
    "PRAGMA user_version = 0",
]


def refused_untouched(path, capsys, why="damaged", commands=(["note", "More"], ["show"], ["backup"], ["export"])):
    before = contents(path.parent)
    for words in commands:
        assert why in message_of((command(path, *words), *capsys.readouterr()))
        assert contents(path.parent) == before


@pytest.mark.parametrize("change", PRESENT_ROWS)
def test_a_damaged_present_needs_a_backup(game, capsys, change):
    tamper(game, change)
    refused_untouched(game, capsys, "damaged. Open a backup")


@pytest.mark.parametrize("change", ROWS_BESIDE_THE_PRESENT)
def test_other_damage_that_stops_play_names_salvage(game, capsys, change):
    tamper(game, change)
    refused_untouched(game, capsys, "risus salvage")


@pytest.mark.parametrize("change", OLD_ROWS + UNREAD_ROWS)
def test_damage_in_old_history_stops_only_what_reads_it(game, capsys, change):
    tamper(game, change)
    refused_untouched(game, capsys, "risus salvage", [["backup"], ["export"]])
    if change in OLD_ROWS:
        refused_untouched(game, capsys, "risus salvage", [["journal"], ["stats"]])
    assert [command(game, *line.split()) for line in ("attack Ann Troll", "again", "undo", "log")] == [0] * 4


@pytest.mark.parametrize("spoilt", [b"stands\x68might", b"stands\x69night", b"stanza\x68night", b"stamds\x68night"])
def test_damage_to_the_index_alone_does_not_change_the_journal_in_silence(game, capsys, spoilt):
    assert command(game, "night") == 0
    whole = game.read_bytes()
    assert whole.count(b"stands\x68night") == 2  # in the table, and in the index
    at = next(
        at
        for at in (whole.find(b"stands\x68night"), whole.rfind(b"stands\x68night"))
        if b"{" not in whole[at : at + 70]
    )
    game.write_bytes(whole[:at] + spoilt + whole[at + len(spoilt) :])
    capsys.readouterr()
    refused_untouched(game, capsys, "risus salvage", [["journal"]])
    assert Table.salvage(game, game.with_stem("saved")).lost == 0


@pytest.mark.parametrize("script", ["VACUUM", "ANALYZE", "PRAGMA page_size = 1024; VACUUM"])
def test_what_sqlite_does_to_a_sound_file_is_not_damage(game, script):
    tamper(game, script)
    assert notes_in(game) == ["First"]


@pytest.mark.parametrize("keep", [50, PAGE, 5_000, -PAGE, -100, -1])
def test_cut_short(game, capsys, keep):
    game.write_bytes(game.read_bytes()[:keep])
    refused_untouched(game, capsys, "game.risus is ")


@pytest.mark.parametrize("noise", [bytes, Random(1).randbytes], ids=["zeroed", "scrambled"])
@pytest.mark.slow
def test_any_page_spoilt(game, capsys, noise):
    whole = game.read_bytes()
    for start in range(0, len(whole), PAGE):
        game.write_bytes(whole[:start] + noise(PAGE) + whole[start + PAGE :])
        refused_untouched(game, capsys, commands=[["backup"]])


@pytest.mark.slow
def test_a_few_stray_bytes_give_a_result_or_a_refusal(game, capsys):
    whole, chance = game.read_bytes(), Random(3)
    for _ in range(100):
        at = chance.randrange(chance.choice([100, PAGE, len(whole) - 4]))
        game.write_bytes(spoilt := whole[:at] + chance.randbytes(4) + whole[at + 4 :])
        if status := command(game, "note", "More"):
            message_of((status, *capsys.readouterr()))
            assert contents(game.parent) == {game.name: spoilt}


def test_a_newer_format(game, capsys):
    tamper(game, f"PRAGMA user_version = {FORMAT + 1}")
    refused_untouched(game, capsys, "newer")


def test_a_newer_format_that_arrives_during_play(game):
    with Table.open(game) as table:
        tamper(game, f"PRAGMA user_version = {FORMAT + 1}")
        with pytest.raises(Refusal, match="newer"):
            table.run("note More")


@pytest.mark.parametrize("query", ["SELEC 1", "INSERT INTO journal (number) VALUES (1)", "SELECT ?"])
def test_a_fault_of_ours_is_not_called_damage(game, query):
    with Table.open(game) as table, pytest.raises(Refusal, match="could not be used") as refused, table.batch():
        table._file._sql.execute(query)
    assert "is damaged" not in str(refused.value)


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
            "WITH RECURSIVE n(i) AS (SELECT -100000 UNION ALL SELECT i + 1 FROM n WHERE i < 0) "
            "INSERT INTO journal SELECT i, 'stands', i, 'gm', '', '{}', 0, '{}', 0 FROM n"
        )
    assert 0 < work_of_a_roll() <= short + 1  # steps are counted by the ten
