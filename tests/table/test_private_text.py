"""Private parts of a text reach no player, by whatever way the text came in or goes out."""

import subprocess
import sys

import pytest
from hiding import answer_of
from playing import game, refusal_of

from risuskit import Table
from risuskit.campaign.journal import Entry
from risuskit.campaign.seats import PUBLIC
from risuskit.campaign.state import Campaign
from risuskit.events import Happened
from risuskit.secrecy.sight import Sight
from risuskit.web.prose import prose, tappable
from risuskit.wording.events import word

TEXTS = [
    "Pots. <!-- KILLER\n\nKILLER -->",
    "%%\nKILLER: KILLER (3)\n\n## KILLER\n%%\n\nPots.",
    "Secret: KILLER\nKILLER\n\nPots.",
    "Pots.\n\n#### GM notes\n\nKILLER\n\n> KILLER",
    "> [!secret]\n> KILLER\n\nPots.",
    "> [!warning]- GM only\n> KILLER\n\nPots.",
    "> [!read-aloud] When the KILLER comes\n> Pots.",
    "[[KILLER did it|Pots]].",
]
WAYS = {
    "public note": lambda table, text: table.do("note", text, public=True),
    "handout": lambda table, text: table.do("note", text, title="Bill", to="Ann"),
    "revealed note": lambda table, text: [table.do("note", text), table.run("reveal --note 1")],
    "edited note": lambda table, text: [table.run("note Hello --public"), table.do("note", text, edit=1)],
    "on a sheet": lambda table, text: table.do("note", text, on="Ann"),
    "sheet rewritten": lambda table, text: table.do("set", "Ann", "notes", text),
    "narration": lambda table, text: table.do("say", text),
    "speech": lambda table, text: table.do("say", text, as_="Ann"),
    "whisper": lambda table, text: table.do("whisper", "Ann", text),
    "correction": lambda table, text: [table.run("say Hello"), table.do("correct", text)],
    "loaded": lambda table, text: table.do("load", text=f"## Q\n\n### Handout: Bill\n\nShown to: all\n\n{text}"),
}


@pytest.fixture
def table():
    return game('add "Ann: Spy (4)" --hero')


@pytest.fixture
def sam(table):
    seat_session = table.seat_session(table.join("Sam").id)
    seat_session.run("claim Ann")
    return seat_session


def seen_by(player):
    asked = [answer_of(player, line) for line in ("notes", "show Ann", "log", "journal", "tables", "table Loot")]
    return repr([player.snapshot(), player.log(last=99), player.log("killer"), asked])


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("way", WAYS)
def test_players_get_the_open_part_and_the_gm_keeps_the_rest(table, sam, way, text):
    WAYS[way](table, text)
    seen = (
        seen_by(sam)
        + str(table.run("journal --players"))
        + repr(table.seat_session("gm").sheets([table.character("Ann").id]))
    )
    assert ("Pots" in seen, "KILLER" in seen) == (True, False)
    assert "KILLER" in repr(table.view()) + str(table.run("log"))


def test_a_row_of_a_table_has_private_parts_and_rolls_nothing_in_them(table, sam):
    table.do("table", "Loot", row=["Pots %% 3d6 KILLER %%"] * 2, public=True)
    assert "3d6 KILLER" in str(table.run("draw Loot"))
    assert "Pots" in str(sam.run("draw Loot"))
    assert "KILLER" not in seen_by(sam)


def test_a_note_that_is_all_private_is_nothing_to_players(table, sam):
    table.do("note", "Secret: KILLER", public=True)
    assert (sam.snapshot().view.notes, "KILLER" in seen_by(sam)) == ([], False)


def test_the_gm_is_told_what_players_do_not_hear(table):
    assert "Players do not get" in str(table.do("say", "Pots. %% KILLER %%"))
    assert "All of that is private" in refusal_of(table, 'whisper Ann "Secret: the vicar did it"')


def test_a_second_gms_words_have_private_parts_too(table, sam):
    table.seat_session(table.join("Lee", role="gm").id).run('say "Pots. %% KILLER %%" --aside')
    assert ("Pots" in seen_by(sam), "KILLER" in seen_by(sam)) == (True, False)


def test_a_players_own_words_are_not_kept_from_them(table, sam):
    assert "GM: may I roll?" in str(sam.run('say "GM: may I roll?" --aside'))
    sam.run('note "Secret: I am the heir" --on Ann')
    assert "I am the heir" in sam.snapshot().view.characters[0].notes


