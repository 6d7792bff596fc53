"""Sidekicks, when their owner's file is loaded again."""

import pytest
from adventuring import casts, downloaded, load, plan, written
from playing import dice_of, game

ROE = "Roe: Guard (4)\nSidekick: Pup: Dog (2)"
YARD = f"# Watch\n\nRules: sidekicks\n\n## Yard\n\nBob: Cook (2)\n\n{ROE}\n"


def names(table):
    return sorted(one.name for one in table.view().characters)


def test_a_sidekick_follows_the_file_as_their_owner_does():
    load(table := game(), YARD)
    load(table, YARD.replace(ROE, f"## Gate\n\nSecret: {ROE}").replace("Dog (2)", "Dog (3)"))
    assert casts(table) == {"Yard": ["Bob"], "Gate": ["Roe", "Pup"]}
    assert (table.character("Pup").secret, dice_of(table, "Pup")) == (True, [3])
    load(table, YARD.replace(ROE, ""), accept=["all"])
    assert names(table) == ["Bob"]


def test_a_sidekick_joins_when_the_rule_comes_on_and_stays_when_it_goes_off():
    without = YARD.replace("Rules: sidekicks", "")
    load(table := game(), without)
    assert names(table) == ["Bob", "Roe"]
    load(table, YARD)
    load(table, without)
    assert (names(table), plan(table, without)) == (["Bob", "Pup", "Roe"], [])


def test_bringing_an_owner_back_does_not_double_their_sidekick():
    load(table := game(), YARD)
    table.run("remove Roe")
    load(table, YARD.replace("Guard (4)", "Guard (3)"), accept=["all"])
    assert names(table) == ["Bob", "Pup", "Roe"]


@pytest.mark.parametrize("line", ["set Bob hook Hums", "rename Pup Rex", "remove Pup", "set Pup hook Bites"])
@pytest.mark.parametrize("count", ["", " x1d6"])
def test_a_download_has_each_sidekick_once_and_as_they_are(line, count):
    load(table := game(), YARD.replace("Roe:", f"Roe{count}:"), dice="2" if count else None)
    assert len(names(table)) == (5 if count else 3)
    table.run(line.replace("Pup", '"Pup 2"') if count else line)
    assert plan(table, downloaded(table)) == []
    load(other := game(), downloaded(table))
    assert (names(other), "Bites" in written(other)) == (names(table), "Bites" in line)
