"""start.py asks for what the project declares, and an older Mac gets a release that has a wheel for it."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def test_the_script_asks_for_what_the_project_does():
    block = (ROOT / "start.py").read_text("utf-8").split("# ///")[1].removeprefix(" script")
    assert tomllib.loads(re.sub(r"(?m)^# ?", "", block))["dependencies"] == DECLARED


@pytest.mark.parametrize(
    ("system", "newest"),
    [
        ("Darwin Kernel Version 20.6.0: Thu Jul  6 22:12:47 PDT 2023", "5.9.0"),
        ("Darwin Kernel Version 21.6.0: Mon Jun 24 00:56:10 PDT 2024", "5.11.0"),
        ("Darwin Kernel Version 22.1.0: Sun Oct  9 20:14:54 PDT 2022", "5.12.0"),
        ("#1 SMP PREEMPT_DYNAMIC Debian 6.1.0-1", "5.12.0"),
        ("10.0.22631", "5.12.0"),
    ],
)
def test_only_older_macs_are_held_to_an_older_pdfium(system, newest):
    asked = [one for one in map(Requirement, DECLARED) if one.name == "pypdfium2"]
    held = [one.specifier for one in asked if not one.marker or one.marker.evaluate({"platform_version": system})]
    allowed = [release for release in ("5.9.0", "5.10.0", "5.11.0", "5.12.0") if all(release in one for one in held)]
    assert allowed[-1] == newest
