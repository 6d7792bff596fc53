"""A campaign of every format opens whole. `samples/build.py` makes the newest."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import fields
from store.samples.build import build, state_of

from risuskit import Table
from risuskit.campaign.entities import Entity
from risuskit.rules.character import Character
from risuskit.store.schema import FORMAT

SAMPLES = Path(__file__).parent / "samples"


def expected(version):
    return json.loads((SAMPLES / f"format-{version}.json").read_text(encoding="utf-8"))


def lasting(state):
    """What no upgrade has had reason to change."""
    kinds = ("character", "site", "team", "fight", "settings", "clock", "seat")
    kept = [one for one in state["entities"] + state["company"] if one["type"] in kinds]
    grown = ("character", "settings")  # these have gained fields, which take their defaults
    whole = [to_builtins(convert(one, Entity)) if one["type"] in grown else one for one in kept]
    return [{field: value for field, value in one.items() if field not in ("hero", "offered")} for one in whole]


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_sample_opens_whole(tmp_path, version):
    state = expected(version)
    with Table.open(shutil.copy(SAMPLES / f"format-{version}.risus", tmp_path)) as table:
        opened, log = state_of(table), table.log(last=500)
        if version == FORMAT:
            assert opened == state
        assert lasting(opened) == lasting(state)
        assert log[-1].number == state["head"]
        assert all(entry.lines for entry in log)
        assert all(str(table.run(line)) for line in ("show", "journal", "journal --players", "stats", "waiting"))
        assert all(table.seat_session(seat.id).snapshot() for seat in table.seats())
        assert table.seat_session().prompts()
        assert Table.restore(table.export()).view() == table.view()

        table.run("cancel")
        entities = table._snapshot().entities()
        table.run(f"undo {state['head']}")
        assert (table.view().characters, table.log()) == ([], [])
        table.run(f"redo {state['head']}")
        assert sorted(table._snapshot().entities(), key=repr) == sorted(entities, key=repr)
        assert "Undone" in str(table.run("redo 2"))


def test_the_newest_sample_uses_everything():
    state = expected(FORMAT)
    assert {one["type"] for one in state["entities"]} == {kind.__struct_config__.tag for kind in get_args(Entity)}
    used = {field for one in state["entities"] if one["type"] == "character" for field in one}
    assert {field.name for field in fields(Character)} - used == {"veil"}  # which is only ever in a view
    assert {one["type"] for one in state["company"]} == {"seat", "waiting"}
    assert all(one.get("secret", "dummy").startswith("dummy") for one in state["company"] if one["type"] == "seat")


def test_the_sample_can_still_be_built(tmp_path):
    build(tmp_path / "sample.risus")
    with Table.open(tmp_path / "sample.risus") as table:
        assert table.character("Mira").hero


def test_a_shape_of_format_1_is_laid_over_the_true_cliche():
    def sheet():
        first = table.character("Mo").cliches[0]
        return first.name, first.current, first.dice

    table = Table.restore((SAMPLES / "format-1-shape.json").read_text(encoding="utf-8"))
    assert sheet() == ("Goblin", 1, 4)
    table.run("lift Shapeshift")
    assert sheet() == ("Mage", 3, 4)
    table.run("undo 3")
    assert sheet() == ("Mage", 4, 4)
