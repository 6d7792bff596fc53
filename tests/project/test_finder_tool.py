"""The tool that fits and measures the finder's weights."""

import json
import subprocess
import sys
from pathlib import Path

from printing import pdf

TOOL = Path(__file__).parents[2] / "tools" / "finder.py"


def run(*arguments):
    return subprocess.run([sys.executable, TOOL, *arguments], capture_output=True, text=True, check=True).stdout


def test_labels_are_kept_without_their_words_and_can_still_be_measured(tmp_path):
    (tmp_path / "ferry.pdf").write_bytes(
        pdf("# Crew\n*Tam*\nOarsman (4), Singer (2)\n\n*Bess*\nLookout (3), Thief (3)")
    )
    cast = [{"name": "Tam", "ratings": [4, 2]}, {"name": "Osric", "ratings": [3, 3]}]
    labels = tmp_path / "labels.json"
    labels.write_text(json.dumps([{"file": "ferry.pdf", "author": "Nan Hobb", "characters": cast}]))
    labels.write_text(kept := run("digest", labels))
    assert not any(word in kept.lower() for word in ("tam", "osric", "hobb"))
    report = run("measure", tmp_path, "--labels", labels)
    assert all(part in report for part in ("Characters found: 1 of 2", "Invented: 1 of 2", "marked: 4 of 4"))
