"""Several processes on one campaign."""

import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from store.forks import at_once, command, forked, message_of, succeed
from store.looking import notes_in

from risuskit import Refusal, Table
from risuskit.cli.main import run
from risuskit.cli.output import Output
from risuskit.cli.session import CliSession, GlobalOptions
from risuskit.commands.parsing.catalogue import read_command
from risuskit.store import damage

pytestmark = pytest.mark.slow


def test_eight_processes_and_a_server_lose_nothing(risus, game, tmp_path):
    words = [*risus.command, "serve", "--no-browser", "--json", "--port", "0", "--campaign", game]
    with subprocess.Popen(words, env=risus.env, stdout=subprocess.PIPE) as server:
        try:
            address, _, key = json.loads(server.stdout.readline())["gm"].partition("?key=")
            headers = {"Authorization": f"Bearer {key}"}
            with httpx.Client(base_url=f"{address}api/", headers=headers, trust_env=False, timeout=60) as api:
                api.get("state").raise_for_status()
                children = at_once(8, lambda who: max(command(game, "note", f"{who}-{n}") for n in range(20)))
                for n in range(20):
                    api.post("run", json={"line": f"note 8-{n}"}).raise_for_status()
                succeed(children)
                assert len(api.post("run", json={"line": "notes"}).json()["data"]) == 1 + 9 * 20
        finally:
            server.terminate()
    assert server.returncode == 0
    assert list(game.parent.iterdir()) == [game]
    notes = notes_in(shutil.copy(game, tmp_path / "copy"))
    for who in range(9):
        assert [note for note in notes if note.startswith(f"{who}-")] == [f"{who}-{n}" for n in range(20)]


def test_processes_that_all_start_the_default_campaign_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.delenv("RISUS_CAMPAIGN", raising=False)
    for attempt in range(6):
        path = tmp_path / str(attempt) / "campaign.risus"
        monkeypatch.setattr("risuskit.cli.session.default_campaign", lambda path=path: path)
        succeed(at_once(4, lambda who: run(["note", str(who)])))
        assert sorted(notes_in(path)) == ["0", "1", "2", "3"]
        assert list(path.parent.iterdir()) == [path]


def test_only_one_of_those_who_make_the_same_campaign_succeeds(tmp_path):
    children = at_once(4, lambda who: command(tmp_path / "game", "new"))
    done = sorted(child.finish() for child in children)
    assert done[0][0] == 0
    assert all("already exists" in message_of(one) for one in done[1:])
    assert list(tmp_path.iterdir()) == [tmp_path / "game"]


@pytest.mark.parametrize("name", ["game.risus", "hard", "soft"])
@pytest.mark.parametrize("words", [["add", "--file"], ["sheet"], ["restore"]], ids=" ".join)
def test_naming_the_open_campaign_as_a_text_file_is_refused(game, words, name):
    game.with_name("hard").hardlink_to(game)
    game.with_name("soft").symlink_to(game)
    with closing(CliSession(GlobalOptions(str(game)), Output())) as session:
        session.run(read_command(["note", "Before"]))
        with pytest.raises(Refusal, match="the open campaign"):
            session.run(read_command([*words, str(game.with_name(name))]))


@pytest.mark.parametrize("verb", ["backup", "export"])
def test_play_goes_on_while_a_copy_is_checked(game, tmp_path, monkeypatch, verb):
    check_present, played = damage.check_present, []

    def play_meanwhile(sql):
        monkeypatch.undo()
        with closing(sqlite3.connect(game, timeout=0)) as other:
            other.execute("BEGIN EXCLUSIVE")
        played.append(thread.submit(table.run, "note Meanwhile").result(30))
        check_present(sql)

    with ThreadPoolExecutor(1) as thread, Table.open(game) as table:
        monkeypatch.setattr(damage, "check_present", play_meanwhile)
        if verb == "backup":
            table.backup(tmp_path / "copy")
        else:
            Table.restore(table.export(), tmp_path / "copy").close()
    assert len(played) == 1
    assert (notes_in(tmp_path / "copy"), notes_in(game)) == (["First"], ["First", "Meanwhile"])


def test_an_export_within_a_batch_holds_the_batch_so_far(game):
    with Table.open(game) as table, table.batch():
        table.run("note Second")
        assert "Second" in table.export()


def test_opening_it_again_does_not_drop_the_lock_of_a_batch(game):
    script = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    with Table.open(game) as table, table.batch():
        table.run("note Second")
        assert notes_in(game) == ["First"]
        other = subprocess.run([sys.executable, "-c", script, game], capture_output=True, text=True, timeout=60)
        assert "database is locked" in other.stderr
    assert notes_in(game) == ["First", "Second"]


def test_a_script_is_read_before_the_campaign_is_connected(game):
    def never_connect():
        Table.open = None

    assert "is not text" in message_of(forked(game, "play", game, first=never_connect)).lower()
