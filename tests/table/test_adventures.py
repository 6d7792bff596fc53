"""Loading an adventure, and writing it out."""

import pytest
from adventuring import EELS, casts, downloaded, load, written
from hiding import answer_of
from playing import dice_of, game, refusal_of
from printing import picture

from risuskit import Refusal, Table


@pytest.fixture
def eels():
    load(table := game(), dice="3")
    return table


def test_everything_in_it_is_loaded_as_one_entry(eels):
    view = eels.view()
    assert casts(eels) == {
        "The Quay": ["Porter 1", "Porter 2", "Wharf Rat 1", "Wharf Rat 2", "Wharf Rat 3"],
        "The Smokehouse": ["Mother Lamprey", "Her Nephew"],
    }
    assert [one.name for one in view.characters if one.hero] == ["Odile", "Brother Tench"]
    assert [one.name for one in view.characters if one.secret] == ["Her Nephew"]
    assert (view.counters, eels.character("Tench").counters) == ({"Alarm": 0}, {"Pennies": 12})
    assert (view.tables, eels.run("rules").data["goliath"]) == (["In the barrel", "Weather"], True)
    assert [one["name"] for one in eels.run("shelf").data] == ["Wharf Rat", "Porter"]
    assert [note.title for note in view.notes] == ["The Eel Market", "The paint bill"]
    assert view.scenes[1].text == "> It is dark in here, and someone is humming."
    assert eels.run('draw barrel --dice "6 / 9"').data["result"] == "A sleeping clerk, and Fog"
    eels.undo(2)
    assert eels.view() == game().view()


def test_players_see_only_the_heroes_until_it_is_staged_or_shown(eels):
    sam = eels.seat_session(eels.join("Sam").id)

    def seen():
        asked = [answer_of(sam, line) for line in ("scenes", "notes", "tables", "shelf", "adventure", "add Porter")]
        return repr([sam.snapshot(), sam.log(last=99), asked])

    assert not [word for word in ("Eel Market", "Quay", "Heavy", "Alarm", "barrel", "paint", "→") if word in seen()]
    eels.run("scene Smokehouse")
    assert all(word in seen() for word in ("Smokehouse", "Lamprey", "Alarm"))
    assert not [word for word in ("humming", "Nephew", "paint", "signing") if word in seen()]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text.replace("\n", "  \n"),
        lambda text: (
            text.replace("## Heroes", "## HEROES:")
            .replace("## Shelf", "##bestiary")
            .replace("## Tables", "## **tables**")
        ),
        lambda text: text.replace("Porter x2\n\nWharf Rat x2d6", "- 2 Porters\n- Wharf Rat ×2d6"),
        lambda text: text.replace("Porter x2\n\nWharf", "Porter x 2\nWharf"),
        lambda text: text.replace("Odile: ", "### Odile\n\nClichés: ").replace(
            "Brother Tench:", "### Brother Tench\n\n**Clichés:**"
        ),
        lambda text: text.replace("(3)\nHook:", "(3)\n\n**Hook:**"),
        lambda text: text.replace(shelf := text[text.index("## Shelf") : text.index("## Tables")], "") + "\n" + shelf,
    ],
)
def test_it_reads_the_same_however_it_was_typed(eels, change):
    load(table := game(), change(EELS), dice="3")
    assert written(table) == written(eels)


