"""Drafting, writing and sharing a game night's recap."""

import re

import pytest
from playing import check_undo_and_redo, game, refusal_of

from risuskit import Refusal
from risuskit.campaign.recap.gathering import facts_of
from risuskit.campaign.state import Campaign
from risuskit.events import Happened, Who
from risuskit.events.fights import HITS
from risuskit.readers.markdown import as_plain_text, markdown
from risuskit.readers.privacy import open_text
from risuskit.supplements.faith.events import SPIRIT_BANISHED, SPIRIT_WINS
from risuskit.table.demos import start_demo
from risuskit.wording.phrases import event_kind
from risuskit.wording.recap import write_recap

HEROES = [f'add "{name}: Fencer (2), Cook (1)" --hero' for name in ("Ann", "Bo", "Cy")]
WINS, LOSES = '--dice "=12 / =1"', '--dice "=2 / =6"'


def played(*lines, rules="risus"):
    return game(*HEROES, *lines, rules=rules)


def draft(table, **options):
    return table.recap(draft=True, **options).data["text"]


def player_of(table, hero="Ann"):
    seat = table.join("Sam")
    table.run(f"seat Sam --give {hero}")
    return table.seat_session(seat.id)


def test_an_evening_is_told_scene_by_scene():
    table = played(
        "scene Docks",
        'add "Harbourmaster: Clerk (2)" --npc',
        'note "Forty pots" --title "The bill" --public',
        'add "Hench-Goose x2: Beak (1)" --npc',
        f'attack Ann "Hench-Goose 1" {WINS}',
        f'attack Bo "Hench-Goose 2" {WINS}',
        "scene Road",
        "scene Tower",
        'contest Cy "Porter: Bore (1)" --dice "=9 / =1"',
        'give Cy "Brass Key" --bonus 1',
        'add "Di: Spy (2)" --hero',
        'advance Ann --using Fencer --dice "2 4"',
        'advance Bo --using Cook --dice 2 --new "Goose Herd"',
    )
    assert draft(table).split("\n\n") == [
        "**Docks.** The heroes met Harbourmaster, and received “The bill”. Ann and Bo beat Hench-Goose (two of them)."
        " From there the story moved on to **Road**.",
        "**Tower.** Cy got the better of Porter, and came away with *Brass Key*. Di joined the party.",
        "Along the way, Ann grew in *Fencer*. Bo took up *Goose Herd*.",
    ]


TROLL = 'add "Troll: Brute (1)" --npc'
OGRE = 'add "Ogre: Brute (4)" --npc'


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ([TROLL, f"attack Ann Troll {WINS}", "end"], "Ann beat Troll."),
        ([TROLL, 'attack Troll Ann --foe-using Cook --dice "=6 / =1"'], "Ann fell to Troll."),
        (
            [OGRE, 'attack Ann Ogre --dice "=12 / =4"'],
            "The heroes met Ogre. Ann took on Ogre, and nothing was settled.",
        ),
        (
            [TROLL, f"attack Ann Troll --using Cook {LOSES}", f"attack Bo Troll {WINS}"],
            "Bo beat Troll, though Ann went down.",
        ),
        ([TROLL, 'attack "Ann + Bo" Troll --dice "=12 / 1 1 / 1"'], "Ann and Bo beat Troll."),
        (
            [
                TROLL,
                "team Ann Bo Cy --name Crew",
                "roll Ann",
                "night",
                'attack Crew Troll --dice "=12 / 1 1 / 1 1 / 1"',
            ],
            "The heroes beat Troll.",
        ),
        ([f"attack Ann Bo --foe-using Cook {WINS}"], "Ann beat Bo."),
        ([TROLL, f"attack Ann Troll {WINS}", "fight Ambush", "end"], "In “Ambush”, Ann beat Troll."),
        ([TROLL, f'attack Ann Troll --each "1 day" {WINS}'], "Ann won a long contest against Troll."),
        ([TROLL, f"contest Ann Troll {LOSES}"], "Troll got the better of Ann."),
        ([TROLL, f"attack Ann Troll {WINS}", "heal --all"], "Ann beat Troll."),
        (
            [TROLL, f"attack Ann Troll {WINS}", "heal Troll", "give Ann Club"],
            "Ann beat Troll, and came away with *Club*.",
        ),
        (
            [TROLL, f"attack Ann Troll {WINS}", "heal Troll", 'attack Troll Bo --foe-using Cook --dice "=6 / =1"'],
            "Bo fell to Troll.",
        ),
        ([TROLL, f"attack Ann Troll {WINS}", "undo"], ""),
        ([TROLL, "roll Troll --tn 3"], "The heroes met Troll."),
        (["scene Docks", 'add "Di (1)" --hero', "remove Di"], "The session opened with **Docks**."),
        (["roll Ann", "set Bo dead yes"], "Bo died."),
    ],
)
def test_who_beat_whom(lines, told):
    assert draft(played(*lines)) == told


