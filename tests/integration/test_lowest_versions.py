"""A game on the lowest version of each library that pyproject.toml allows."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from cli.test_terminal import terminal
from playwright.sync_api import expect
from printing import pdf, picture
from word_documents import paragraph, word

from ..discord.fake import FakeDiscord
from ..discord.guild import Member, RunningBot

ROOT = Path(__file__).parents[2]
ADVENTURE = """# The Ferry

## The Jetty

The **rope** is wet, and climbing it is TN 10. It takes *1d6* hours.

Troll: Bridgekeeper (3)
"""


@pytest.fixture
def lowest(risus, uv):
    """Makes `risus` run on them, and gives their Python."""
    python = risus.home / "lowest" / "bin" / "python"
    wanted = ["--resolution", "lowest-direct", "--only-binary", ":all:", "-r", "pyproject.toml", "--extra", "discord"]
    for words in (
        ["venv", python.parents[1], "--python", sys.executable],
        ["pip", "install", "--python", python, *wanted],
    ):
        subprocess.run([uv, "--quiet", *words], cwd=ROOT, env=risus.env, check=True)
    risus.command = (python, "-m", "risuskit")
    risus.env["PYTHONPATH"] = str(ROOT / "src")
    return python


def test_a_game(lowest, risus, game, serve, browse):
    risus.write("ferry.md", ADVENTURE)
    (risus.folder / "party.txt").write_bytes("Łukasz Żółć: Rycerz (4)".encode("cp1250"))
    (risus.folder / "cellar.pdf").write_bytes(pdf("*Cellar Toad*\nClichés: Jumper (3), Croaker (1)"))
    (risus.folder / "mill.docx").write_bytes(
        word(paragraph("The Mill", style="Heading1"), paragraph("The Loft", style="Heading2"))
    )
    (risus.folder / "face.png").write_bytes(picture())
    script = f"""
        load ferry.md
        load cellar.pdf
        load mill.docx
        scene "The Jetty"
        add "Mira: Smuggler (4)"
        picture Mira --file face.png
        picture Troll --file "{ROOT / "tests" / "intake" / "turned.heic"}"
        odds fight "Ann (3)" "Bo (3)"
        attack Mira Troll --dice "6 5 2 1 / 4 2 1"
    """
    said = risus.ok("play", stdin=script)
    for words in (
        "The Ferry",
        "cellar is loaded.\n  New: 1 character",
        "The Mill",
        "50.0%",
        "Mira hits Troll, 14 to 7",
    ):
        assert words in said
    assert "Łukasz Żółć" in risus("sheet", "party.txt").stdout
    with terminal(risus, "play") as screen:
        screen.type("risus>", "heal tr\t")
        screen.type("Troll", "\r")
        screen.until("2 → 3")
        screen.type("risus>", "quit\r")

    gm = browse(serve().link)
    expect(gm.locator("#scene strong")).to_have_text("rope")
    expect(gm.locator("#scene").get_by_role("button", name="TN 10")).to_be_visible()
    game.run('attack Mira Troll --dice "6 6 6 6 / 1 1 1"')
    expect(gm.locator("#log")).to_contain_text("24")
    for address in ("seats", "lab", "prep", "chronicle"):
        assert gm.request.get(f"{gm.url.rpartition('/')[0]}/{address}").status == 200


def test_a_roll_on_discord(lowest, risus, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(lowest))
    monkeypatch.setenv("PYTHONPATH", risus.env["PYTHONPATH"])
    with closing(FakeDiscord()) as fake:
        bot = RunningBot(fake, risus.folder)
        try:
            sam = Member(fake, next(fake.ids), "Sam")
            rolled = sam.slash("roll", who="3d6", tn=10, dice="6 5 4")
            assert "15" in rolled.public
            assert "Sam" in sam.press(rolled.buttons["Again"]).public
        finally:
            status = bot.stop()
    assert (status, fake.faults) == (0, [])
