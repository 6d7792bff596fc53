"""Later formats, tried with steps that these tests supply."""

import os
import signal

import pytest
from store.forks import Child, command, forked
from store.looking import contents, notes_in

from risuskit import Refusal, Table
from risuskit.store import migration, schema


def renaming(old, new):
    return lambda sql: sql.execute("UPDATE entity SET data = replace(data, ?, ?)", (old, new))


def format_3(patch, last_step):
    patch.setattr(schema, "FORMAT", 3)
    patch.setattr(migration, "STEPS", {1: renaming("First", "First+"), 2: last_step})


def test_there_is_a_step_from_every_older_format():
    assert sorted(migration.STEPS) == list(range(1, schema.FORMAT))


def test_steps_run_once_and_in_order_after_a_backup_that_overwrites_nothing(game, monkeypatch):
    game.with_stem("game-format-1").write_text("Mine")
    with monkeypatch.context() as patch:
        format_3(patch, renaming("First+", "First+!"))
        children = [Child(lambda: command(game, "notes")) for _ in range(4)]
        assert [child.finish()[::2] for child in children] == [(0, "")] * 4
        assert notes_in(game) == ["First+!"]
    assert sorted(contents(game.parent)) == ["game-format-1-2.risus", "game-format-1.risus", "game.risus"]
    assert game.with_stem("game-format-1").read_text() == "Mine"
    assert notes_in(game.with_stem("game-format-1-2")) == ["First"]
    with pytest.raises(Refusal, match="newer"):
        Table.open(game)


@pytest.mark.parametrize(
    "step",
    [lambda sql: 1 / 0, lambda sql: sql.executescript("SELECT 1"), renaming("{", "[")],
    ids=["raises", "commits", "spoils"],
)
def test_a_step_that_fails_changes_nothing(game, monkeypatch, step):
    before = contents(game.parent)
    format_3(monkeypatch, step)
    with pytest.raises(Refusal, match="could not be upgraded"):
        Table.open(game)
    assert contents(game.parent) == before


def test_a_kill_between_steps_changes_nothing(game, monkeypatch):
    with monkeypatch.context() as patch:
        format_3(patch, lambda sql: os.kill(os.getpid(), signal.SIGKILL))
        assert forked(game, "show")[0] == -signal.SIGKILL
    assert notes_in(game) == notes_in(game.with_stem("game-format-1")) == ["First"]