@pytest.mark.parametrize(
    "prose",
    [
        "Behind the door sits a Troll (4).",
        "Two Cellar Toads (3) and a Mould Queen (5) wait below.",
        "Warning: the bridge takes only two people (2).",
        "Reward: 50 gold",
        "Room 12",
        "- Rope 10\n- Lamps 2",
        "Rules: keep it light, and use 10 dice.",
        "> Ogre: Brute (4)",
        "### The cellar\n\nIt is damp.",
        "| Who | Knows |\n|---|---|\n| Al | Nothing |",
    ],
)
def test_prose_is_not_taken_for_a_character(prose):
    load(table := game(), f"## Cellar\n\n{prose}")
    assert (table.view().characters, table.view().scenes[0].text) == ([], prose)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("## Heroes/### Bob/Thief (4)", ["Bob"]),
        ("## Heroes/**Ann**/Spy (4), Cook (3)", ["Ann"]),
        ("## Q/Lurker: Assassin (4)\nSecret: he is the duke's son", ["Lurker"]),
        ("## Q/The guards wait.\nGuard: Soldier (3)", ["Guard"]),
        ("## Q/Climbing the wall: TN (10)/<!-- Troll: Brute (4) -->/The room is 10 x 20/Damage x2", []),
        ("---\ntitle: Foo\ntags: x\n---/## Q/Goblin (2) x2, Troll (4)", ["Goblin 1", "Goblin 2", "Troll"]),
        ("## Q/Goblin (2) x2\nTroll (4)/Mech X9 (4)", ["Goblin 1", "Goblin 2", "Troll", "Mech X9"]),
        ("## Q/| d2 | Result |\n|-|-|\n| 1–2 | A |/## R/| d2 | Result |\n|-|-|\n| 1–2 | B |", []),
    ],
)
def test_markdown_as_people_type_it(text, names):
    load(table := game(), text.replace("/", "\n\n"))
    assert [one.name for one in table.view().characters] == names
    assert {scene.title for scene in table.view().scenes} <= {"Q", "R"}


@pytest.mark.parametrize(
    "line", ["Two Cellar Toads (3) wait below.", "Ghoul x3", "| Who | What |\n|-|-|\n| Troll | Brute (4) |"]
)
def test_someone_who_is_rated_in_prose_is_warned_of(line):
    assert f"Not taken for a character: {line.splitlines()[-1]}" in str(load(game(), f"## Q\n\n{line}"))


def test_prep_of_any_kind_is_written_out_and_loads_back_the_same(eels):
    awkward = "Troll (4)\n\nPorter\n\n## Heroes\n\nCounters: Doom 3\n\n![map](../map.png)\n\n```"
    eels.do("prep", "Tables", text=awkward)
    eels.do("note", awkward, title="A *starred* [note]", due="2 days", to="Odile", scene="Tables")
    eels.do("add", "⟦Agent (7)⟧: ⟦Spy, (3) or so⟧ (2)\nGear: Rope, Arrows (20)", scene="Quay", secret=True)
    for line in (
        "move Lamprey --to Quay --also",
        'add "Mayor: Bore (3)" --npc',
        'add "Ghost x2: Wisp (1)" --scene Attic',
        'move "Ghost 2" --off',
        "set Odile ferry 1",
        "counter Doom 1 --max 6 --secret",
        'table Odd --row "a | b" --row c --public',
        'table injury --row "1 fine" --row "9 down: Ow."',
        "note Plain --public",
        'counter "Gold, silver; 2" 3',
        "rule creation-cap 5",
        "rule pumps off",
        "reorder 1 --scene Attic",
    ):
        eels.run(line)
    load(again := game(), text := downloaded(eels))
    assert written(again) == written(eels)
    assert (casts(again).keys(), again.run("rules").data) == (casts(eels).keys(), eels.run("rules").data)
    assert {one.title: one.text for one in again.view().scenes} == {one.title: one.text for one in eels.view().scenes}
    assert sorted(one.name for one in again.view().characters) == sorted(one.name for one in eels.view().characters)
    assert dice_of(again, "Odile")[0] == 4
    before = eels.view()
    load(eels, text)
    assert eels.view() == before


@pytest.mark.parametrize(
    ("more", "why"),
    [
        ("## End\n\nOgre: Brute (3d7)", r"Line 3: .* no such die"),
        ("## End\n\nRat x3000: Rat (1)", "count"),
        ("## End\n\nOgre: Brute (3), LP 20", "Line 3: .*only Ironsides"),
        ("## Tables\n\n| d6 | Sky |\n|-|-|\n| 1–2 | Sun |", "Line 3, in the table Sky: .* gap"),
        ("## Tables\n\n### A\n\n- [[B]]\n- x\n\n### B\n\n- [[A]]\n- y", "loop"),
        ("Rules: risus, golaith", "no rule"),
        ("", "no adventure here"),
    ],
)
def test_a_fault_names_its_cause_and_nothing_is_half_loaded(more, why):
    table = game()
    with pytest.raises(Refusal, match=why):
        load(table, more + ("\n\n## Heroes\n\nAl: Cook (3)" if more else ""))
    assert table.view() == game().view()


