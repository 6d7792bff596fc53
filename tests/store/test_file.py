"""The campaign file."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from playing import dice_of
from store.looking import contents

from risuskit import Refusal, Table
from risuskit.store.connections import uri_of


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "Zoë's game #1 100%.risus"
    with Table.new(path, "risus-1.5") as table:
        table.run('add "Rudy: Ninja (3)"')
        table.run('add "Troll (3)"')
        table.run('attack Rudy Troll --dice "6 6 6 / 1 1 1"')
    return path


def test_it_is_all_there_tomorrow_in_one_file(path):
    assert list(path.parent.iterdir()) == [path]
    with Table.open(path) as table:
        assert (table.view().rules, table.view().fight.round, dice_of(table, "Troll")) == ("risus-1.5", 1, [2])
        table.run("amend --inappropriate")
        table.run("undo")
    with Table.open(path) as table:
        table.run("redo")
        assert dice_of(table, "Troll") == [0]


@pytest.mark.parametrize(
    ("written", "uri"),
    [
        (r"\\nas\share\x.risus", "file:////nas/share/x.risus"),
        (r"C:\My games\#1.risus", "file:///C:/My%20games/%231.risus"),
    ],
)
def test_a_windows_path_has_no_host(written, uri):
    assert uri_of(PureWindowsPath(written)) == uri


def test_sqlite_accepts_a_network_path(path):
    """Here two slashes lead to the root, so the first two folders stand for the server and its share."""
    shared = PureWindowsPath(f"/{path}")
    assert shared.drive.startswith("\\\\")
    with closing(sqlite3.connect(f"{uri_of(shared)}?mode=ro", uri=True)) as sql:
        assert sql.execute("PRAGMA application_id").fetchone() == (int.from_bytes(b"RISU"),)


def test_one_table_sees_what_another_did(path):
    with Table.open(path) as one, Table.open(path) as other:
        revision = one.revision
        other.run("undo")
        assert one.revision != revision
        assert dice_of(one, "Troll") == [3]


def test_writers_that_meet_lose_nothing(path):
    def write(_):
        with Table.open(path) as table:
            for _ in range(5):
                table.run("note Here")

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(write, range(4)))
    with Table.open(path) as table:
        assert len(table.run("notes").data) == 20


def test_a_backup_in_the_middle_of_play_is_whole_and_separate(path):
    with Table.open(path) as table:
        table.run("note Before")
        table.backup(path.with_name("copy"))
        then = table.view(), table.log()
        table.run("remove Troll")
        with Table.open(path.with_name("copy")) as copy:
            assert (copy.view(), copy.log()) == then


def test_nothing_is_ever_overwritten(path):
    before = contents(path.parent)
    for write in (Table.new, Table.new().backup):
        with pytest.raises(Refusal, match="already exists"):
            write(path)
    assert contents(path.parent) == before


@pytest.mark.parametrize("data", [b"", b"Rudy: Ninja (3)\n", bytes(range(256)) * 40], ids=["empty", "text", "binary"])
def test_a_file_that_is_not_a_campaign_is_left_untouched(tmp_path, data):
    (tmp_path / "other").write_bytes(data)
    with pytest.raises(Refusal, match="not a Risuskit campaign"):
        Table.open(tmp_path / "other")
    assert contents(tmp_path) == {"other": data}


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_another_programs_database_is_left_untouched(tmp_path, mode):
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.executescript(f"PRAGMA journal_mode = {mode}; CREATE TABLE recipes (name);")
    before = contents(tmp_path)
    with pytest.raises(Refusal, match="not a Risuskit campaign"):
        Table.open(tmp_path / "other")
    assert contents(tmp_path) == before


def test_a_file_system_without_hard_links(path, monkeypatch):
    def link(*paths):
        raise PermissionError

    monkeypatch.setattr("os.link", link)
    with Table.open(path) as table:
        table.backup(path.with_name("copy"))
    with Table.open(path.with_name("copy")) as copy:
        assert dice_of(copy, "Troll") == [2]
    assert contents(path.parent).keys() == {path.name, "copy"}


def test_opening_creates_nothing(tmp_path):
    with pytest.raises(Refusal, match="risus new"):
        Table.open(tmp_path / "typo")
    with pytest.raises(Refusal):
        Table.open(tmp_path)
    with pytest.raises(Refusal):
        Table.new(tmp_path / "no folder" / "game")
    assert contents(tmp_path) == {}


def test_a_batch_stores_just_what_its_commands_store_one_by_one(path, tmp_path):
    lines = ["attack Rudy Troll", "roll Troll --secret", "hide Troll", "heal Troll", "remove Troll", "undo", "end"]
    with Table.open(path) as table:
        table.join("Pat")
        table.backup(twin := tmp_path / "twin.risus")
    with Table.open(path, 1) as singly, Table.open(twin, 1) as together, together.batch():
        for line in lines:
            assert str(singly.run(line)) == str(together.run(line))
    stored = []
    for one in (path, twin):
        with closing(sqlite3.connect(one)) as sql:
            queries = ("SELECT * FROM entity", "SELECT entities, company, entries, standing, nights FROM position")
            stored.append([sql.execute(query).fetchall() for query in queries])
    assert stored[0] == stored[1]
