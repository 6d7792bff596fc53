"""What the referee says."""

import ast
import re
from pathlib import Path

import pytest
from playing import game

import risuskit
from risuskit import supplements
from risuskit.events import EventKind, evening, fights, keeping, magic, prep, scenes, wounds
from risuskit.wording.phrases import every_phrase
from risuskit.wording.phrases.phrase import Phrase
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


def test_every_kind_of_event_has_a_key_of_its_own_and_a_phrase_that_needs_only_its_facts():
    modules = [
        evening,
        fights,
        keeping,
        magic,
        prep,
        scenes,
        wounds,
        *[one.load("events") for one in supplements.installed()],
    ]
    values = [value for module in modules for value in vars(module).values()]
    values += [one for value in values if isinstance(value, dict) for one in value.values()]
    kinds, phrases = [value for value in values if isinstance(value, EventKind)], every_phrase()
    assert set(kinds) == phrases.keys()
    assert len({kind.key for kind in kinds}) == len(kinds) > 200
    for kind in kinds:
        needed = set(re.findall(r"\{(\w+)", phrases[kind].template))
        assert needed <= {"who", "whom", "others", *kind.plain, *kind.numbers, *kind.totals, *kind.private}, kind.key


def test_every_choice_in_the_source_has_a_question(calls):
    keys = {key for name, args, scope in calls if name == "Choice" for key in literals(args[1], scope)}
    assert "loss" in keys
    assert keys - every_question().keys() == set()


def test_a_phrase_counts_its_nouns_and_leaves_out_what_it_was_not_told():
    phrase = Phrase("plain", "{who} pays[ {n:die}].")
    assert phrase.filled({"who": "Ann", "n": 1}) == "Ann pays 1 die."
    assert phrase.filled({"who": "[{n}]", "n": 2}) == "[{n}] pays 2 dice."
    assert phrase.filled({"who": "Ann"}) == "Ann pays."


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
