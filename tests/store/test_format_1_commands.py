"""The upgrade from format 1 reads old lines with today's parser, so each must still say what it said.

If one of these fails, keep the old spelling working, or translate it in `store/format_1/`. The catalogue never changes.
"""

import json
from functools import reduce
from pathlib import Path

import pytest

from risuskit.commands.parsing import declare
from risuskit.commands.parsing.catalogue import find, read_command
from risuskit.commands.parsing.declare import name_of, params_of
from risuskit.commands.parsing.lines import join, split

CATALOGUE = json.loads((Path(__file__).parent / "format_1_commands" / "catalogue.json").read_text(encoding="utf-8"))
NEW_DEFAULTS = {
    # A change of rule: with no kind given, a contest is now spiritual where a combat would be, and else physical.
    ("contest", "contest"): None,
    ("odds contest", "contest"): None,
    # The file was read before a line was stored, so no line holds an encoding.
    **{(name, "encoding"): "" for name in ("add", "sheet", "restore", "play")},
}

each_command = pytest.mark.parametrize("name", CATALOGUE)


def samples(argument):
    """Every choice, both ends of a range, or some texts that only this argument is given."""
    if argument["type"] == "bool":
        return [True]
    singles = argument["choices"] or argument.get("range") or [f'the "{argument["name"]}" one', argument["name"]]
    if argument["arity"] is None:
        return singles
    return [[one] * argument["arity"] for one in singles] if argument["arity"] else [singles]


def line_giving(name, values):
    """As the first release stored it: the places in order, and then the options."""
    places, options = [], []
    for argument in [one for one in CATALOGUE[name]["arguments"] if one["name"] in values]:
        value, flag = values[argument["name"]], f"--{argument['name']}"
        words = [str(one) for one in (value if isinstance(value, list) else [value])]
        if argument["positional"]:
            places += words
        elif argument["type"] == "bool":
            options.append(flag)
        elif argument["arity"]:
            options += [flag, *words]
        else:
            options += [part for word in words for part in ([f"{flag}={word}"] if word[0] == "-" else [flag, word])]
    dashed = any(word.startswith("-") for word in places)
    return join([*name.split(), *([*options, "--", *places] if dashed else [*places, *options])])


def ways_to_give(name):
    """What it requires alone, and then with each sample of each argument."""
    arguments, earlier = CATALOGUE[name]["arguments"], {}
    required = {one["name"]: samples(one)[0] for one in arguments if "default" not in one}
    yield required
    for argument in arguments:
        for value in samples(argument):
            yield required | (earlier if argument["positional"] else {}) | {argument["name"]: value}
        if argument["positional"]:
            earlier[argument["name"]] = samples(argument)[0]


def test_the_catalogue_is_whole():
    assert (len(CATALOGUE), sum(len(one["arguments"]) for one in CATALOGUE.values())) == (143, 1014)


@each_command
def test_an_old_command_is_of_the_same_sort_and_its_arguments_name_the_same_things(name):
    old, (kind, _) = CATALOGUE[name], find(name.split())
    assert (name_of(kind), kind.raw) == (name, old["raw"])
    assert issubclass(kind, getattr(declare, old["base"]))
    today = {one.name: (one.type.__name__, one.opt.completes) for one in params_of(kind)}
    for one in old["arguments"]:
        assert today.get(one["name"]) == (one["type"], one["names"]), one["name"]


@each_command
def test_an_old_line_gives_each_argument_the_value_that_it_did(name):
    arguments = CATALOGUE[name]["arguments"]
    defaults = {one["name"]: NEW_DEFAULTS.get((name, one["name"]), one.get("default")) for one in arguments}
    for given in ways_to_give(name):
        line = line_giving(name, given)
        command = read_command(split(line))
        values = {one.name: reduce(getattr, one.path, command) for one in params_of(type(command))}
        read = {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}
        added = [one for one in params_of(type(command)) if one.name not in defaults]
        assert {key: read[key] for key in defaults} == defaults | given, line
        assert all(values[one.name] == one.default for one in added), line
