"""Fixtures for the whole suite."""

import gc
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from risuskit import Table

pytest.register_assert_rewrite("playing")


def pytest_configure():
    """Deprecations fail in the processes that tests start, too."""
    folders = [str(Path(__file__).with_name("strict")), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test that drives a browser spends part of its time waiting."""
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the tests that need a browser or another process, before `-m` picks."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        if {"risus", "bot"}.intersection(item.fixturenames):
            item.add_marker("slow")


def pytest_collection_finish():
    """The collected tests last to the end, so the garbage collector need not walk them again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


class CommandLine:
    """The real `risus`, in a folder and a home of its own. Change `env` to set a variable for later calls."""

    command = (sys.executable, "-m", "risuskit")

    def __init__(self, root: Path) -> None:
        self.folder, self.home = root / "folder", root / "home"
        self.folder.mkdir()
        self.home.mkdir()
        self.env = {name: value for name, value in os.environ.items() if name not in ("RISUS_CAMPAIGN", "NO_COLOR")}
        self.env |= {"HOME": str(self.home), "XDG_DATA_HOME": str(self.home / "data"), "TERM": "xterm"}

    def __call__(self, *words: object, stdin: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.command, *map(str, words)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=self.env,
            timeout=120,
        )

    def ok(self, *words: object, stdin: str = "") -> str:
        """What a command that must succeed prints."""
        done = self(*words, stdin=stdin)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def json(self, *words: object, stdin: str = ""):
        return json.loads(self.ok(*words, "--json", stdin=stdin))

    def refused(self, *words: object, stdin: str = "") -> str:
        """The one plain message of a command that must be refused."""
        done = self(*words, stdin=stdin)
        assert done.returncode == 2, done.stdout + done.stderr
        assert len(done.stderr.splitlines()) == 1, done.stderr
        return done.stderr.strip()

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path


@pytest.fixture
def table():
    """An empty scratch campaign under the `risus` preset, with repeatable dice."""
    with Table.new(seed=1) as scratch:
        yield scratch


@pytest.fixture
def risus(tmp_path):
    return CommandLine(tmp_path)
