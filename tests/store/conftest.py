from importlib import import_module

import pytest

from risuskit import Table
from risuskit.cli.main import run
from risuskit.commands.parsing.catalogue import every_command


@pytest.fixture(scope="session", autouse=True)
def warmed_up(tmp_path_factory):
    """So that forks import nothing: it is slow, and one that has given up root may not be able to."""
    every_command()
    import_module("risuskit.store.migration")
    folder = tmp_path_factory.mktemp("warm")
    (folder / "script").write_text('add "Ann (3)"\nroll Ann\nnote Hello\nshow\nlog\njournal\nexport\nbackup\nundo')
    for words in (["new"], ["play", str(folder / "script")]):
        assert run([*words, "--campaign", str(folder / "game.risus")]) == 0


@pytest.fixture
def game(tmp_path):
    """A closed campaign of a few dozen pages, alone in its folder."""
    path = tmp_path / "games" / "game.risus"
    path.parent.mkdir()
    with Table.new(path, seed=1) as table, table.batch():
        for line in ('add "Ann: Knight (4)"', 'add "Troll (3)"', *["roll Ann"] * 100, "note First"):
            table.run(line)
    return path
