"""Risuskit as users have it: a wheel, installed and compiled, in an environment of its own."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]


@cache
def installed():
    """The folder that holds its `risus` and `python`."""
    home = ROOT / ".venv" / "wheel"
    if not home.exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
    pip = [home / "bin" / "pip", "install", "-q", "-c", ROOT / "constraints.txt"]
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", folder, ROOT], check=True, capture_output=True)
        [wheel] = Path(folder).glob("*.whl")
        subprocess.run([*pip, wheel], check=True, capture_output=True)
        subprocess.run([*pip, "--force-reinstall", "--no-deps", wheel], check=True, capture_output=True)
    return home / "bin"


def call(program, *words):
    subprocess.run(
        [installed() / program, *map(str, words)], check=True, stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL
    )
