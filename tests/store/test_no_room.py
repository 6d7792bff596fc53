"""A full disk."""

import resource

import pytest
from store.forks import Child, forked, message_of, room_for
from store.looking import contents, notes_in

from risuskit import Refusal, Table

LONG = "word " * 20_000


@pytest.mark.parametrize("room", [0, 100, 5_000, 40_000])
@pytest.mark.parametrize("scripted", [False, True])
def test_a_command_that_does_not_fit_changes_nothing(game, tmp_path, room, scripted):
    (tmp_path / "script").write_text(f"note {LONG}\nnote Short")
    before = contents(game.parent)
    done = forked(game, *["play", tmp_path / "script"] if scripted else ["note", LONG], first=room_for(room))
    assert "full" in message_of(done)
    # This limit, unlike a full disk, also forbids putting old pages back. The next to open the file does that.
    Table.open(game).close()
    assert (done[1], contents(game.parent)) == ("", before)


def test_a_batch_that_does_not_fit_acknowledges_nothing(game, tmp_path):
    (tmp_path / "script").write_text(f"notes\nnote Short\nnote {LONG}")
    done = forked(game, "play", tmp_path / "script", first=room_for(60_000))
    assert "full" in message_of(done)
    assert "Short" not in done[1]
    assert notes_in(game) == ["First"]


@pytest.mark.parametrize("room", [0, 10_000])
@pytest.mark.parametrize("verb", ["new", "backup", "export", "restore"])
def test_a_file_that_does_not_fit_is_not_left(game, tmp_path, verb, room):
    forked(game, "export", tmp_path / "export")
    before = contents(game.parent)
    words = [verb, tmp_path / "export"] if verb == "restore" else [verb]
    assert "made" in message_of(forked(game, *words, game.with_name("made"), first=room_for(room)))
    assert contents(game.parent) == before


def test_it_can_be_read_with_no_room_and_played_once_there_is(game):
    def work():
        _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, most))
        with Table.open(game) as table:
            assert len(table.run("notes").data) == 1
            with pytest.raises(Refusal, match="full"):
                table.run("note Lost")
            resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
            table.run("note Last")

    assert Child(work).finish() == (0, "", "")
    assert list(game.parent.iterdir()) == [game]
    assert notes_in(game) == ["First", "Last"]


def test_a_command_that_fits_only_in_the_journal_changes_nothing(game):
    before = contents(game.parent)
    assert "full" in message_of(forked(game, "note", LONG, first=room_for(game.stat().st_size)))
    assert contents(game.parent) == before


def test_memory_does_not_run_ahead_of_a_full_file(game):
    with Table.open(game) as table:
        table._file._sql.execute("PRAGMA max_page_count = 1")
        with pytest.raises(Refusal, match="disk is full"):
            table.run(f"note {LONG}")
        assert len(table.run("notes").data) == 1
