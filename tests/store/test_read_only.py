"""A file or a folder that may not be written to."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from store.forks import Child, die_while_saving, forked, message_of, unprivileged
from store.looking import contents, permit

from risuskit import Table


@pytest.fixture
def path(game):
    """Outside pytest's own folder, which nobody else may enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(shutil.copy(game, folder))


@pytest.mark.parametrize(("files", "folder"), [(0o444, 0o777), (0o666, 0o555), (0o444, 0o555)], ids=oct)
def test_it_can_be_read_but_not_changed(path, files, folder):
    permit(path, files, folder)
    before = contents(path.parent)
    for words in (["note", "More"], ["undo"]):
        assert "read-only" in message_of(forked(path, *words, first=unprivileged))
    for verb in ("notes", "log", "journal", "export"):
        status, out, err = forked(path, verb, first=unprivileged)
        assert (status, err) == (0, "")
        assert "First" in out
    assert contents(path.parent) == before


def test_one_left_in_the_middle_of_a_save_is_not_called_damaged(path):
    die_while_saving(path)
    permit(path, 0o444, 0o555)
    assert "middle of a save" in message_of(forked(path, "notes", first=unprivileged))


def test_it_can_be_backed_up(path):
    permit(path, 0o444, 0o777)
    assert forked(path, "backup", path.with_name("copy"), first=unprivileged)[::2] == (0, "")
    assert forked(path.with_name("copy"), "note", "More", first=unprivileged)[::2] == (0, "")


@pytest.mark.parametrize("verb", ["new", "backup", "export"])
def test_nothing_is_made_in_a_read_only_folder(path, verb):
    permit(path, 0o444, 0o555)
    assert "Permission denied" in message_of(forked(path, verb, path.with_name("made"), first=unprivileged))
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(("files", "folder"), [(0o000, 0o777), (0o666, 0o000)], ids=oct)
def test_one_that_cannot_even_be_read(path, files, folder):
    permit(path, files, folder)
    assert "damaged" not in message_of(forked(path, "note", "More", first=unprivileged))


def test_a_reader_sees_what_the_owner_does_later(path):
    permit(path, 0o444, 0o555)
    wait, go = os.pipe()

    def read():
        unprivileged()
        with Table.open(path) as table:
            print(len(table.run("notes").data))
            os.read(wait, 1)
            print(len(table.run("notes").data))

    reader = Child(read)
    assert reader.out.readline() == "1\n"
    permit(path, 0o644, 0o755)
    assert forked(path, "note", "Second")[0] == 0
    os.write(go, b"x")
    assert reader.finish() == (0, "2\n", "")
    os.close(wait)
    os.close(go)