def test_a_fight_that_is_played_out_is_told_as_it_ended():
    table = played('add "Rat x3: Biter (1)" --npc', "set Ann Fencer (6)", f'attack Ann "Rat 1" {WINS}', "finish")
    assert re.fullmatch(r"[\w, ]+ beat Rat \(three of them\)(, though .* went down)?\.", draft(table))


def test_a_foe_who_went_down_on_the_winning_side_is_not_also_met():
    table = game(HEROES[0], 'add "Rat (1)" --scene Barn', 'add "Ogre (1)" --scene Barn', "scene Barn")
    for line in (f"attack Ann Rat {WINS}", f"attack Ann Ogre {LOSES}", 'attack Ann Ogre --dice "=1 / =6"', "end"):
        table.run(line)
    assert draft(table) == "**Barn.** Ann fell to Ogre, though Rat went down."


def test_the_draft_has_only_what_every_player_saw():
    table = played(
        'scene "Docks %%Zq%%"',
        'add "Zqspy (1)" --secret',
        'add "Zqthug (1)" --scene Zqcellar',
        "whisper Ann Zqpsst",
        "note Zqplot --title Zqletter --to Ann",
        'add "Zqmistake (1)" --npc',
        "undo",
        TROLL,
        f"contest Ann Troll --secret {WINS}",
        f"attack Bo Zqspy {WINS}",
    )
    assert "Zq" not in draft(table) and "Ann" not in draft(table) and "met Troll" in draft(table)
    for line in ("night", "roll Ann", "reveal --note 1", "reveal Zqspy"):
        table.run(line)
    assert "Zq" not in draft(table, night=1)
    assert draft(table) == "The heroes received “Zqletter”, and met Zqspy."


def test_names_stay_text():
    name = "*Bold* <b> [x](y) # _it_"
    table = played("scene Secret", TROLL, f"contest Ann Troll {WINS}", f'rename Troll "{name}"', "scene GM")
    text = draft(table)
    assert open_text(text) == text
    assert name in as_plain_text(text).replace("\u200c", "") and not re.search("<(em|b|a)[ >]", markdown().render(text))


def test_a_long_night_has_a_short_draft():
    table = played()
    for scene in range(12):
        table.run(f'scene "Place {scene}"')
        for letter in "abcdef":
            table.run(f'say --as "{table.run(f"add Local{scene}{letter} --side bystander").events[0].who.name}" Hello')
        table.run(f'note Text --title "Letter {scene}" --public')
        for foe in (f"Thug{scene}", f"Brute{scene}"):
            table.run(f'attack Ann "{foe}: Lout (1)" {WINS}')
            table.run("end")
        if scene == 2:
            table.run("set Cy dead yes")
    text = draft(table)
    assert len(text.split()) < 180 and "Cy died" in text and "Place 11" in text
    assert max(text.count(verb) for verb in ("beat", "defeated", "overcame")) <= 4


@pytest.mark.parametrize(
    ("demo", "lines", "told"),
    [
        (
            "witch-hunt",
            ['scene "Gallows Heath"', "set Voss life 1", 'shoot Kit Voss --range 10 --dice "6 6 6 5"'],
            "Kit Sparrow (beat|killed) Magister Voss",
        ),
        ("witch-hunt", ['enter "Saxby Fen"'], r"opened with \*\*Saxby Fen\*\*"),
        (
            "three-doors",
            [
                'scene "The First Door"',
                'set "Animated Desk 1" Heavy 1',
                'cast Mira Firework --on "Animated Desk 1" --dice "=24 / =24 / =1"',
            ],
            "Mira Tansy beat Animated Desk 1",
        ),
        (
            "three-doors",
            ['scene "The Third Door"', "hex Nan --on Gall", "finish"],
            "(beat|killed) Doctor Gall|(fell to|Doctor Gall killed)",
        ),
    ],
)
def test_the_supplements_have_their_own_ways(demo, lines, told, tmp_path):
    with start_demo(demo, tmp_path / "demo.risus") as table:
        for line in lines:
            table.run(line)
        assert re.search(told, draft(table))


