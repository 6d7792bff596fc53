"""Upgrading a file: once, after a backup, and whole or not at all."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from store.forks import at_once, command, forked, message_of, room_for, succeed
from store.looking import contents, notes_in, tamper

from risuskit import Refusal, Table
from risuskit.store import migration, schema
from risuskit.store.format_1.sources import convert_file

NOTES = ["hello", "Zqplot"]


@pytest.fixture
def old(tmp_path):
    """With no log to fold in, so that the upgrade is the first thing to write to it."""
    path = Path(shutil.copy(Path(__file__).parent / "samples" / "first-release.risus", tmp_path / "game.risus"))
    tamper(path, "PRAGMA journal_mode = DELETE")
    return path


def format_of(path):
    with closing(sqlite3.connect(path)) as sql:
        return schema.format_of(sql, "")


def and_then(patch, step):
    patch.setattr(migration, "UPGRADES", {1: lambda sql: (convert_file(sql), step(sql))})


def test_there_is_an_upgrade_from_every_older_format():
    assert sorted(migration.UPGRADES) == list(range(1, schema.FORMAT))


def test_a_file_of_format_2_opens_even_if_it_has_pictures(tmp_path):
    path = Path(shutil.copy(Path(__file__).parent / "samples" / "format-3.risus", tmp_path))
    tamper(path, "PRAGMA user_version = 2")
    with Table.open(path) as table:
        assert table.character("Mira").hero
    assert format_of(path) == schema.FORMAT


def test_it_runs_once_after_a_backup_that_overwrites_nothing(old):
    old.with_stem("game-format-1").write_text("Mine")
    succeed(at_once(4, lambda who: command(old, "notes")))
    assert sorted(contents(old.parent)) == ["game-format-1-2.risus", "game-format-1.risus", "game.risus"]
    assert old.with_stem("game-format-1").read_text() == "Mine"
    assert (format_of(old), format_of(old.with_stem("game-format-1-2"))) == (schema.FORMAT, 1)
    assert notes_in(old) == notes_in(old.with_stem("game-format-1-2")) == NOTES


@pytest.mark.parametrize(
    "step",
    [lambda sql: 1 / 0, lambda sql: sql.executescript("SELECT 1"), lambda sql: sql.execute("DELETE FROM entity")],
    ids=["raises", "commits", "spoils"],
)
def test_one_that_fails_changes_nothing(old, monkeypatch, step):
    before = contents(old.parent)
    and_then(monkeypatch, step)
    with pytest.raises(Refusal, match="could not be"):
        Table.open(old)
    assert contents(old.parent) == before


def test_a_kill_in_the_middle_changes_nothing(old, monkeypatch):
    with monkeypatch.context() as patch:
        and_then(patch, lambda sql: os.kill(os.getpid(), signal.SIGKILL))
        assert forked(old, "show")[0] == -signal.SIGKILL
    assert format_of(old) == 1
    assert notes_in(old) == NOTES


def test_with_no_room_for_it_the_campaign_can_still_be_read(old):
    before = contents(old.parent)
    status, out, _ = forked(old, "notes", first=room_for(10_000))
    assert (status, "hello" in out) == (0, True)
    assert "full" in message_of(forked(old, "note", "More", first=room_for(10_000)))
    assert contents(old.parent) == before
