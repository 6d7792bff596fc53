"""The manual's page on storage."""

import re
from pathlib import Path

from risuskit import limits


def test_it_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "reference" / "storage.md").read_text(encoding="utf-8")
    stated = {name: value for value, name in re.findall(r"\| ([\d, ]+) \| `(\w+)` \|", page)}
    assert stated == {
        name: ", ".join(map(str, value)) if isinstance(value, tuple) else f"{value:,}"
        for name, value in vars(limits).items()
        if name.isupper()
    }
