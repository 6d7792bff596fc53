"""SIGKILL at any moment. The moments are seeded: after so many replies, and so much longer."""

import shutil
import signal
import time
from itertools import accumulate
from random import Random

import pytest
from store.forks import Child, command, forked
from store.looking import notes_in

from risuskit import Table
from risuskit.commands.parsing.lines import split

pytestmark = pytest.mark.slow

ROUND = [
    'add "Rat x3: Biter (2)"',
    'attack Ann Troll --dice "6 6 6 6 / 1 1 1"',
    "note " + "long" * 2000,
    "undo",
    "heal --all",
    "end",
    "remove Rat",
]
SINGLY, SCRIPTED = ROUND[:3], ROUND[3:] + ROUND[:3]


def state(table):
    return table.view(), [(entry.number, entry.command) for entry in table.log(last=30)]


def test_killed_at_200_moments_it_keeps_every_acknowledged_command_and_no_half_of_one(tmp_path):
    with Table.new(game := tmp_path / "game.risus") as table:
        table.run('add "Ann: Knight (4)"')
        table.run('add "Troll (3)"')
    lines, script = [*SINGLY, *SCRIPTED, "undo"], tmp_path / "script"
    script.write_text("\n".join(SCRIPTED))
    runs = [*map(split, SINGLY), ["play", script], ["undo"]]
    with Table.open(shutil.copy(game, tmp_path / "unharmed")) as table:
        start, states, replies = table.revision, [state(table)], []
        for line in lines:
            replies.append(f"{table.run(line)}\n")
            states.append(state(table))
    begins = [0, *accumulate(map(len, replies))][:-1]

    def play(path):
        print("ready")
        for words in runs:
            assert command(path, *words) == 0

    began = time.perf_counter()
    assert Child(lambda: play(shutil.copy(game, tmp_path / "timed"))).finish() == (0, "ready\n" + "".join(replies), "")
    a_run = min((time.perf_counter() - began) / len(runs), 0.015)
    chance, reached = Random(1), set()
    for at in range(200):
        (folder := tmp_path / str(at)).mkdir()
        path = shutil.copy(game, folder / game.name)
        child = Child(lambda path=path: play(path) or signal.pause())
        child.out.readline()
        printed = child.out.read(begins[chance.choice([0, 0, 1, 1, 2, 3, 3, len(lines) - 1])])
        time.sleep(chance.random() * a_run * 1.5)
        status, rest, errors = child.kill()
        assert (status, errors) == (-signal.SIGKILL, "")
        acknowledged = sum(begin < len(printed + rest) for begin in begins)
        with Table.open(path) as table:
            kept = table.revision - start
            assert kept >= acknowledged
            assert state(table) == states[kept]
            table.export()
            table.run("note Still here")
        assert list(folder.iterdir()) == [path]
        reached.add(kept)
        shutil.rmtree(folder)
    assert len(reached) > 3


@pytest.mark.parametrize("verb", ["new", "restore", "backup"])
def test_a_kill_leaves_no_half_made_campaign(game, tmp_path, verb):
    assert forked(game, "export", tmp_path / "export")[0] == 0
    words, chance = [verb, tmp_path / "export"] if verb == "restore" else [verb], Random(2)
    for at in range(15):
        (folder := tmp_path / str(at)).mkdir()
        made = folder / "made.risus"
        child = Child(lambda made=made: command(game, *words, made) or signal.pause())
        deadline = time.monotonic() + 30
        while not any(folder.iterdir()) and time.monotonic() < deadline:
            pass
        time.sleep(chance.random() ** 3 * 0.004)
        assert child.kill()[0] == -signal.SIGKILL
        if not made.exists():
            assert forked(game, *words, made)[0] == 0
        assert notes_in(made) == ([] if verb == "new" else ["First"])
    assert notes_in(game) == ["First"]