def test_a_player_who_rewrites_their_notes_neither_sees_nor_loses_the_gms(table, sam):
    table.do("note", "Pots.\n\n## GM notes\n\nKILLER", on="Ann")
    sam.run("note Rope --on Ann")
    assert "Rope" in sam.snapshot().view.characters[0].notes
    sam.run("set Ann notes Pans")
    assert (sam.snapshot().view.characters[0].notes, "KILLER" in seen_by(sam)) == ("Pans", False)
    assert "KILLER" in table.character("Ann").notes


@pytest.mark.parametrize(
    ("what", "stored"),
    [
        ("narrates", "Pots.\n[!secret] KILLER"),
        ("handout-reads", "Pots.\nGM notes\nKILLER"),
        ("handout-reads", "Pots Secret: KILLER"),
        ("handout-reads", "Pots. %% KILLER\nKILLER %%"),
    ],
)
def test_entries_that_were_stored_with_their_private_parts_are_protected(what, stored):
    entry = Entry(1, 1.0, "", [Happened(what, facts={"text": stored}, about=(1,))])
    assert [line.text.rstrip(".") for line in word(Sight(PUBLIC, Campaign([])).events(entry))] == ["Pots"]


@pytest.mark.parametrize("text", TEXTS)
def test_the_gm_sees_private_parts_marked_and_cannot_read_them_aloud(text):
    html = tappable("> One. %% KILLER %%\n\n" + text, ()).html
    buttons = [piece.partition("</button>")[0] for piece in html.split('<button class="aloud"')[1:]]
    assert (html.count("GM only</small>"), "KILLER" in html.partition("</blockquote>")[2]) == (2, True)
    assert ('value="One."' in buttons[0], "KILLER" in "".join(buttons)) == (True, False)
    assert len(buttons) == (2 if "read-aloud" in text else 1)


def test_a_callout_to_be_read_aloud_is_marked_only_if_its_title_says_more():
    titles = ("Read aloud", "Read aloud when they knock")
    assert ["GM only" in prose(f"> [!quote] {title}\n> One.") for title in titles] == [False, True]


def test_a_roll_does_not_wait_for_the_markdown_parser(risus):
    with Table.new(path := risus.folder / "eels.risus") as table:
        table.run('add "The Referee: Referee (4)" --hero')
        table.run('note "Secret: KILLER" --public')
        table.join("Sam")
    risus.env["RISUS_CAMPAIGN"] = str(path)
    script = "import sys; from risuskit.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "roll", "Referee", "--tn", "5"]
    loaded = subprocess.run(command, capture_output=True, text=True, cwd=risus.folder, env=risus.env, check=True).stdout
    assert ("risuskit.readers.privacy" in loaded, "markdown_it" in loaded) == (True, False)


@pytest.mark.parametrize(
    "comment", ["\n\n%%\nKILLER: Brute (3)\n%%", " <!-- KILLER (3) -->", "\n<!--\nKILLER (3)\n-->"]
)
def test_a_comment_among_stat_blocks_is_a_private_note_of_the_one_that_it_follows(table, sam, comment):
    table.do("add", f"Bo: Nun (3)\n\nCy: Cook (2){comment}\n\nDi: Thief (2)", hero=True)
    assert {one.name: "KILLER" in one.notes for one in table.view().characters} == {
        "Ann": False,
        "Bo": False,
        "Cy": True,
        "Di": False,
    }
    assert "KILLER" not in seen_by(sam)
    (again := game()).do("load", text=table.run("adventure").data["text"])
    assert again.character("Cy").notes == table.character("Cy").notes


@pytest.mark.parametrize("rest", ["\n**Secret:** KILLER", "\n\n### GM notes\n\nKILLER: Brute (3)"])
def test_private_text_among_the_heroes_of_an_adventure_makes_no_hero_and_loses_none(table, sam, rest):
    table.do("load", text=f"## Heroes\n\nBo: Nun (3){rest}")
    assert [one.name for one in table.view().characters] == ["Ann", "Bo"]
    assert ("KILLER" in repr(table.view()), "KILLER" in seen_by(sam)) == (True, False)


def test_villains_are_unseen_until_a_scene_that_names_them_is_staged(table, sam):
    table.do("load", text="## Heroes\n\nBo: Nun (3)\n\n# Villains\n\nDuke: Forger (3)\n\n## Quay\n\nDuke")
    assert [one.name for one in sam.snapshot().view.characters] == ["Ann", "Bo"]
    table.run("scene Quay")
    assert [(one.name, one.hero) for one in sam.snapshot().view.characters][2:] == [("Duke", False)]
