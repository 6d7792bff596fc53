"""A command with a stale `seen` never replaces a text that has been written since."""

import pytest
from playing import game

from risuskit import Refusal

SET_UP = (
    'add "Ann: Spy (4)" --hero',
    "prep Inn --text Old",
    "prep Quay --text Old",
    "note Old",
    'shelve "Porter: Old (3)"',
    "table Sky --row Old --row Fog",
)
WRITES = (
    "prep Inn --text {}",
    "prep Quay --text {}",
    "prep New --text {}",
    "note --edit 1 {}",
    "note --edit 1 --title {}",
    'shelve "Porter: {} (3)"',
    "table Sky --row {} --row Fog",
    'table injury --row "1 fine: {}"',
    "set Ann notes {}",
    "set Ann description {}",
    "set Ann hooks {}",
    "set Ann tale {}",
)


@pytest.fixture
def gm():
    return game(*SET_UP).seat_session()


@pytest.mark.parametrize("line", WRITES)
def test_the_later_of_two_writers_is_refused_until_they_have_looked(gm, line):
    seen = gm.snapshot().revision
    gm.run(line.format("Theirs"))
    now = gm.snapshot().revision
    with pytest.raises(Refusal, match="has changed since you chose that"):
        gm.run(line.format("Mine"), seen=seen)
    assert gm.snapshot().revision == now
    assert gm.run(line.format("Mine"), seen=now).entry


@pytest.mark.parametrize("line", WRITES)
def test_no_other_change_stands_in_the_way(gm, line):
    seen = gm.snapshot().revision
    for other in (*WRITES, "set Ann spy 2", "reorder 2 --scene Inn", "reveal --note 1", "rule lucky-shots off"):
        if other != line:
            gm.run(other.format("Theirs"))
    assert gm.run(line.format("Mine"), seen=seen).entry


@pytest.mark.parametrize("steps", [["undo"], ["undo", "redo"], ["amend --text Amended"]])
def test_going_back_over_a_text_changes_it_too(gm, steps):
    gm.run("prep Inn --text Theirs")
    for step in steps:
        seen = gm.snapshot().revision
        gm.run(step)
    with pytest.raises(Refusal, match=r"Inn \(text\) has changed"):
        gm.run("prep Inn --text Mine", seen=seen)
