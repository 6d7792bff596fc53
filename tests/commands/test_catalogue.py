"""Every command's declaration, and the lines that reach it."""

import pytest
from playing import game, refusal_of

from risuskit.cli.session import take_global_options
from risuskit.commands.parsing.catalogue import every_command, module_of, read_command
from risuskit.commands.parsing.lines import join, split
from risuskit.commands.parsing.parser import line_of

COMMANDS = every_command()


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_that_parse_and_survive_the_journal(table, name):
    _, examples = str(table.run(f"{name} --help")).split("examples:\n")
    commands = [read_command(take_global_options(split(line)[1:])[1]) for line in examples.splitlines()]
    assert COMMANDS[name] in map(type, commands)
    for command in commands:
        assert read_command(split(line_of(command))) == command


def test_help_lists_every_command(table):
    listing = str(table.run("help"))
    assert [name for name in COMMANDS if f"\n  {name} " not in listing] == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("roll  O'Hara\t--tn 5", ["roll", "O'Hara", "--tn", "5"]),
        ("note 'two words'", ["note", "'two", "words'"]),
        ('show "Bog Horror"', ["show", "Bog Horror"]),
        ("show “Bog Horror”", ["show", "Bog Horror"]),
        ('--dice="1 2"', ["--dice=1 2"]),
        ('set x ""', ["set", "x", ""]),
        (r"backup C:\games\a.risus", ["backup", r"C:\games\a.risus"]),
        ('note "a ""b"""', ["note", 'a "b"']),
    ],
)
def test_only_double_quotes_group_words(line, words):
    assert split(line) == words
    assert split(join(words)) == words


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("", "help"),
        ("atack a b", "`attack`"),
        ("odds", "roll"),
        ("attack Rudy", "DEFENDER"),
        ("roll 3d6 --tn ten", "whole number"),
        ("roll 3d6 --pmp 1", "--pmp"),
        ("roll 3d6 --pump -1", "negative"),
        ("roll 3d6 --contest silly", "physical, mental, spiritual or other"),
        ('note "unfinished', "quote"),
    ],
)
def test_a_line_that_does_not_parse(table, line, why):
    assert why in refusal_of(table, line)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("att", ["attack"]),
        ("attack ru", ["Rudy"]),
        ("attack Rudy hor", ['"Bog Horror"']),
        ('attack Rudy "Bog H', ['"Bog Horror"']),
        ("attack Rudy Bog --using ", ["Ninja", '"Cajun Chef"']),
        ("attack Rudy Bog --foe-using ", ["Ooze"]),
        ("attack Rudy Bog --pu", ["--pump"]),
        ("tools Rudy ninja m", ["missing"]),
        ("nonsense ", []),
    ],
)
def test_completion(line, words):
    table = game('add "Rudy: Ninja (3), Cajun Chef (3)"', 'add "Bog Horror: Ooze (6)"')
    assert table.complete(line).words == words


def test_the_index_names_the_module_of_every_command():
    declared = {name: kind.__module__ for name, kind in every_command().items()}
    assert declared == module_of()
