"""Stat blocks that are refused, with the line and the cause."""

import pytest
from stat_blocks import one

from risuskit import limits
from risuskit.limits import LINES
from risuskit.readers.statblock.read import read_sheets
from risuskit.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Viking (0)", "from 1 to 100"),
        ("Viking (101)", "from 1 to 100"),
        ("Viking (9999999)", "from 1 to 100"),
        pytest.param(f"Viking ({'9' * 5000})", "from 1 to 100", id="5000 digits"),
        ("Viking (1500), Poet (3)", "from 1 to 100"),
        ("Viking 500, Poet 3", "from 1 to 100"),
        ("Poet 500", "some other number"),
        ("Viking (4), Poet 40", "some other number"),
        ("Al: Spy (4); Bo: Nun (2)", "new character"),
        ("Viking (3), Armour -1/2", "negative"),
        ("Viking (3), Lucky Shots (-1/2)", "negative"),
        ("Viking (-2)", "negative"),
        ("Viking (3), LP -2", "negative"),
        ("Viking (3d7)", "no such die"),
        ("Viking (d8)", "no number of dice"),
        ("Viking (3.5), Poet (2)", "no rating that can be read"),
        ("Viking (3d6+1), Poet (2)", "no rating that can be read"),
        ("Viking (four), Poet (2)", "no rating that can be read"),
        ("Viking (), Poet (2)", "no rating that can be read"),
        ("Viking (4], Poet (2)", "do not match"),
        ("Viking (4, Poet (2)", "not matched"),
        ("Poet (2), Viking (4", "no rating that can be read"),
        ("Viking (4) (3)", "second rating"),
        ("Viking (4), (3)", "no cliché"),
        ("Viking 4, Poet (3)", "brackets"),
        ("Viking (4), viking (2)", "twice"),
        ("Viking (4), LP 3, LP 4", "twice"),
        ("Viking (4), LP 1001", "limit"),
        ("Viking (4), LP 18/17", "more left"),
        ("Goblins (3): Sneak (2)", "x3"),
        ("Goblin x0: Sneak (2)", "count"),
        ("Goblin x2001: Sneak (2)", "count"),
        ("Name: Al", "no cliché"),
        ("Clichés: Spy, Nun\n\nCy\nNun (2)", "No ratings"),
        ("Gear: Axe (Wound 1", "not closed"),
        pytest.param("A" * 201 + ": Viking (4)", "too long", id="long name"),
        pytest.param("A" * 201 + " (4)", "too long", id="long cliché"),
        pytest.param(", ".join(f"Job{n} (1)" for n in range(101)), "limit", id="101 clichés"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, cause):
    with pytest.raises(Refusal, match=f"^Line 3: .*{cause}") as refused:
        read_sheets(f"Bob\nCook (1)\n{text}")
    assert len(str(refused.value)) < 250


def test_a_refusal_counts_the_lines_that_were_wrapped():
    with pytest.raises(Refusal, match=r"^Line 4: "):
        read_sheets("Bob\n\nViking (4), Bad\nPoet (0)")


@pytest.mark.parametrize("text", ["", " \n\ufeff", "Bob", "He was born in 1648.", "Bob (1648)", "LP 12", "(4)", "4"])
def test_text_with_no_character_is_refused(text):
    with pytest.raises(Refusal, match=r"^Line 1: "):
        read_sheets(text)


def test_an_unknown_label_under_a_name_could_be_a_name_itself():
    with pytest.raises(Refusal, match=r'^Line 2: "Forte" could label the clichés of "Bob"'):
        read_sheets("Bob\nForte: Viking (4)")


def test_status_is_dropped_only_where_it_closes_a_sheet():
    assert one("Bob\nClichés: Viking (4)\nAs things stand: out; Gloom (2)\nIn their stores: Herbs 5").notes == ""
    assert one("Bob\nClichés: Viking (4)\nStatus: Jarl").notes == "Status: Jarl"


def test_too_many_lines_are_refused():
    with pytest.raises(Refusal, match=r"limit is .* lines"):
        read_sheets("Viking (4)" + "\na" * LINES)


def test_too_much_text_is_refused():
    with pytest.raises(Refusal, match="limit"):
        read_sheets("Viking (4)" + " " * limits.TEXT)


def test_rows_that_have_no_names_are_not_taken_for_one_character():
    with pytest.raises(Refusal, match="Row 2 needs a name"):
        read_sheets("Name,Cliché,Dice\n,Cook,3\n,Knight,4")
