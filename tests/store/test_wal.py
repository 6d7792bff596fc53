"""Campaigns of the first release, which kept its latest commands in a write-ahead log.

That release left both sample logs, by dying after `note Logged`. `own` follows straight on from `format-1.risus`, and
`later` from the same campaign sixty rolls on.
"""

import resource
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from store.forks import Child, at_once, command, forked, message_of, succeed, unprivileged
from store.looking import contents, notes_in, permit, tamper

from risuskit import Refusal, Table
from risuskit.store import opening

SAMPLES = Path(__file__).parent / "samples"
PAGE = 4096


@pytest.fixture
def old():
    """Outside pytest's own folder, which nobody else may enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(shutil.copy(SAMPLES / "format-1.risus", Path(folder, "game.risus")))


def leave_log(path, which="own", *, shm=False):
    shutil.copy(SAMPLES / f"format-1-{which}.wal", f"{path}-wal")
    if shm:
        Path(f"{path}-shm").write_bytes(bytes(32_768))


def leftovers(path):
    return sorted(file.name.removeprefix(path.name) for file in path.parent.glob(f"{path.name}-*"))


def journal_mode(path):
    with closing(sqlite3.connect(path)) as sql:
        return sql.execute("PRAGMA journal_mode").fetchone()[0]


@pytest.mark.parametrize("left", ["", "wal", "wal and shm"])
def test_it_opens_whole_and_is_one_file_from_then_on(old, left):
    if left:
        leave_log(old, shm="shm" in left)
    assert ("Logged" in notes_in(old)) == bool(left)
    assert (leftovers(old), journal_mode(old)) == ([], "delete")


@pytest.mark.slow
def test_several_may_open_it_at_once(old):
    for _ in range(5):
        shutil.copy(SAMPLES / "format-1.risus", old)
        leave_log(old)
        succeed(at_once(6, lambda who: command(old, "note", who)))
        assert {"Logged", *"012345"} <= set(notes_in(old))
        assert leftovers(old) == []


def test_it_is_left_to_an_older_risuskit_that_has_it_open(old, monkeypatch):
    monkeypatch.setattr(opening, "_WAIT_TO_FOLD", 0)
    leave_log(old)
    with closing(sqlite3.connect(old)) as older:
        older.execute("PRAGMA user_version")
        with pytest.raises(Refusal, match="open in an older Risuskit"):
            Table.open(old)
    assert "Logged" in notes_in(old)


@pytest.mark.parametrize("left", ["", "wal", "wal and shm"])
@pytest.mark.parametrize(("files", "folder"), [(0o444, 0o777), (0o666, 0o555), (0o444, 0o555)], ids=oct)
def test_it_is_read_whole_where_it_cannot_be_changed(old, files, folder, left):
    if left:
        leave_log(old, shm="shm" in left)
    permit(old, files, folder)
    before = contents(old.parent)
    assert "read-only" in message_of(forked(old, "note", "More", first=unprivileged))
    for verb in ("notes", "export"):
        status, out, err = forked(old, verb, first=unprivileged)
        assert (status, err, "Logged" in out) == (0, "", bool(left))
    after = contents(old.parent)
    assert after.keys() == before.keys()
    assert all(after[name] == before[name] for name in before if not name.endswith("-shm"))


def test_the_backup_of_a_read_only_one_needs_no_log(old):
    leave_log(old)
    permit(old, 0o444, 0o777)
    assert forked(old, "backup", copy := old.with_name("copy"), first=unprivileged)[::2] == (0, "")
    assert (leftovers(copy), journal_mode(copy)) == ([], "delete")
    assert "Logged" in notes_in(copy)


@pytest.mark.parametrize("shm", [False, True])
def test_it_can_be_read_with_no_room_and_played_once_there_is(old, shm):
    leave_log(old, shm=shm)

    def work():
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, most))
        with Table.open(old) as table:
            assert "Logged" in str(table.run("notes"))
            with pytest.raises(Refusal, match="full"):
                table.run("note Lost")
            resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
            table.run("note Last")

    assert Child(work).finish() == (0, "", "")
    assert (notes_in(old)[-2:], leftovers(old)) == (["Logged", "Last"], [])


def test_a_log_is_not_folded_into_a_damaged_file(old):
    leave_log(old)
    whole = old.read_bytes()
    old.write_bytes(whole[: 10 * PAGE] + bytes(PAGE) + whole[11 * PAGE :])
    before = contents(old.parent)
    assert "damaged" in message_of(forked(old, "show"))
    assert contents(old.parent) == before


@pytest.mark.parametrize("shm", [False, True])
@pytest.mark.parametrize("backup", ["of this release", "older than the log", "newer than the log"])
def test_a_log_is_not_replayed_onto_a_backup(old, game, backup, shm):
    if backup == "of this release":
        shutil.copy(game, old)
    if backup == "newer than the log":
        tamper(old, "UPDATE position SET revision = revision + 5")
    expected = notes_in(shutil.copy(old, game.with_name("untouched")))
    leave_log(old, "later" if backup == "older than the log" else "own", shm=shm)
    assert (notes_in(old), leftovers(old)) == (expected, ["-wal-stray-1"])


def test_nor_onto_a_read_only_backup(old, game):
    shutil.copy(game, old)
    leave_log(old)
    permit(old, 0o444, 0o555)
    status, out, _ = forked(old, "notes", first=unprivileged)
    assert (status, "First" in out, "Logged" in out) == (0, True, False)


def test_a_backup_of_the_first_release_may_be_put_in_place_during_play(game):
    with Table.open(game) as table:
        table.run("note Second")
        shutil.copy(SAMPLES / "format-1.risus", game)
        table.run("note Third")
        assert table.character("Mira").name == "Mira"
        assert leftovers(game) == []
