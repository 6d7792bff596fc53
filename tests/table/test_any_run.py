"""Whatever commands are run, in whatever order."""

from contextlib import suppress

import pytest
from anything import COMMANDS, RandomCommands, ready_for_anything
from anything.commands import QUESTIONS, name_in
from anything.recipes import RECIPES

from risuskit import Refusal, Table
from risuskit.campaign.entities import Serial, id_of
from risuskit.campaign.invariants import faults

pytestmark = pytest.mark.slow


def state(table):
    return {
        (type(entity), id_of(entity)): entity
        for entity in table._snapshot().entities()
        if not isinstance(entity, Serial)
    }


def history(table):
    with table._session.transaction(write=False):
        return tuple(record.entry.number for record in table._session.file.stack("stands"))


def play(table, commands):
    states = {history(table): state(table)}
    for _ in commands.turns(120):
        line, before = commands.line(table.seat_session()), state(table)
        if isinstance(reply := commands.run(table, line), Refusal):
            assert state(table) == before, line
            continue
        assert reply.data is not None
        assert (
            " ?" not in str(reply).replace(" ? ", "") or "?" in line or line.startswith(("help", "log", "undo", "redo"))
        ), line
        campaign = table._snapshot()
        assert list(faults(campaign)) == [], line
        assert states.setdefault(history(table), state(table)) == state(table), line
    return states


def check_export_and_undo(table, states):
    exported = table.export()
    table = Table.restore(exported)
    assert table.export() == exported
    with suppress(Refusal):
        while True:
            assert states.get(history(table), state(table)) == state(table)
            table.run("undo")
    assert table.view().characters == []


@pytest.mark.parametrize("rules", ["risus", "risus-1.5", "ironsides"])
def test_the_campaign_stays_sound_and_undo_and_export_are_exact(rules):
    commands = RandomCommands(rules)
    for seed in commands.seeds(rules, runs=5):
        table = ready_for_anything(rules, seed)
        check_export_and_undo(table, play(table, commands))


def test_every_action_succeeds_from_where_random_play_starts():
    commands, table = RandomCommands("no luck"), ready_for_anything("ironsides", 1)
    start = history(table)
    for _ in commands.seeds("ironsides", runs=0):
        while len(history(table)) != len(start):
            table.run("undo" if len(history(table)) > len(start) else "redo")
        for _ in commands.turns(50):
            commands.run(table, commands.line(table.seat_session()))
    assert {*+commands.succeeded} >= COMMANDS.keys() - QUESTIONS


def test_every_command_but_a_question_has_a_recipe():
    written = {name_in(recipe) for recipe in RECIPES}
    assert written - QUESTIONS == COMMANDS.keys() - QUESTIONS
