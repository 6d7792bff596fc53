"""The sample of stat blocks in the forms that fans write."""

import json
from pathlib import Path

import pytest

from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import Refusal

CASES = json.loads((Path(__file__).parents[2] / "cases" / "sheets.json").read_text(encoding="utf-8"))
READ = [pytest.param(case, id=case["id"]) for case in CASES if case["expect"] != "error"]
REFUSED = [pytest.param(case, id=case["id"]) for case in CASES if case["expect"] == "error"]


def reading(text):
    return [
        {
            "name": sheet.name,
            "cliches": [
                {"name": c.name, "dice": c.dice, "sides": c.sides, "double_pump": c.double_pump} for c in sheet.cliches
            ],
            "hooks": len(sheet.hooks),
            "lucky_shots": sheet.lucky_shots.left if sheet.lucky_shots else 0,
        }
        for sheet in read_sheets(text)
    ]


@pytest.mark.parametrize("case", READ)
def test_each_sample_reads_as_labelled(case):
    assert reading(case["text"]) == case["expect"]


@pytest.mark.parametrize("case", REFUSED)
def test_each_bad_sample_is_refused_with_its_line(case):
    with pytest.raises(Refusal, match=r"^Line \d+: "):
        read_sheets(case["text"])


@pytest.mark.parametrize("case", READ)
def test_a_word_processor_changes_nothing(case):
    saved = "\ufeff" + case["text"].replace("\n", "\r\n").replace(" ", "\xa0").replace("'", "’")
    assert read_sheets(saved) == read_sheets(case["text"])


@pytest.mark.parametrize("case", READ)
def test_each_sample_is_written_plainly_and_reads_back(case):
    sheets = read_sheets(case["text"])
    text = "\n\n".join(map(write_sheet, sheets))
    assert read_sheets(text) == sheets
    assert "⟦" not in text
