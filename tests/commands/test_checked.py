"""A command that the program builds from a user's values gets every check that a typed line does."""

import pytest

from risuskit.commands.core.rolls import RollDice
from risuskit.commands.core.tactics import Rolling
from risuskit.commands.evening.talk import Say
from risuskit.commands.keeping.history import Journal, Undo
from risuskit.commands.parsing.catalogue import as_command, checked, unparsed
from risuskit.refusal import Refusal


@pytest.mark.parametrize(
    ("command", "line"),
    [
        (RollDice("Ann", how=Rolling(pump=-1)), "roll Ann --pump=-1"),
        (RollDice("Ann", unparsed("ten")), "roll Ann --tn ten"),
        (Undo(10**30), f"undo {10**30}"),
        (Journal(unparsed("html")), "journal --format html"),
    ],
)
def test_it_is_refused_in_the_words_that_its_line_would_be(command, line):
    with pytest.raises(Refusal) as typed:
        as_command(line)
    with pytest.raises(Refusal) as built:
        checked(command)
    assert str(built.value) == str(typed.value)


def test_words_become_numbers_and_choices_and_a_blank_leaves_the_default():
    assert checked(Journal(unparsed("BB"), night=unparsed("2"))) == Journal("bbcode", night=2)
    assert checked(Journal(unparsed(""), night=unparsed(""))) == Journal()


def test_more_options_may_be_typed_after_it():
    assert checked(RollDice("Ann", 10), ["--lucky", "1"]) == RollDice("Ann", 10, Rolling(lucky=1))


@pytest.mark.parametrize("text", ["--aside", "\x00--aside", "—aside", "--", "--help"])
def test_text_stays_text(text):
    assert checked(Say((text,))) == Say((text.lstrip("\x00"),))
