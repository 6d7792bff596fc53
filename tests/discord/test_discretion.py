"""Secrets, mentions, long results and the host's files."""

import pytest
from printing import picture

from risuskit import Table
from risuskit.campaign.prep import name_of_picture
from risuskit.discord.posts import MESSAGE, Button, Post, escaped, length, messages
from risuskit.intake.pictures import prepared
from risuskit.wording.report import Line, Row

from . import limits


def test_secrets_go_only_to_those_who_may_see_them(game):
    gm = game.gm
    for line in (
        'add "Assassin: Poisoner (5)" --secret --npc',
        "roll Assassin --secret",
        "again",
        "note The butler did it",
        "undo",
        "redo",
        "show",
        "log",
        "odds fight Ann Assassin",
        "roll Assassin --pump 9",
        "hide Troll",
    ):
        said = gm.line(line)
        assert said.private and not said.public, line
    assert "Ann" in gm.slash("show", share=True).public
    assert not gm.slash("show", who="Assassin", share=True).public
    assert "Assassin" not in game.sam.line("log").private
    gm.line("attack Assassin Ann", 2)
    assert not any(word in game.heard() for word in ("Assassin", "Poisoner", "butler", "Bridgekeeper"))


def test_the_story_is_searched_as_each_knows_it_and_only_for_the_asker(game):
    game.gm.line('say "The café is shut."')
    game.gm.line('whisper Ann "The café has a cellar."')
    sams, kims = (one.line("story cafe") for one in (game.sam, game.kim))
    assert ("cellar" in sams.private, "cellar" in kims.private, "is shut" in kims.private) == (True, False, True)
    assert not sams.public


def test_a_heros_notes_never_reach_the_channel(game):
    assert "Zqdiary" in game.sam.line("note Zqdiary --on Ann").private
    first, _ = game.sam.slash("add", text="Di: Spy (3)\nNotes: Zqdiary").messages
    assert first.private and "Zqdiary" in game.sam.line("show Di").private
    game.sam.slash("show", who="Ann", share=True)
    assert "Zqdiary" not in game.heard() + game.kim.line("show Ann").private + game.kim.line("log").private


def test_only_the_gm_can_allow_a_hero_who_waits(game):
    added = game.sam.slash("add", text="Di: Spy (6)")
    assert "at most 4 dice" in added.public and "waits for the GM" in added.public
    assert "Only the GM" in game.sam.press(added.buttons["Allow Di"]).private
    assert "Di is ready to play" in game.gm.press(added.buttons["Allow Di"]).public


def test_the_channel_gets_no_private_part_of_a_text(game):
    game.gm.line('note "Forty pots. %% The butler did it. %%" --title Bill --public')
    game.gm.line('say "Meet [[The butler|a kind old man]]."')
    assert ("Forty pots" in game.heard(), "a kind old man" in game.heard()) == (True, True)
    assert "butler" not in game.heard() + game.sam.line("notes").private


def test_a_map_is_shown_and_scaled_in_private_and_players_measure_only_on_one_that_is_up(game):
    data = prepared("map.png", picture(size=(200, 100)))
    name = name_of_picture(data)
    game.gm.line("scene Quay")
    with Table.open(game.path) as table:
        table.run(f"picture --scene Quay --kept {name}", pictures=[data])
        for who, at in (("Ann", (0.1, 0.1)), ("Troll", (0.4, 0.9))):
            table.seat_session().place(name, table.character(who).id, at)
    assert "100 paces wide" in game.gm.line("map --width 100 --unit paces").private
    assert "50 paces" in game.gm.line("distance Ann Troll").private
    assert "No map is up" in game.sam.line("distance Ann Troll").private
    assert "paces" not in game.heard()
    game.gm.line("map --show")
    assert "50 paces" in game.sam.line("distance Ann Troll").private
    assert "taken down" in game.gm.line("map --down").private


def test_a_secret_roll_is_the_rollers_and_the_gms_until_it_is_revealed(game):
    rolled = game.sam.slash("roll", who="5d6", secret=True, dice="6 6 6 6 5")
    assert "29" in rolled.private and "Again" in rolled.buttons and not rolled.public
    assert "29" in game.gm.line("log").private
    assert "29" not in game.kim.line("log").private
    assert "29" in game.gm.line("reveal --entry 4", 2).public


def test_the_channel_hears_of_a_newcomer_but_not_of_their_side(game):
    game.gm.slash("add", 2, text="Widow Grice: keeps the inn", side="bystander")
    assert "bystander" in game.gm.line("side Grice --seems ally").private
    seen = game.sam.line("show Grice").private
    assert "Widow Grice" in game.heard() and "ally" in seen
    assert "bystander" not in game.heard() + seen


