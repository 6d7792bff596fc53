"""Whatever commands are run, in whatever order."""

from contextlib import suppress
from random import Random

import pytest
from anything import SCENE, any_command
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import game

from risuskit import Refusal, Table
from risuskit.campaign.entities import Serial, id_of
from risuskit.campaign.soundness import faults

RUNS = settings(max_examples=12, deadline=None, derandomize=True, database=None)


def state(table):
    return {
        (type(entity), id_of(entity)): entity
        for entity in table._snapshot().entities()
        if not isinstance(entity, Serial)
    }


def history(table):
    return tuple(entry.number for entry in table.log(last=1000))


def play(seed, rules, commands=150):
    chance, table = Random(seed), game(*SCENE, rules=rules, seed=seed)
    states = {history(table): state(table)}
    for _ in range(commands):
        line, before = any_command(chance), state(table)
        try:
            reply = table.run(line)
        except Refusal:
            assert state(table) == before, line
            continue
        assert reply.data is not None
        assert (
            " ?" not in str(reply).replace(" ? ", "") or "?" in line or line.startswith(("help", "log", "undo", "redo"))
        ), line
        campaign = table._snapshot()
        assert list(faults(campaign)) == [], line
        assert states.get(history(table), state(table)) == state(table), line
        states[history(table)] = state(table)
    return table, states


@pytest.mark.parametrize("rules", ["risus", "risus-1.5", "ironsides"])
@RUNS
@given(seed=st.integers(0, 2**32))
def test_the_campaign_stays_sound_and_undo_and_export_are_exact(rules, seed):
    table, states = play(seed, rules)
    exported = table.export()
    table = Table.restore(exported)
    assert table.export() == exported
    with suppress(Refusal):
        while True:
            assert states.get(history(table), state(table)) == state(table)
            table.run("undo")
    assert table.view().characters == []
