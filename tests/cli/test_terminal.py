"""On a real terminal: colour, questions and the prompt."""

import os
import select
import subprocess
from contextlib import contextmanager

import pytest
from playing import dice_of

from risuskit import Table

pty = pytest.importorskip("pty")
PATIENCE = 60
"""Seconds of silence after which a test gives up, so that it fails instead of hanging."""


class Screen:
    def __init__(self, descriptor):
        self.descriptor, self.unread = descriptor, b""

    def until(self, text):
        """Everything shown up to the next appearance of some text."""
        while text.encode() not in self.unread:
            assert select.select([self.descriptor], [], [], PATIENCE)[0], self.unread
            self.unread += os.read(self.descriptor, 4096)
        before, _, self.unread = self.unread.partition(text.encode())
        return before.decode()

    def type(self, after, keys):
        shown = self.until(after)
        os.write(self.descriptor, keys.encode())
        return shown


@contextmanager
def terminal(risus, *words, status=0):
    ours, theirs = pty.openpty()
    env = risus.env | {"PROMPT_TOOLKIT_NO_CPR": "1"}
    process = subprocess.Popen(
        [*risus.command, *words], stdin=theirs, stdout=theirs, stderr=theirs, cwd=risus.folder, env=env
    )
    try:
        yield Screen(ours)
        assert process.wait(PATIENCE) == status
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


@pytest.fixture
def table(risus):
    risus.env["RISUS_CAMPAIGN"] = "game.risus"
    with Table.new(risus.folder / "game.risus") as table:
        for line in ('add "Ann: Knight (4)"', 'add "Bo: Bard (3)"', 'add "Ogre (60)"', "team Ann Bo"):
            table.run(line)
        yield table


@pytest.mark.parametrize(("env", "colour"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)])
def test_colour_on_a_terminal_unless_it_is_declined(risus, env, colour):
    risus.env |= env
    with terminal(risus, "roll", "2d6", "--dice", "3 4") as screen:
        assert ("\x1b[" in screen.until("3 4 = 7")) == colour


def test_json_on_a_terminal_has_no_colour_and_never_asks(risus, table):
    with terminal(risus, "attack", "Ogre", "Ann", "--json", "--dice", "=60") as screen:
        assert "\x1b" not in screen.until("\n}")
    assert dice_of(table, "Bo") == [2]


def test_a_team_is_asked_who_takes_the_loss(risus, table):
    with terminal(risus, "attack", "Ogre", "Ann") as screen:
        assert "volunteers" in screen.type("Choose [1]: ", "zed\n")
        assert "no choice" in screen.type("Choose [1]: ", "ann t\n")
        screen.until("Knight 4 → 3")


def test_walking_away_from_a_question_changes_nothing(risus, table):
    before = table.revision
    with terminal(risus, "attack", "Ogre", "Ann", status=2) as screen:
        screen.type("Choose [1]: ", "\x04")
        screen.until("Nothing has changed")
    assert table.revision == before


def test_the_prompt_outlives_a_refusal_and_asks_questions(risus, table):
    with terminal(risus, "play") as screen:
        screen.type("risus>", "roll Nobody\r")
        screen.until("no character")
        screen.type("risus>", "attack Ogre Ann\r")
        screen.type("Choose [1]: ", "3\n")
        screen.until("Bard 3 → 1")
        screen.type("risus>", "quit\r")
    assert table.view().teams[0].vengeance


def test_the_prompt_completes_and_remembers_from_one_run_to_the_next(risus, table):
    with terminal(risus, "play") as screen:
        screen.type("risus>", "heal og\t")
        screen.type("Ogre", "\r")
        screen.until("Ogre is not hurt")
        screen.type("risus>", "\x04")
    with terminal(risus, "play") as screen:
        screen.type("risus>", "\x1b[A")
        screen.type("heal Ogre", "\x15quit\r")


def test_the_prompt_does_not_undo_an_entry_that_it_never_showed(risus, table):
    with terminal(risus, "play") as screen:
        screen.type("risus>", "note Mine\r")
        screen.until("Note 1")
        table.run("note Theirs")
        screen.type("risus>", "undo\r")
        screen.type("moved on", "log\r")
        screen.type("Note 2", "undo\r")
        screen.type("Undone: note Theirs", "quit\r")
    assert str(table.run("notes")) == "1. Mine"
