"""Every command that takes a target takes a stat block."""

import pytest
from playing import game, refusal_of

from risuskit import Refusal
from risuskit.commands.parsing.catalogue import every_command
from risuskit.commands.parsing.declare import Purposeful, params_of

SENTRY = '"Sentry: Soldier (2)"'
ACTIONS = {
    "attack": "attack Al {}",
    "shoot": "shoot Al {} --range 10",
    "hurt": "hurt {} 1",
    "invoke": 'invoke Al Hope --spend 2 --duration "1 hour" --on {}',
    "affront": "affront Al --affront 1 --on {}",
    "transmute": "transmute Al --change similar-state --pounds 5 --on {}",
    "shapeshift": "shapeshift Al --change form --into Frog --on {}",
    "body": "body Al --by 1 --on {}",
    "mind": "mind Al --by 1 --on {}",
    "divine": "divine Al --on {}",
    "weave": "weave Al --on {}",
    "hex": "hex Al --on {}",
    "command": 'command Al --on "Sentry: Energy 2"',
    "melee": "melee Al {}",
    "missile": "missile Al {}",
    "sigil": "sigil Al lightning --on {}",
    "injure": "injure {}",
    "effect": "effect {} Gloom 1",
}
QUESTIONS = {
    "odds attack": "odds attack Al {}",
    "odds shoot": "odds shoot Al {} --range 10",
    "spell faith": 'spell faith Al --spend 2 --duration "1 hour" --on {}',
    **{
        f"spell {name}": f"spell {ACTIONS[name].replace(' Al', ' --caster Al', 1)}"
        for name in ("affront", "transmute", "shapeshift", "body", "mind", "divine", "weave")
    },
}
NOT_TARGETS = {"leader", "takes", "volunteer", "absent"}


def stage(*lines):
    al = 'add "Al: Sorcery (5), Soldier (4), Rank 2" --hero'
    return game(al, "give Al musket", "scene Docks", "chant Al --dice 1", "next", *lines, rules="ironsides")


def names_in(table):
    return [one.name for one in table.view().characters]


def test_these_are_all_the_commands_in_which_someone_may_walk_on():
    declared = {name for name, kind in every_command().items() if any(one.opt.walks_on for one in params_of(kind))}
    assert declared == {*ACTIONS, *QUESTIONS, "contest"}


def test_every_target_of_a_roll_or_a_spell_is_declared_as_one():
    undeclared = {
        (name, one.name)
        for name, kind in every_command().items()
        if issubclass(kind, Purposeful)
        for one in params_of(kind)
        if one.opt.completes in ("character", "side", "bearer")
        and not (one.opt.walks_on or one.name in (kind.player, *NOT_TARGETS))
    }
    # A call has no target, and a newcomer bears nothing to dispel.
    assert undeclared == {("call", "who"), ("dispel", "on")}


@pytest.mark.parametrize("line", ACTIONS.values())
def test_the_target_walks_on_and_goes_with_the_scene(line):
    table = stage()
    assert "Sentry walks on" in str(table.run(line.format(SENTRY)))
    assert names_in(table) == ["Al", "Sentry"]
    table.run("scene")
    assert names_in(table) == ["Al"]


@pytest.mark.parametrize("line", QUESTIONS.values())
def test_a_question_supposes_the_target_and_answers_as_if_they_were_here(line):
    table, real = stage(), stage(f"add {SENTRY} --walk-on --as-written")
    assert str(table.run(line.format(SENTRY))) == str(real.run(line.format("Sentry")))
    assert names_in(table) == ["Al"]


@pytest.mark.parametrize("name", [name for name in ACTIONS if every_command()[name].player])
def test_a_player_cannot_make_up_a_target(name):
    table = stage()
    pat = table.seat_session(table.join("Pat").id)
    table.run("seat Pat --give Al")
    with pytest.raises(Refusal, match="Only the GM can make up an opponent"):
        pat.run(ACTIONS[name].format(SENTRY))
    assert names_in(table) == ["Al"]


def test_the_same_stat_block_means_the_same_walk_on_in_any_command():
    table = stage(f'shoot Al {SENTRY} --range 90 --dice "=5"', "again", f"hex Al --on {SENTRY} --quick --result fine")
    table.run(f"effect {SENTRY} Gloom 1")
    assert names_in(table) == ["Al", "Sentry"]


def test_a_saved_spell_is_cast_at_a_stat_block():
    table = stage("learn Zap affront --damage harmful --affront 1", f"cast Al Zap --on {SENTRY}")
    assert names_in(table) == ["Al", "Sentry"]


def test_the_target_of_a_secret_casting_walks_on_hidden():
    table = stage(f"affront Al --affront 1 --secret --on {SENTRY}")
    assert table.character("Sentry").secret


def test_a_refused_command_leaves_nobody_behind():
    assert refusal_of(stage(), f"command Al --on {SENTRY}") == "Sentry is no spirit."


def test_a_site_whose_name_looks_like_a_stat_block_is_still_the_site():
    table = stage('site "Cell (2)"', 'effect "Cell (2)" Gloom 1')
    assert (names_in(table), len(table.view().sites[0].effects)) == (["Al"], 1)