def test_a_spell_that_comes_off_as_the_scene_ends_belongs_to_that_scene():
    lines = ['add "Di: Witch (3), Rank 5" --hero', "scene Docks", TROLL, "hex Di --on Troll", "scene Tower"]
    drafts = [draft(game(*HEROES, *lines, seed=seed)) for seed in range(8)]
    assert all(re.fullmatch(r"\*\*Docks\.\*\* .*Di .*Troll.* moved on to \*\*Tower\*\*\.", one) for one in drafts)
    assert any(re.search("Di (beat|killed) Troll", one) for one in drafts)


def test_an_angry_spirit_is_a_foe_like_any_other():
    ann, spirit = Who(1, "Ann"), Who(2, "Angry spirit")
    for ending, told in ((SPIRIT_BANISHED, "Ann beat Angry spirit."), (SPIRIT_WINS, "Ann fell to Angry spirit.")):
        events = [Happened(HITS.key, spirit, ann), ending.event(ann)]
        assert write_recap(facts_of(1, [events], Campaign(), {ann.id}, event_kind)) == told


def test_the_last_session_is_the_last_that_was_played():
    table = played("scene Docks", "night", "prep Tower", "roll Ann --secret")
    assert table.recap().data["night"] == 1
    table.run("scene Tower")
    assert draft(table) == "The session opened with **Tower**." and "Docks" in draft(table, night=1)
    assert "from 1 to 2" in refusal_of(table, "recap --night 3")


def test_with_nothing_played_there_is_nothing_to_share(table):
    assert "no draft" in str(table.recap())
    assert "no draft" in refusal_of(table, "recap --share")
    assert "No recap" in refusal_of(table, "recap --unshare")


def test_players_read_a_recap_only_while_it_is_shared():
    table = played("scene Docks")
    sam = player_of(table)
    table.recap(text="We sailed. %%Zq did it.%%")
    assert str(sam.run("recap")) == "No recap has been shared yet." and not sam.recap(1).text
    assert "Zq" in str(table.recap())
    table.recap(share=True)
    assert "shares the recap of session 1" in str(sam.log()[-1].lines)
    table.recap(unshare=True)
    assert "sailed" not in str(sam.run("recap --night 1")) + str(sam.run("journal"))
    for line in ("night", "scene Tower", "recap --night 1 --share"):
        table.run(line)
    assert str(sam.run("recap")) == "Session 1\nWe sailed."
    for line in ("recap --draft", "recap --text Mine", "recap --share", "recap --unshare"):
        with pytest.raises(Refusal, match="for the GM"):
            sam.run(line)


def test_what_is_written_is_replaced_by_a_draft_only_when_asked():
    table = played("scene Docks", "recap --text Mine", "scene Tower", "recap --draft", "recap --share")
    assert table.recap().data == {"night": 1, "title": "", "text": "Mine", "draft": False, "shared": True}
    check_undo_and_redo(table, ["recap --draft --share", "recap --text -", "recap --share"])
    assert "private" in refusal_of(table, "recap --text %%Zq%% --share")


def test_a_recap_that_has_changed_meanwhile_is_not_overwritten():
    table = played("scene Docks", "recap --text First")
    gm = table.seat_session()
    seen = gm.snapshot().revision
    table.recap(text="Second")
    with pytest.raises(Refusal, match="has changed"):
        gm.run("recap --text Third", seen=seen)


def test_the_command_line_edits_it_as_a_file(risus):
    risus.ok("new")
    risus.ok("scene", "Docks")
    risus.ok("recap", "--file", "-", "--share", stdin=risus.ok("recap", "--markdown") + "\nIt *rained*.\n")
    assert risus.ok("recap", "--markdown") == "The session opened with **Docks**.\n\nIt *rained*.\n"


def test_nobody_is_met_who_was_added_by_mistake_or_has_been_struck_out():
    added = [f'add "{name} (2)" --npc' for name in ("Mayr", "Mayor", "Cat")]
    table = played("scene Hall", *added, "remove Mayr", "person Cat --strike")
    assert draft(table) == "**Hall.** The heroes met Mayor."
    for line in ("night", "say Miaow --as Cat", "roll Ann"):
        table.run(line)
    assert "Cat" not in draft(table)


def test_a_numbered_rooms_title_is_drafted_with_no_backslash():
    table = played('scene "1. Porch"', 'scene "2) Hall"', 'add "Rat (1)" --npc', f"attack Ann Rat {WINS}", "end")
    assert draft(table) == "The session opened with **1. Porch**.\n\n**2) Hall.** Ann beat Rat."
