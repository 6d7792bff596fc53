"""Scripts."""

import json

import pytest
from playing import dice_of

from risuskit import Table

DUEL = """\
# It's a comment, with an "open quote
new --scratch

add "O'Hara: Pilot (30)"
  add "Troll (30)"
attack O'Hara Troll
again
"""


def test_a_seed_repeats_a_script_and_a_scratch_campaign_is_not_saved(risus):
    script = risus.write("duel.txt", DUEL)
    first, same, other = (risus.ok("play", "duel.txt", "--seed", seed) for seed in (7, 7, 8))
    assert first == same != other
    assert (list(risus.folder.iterdir()), list(risus.home.iterdir())) == ([script], [])


def test_a_script_from_windows_or_a_pipe(risus):
    (risus.folder / "duel.txt").write_bytes(DUEL.replace("\n", "\r\n").encode("utf-8-sig"))
    assert risus.ok("play", "duel.txt", "--seed", 1) == risus.ok("play", "--seed", 1, stdin=DUEL)


def test_json_is_one_document_with_an_item_for_each_command(risus):
    documents = risus.json("play", stdin=DUEL + "show Troll\n")
    assert (len(documents), documents[-1]["name"]) == (6, "Troll")


def test_it_is_still_one_document_after_a_refusal(risus):
    done = risus("play", "--json", stdin=DUEL + "roll Nobody\n")
    assert (done.returncode, len(json.loads(done.stdout))) == (2, 5)


@pytest.mark.parametrize("bad", ["roll Nobody", "frobnicate", 'note "open', "show Nobody", "play", "note x --seed 1"])
def test_a_script_stops_at_its_first_refusal_naming_the_line_and_keeps_what_came_before(risus, bad):
    script = f"new game.risus\n\n# then\nnote One\nnote Two\n{bad}\nnote Three\n"
    assert risus.refused("play", stdin=script).startswith("Line 6: ")
    with Table.open(risus.folder / "game.risus") as table:
        assert [entry.command for entry in table.log()] == ["note One", "note Two"]


def test_the_line_is_named_when_the_campaign_is_missing(risus):
    assert risus.refused("play", "--campaign", "typo.risus", stdin="\nnote One\nnote Two\n").startswith("Line 2: ")


def test_a_long_script_loses_nothing(risus):
    assert risus.refused("play", stdin="new game.risus\n" + "roll 3d6\n" * 450 + "redo\n").startswith("Line 452: ")
    with Table.open(risus.folder / "game.risus") as table:
        assert len(table.log(last=1000)) == 450


def test_new_switches_to_the_campaign_that_it_makes(risus):
    risus.ok("play", stdin='new a\nadd "Ann (1)"\nnew b --rules risus-1.5\nadd "Bo (1)"\nbackup c\n')
    for name, rules, who in (("a", "risus", "Ann"), ("b", "risus-1.5", "Bo"), ("c", "risus-1.5", "Bo")):
        with Table.open(risus.folder / name) as table:
            assert (table.view().rules, [one.name for one in table.view().characters]) == (rules, [who])


def test_a_script_never_asks(risus):
    risus.ok("play", stdin='new a\nadd "Imp x2: Imp (2)"\nadd "Ogre (60)"\nattack Ogre Imp\n')
    with Table.open(risus.folder / "a") as table:
        assert (dice_of(table, "Imp 1"), dice_of(table, "Imp 2")) == ([2], [1])
