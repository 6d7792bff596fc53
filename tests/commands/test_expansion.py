"""A count or a group cannot multiply text without limit."""

import pytest
from playing import game, refusal_of

from risuskit import Refusal, limits
from risuskit.commands.characters import editing, roster
from risuskit.commands.characters.free_names import FreeNames

LONG = "word " * 20_000
TOO_MUCH = "would pass the limit of 10,000,000 letters. Use fewer characters, or less text."
MANY = ", ".join(f"Thing {'o' * number} (1)" for number in range(1, 100))
PASTES = {
    "notes": f"G x2000: X (1)\nNotes: {LONG}",
    "description": f"G x2000: X (1)\nDescription: {LONG}",
    "a cliché's note": f"G x2000\nClichés: X (1) - {LONG}",
    "clichés": f"G x2000: {MANY}",
    "gear": f"G x2000: X (1)\nGear: {MANY.replace(' (1)', '')}",
    "sidekicks": f"G x600: X (1)\nSidekick: Pip: {MANY}\nSidekick: Pop: {MANY}",
    "several blocks": "\n\n".join(f"{name} x40: X (1)\nNotes: {LONG}" for name in "FGH"),
}


def never(*arguments, **keywords):
    raise AssertionError("The work began before it was refused.")


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
@pytest.mark.parametrize("command", ["add", "sheet", "budget"])
def test_a_paste_is_refused_before_anyone_is_made(table, monkeypatch, command, paste):
    monkeypatch.setattr(FreeNames, "take", never)
    with pytest.raises(Refusal, match=TOO_MUCH):
        table.do(command, text=paste)


def test_so_is_a_side_of_the_odds(table):
    with pytest.raises(Refusal, match=TOO_MUCH):
        table.do("odds fight", PASTES["notes"], "Troll (3)")


def test_a_side_of_many_armies_is_refused_at_the_first(table):
    armies = " + ".join(["G x2000: X (1)"] * 100)
    assert "100 fighters, and this would be 2,000." in refusal_of(table, f'odds fight "{armies}" "Troll (3)"')


def test_a_full_campaign_of_foes_with_a_paragraph_each_is_well_within_it(table):
    table.do("add", f"G x2000: Soldier (3), Cook (2)\nDescription: {'word ' * 400}")
    assert len(table.view().characters) == 2000


def test_copies_are_refused_before_any_is_made(table, monkeypatch):
    table.do("add", f"Ann: X (1)\nNotes: {LONG}")
    table.run("copy Ann --count 3")
    monkeypatch.setattr(roster, "one_line", never)
    assert TOO_MUCH in refusal_of(table, "copy Ann --count 200")


def test_text_for_a_group_is_refused_before_any_is_set(monkeypatch):
    table = game('add "G x200: X (1)"', f'set "G 1" hooks "{LONG}"')
    monkeypatch.setattr(editing, "fields", lambda: {"hooks": never})
    assert TOO_MUCH in refusal_of(table, f'set G hooks "{LONG}"')


@pytest.mark.parametrize("line", ["give G {}", "effect G {} 1"])
def test_any_other_command_is_held_to_it(monkeypatch, line):
    table = game('add "G x20: X (1)"')
    monkeypatch.setattr(limits, "EXPANSION", 2_000)
    assert "limit of 2,000 letters" in refusal_of(table, line.format("o" * 200))


def test_text_that_is_already_there_does_not_count(monkeypatch):
    table = game('add "G x20: X (1)"', f'set G notes "{"word " * 100}"')
    monkeypatch.setattr(limits, "EXPANSION", 2_000)
    table.run("set G lucky-shots 1")
    table.run("remove G")
    assert not table.view().characters
