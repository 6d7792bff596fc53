"""Any sheet that we print reads back the same, and any text gives sheets or a refusal."""

import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from risuskit import limits
from risuskit.readers.statblock.read import read_sheets
from risuskit.readers.statblock.sheet import Sheet, SheetCliche, SheetGear, SheetQuest, Stock
from risuskit.readers.statblock.words import GEAR_NUMBERS, NUMBERS
from risuskit.readers.statblock.write import write_sheet
from risuskit.refusal import Refusal

# Pieces that mean something to the reader, so that names collide with its grammar.
PIECES = [
    *("Bob", "Old Tom", "viking", "the", "and", "He", "none", "Page", "Zoë", "船頭", "O’Neil", "x3", "2", "1648", "4d"),
    *("Hook", "Hook:", "Name:", "Clichés:", "Gear:", "Sidekick:", "LP", "Rank", "Lucky Shots", "Questing Dice"),
    *("(4)", "[2]", "(3/4)", "(", ")", "[", "]", "[ ]", ",", ";", ":", ".", "-", "*", "#", '"', "|", "[b]", "\\", " "),
]
words = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4)
texts = st.builds(str.join, st.sampled_from([" ", ""]), words).map(str.strip).filter(bool) | st.sampled_from(PIECES[:3])
optional = st.just("") | texts
stocks = st.integers(0, 20).flatmap(lambda full: st.builds(Stock, st.integers(0, full), st.just(full)))


@st.composite
def cliches(draw):
    dice = draw(st.integers(1, limits.POOL))
    return SheetCliche(
        draw(texts),
        dice,
        draw(st.sampled_from(limits.DIE_SIZES)),
        draw(st.booleans()),
        draw(st.none() | st.integers(0, dice)),
        draw(st.none() | st.integers(0, dice - 1)),
        draw(optional),
    )


def some(items, most=2):
    return st.lists(items, max_size=most).map(tuple)


def sheets(sidekicks):
    gear = st.builds(SheetGear, texts, st.dictionaries(st.sampled_from(GEAR_NUMBERS), st.integers(0, 5)), some(texts))
    return st.builds(
        Sheet,
        name=st.none() | texts,
        cliches=st.lists(cliches(), max_size=3, unique_by=lambda cliche: cliche.name.casefold()).map(tuple),
        count=st.none() | st.integers(1, 9),
        description=optional,
        hooks=some(texts),
        tale=optional,
        tools=optional,
        gear=some(gear),
        lucky_shots=st.none() | stocks,
        quests=some(st.builds(SheetQuest, optional, stocks)),
        sidekicks=sidekicks,
        numbers=st.dictionaries(st.sampled_from(NUMBERS), stocks, max_size=3),
        notes=st.lists(optional, max_size=3).map("\n".join),
    ).filter(lambda sheet: sheet.cliches or (sheet.name and sheet.numbers.keys() - {"age"}))


ROSTERS = st.lists(sheets(some(sheets(st.just(())))), min_size=1, max_size=3)
PASTES = st.lists(st.sampled_from([*PIECES, " ", " ", "\n", "\n", "\n\n", "\t", "\x1b", "\x00", "⟦", "⟧"]), max_size=30)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(ROSTERS)
@pytest.mark.slow
def test_written_sheets_read_back_alone_and_together(roster):
    blocks = [write_sheet(sheet) for sheet in roster]
    assert [read_sheets(block) for block in blocks] == [[sheet] for sheet in roster]
    assert read_sheets("\n\n".join(blocks)) == roster


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(PASTES)
@pytest.mark.slow
def test_any_paste_is_refused_or_gives_clean_sheets_that_read_back(pieces):
    found = []
    with suppress(Refusal):
        found = read_sheets("".join(pieces))
    for sheet in found:
        text = write_sheet(sheet)
        assert read_sheets(text) == [sheet]
        assert all(unicodedata.category(c) != "Cc" for c in text.replace("\n", ""))


def test_a_sheet_is_laid_out_like_the_rulebook():
    text = """\
Thatcher
Description: A tired pikeman.
Clichés: Soldier (3/4d8), Poet [1] (sonnets)
LP 9/17, Armour 3, Age 45
Lucky Shots: 2/3
Questing Dice (5): Getting home
Gear: Claymore (Wound 1, Shock 1, melee), Helmet
Tools: Quill, ink
Hook: Cannot lie
Tale: Pressed at Hull in 1642.
Sidekick: Rex
  Clichés: Hound (2)
  Hook: Greedy
Notes: Owes Werner a shilling."""
    assert write_sheet(*read_sheets(text)) == text


def test_only_text_that_would_be_misread_is_bracketed():
    sheet = Sheet("Bob", (SheetCliche("Agent (7)", 2), SheetCliche("Cook", 1)))
    assert write_sheet(sheet) == "Name: Bob\nClichés: ⟦Agent (7)⟧ (2), Cook (1)"