def test_the_first_answer_is_private_when_the_gm_saw_more(game):
    first, second = game.gm.slash("add", 2, text="Ogre: Brute (5)", npc=True).messages
    assert first.private and not second.private
    game.gm.slash("add", text="Assassin: Poisoner (5)", npc=True, secret=True)
    game.sam.line("dice real")
    first, second = game.gm.slash("attack", 2, attacker="Assassin", defender="Ann").messages
    assert first.private and "Waiting for Sam" in second.text
    assert "Assassin" not in game.heard()


def test_nobody_is_pinged_and_names_are_not_markdown(game):
    # The fake refuses any message that does not turn mentions off.
    said = game.gm.line('note "@everyone <@&1> ||x|| [a](b) **run**" --public', 2).public
    assert "@everyone" not in said and r"\|\|x\|\| \[a\](b) \*\*run\*\*" in said
    game.gm.line('rename Ann "A_n_n @here"')
    assert "A\\_n\\_n @\u200bhere" in game.sam.slash("roll", who="A_n").public


def test_a_long_result_is_split_or_attached_and_never_cut(game):
    with Table.open(game.path) as table:
        table.run('add "Dragoon x90: Soldier of Fortune (3)" --npc')
        split = game.gm.slash("show", 2)
        assert all(f"Dragoon {number}:" in split.private for number in range(1, 91))
        table.run('add "Hussar x1500: Soldier of Fortune (3)" --npc')
        attached = game.gm.slash("show", 2)
        assert b"".join(file for one in attached.messages for file in one.files).decode() == str(table.run("show"))


@pytest.mark.parametrize("dice", ["999999999d6", "9" * 5000 + "d6", "3d999999999"], ids=["many", "digits", "sides"])
def test_a_huge_roll_is_refused_and_play_goes_on(channel, dice):
    refused = channel.sam.slash("roll", who=dice)
    assert refused.private and not refused.public and "went wrong" not in refused.private
    assert not channel.sam.slash("odds", question=f"roll {dice}").public
    assert channel.sam.slash("roll", who="100d6").public


def test_no_command_reads_or_writes_a_file(game, tmp_path):
    (party := tmp_path / "party.txt").write_text("Intruder: Burglar (4)")
    made = tmp_path / "made.risus"
    for line in (f'new "{made}"', f'backup "{made}"', f'play "{party}"', f'add --file "{party}"', f'sheet "{party}"'):
        assert "command line" in game.gm.line(line).private, line
    assert "command line" in game.gm.line("discord").private
    assert "nothing here takes" in game.gm.line(f'show --campaign="{made}"').private
    assert list(tmp_path.iterdir()) == [party]


def test_a_file_in_the_way_is_refused_without_saying_where_it_is(channel, tmp_path):
    """SQLite's own files lie beside the real file, whose path is not the one that the bot was given."""
    folder = channel.path.parent
    folder.mkdir(exist_ok=True)
    real = folder.rename(tmp_path / "elsewhere")
    folder.symlink_to(real)
    try:
        (real / f"{channel.path.name}-journal").touch()
        said = channel.gm.slash("start").private
    finally:
        folder.unlink()
        real.rename(folder)
    assert channel.path.name in said and "elsewhere" not in said


def test_a_damaged_campaign_is_refused_without_saying_where_it_is(channel):
    channel.path.write_text("Not a campaign. " * 20)
    said = channel.sam.slash("roll", who="3d6").private
    assert channel.path.name in said and channel.path.parent.parent.name not in said


@pytest.mark.parametrize("text", ["*" * 1500, "🎲" * 1001, "a  b ```" * 300, "x" * MESSAGE, "é" * 50_000], ids=len)
def test_every_message_fits(text):
    found = messages(Post([Line("headline", text)]), limits.FILE_BYTES)
    assert all(length(one.text) <= MESSAGE and len(one.file) <= limits.FILE_BYTES for one in found)
    assert "".join(one.file.decode() for one in found) == text


def test_a_table_keeps_its_columns_and_cannot_be_broken_out_of():
    [message] = messages(Post([Row("plain", "a   b"), Line("plain", "```@everyone")]), limits.FILE_BYTES)
    assert message.text.count("```") == 2 and "a   b" in message.text and "@everyone" not in message.text


def test_two_spaces_in_what_someone_wrote_do_not_make_a_table():
    [message] = messages(Post([Line("headline", "Stop.  Thief!")]), limits.FILE_BYTES)
    assert message.text == "**Stop.  Thief!**"


def test_more_than_25_buttons_go_on_to_another_message():
    buttons = [Button(str(number), str(number)) for number in range(60)]
    assert [len(one.buttons) for one in messages(Post([Line("plain", "Who?")], buttons), 100)] == [25, 25, 10]


def test_a_name_cannot_begin_a_heading_a_quote_or_a_list():
    assert [escaped(text) for text in ("# A", " > A", "- A", "1. A")] == [r"\# A", r"\> A", r"\- A", r"1\. A"]


def test_the_channel_is_told_of_a_lost_die_but_not_of_the_cliche(game):
    told = game.gm.line('attack Ann Troll --dice "=20 / =4"', 2).public
    assert "Troll loses 1 die." in told and "Bridgekeeper" not in told
