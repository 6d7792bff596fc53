"""Campaigns to try things on. Each is a script of command lines, as `risus play` takes."""

from importlib.resources import files
from pathlib import Path

from risuskit.table.table import Table


def write_demo(path: Path, name: str = "marrow") -> None:
    """Played in memory first, so that an interruption leaves no half of a demo behind."""
    script = files(__name__).joinpath(f"{name}.txt").read_text(encoding="utf-8")
    with Table.new() as table:
        for line in script.splitlines():
            if line.strip() and not line.startswith("#"):
                table.run(line)
        table.backup(path)
