"""Windows and macOS, as far as they can be acted out here."""

import errno
import fcntl
import io
import json
import socket
import sys

import colorama
import pytest

from risuskit import Refusal, disk
from risuskit.cli import main
from risuskit.web.server import listening


class ClosedPipe(io.TextIOWrapper):
    def write(self, text):
        raise OSError(errno.EINVAL, "Invalid argument")


def test_on_windows_the_console_is_told_of_colours_and_a_closed_pipe_is_no_fault(monkeypatch, tmp_path):
    told = []
    monkeypatch.setattr(colorama, "just_fix_windows_console", lambda: told.append(True))
    monkeypatch.setattr(sys, "argv", ["risus", "help", "roll"])
    with ClosedPipe((tmp_path / "pipe").open("wb")) as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        with pytest.raises(OSError, match="Invalid argument"):
            main.run_program()
        patch.setattr(sys, "platform", "win32")
        assert (main.run_program(), told) == (0, [True])


def test_an_export_passes_whole_through_powershell(risus):
    """It reads a program's output in the console's old code page, and saves it as UTF-16."""
    risus.ok("add", "Zoë 🎲: Pâtissière (3)")
    for name, words in {"plain.json": ["export"], "json.json": ["export", "--json"]}.items():
        (risus.folder / name).write_bytes(
            risus.ok(*words).encode().decode("cp437").replace("\n", "\r\n").encode("utf-16")
        )
        restored = risus("restore", name, f"{name}.risus")
        assert (restored.returncode, "read as UTF-16" in restored.stderr) == (0, True)
        shown = risus.ok("show", "zoe", "--json", "--campaign", f"{name}.risus")
        assert shown.isascii()
        assert json.loads(shown)["name"] == "Zoë 🎲"


def test_on_macos_a_file_is_flushed_past_the_drives_cache(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda *given: asked.append(given))
    with (tmp_path / "file").open("wb") as file:
        disk.sync(file.fileno())
        assert asked == [(file.fileno(), 51)]


@pytest.mark.parametrize(("held", "lan"), [("127.0.0.1", True), ("0.0.0.0", False)])
def test_a_port_is_not_shared_where_the_system_would_allow_it(monkeypatch, held, lan):
    with socket.create_server((held, 0)) as other:
        monkeypatch.setattr(socket, "create_server", lambda address: socket.socket())
        with pytest.raises(Refusal, match="cannot be used"):
            listening.listen(other.getsockname()[1], lan=lan)


@pytest.mark.parametrize(
    "line", ["roll 3d6 —tn 10", "roll 3d6 –TN=10", "Roll 3d6 --TN 10", "/roll 3d6 --tn 10", "/risus roll 3d6 —Tn 10"]
)
def test_a_command_as_a_phone_types_it(table, line):
    table.run(line)
    assert table.log()[-1].command == "roll 3d6 --tn 10"


def test_a_dash_in_what_is_said_stays_and_one_in_a_saved_spell_keeps_it_secret(table):
    table.do("say", "—for")
    assert "—for" in str(table.run("log"))
    table.run("learn Doom affront —Secret")
    assert "Doom" not in str(table.seat_session(table.join("Sam").id).run("spellbook"))


@pytest.mark.parametrize("line", ["roll —help", "roll Ann –Help", "/risus roll --HELP"])
def test_help_is_asked_for_with_any_dash(table, line):
    assert str(table.run(line)) == str(table.run("help roll"))
