"""The README's first line and the scripts that run it, in a download of the last commit, on the newest Python."""

import io
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from integration.group_game import ByPlaywright, play
from playwright.sync_api import expect
from printing import pdf
from tapping import PHONE, run, tap

ROOT = Path(__file__).parents[2]


def download(folder):
    """Puts a fresh copy in place of the folder, unzipped as Finder would, with its modes."""
    shutil.rmtree(folder)
    packed = subprocess.run(["git", "archive", "--format=zip", "HEAD"], cwd=ROOT, capture_output=True, check=True)
    with zipfile.ZipFile(io.BytesIO(packed.stdout)) as archive:
        for one in archive.infolist():
            Path(archive.extract(one, folder)).chmod(one.external_attr >> 16 & 0o777 or 0o755)


@pytest.fixture
def newcomer(risus, program, uv):
    """Makes `risus` mean the README's line, run once already."""
    [line] = re.findall(r"^uv run .*", (ROOT / "README.md").read_text(encoding="utf-8"), re.M)
    risus.folder = risus.folder.rename(risus.folder.with_name("Risuskit main (1)"))
    download(risus.folder)
    risus.command = line.split()
    risus.env.pop("PYTHONPATH")
    risus.env |= {"FORCE_COLOR": "1", "UV_PYTHON": program(os.environ.get("NEWEST_PYTHON", "python3.14"))}
    first = risus("--version")
    assert re.fullmatch(r"risuskit [\d.]+\n", first.stdout), first.stderr


def test_one_line_leads_to_a_game(newcomer, serve, browse):
    served = serve()
    assert served.said["demo"]
    gm = browse(served.home)
    tap(gm, "New campaign")
    gm.locator("#new").get_by_label("Campaign name").fill("Our game")
    tap(gm, "Start campaign")
    expect(gm.locator("#connection")).to_have_text("Live")  # a tap before the scripts have come does nothing
    tap(gm, "Invite")
    invitation = gm.get_by_label("Invitation link").input_value()
    tap(gm, "Close")
    play(ByPlaywright(gm), ByPlaywright(browse("about:blank", **PHONE)), invitation)
    run(gm, "help roll")
    expect(gm.locator("#result")).to_contain_text("usage: risus roll")
    assert not re.search(r"\[\d[\d;]*m", gm.locator("#result").inner_text())


def test_it_starts_again_with_no_internet_and_so_does_a_newer_download(newcomer, risus, free_port):
    risus.env["UV_DEFAULT_INDEX"] = f"http://127.0.0.1:{free_port}/"  # nothing listens, and nothing of it is cached
    risus.ok("add", "Mira: Smuggler (4)")
    download(risus.folder)
    project = risus.folder / "pyproject.toml"
    project.write_text(re.sub(r"(?m)^version = .*", 'version = "99.0"', project.read_text()))
    assert risus.ok("--version") == "risuskit 99.0\n"
    assert "Smuggler" in risus.ok("show", "Mira")
    (risus.home / "cellar.pdf").write_bytes(pdf("*Cellar Toad*\nClichés: Jumper (3), Croaker (1)"))
    assert "Cellar Toad" in risus.ok("sheet", risus.home / "cellar.pdf")
    assert not list(risus.folder.glob("*.lock"))


@pytest.mark.parametrize("script", ["start-linux.sh", "start-macos.command"])
def test_a_script_finds_uv_or_says_how_to_get_it(newcomer, risus, uv, script):
    risus.command, risus.folder = [risus.folder / script], risus.home
    risus.env["PATH"] = "/usr/bin:/bin"
    if not shutil.which("uv", path="/usr/bin:/bin:/usr/local/bin:/opt/homebrew/bin"):
        assert "Risuskit needs uv" in risus("--version").stdout
    (risus.home / ".local" / "bin").mkdir(parents=True)
    (risus.home / ".local" / "bin" / "uv").symlink_to(uv)
    assert risus.ok("--version").startswith("risuskit ")
    assert "Risuskit has stopped" in risus("no-such-command").stdout
    batch = risus.command[0].with_name("start-windows.bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")
