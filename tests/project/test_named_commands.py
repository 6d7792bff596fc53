"""Templates and generic forms name commands in strings, which mypy cannot check. Each is held to the catalogue here."""

import ast
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from jinja2 import Environment, nodes

import risuskit
from risuskit.commands.parsing.catalogue import every_command
from risuskit.commands.parsing.declare import params_of
from risuskit.web.forms import layouts
from risuskit.web.forms.declared import supplement_forms

SOURCE = Path(risuskit.__file__).parent
MACROS = {"may": 0, "form_link": 0, "step_aside": 1, "tap": 2}
"""Where each takes a command. In `form_link` and `tap`, what follows it names the command's arguments."""
EDITS = {"allowed": 0, "form": 1, "box": 2, "choose": 2, "press": 2, "remove": 2, "adding": 2}
"""The same for a sheet's `edit` macros. The command is followed by its arguments, and then by any that is typed in."""
FUNCTIONS = {"do": 0, "PricingCommand": 0, "SheetOffer": 0, "Plan": 0, "may": 0, "options_of": 1}
FUNCTIONS |= {"require_command": 1, "allowed_command": 1, "_address": 0}


def choices_of(node):
    """The strings that a template's expression may be, as far as they are written out."""
    if isinstance(node, nodes.CondExpr):
        return choices_of(node.expr1) + choices_of(node.expr2)
    return [node.value] if isinstance(node, nodes.Const) else []


def keys_of(node):
    written = [pair.key for pair in node.items] if isinstance(node, nodes.Dict) else [node]
    return [key for one in written for key in choices_of(one) if key not in ("command", "tab")]


def in_edit(name, call):
    command, values, *more = call.args[EDITS[name] :]
    keys = [one.key for one in values.kwargs] if isinstance(values, nodes.Call) else keys_of(values)
    keys += choices_of(more[0]) if name in ("box", "choose", "adding") else []
    return [(line, [key for key in keys if key[0] != "_"]) for line in choices_of(command)]


def in_template(text):
    """Each command line that it names, with the arguments that it fills in."""
    tree = Environment().parse(text)
    for call in tree.find_all(nodes.Call):
        name = getattr(call.node, "name", None) or getattr(call.node, "attr", None)
        if name in EDITS and getattr(getattr(call.node, "node", None), "name", None) == "edit":
            yield from in_edit(name, call)
        elif name in MACROS and call.args[MACROS[name] + (name == "tap") :]:  # the builder's own `tap` is shorter
            command, *rest = call.args[MACROS[name] :]
            keys = keys_of(rest[0]) if name in ("form_link", "tap") and rest else []
            yield from ((line, keys) for line in choices_of(command))
        elif name == "act" and len(call.args) == 5 and isinstance(call.args[3], nodes.Dict):  # in Faith's stores
            yield from ((line, keys_of(call.args[3])) for line in choices_of(call.args[1]))
    for values in tree.find_all(nodes.Dict):
        for pair in values.items:
            if choices_of(pair.key) == ["command"]:
                yield from ((line, keys_of(values)) for line in choices_of(pair.value))
    for line in re.findall(r'name="(?:verb|_command)" value="([^"{]+)"', text):
        yield line, []
    for line, query in re.findall(r'[?&;]command=([\w+-]+)([^"{]*)', text):
        yield line.replace("+", " "), [key for key, _ in parse_qsl(query.replace("&amp;", "&"), True)]


def in_python(text):
    for call in [one for one in ast.walk(ast.parse(text)) if isinstance(one, ast.Call)]:
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in FUNCTIONS and (given := call.args[FUNCTIONS[name] :]) and isinstance(given[0], ast.Constant):
            keywords = [one.arg for one in call.keywords if one.arg and name == "do"]
            if name == "SheetOffer" and call.args[2:] and isinstance(call.args[2], ast.Constant):
                keywords = [call.args[2].value]
            yield given[0].value, [word.rstrip("_").replace("_", "-") for word in keywords]


def slips_in(named):
    commands, slips = every_command(), []
    for line, keys in named:
        name, *options = line.split(" --")
        if name not in commands:
            slips.append(name)
        elif not commands[name].raw:  # its options are those of whatever it stands for
            known = {param.name for param in params_of(commands[name])}
            slips += [f"{name} --{option}" for option in options + keys if option not in known]
    return slips


@pytest.mark.parametrize(("pattern", "read", "fewest"), [("*.html", in_template, 75), ("*.py", in_python, 30)])
def test_every_command_and_option_that_is_named_in_a_string_exists(pattern, read, fewest):
    named = [one for path in SOURCE.rglob(pattern) for one in read(path.read_text(encoding="utf-8"))]
    assert slips_in(named) == []
    assert len(named) >= fewest, "a macro or function that takes a command may have been renamed"


def test_every_form_that_is_laid_out_has_a_command():
    names = [*layouts._LAYOUTS, *[name for forms in supplement_forms() for name in forms.layouts]]
    assert slips_in((name, []) for name in names) == []


@pytest.mark.parametrize(
    ("read", "text", "slip"),
    [
        (in_template, '<a href="form?command=fihgt">', "fihgt"),
        (in_template, '<a href="form?command=fight&amp;nmae=x">', "fight --nmae"),
        (in_template, '<button name="verb" value="claim --relaese">', "claim --relaese"),
        (in_template, '{{ step_aside(who, "sit-otu", "Sit out") }}', "sit-otu"),
        (in_template, '{{ act("Drink", "drink", one, {"ptoion": 1}, "it") }}', "drink --ptoion"),
        (in_python, 'SheetOffer("give", "Give gear", "woh")', "give --woh"),
        (in_template, '{{ form_link("give", {"woh": 1}) }}', "give --woh"),
        (in_template, '{{ tap("id", "Hide", "reveal" if secret else "hdie", {"note": 1}) }}', "hdie"),
        (in_template, '{{ tap("id", "Hide", "hide", {"ntoe": 1}) }}', "hide --ntoe"),
        (in_template, '{{ begin("time", "Nurse", {"command": "nurse", "woh": one}) }}', "nurse --woh"),
        (in_template, '{{ edit.box("id", "Name", "rename", {"who": one}, "nmae", was) }}', "rename --nmae"),
        (in_template, '{{ edit.remove("id", "Strike", "cliche", dict(it, rmove=true)) }}', "cliche --rmove"),
        (in_template, '{% if may("rlue") %}{% endif %}', "rlue"),
        (in_python, 'table.do("atack", pmup=2)', "atack"),
        (in_python, 'table.do("attack", "Ann", "Orc", pmup=2, foe_pump=1, for_="x")', "attack --pmup"),
        (in_python, 'PricingCommand("odds shot")', "odds shot"),
    ],
)
def test_a_slip_is_caught(read, text, slip):
    assert slips_in(read(text)) == [slip]
