"""People copy, move and replace the file while it is in play."""

import os
import shutil
import signal
import sqlite3
from pathlib import Path

import pytest
from store.forks import Child, die_while_saving
from store.looking import contents, notes_in

from risuskit import Refusal, Table


def notes_at(table):
    return [note["text"] for note in table.run("notes").data]


def copy_in_place(source, path):
    """Keeping its times, as file managers and syncing programs do."""
    shutil.copy2(source, path)


def to_another_disk(path, target):
    shutil.copy(path, target)
    path.unlink()


def test_a_copy_of_the_one_file_holds_every_command(game, tmp_path):
    def work():
        with Table.open(game) as table:
            for number in range(30):
                table.run(f"note {number}")
            print("Done")
            signal.pause()

    player, expected = Child(work), ["First", *map(str, range(30))]
    assert player.out.readline() == "Done\n"
    copy = shutil.copy(game, tmp_path / "copy")
    os.kill(player.pid, signal.SIGHUP)
    assert player.finish()[0] == -signal.SIGHUP
    assert list(game.parent.iterdir()) == [game]
    assert notes_in(copy) == notes_in(game) == expected


@pytest.mark.parametrize("move", [Path.rename, to_another_disk])
def test_once_it_has_moved_play_is_refused_until_it_is_back(game, tmp_path, move):
    away = tmp_path / "away"
    with Table.open(game) as table:
        table.run("note Second")
        move(game, away)
        for attempt in (lambda: table.run("note Lost"), lambda: table.revision, table.view, table.export):
            with pytest.raises(Refusal, match=r"game\.risus has been moved, renamed or deleted"):
                attempt()
        assert contents(game.parent) == {}
        assert notes_in(away) == ["First", "Second"]
        move(away, game)
        table.run("note Third")
    assert notes_in(game) == ["First", "Second", "Third"]


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_move_in_the_middle_of_a_command_changes_nothing(game, tmp_path, what):
    moved = game if what == "file" else game.parent
    with Table.open(game) as table:
        with pytest.raises(Refusal, match="has been moved"), table.batch():
            table.run("note Lost")
            moved.rename(tmp_path / "away")
        (tmp_path / "away").rename(moved)
        assert notes_at(table) == ["First"]
    assert notes_in(game) == ["First"]


@pytest.mark.parametrize("put", [Path.replace, copy_in_place])
@pytest.mark.parametrize("commands", [0, 1, 2], ids=["behind", "level", "ahead"])
def test_play_goes_on_from_a_campaign_put_in_its_place(game, tmp_path, put, commands):
    """When they are level, so are their sizes and SQLite's own counts of commits."""
    other = Path(shutil.copy(game, tmp_path / "other"))
    with Table.open(other) as table:
        for _ in range(commands):
            table.run("note Theirs")
    os.utime(other, (1, 1))
    with Table.open(game) as table:
        table.run("note Our own")
        put(other, game)
        assert notes_at(table) == ["First", *["Theirs"] * commands]
        table.run("note Last")
        assert "Our own" not in table.export()
    assert notes_in(game) == ["First", *["Theirs"] * commands, "Last"]


@pytest.mark.parametrize("put", [Path.replace, copy_in_place])
def test_one_put_in_its_place_in_the_middle_of_a_command_is_left_as_it_is(game, tmp_path, put):
    Table.new(other := tmp_path / "other").close()
    whole = other.read_bytes()
    with Table.open(game) as table:
        with pytest.raises(Refusal, match="was replaced"), table.batch():
            table.run("note Lost")
            put(other, game)
        assert notes_at(table) == []
    assert contents(game.parent) == {game.name: whole}


@pytest.mark.parametrize("part", [0, 0.5, 0.999])
def test_nothing_is_written_to_a_copy_that_has_not_all_arrived(game, part):
    whole = game.read_bytes()
    with Table.open(game) as table:
        game.write_bytes(start := whole[: int(part * len(whole))])
        with pytest.raises(Refusal):
            table.run("note Lost")
        assert contents(game.parent) == {game.name: start}
        game.write_bytes(whole)
        table.run("note Second")
    assert notes_in(game) == ["First", "Second"]


def test_its_own_commands_and_polls_do_not_open_it_again(game, monkeypatch):
    with Table.open(game) as table:
        monkeypatch.delattr(sqlite3, "connect")
        start = table.revision
        table.run("note Second")
        table.run("note Third")
        assert (table.revision, table.outside_changes) == (start + 2, 0)


def test_the_journal_of_an_interrupted_save_is_replayed_onto_its_own_file(game):
    whole = game.read_bytes()
    die_while_saving(game)
    assert game.read_bytes() != whole
    assert notes_in(game) == ["First"]
    assert contents(game.parent) == {game.name: whole}


@pytest.mark.parametrize("made_by", ["backup", "copying"])
def test_but_not_onto_a_backup(game, tmp_path, made_by):
    backup = tmp_path / "backup"
    with Table.open(game) as table:
        if made_by == "backup":
            table.backup(backup)
        else:
            shutil.copy(game, backup)
        table.run("note Second")
    die_while_saving(game)
    shutil.copy(backup, game)
    assert notes_in(game) == ["First"]
    assert game.read_bytes() == backup.read_bytes()
    assert sorted(contents(game.parent)) == ["game.risus", "game.risus-journal-stray-1"]
