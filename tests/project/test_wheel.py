"""An editable install hides a file that the wheel leaves out."""

import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def test_a_wheel_holds_every_module_template_static_file_and_data_file(tmp_path):
    source = ROOT / "src"
    files = [path.relative_to(source) for path in (source / "risuskit").rglob("*") if path.is_file()]
    wanted = {path.as_posix() for path in files if "__pycache__" not in path.parts and not path.name.startswith(".")}
    assert {".py", ".html", ".css", ".js", ".txt", ".typed"} <= {path.suffix for path in files}

    command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", tmp_path, ROOT]
    built = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert built.returncode == 0, built.stderr
    [wheel] = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()