def test_a_bestiary_serves_any_campaign_and_its_copies_are_fresh():
    table = game(rules="ironsides")
    load(table, "# Beasts\n\n## Bestiary\n\nWolf: Hunter (3)")
    table.run("add Wolf --scene Wood")
    table.run("set Wolf hunter 1")
    table.run('add "Wolf x1d4+1" --scene Wood --dice 2')
    assert [one.cliches[0].current for one in table.view().characters] == [1, 3, 3, 3]
    assert table.view().rules == "ironsides"
    table.do("shelve", "Dire Wolf: Hunter (5)", replacing="Wolf")
    assert [one["name"] for one in table.run("shelf").data if one["id"]] == ["Dire Wolf"]


def test_a_handout_goes_to_some_and_then_to_all_and_a_note_falls_due(eels):
    sam, kit = (eels.seat_session(eels.join(name).id) for name in ("Sam", "Kit"))
    sam.run("claim Odile")
    eels.run("reveal --note 2 --to Odile")
    assert ["Eel Brown" in repr([one.snapshot(), one.log()]) for one in (sam, kit)] == [True, False]
    eels.run("reveal --note 2")
    assert "Eel Brown" in str(kit.run("notes"))
    eels.run("hide --note 2")
    assert "Eel Brown" not in repr([sam.snapshot(), sam.log()])
    eels.run('note "The tide turns" --due "6 hours"')
    assert ["tide" in str(one.run("clock")) for one in (eels, sam)] == [True, False]
    assert ["falls due: The tide" in str(eels.run("wait 4 hours")) for _ in range(3)] == [False, True, False]
    assert "tide" not in repr(sam.log())


def test_a_scene_is_rated_by_the_real_odds_as_the_heroes_stand(eels):
    def rated():
        return eels.run("scenes").data[1]

    for line in ("heal --all", "set Odile ferry 2"):
        eels.run(line)
        odds = eels.run('odds fight "Odile + Tench" "Lamprey + Nephew"').data
        assert (rated()["win"], rated()["difficulty"]["dice_lost"]) == pytest.approx(
            (odds["win"], odds["dice_lost"][0])
        )
    eels.run("prep Empty")
    assert eels.run("scenes").data[2]["win"] is None


@pytest.mark.parametrize(("wanted", "more"), [(0.95, False), (0.3, True)])
def test_the_foes_that_are_proposed_give_the_chance_that_was_promised(eels, wanted, more):
    proposal = eels.do("odds scene", "Quay", win=wanted).data
    eels.do("foes", "Quay", str(proposal["foes"]))
    assert eels.run("scenes").data[0]["win"] == pytest.approx(proposal["difficulty"]["win"], abs=0.025)
    assert proposal["difficulty"]["win"] == pytest.approx(wanted, abs=0.12)
    assert (len(casts(eels)["The Quay"]) > 5) == more


def test_pictures_are_kept_and_served_only_to_those_who_may_see_them(tmp_path):
    text = EELS.replace("her work\n", "her work\n![](art/her%20face.jpg)\n") + "\n![bill](bill.png)\n"
    (tmp_path / "art").mkdir()
    for name, data in {
        "eels.md": text.encode(),
        "smokehouse.png": picture(),
        "art/her face.jpg": picture("blue"),
        "bill.png": picture("green"),
    }.items():
        (tmp_path / name).write_bytes(data)
    table = game()
    table.load(tmp_path / "eels.md")
    view, sam = table.view(), table.seat_session(table.join("Sam").id)
    names = [table.character("Lamprey").picture, view.scenes[1].picture, view.notes[1].picture]
    for count, line in enumerate(
        ("note Nothing", "scene Smokehouse", "picture --scene Smokehouse --show", "reveal --note 2")
    ):
        table.run(line)
        assert [bool(sam.picture(name)) for name in names] == [at < count for at in range(3)]
    table.run("scene Quay")
    assert all(map(sam.picture, names))  # a map stays up, and someone who has been met keeps their portrait
    restored = Table.restore(table.export()).seat_session()
    assert [restored.picture(name) for name in names] == [table.seat_session().picture(name) for name in names]
    assert "no such picture" in refusal_of(table, f"picture Odile --kept {'0' * 32}")
