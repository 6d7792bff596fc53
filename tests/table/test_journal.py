import json
import re

import pytest
from playing import game, refusal_of

from risuskit import Refusal, Table

EVENINGS = [
    'add "Ann: Knight (4)" --offer',
    'add "Ogre (3)"',
    'add "Zed: Spy (2)" --secret',
    'attack Ann Ogre --dice "6 5 4 3 / 1 2 3"',
    "night",
    'roll Ann --tn 10 --dice "1 1 1 2"',
    'roll Zed --dice "6 6"',
]


@pytest.fixture
def table():
    return game(*EVENINGS)


def undated(reply):
    return re.sub(r" \(\d+ \w+ \d{4}\)", "", str(reply))


def test_a_game_night_as_the_players_saw_it(table):
    assert undated(table.run("journal --players --night 2")) == (
        "## Session 2\n\n**The fight ends, after 1 round.**\n\n"
        "**A new session begins, and Lucky Shots return.**\n\n"
        "**Failure for Ann: 5 against target number 10.**\n\n- Ann, Knight 4 → 4d6: 1 1 1 2 = 5"
    )
    assert str(table.run("journal --night -1")) == str(table.run("journal --night 2"))
    assert "from 1 to 2" in refusal_of(table, "journal --night 3")


def test_the_gms_journal_has_the_secrets_and_the_players_has_none(table):
    whole, seen = (str(table.run(f"journal --format bbcode{flag}")) for flag in ("", " --players"))
    assert "[i]Secret:[/i]\n\n[b]Zed joins: Spy (2).[/b]" in whole
    assert "[b]Ann hits Ogre, 18 to 6 (by 12).[/b]\n\n[list]\n[*]Ann, Knight 4" in whole
    assert "[b]Ann hits Ogre.[/b]" in seen
    assert not re.search("Zed|Spy|1 2 3", seen)
    assert str(table.seat_session(table.join("Sam").id).run("journal --format bbcode")) == seen


def test_names_stay_text_on_a_forum(table):
    table.do("rename", "Ann", "[url=x]*Ann*[/url] <b> @all")
    markdown, bbcode = (str(table.run(f"journal --format {markup}")) for markup in ("markdown", "bbcode"))
    assert "\\[url=x\\]\\*Ann\\*\\[/url\\] &lt;b&gt; @\u200ball" in markdown
    assert not re.search(r"\[/?url|@all", bbcode)


def test_stats_count_each_face_against_what_is_expected(table):
    [d6] = table.run("stats").data
    assert (d6["rolled"], d6["faces"], d6["expected_mean"], d6["as_uneven"]) == (13, [4, 2, 2, 1, 1, 3], 3.5, None)
    assert table.run("stats Ann --night 2").data[0]["faces"] == [3, 1, 0, 0, 0, 0]
    assert table.run("stats --only rolled").data == []
    assert table.seat_session(table.link("watch").id).run("stats").data[0]["rolled"] == 8


def test_unevenness_is_the_chi_square_tail():
    # 60 dice falling 19 5 5 8 10 13 give a chi-square of 14.4 on 5 degrees of freedom, whose tail is 0.01326.
    faces = " ".join(str(face) for face, count in enumerate([19, 5, 5, 8, 10, 13], 1) for _ in range(count))
    assert game(f'roll 60d6 --dice "{faces}"').run("stats").data[0]["as_uneven"] == pytest.approx(0.01326, abs=1e-5)


@pytest.mark.slow
def test_an_export_restores_exactly_with_what_can_be_redone(risus, table):
    table.run("undo")
    table.backup(risus.folder / "game.risus")
    risus.ok("export", "game.json", "--campaign", "game.risus")
    risus.ok("restore", "game.json", "again.risus")
    with Table.open(risus.folder / "again.risus") as again:
        assert (again.export(), again.log("ogre")) == (table.export(), table.log("ogre"))
        assert str(again.run("redo")) == str(table.run("redo"))
    assert json.loads(risus.ok("export", "--campaign", "game.risus")) == risus.json(
        "export", "--campaign", "game.risus"
    )
    assert "never overwritten" in risus.refused("restore", "game.json", "again.risus")
    assert "not an export" in risus.refused("restore", "again.risus", "third.risus")
    assert "never overwritten" in risus.refused("export", "game.json", "--campaign", "game.risus")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[:-200], "stops before its end"),
        (lambda text: " \n", "is empty"),
        (lambda text: "[]", "not a Risuskit export"),
        (lambda text: "Rudy: Ninja (3)", "not a Risuskit export"),
        (lambda text: '{"kind": 3, "format": "A4"}', "not a Risuskit export"),
        (lambda text: text.replace('"entities":', "entities:"), "cannot be read from line 4 on"),
        (lambda text: text.replace('"entities":', '"things":'), '"entities" is missing'),
        (
            lambda text: text.replace('{"number":2,', '{"number":"2",'),
            '"number" of "entry" of item 2 of "journal" is not',
        ),
        (
            lambda text: text.replace('"entities": [', '"entities": [{"type": "title", "text": " "},'),
            "its name is empty",
        ),
        (lambda text: "{}", "not a Risuskit export"),
        (lambda text: re.sub(r'"format": [0-9]+', '"format": 99', text), "newer"),
        (lambda text: text.replace('"dice": 4', '"dice": 4000'), "not sound"),
        (lambda text: text.replace('"what":"hits"', '"what":"tickles"'), "tickles"),
        (lambda text: re.sub(r'"id": [0-9]{10},', f'"id": {10**30},', text, count=1), "out of range"),
        (lambda text: re.sub(r'"key": "[^"]+"', '"key": "AA=="', text), "key to its ids"),
        (lambda text: text.replace('"last": 3', f'"last": {10**30}'), "out of range"),
        (lambda text: re.sub(r'"time":[0-9.]+', '"time":1e30', text), "impossible time"),
        (lambda text: re.sub(r'"faces":\[\d+', '"faces":[0', text), "face that it does not have"),
        (lambda text: text.replace('{"number":2,', '{"number":3,'), "missing"),
    ],
)
def test_a_spoilt_export_is_refused_and_makes_no_file(table, tmp_path, spoil, why):
    with pytest.raises(Refusal, match=why):
        Table.restore(spoil(table.export()), tmp_path / "new.risus")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("search", "found"), [("[2]", 1), ("*", 1), ("?", 0), ("a*b", 1), ("[", 1)])
def test_a_search_takes_its_marks_literally(search, found):
    assert len(game("note a*b [2]", "note a and b 2").log(search)) == found
