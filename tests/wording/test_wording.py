"""What the referee says."""

import ast
import pkgutil
import re
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest
from playing import game

import risuskit
from risuskit import events, supplements
from risuskit.commands.adventures.plan import Item, Step
from risuskit.commands.adventures.reporting import tell_plan
from risuskit.events import EventKind, Happened, Who
from risuskit.wording.events import word, word_working
from risuskit.wording.explanations import explanations
from risuskit.wording.phrases import event_kind, filled, kinds_in
from risuskit.wording.questions import every_question
from risuskit.wording.report import percent


def literals(node, scope):
    """The strings that an expression can be, as far as the source shows."""
    match node:
        case ast.Constant(str(value)):
            return {value}
        case ast.IfExp(_, one, other):
            return literals(one, scope) | literals(other, scope)
        case ast.Name(name):
            assigned = [n for n in ast.walk(scope) if isinstance(n, ast.Assign) and ast.unparse(n.targets[0]) == name]
            return {key for assignment in assigned for key in literals(assignment.value, scope)}
    return set()


@pytest.fixture(scope="module")
def calls():
    found = []
    for path in Path(risuskit.__file__).parent.rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        if "Choice(" in text:
            functions = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef)]
            found += [(node, scope) for scope in functions for node in ast.walk(scope) if isinstance(node, ast.Call)]
    return [(ast.unparse(call.func).split(".")[-1], call.args, scope) for call, scope in found if call.args]


@pytest.fixture(scope="module")
def kinds():
    core = [import_module(f"{events.__name__}.{one.name}") for one in pkgutil.iter_modules(events.__path__)]
    return kinds_in(*core, *[one.load("events") for one in supplements.installed()])


def test_every_kind_of_event_is_found_by_a_key_of_its_own(kinds):
    assert len({kind.key for kind in kinds}) == len(kinds) > 200
    assert all(event_kind(kind.key) is kind for kind in kinds)


def test_every_rule_that_an_event_cites_is_explained(kinds):
    assert {kind.phrase.rule for kind in kinds} - {""} <= explanations().keys()


def test_the_sentences_for_other_contests_need_the_same_facts(kinds):
    def holes(template):
        return re.findall(r"[][]|{\w+", template)

    others = [(kind.phrase.template, other) for kind in kinds for other in kind.phrase.by_contest.values()]
    assert others
    assert all(holes(usual) == holes(other) for usual, other in others)


def test_a_stored_event_that_lacks_a_fact_is_still_read():
    assert [line.text for line in word([Happened("given", Who(1, "Ann"))])] == ["Ann gets ?."]


def test_every_choice_in_the_source_has_a_question(calls):
    keys = {key for name, args, scope in calls if name == "Choice" for key in literals(args[1], scope)}
    assert "loss" in keys
    assert keys - every_question().keys() == set()


def test_a_phrase_counts_its_nouns_and_leaves_out_what_it_was_not_told():
    phrase = EventKind("pays", seen="gm").headline("{who} pays[ {n:die}].").phrase
    assert filled(phrase, {"who": "Ann", "n": 1}) == "Ann pays 1 die."
    assert filled(phrase, {"who": "[{n}]", "n": 2}) == "[{n}] pays 2 dice."
    assert filled(phrase, {"who": "Ann"}) == "Ann pays."


def test_a_result_gives_the_outcome_then_its_working_then_what_moved():
    table = game('add "Rudy: Ninja (3), Cajun Chef (3)"', 'add "Monster (6)"')
    reply = table.run('attack Rudy Monster --using chef --pump 2 --inappropriate --dice "6 6 6 5 5 / 1 2 3 3 4 4"')
    assert [line.kind for line in reply.lines] == ["headline", *["working"] * 4, "change", "change"]
    assert {line.rule for line in reply.lines} >= {"combat", "inappropriate", "pump"}
    for part in ("28 to 17 (by 11)", "pump +2", "6 6 6 5 5 = 28", "Cajun Chef 3 → 1", "Monster 6 → 3"):
        assert part in str(reply)


def test_text_cannot_command_the_terminal(table):
    assert "\x1b" not in str(table.do("note", "\x1b[2Jgone"))


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0.0%"), (1e-9, "<0.1%"), (0.625, "62.5%"), (1 - 1e-9, ">99.9%"), (1, "100.0%")]
)
def test_a_long_shot_is_never_rounded_to_nothing(chance, text):
    assert percent(chance) == text


@pytest.mark.parametrize("step", get_args(Step))
def test_each_step_of_a_load_has_a_sentence_with_no_hole(step):
    part = "notes" if step in ("change", "conflict", "show") else ""
    item = Item("0a0a0", step, "hero", "Ann", part, "", "", is_question=False, accepted=True)
    _, line = word_working(lambda ask: tell_plan(ask, "The Mill", [item]))
    assert line.text.startswith("0a0a0: ") and "?" not in line.text.removesuffix("?")
