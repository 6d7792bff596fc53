"""The README's first line, on the newest Python that there is to be had."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from integration.group_game import ByPlaywright, play
from playwright.sync_api import expect
from tapping import PHONE, run, tap

ROOT = Path(__file__).parents[2]


@pytest.fixture
def newcomer(risus, program):
    """Makes `risus` mean the README's line, which installs the last commit."""
    python = program(os.environ.get("NEWEST_PYTHON", "python3.14"))
    [line] = re.findall(r"^uvx .*", (ROOT / "README.md").read_text(encoding="utf-8"), re.M)
    _, *words, serve = shlex.split(line.replace("https://REPOSITORY", ROOT.as_uri()))
    assert serve == "serve"
    risus.command = (sys.executable, "-m", "uv", "--quiet", "tool", "run", "--python", python, *words)
    risus.env |= {"FORCE_COLOR": "1", "UV_CACHE_DIR": str(ROOT / ".venv" / "uv-cache"), "UV_NATIVE_TLS": "1"}
    subprocess.run([*risus.command, "--version"], env=risus.env, check=True)


def test_one_line_leads_to_a_game(newcomer, serve, browse):
    served = serve()
    assert served.said["demo"]
    gm = browse(served.home)
    tap(gm, "New campaign")
    gm.locator("#new").get_by_label("Campaign name").fill("Our game")
    tap(gm, "Start campaign", "Invite")
    invitation = gm.get_by_label("Invitation link").input_value()
    tap(gm, "Close")
    play(ByPlaywright(gm), ByPlaywright(browse("about:blank", **PHONE)), invitation)
    run(gm, "help roll")
    expect(gm.locator("#result")).to_contain_text("usage: risus roll")
    assert not re.search(r"\[\d[\d;]*m", gm.locator("#result").inner_text())
