"""Buttons, defaults and prices come from data, and never from the words of a message."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import risuskit
from risuskit.commands.parsing.catalogue import every_command, module_of
from risuskit.commands.parsing.declare import docstring_of, params_of
from risuskit.refusal import GmOnly, Refusal, Remedy
from risuskit.web.forms.labels import hint_of
from risuskit.web.forms.layouts import layout_of
from risuskit.web.forms.reading import has_form
from risuskit.wording.report import Row

FORMS = {name: kind for name, kind in every_command().items() if has_form(kind)}


def quotes_a_command(text: str) -> bool:
    quoted = [one.split() for one in re.findall("`([^`]+)`", text)]
    return any({words[0], " ".join(words[:2])} & module_of().keys() for words in quoted)


@pytest.fixture(scope="module")
def calls():
    sources = [path.read_text(encoding="utf-8") for path in Path(risuskit.__file__).parent.rglob("*.py")]
    nodes = [node for text in sources if "risuskit.refusal" in text for node in ast.walk(ast.parse(text))]
    return [
        (node.func.id, node.args) for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]


def test_every_remedy_names_a_command(calls):
    remedies = [args for name, args in calls if name == "Remedy" and isinstance(args[1], ast.Constant)]
    assert len(remedies) > 40
    for sentence, command, *_ in remedies:
        assert command.value in module_of()
        assert ast.unparse(sentence).count("{}") == 1


def test_no_reason_holds_advice_on_what_to_type(calls):
    reasons = [ast.unparse(args[0]) for name, args in calls if name in ("Refusal", "Unknown", "WrongAnswer")]
    assert list(filter(quotes_a_command, reasons)) == []


def test_no_form_speaks_of_a_command_or_has_a_default_only_in_words():
    for name, kind in FORMS.items():
        layout = layout_of(name)
        assert not quotes_a_command(layout.about or docstring_of(kind)[0]), name
        for param in params_of(kind):
            assert not quotes_a_command(hint_of(param, layout, with_default=True)), name
            assert "By default" not in param.opt.about or param.opt.completes == "file", name


def test_a_remedy_is_a_button_on_a_page_and_a_sentence_where_it_was_typed(duel, gm):
    duel.run("rule pumps off")
    line = "attack Rudy Monster --pump 1"
    pressed = gm.post("do/remedy", data={"remedy": line}).text
    assert ">This campaign has no pumps.</p>" in pressed
    assert ">Turn pumps on</button>" in pressed
    typed = gm.post("do/command", data={"line": line}).text
    assert "This campaign has no pumps. <code>rule pumps on</code> allows them." in typed
    assert "<button" not in typed


def test_a_name_that_looks_like_advice_makes_no_button(gm):
    answer = gm.post("do/remedy", data={"remedy": 'roll "Dr. `end` Who"'}).text
    assert "Dr. <code>end</code> Who" in answer
    assert "<button" not in answer


@pytest.mark.parametrize("refusal", [Refusal("No.", Remedy("{} it.", "end")), GmOnly("end")])
def test_a_refusal_comes_whole_from_another_process(refusal):
    copy = pickle.loads(pickle.dumps(refusal))
    assert (str(copy), copy.reason, copy.remedies) == (str(refusal), refusal.reason, refusal.remedies)


def test_a_reply_repeats_neither_a_question_nor_a_notice_that_the_caller_shows(duel):
    seat = duel.join("Sam")
    duel.run("seat Sam --give Rudy")
    sam = duel.seat_session(seat.id)
    sam.run("dice real")
    for _ in range(2):  # the second is a retry
        reply = sam.run("roll Rudy", request="first", for_page=True)
        assert (reply.lines, len(reply.data["waiting"])) == ([], 1)
    duel.seat_session().run("cancel")
    assert "cancelled" in str(sam.run("say Late", seen=sam.snapshot().revision - 1, for_page=True))
    assert sam.run("roll Rudy").lines
    duel.seat_session().run("cancel")
    assert "cancelled" not in str(sam.run("say Seen", seen=sam.snapshot().revision, for_page=True))
    assert sam.prompts() == []


def test_a_page_is_told_what_is_undone_by_its_outcome_and_a_terminal_by_its_command(duel):
    gm = duel.seat_session()
    gm.run('roll Rudy --tn 5 --for "a leap --no rope" --dice =5')
    assert "a leap --no rope" in str(gm.run("amend --tn 6", for_page=True))
    assert str(gm.run("undo", for_page=True)).splitlines() == [
        "Undone: Failure for Rudy: 5 against target number 6.",
        "  The original stands again: Success for Rudy: 5 against target number 5.",
    ]
    assert "--tn" in str(gm.run("redo"))


@pytest.mark.parametrize("line", ["help", "help roll", "help spell", "rules", "armoury", "odds roll 3d6", "stats"])
def test_a_line_that_is_padded_into_columns_is_a_row(duel, line):
    duel.run("roll 3d6")
    lines = duel.seat_session().run(line, request="once").lines
    padded = [one for one in lines if "  " in one.text or "█" in one.text]
    assert padded and all(isinstance(one, Row) for one in pickle.loads(pickle.dumps(padded)))


@pytest.mark.parametrize("slip", ["odd", "spel"])
def test_a_slip_for_the_first_word_of_several_commands_is_refused_as_itself(gm, slip):
    answer = gm.post("do/remedy", data={"remedy": slip}).text
    assert "There is no command" in answer
    assert "<button" not in answer
