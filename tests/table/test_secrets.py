"""What players are told of each kind of secret, and what each of the GM's controls does."""

import re

import pytest
from hiding import answer_of, everything_for, leak_in, seated
from playing import game, refusal_of

from risuskit import Refusal


def troll_fight(troll, dice):
    """All that Sam is told of a fight with a troll, but for the time of day."""
    table = game('add "Ann: Soldier (4), LP 12"', f'add "Troll: {troll}"', rules="ironsides")
    sam = table.seat_session(table.join("Sam").id)
    table.run("seat Sam --give Ann")
    table.run(f'attack Ann Troll --dice "5 5 5 5 / {dice}"')
    asked = [
        "show",
        "show Troll",
        "odds fight Ann Troll",
        "odds attack Ann Troll",
        "odds advise Ann Troll",
        "when Troll",
        "clock",
    ]
    return re.sub(
        r'"time":[\d.]+|"id":"\w+"',
        "",
        everything_for(sam) + "".join(answer_of(sam, line) for line in [*asked, "attack Ann Troll --pump 9"]),
    )


def test_two_trolls_with_different_numbers_look_exactly_alike():
    assert troll_fight("Brute (3), LP 30", "6 6 5") == troll_fight(
        "Lout (6d8), Wit (2), LP 14, Soft 1, Age 20", "3 3 3 3 3 4"
    )


def test_against_hidden_numbers_a_player_gets_no_odds_until_they_are_shown():
    table, sam, _ = seated()
    assert "hidden" in answer_of(sam, "odds attack Ann Troll")
    table.run("reveal Troll --numbers")
    assert 0 < sam.run("odds attack Ann Troll").data["fight"]["win"] < 1
    assert "Zqugly" not in answer_of(sam, "show Troll")


def test_a_hidden_name_is_no_more_there_than_a_made_up_one():
    _, sam, _ = seated()
    assert answer_of(sam, "attack Ann Zqassassin").replace("Zqassassin", "Nobody") == answer_of(
        sam, "attack Ann Nobody"
    )


def test_a_blow_from_someone_hidden_comes_from_someone():
    table, sam, _ = seated("risus")
    table.run('attack Zqassassin Ann --dice "=30 / =5"')
    assert [line.text for line in sam.log(last=1)[0].lines] == [
        "Someone hits Ann.",
        "Ann, Soldier 4, Charm +1 → 5d6: 5",
        "Ann: Soldier 4 → 3",
    ]


def test_revealing_someone_does_not_open_their_past():
    table, sam, _ = seated()
    table.run("roll Zqassassin")
    table.run("reveal Zqassassin --numbers")
    table.run("reveal Zqassassin")
    assert [entry.time for entry in sam.log("zqassassin")] == [table.log(last=1)[0].time]


def test_a_roll_and_a_note_can_be_hidden_and_shown_after_the_fact():
    table, sam, _ = seated()
    roll = table.run("roll Ann --tn 4321").entry
    table.run(f"hide --entry {roll}")
    assert sam.log("4321") == []
    table.run(f"reveal --entry {roll}")
    assert len(sam.log("4321")) == 1
    table.run("reveal --note 1")
    assert "Zqplot" in answer_of(sam, "notes")
    table.run("hide --note 1")
    assert not leak_in(answer_of(sam, "notes") + answer_of(sam, "log"))


@pytest.mark.parametrize(
    "line",
    [
        'cast Bo "Summon Familiar" --using sorcery --name Zqimp --secret --dice "8 8 8 8 / 8 8 8 8"',
        'invoke Bo Zqimp --agent --spend 3 --secret --dice "8 8"',
    ],
)
def test_a_being_summoned_in_secret_is_unseen(line):
    table, sam, _ = seated()
    table.run(line)
    assert table.character("Zqimp").secret
    assert not leak_in(everything_for(sam))


def told(seat_session):
    return [line.text for entry in seat_session.log(last=100) for line in entry.lines]


def with_sam(*lines, rules="risus"):
    table = game('add "Ann: Spy (4), Cook (2)" --hero', *lines, rules=rules)
    sam = table.seat_session(table.join("Sam").id)
    sam.run("claim Ann")
    return table, sam


def test_the_spellbook_holds_no_secret_spell_and_no_hidden_target():
    table, sam, _ = seated()
    assert {"Zqbolt", "Smite"} <= {spell["name"] for spell in table.run("spellbook").data}
    assert [spell["name"] for spell in sam.run("spellbook").data if not spell["stock"]] == ["Zap"]
    assert not leak_in(answer_of(sam, "log --last 100") + answer_of(sam, "cast Ann Smite"))
    table.run("reveal Zqassassin")
    assert "Smite: affront --damage harmful --on Zqassassin" in str(sam.run("spellbook"))


def test_a_secret_potion_spoils_unseen():
    table, sam, _ = seated()
    brew = 'brew Bo {} --using witchcraft --spend 1 --trappings 3 --shelf-life "1 day" --dice "8 8 8"'
    table.run(brew.format("Zqphiltre --secret"))
    table.run("heal Bo")
    table.run(brew.format("Tonic"))
    assert "Zqphiltre spoils" in str(table.run('wait "2 days"'))
    log = answer_of(sam, "log --last 100")
    assert "Tonic spoils" in log
    assert not leak_in(log)


def test_a_hidden_casters_affront_is_not_rolled_in_the_open():
    table, sam = with_sam('add "Hag: Witch (6)" --secret')
    before = told(sam)
    assert "Affront → 2d6" in str(table.run('affront Hag --affront 2 --dice "=30 / =30 / 1 1"'))
    assert told(sam) == before
    table.run('affront Ann --affront 2 --dice "=20 / =20 / 1 1"')
    assert "Affront → 2d6: 1 1 = 2" in told(sam)


def test_spare_dice_do_not_count_a_foes_hidden_helpers():
    _table, sam = with_sam('add "Troll (3)"', 'add "Imp x3: Pest (1)" --secret', "team Troll Imp")
    with pytest.raises(Refusal, match="That took 1 roll, and the dice given have 1 to spare"):
        sam.run('attack Ann Troll --dice "=24 / =3"')


@pytest.mark.parametrize(
    ("hidden", "line", "name"),
    [
        ('add "Shade: Killer (5)" --secret', 'add "Shade: Poet (4)"', "Shade"),
        ('add "Shade x2: Killer (5)" --secret', 'add "Shade: Poet (4)"', "Shade"),
        ('add "Shade x2: Killer (5)" --secret', 'add "Shade x2: Poet (4)"', "Shade 2"),
        ("site Shade --secret", 'add "Shade: Poet (4)"', "Shade"),
        ('add "Shade: Killer (5)" --secret', "team Ann Bo --name Shade", "Shade"),
    ],
)
def test_a_player_takes_a_hidden_name_as_if_it_were_free(hidden, line, name):
    replies = []
    for secret in ([], [hidden]):
        table, sam = with_sam('add "Bo: Nun (3)" --hero', *secret)
        sam.run("claim Bo")
        replies.append(str(sam.run(line)))
    assert replies[0] == replies[1]
    assert "Killer" not in str(table.run(f'show "{name}"'))
    assert "is now Other Shade" in table.log(last=1)[0].data["text"]


def test_players_are_told_no_entry_or_note_numbers():
    _table, sam = with_sam("note Plot", "roll Ann --secret", "note Welcome --public")
    reply = sam.run("roll Ann")
    assert [reply.entry, reply.data["entry"], *[entry.number for entry in sam.log()]] == [None] * 5
    assert "#" not in str(sam.run("log"))
    assert str(sam.run("notes")) == "Welcome"
    assert "Note: Welcome" in told(sam)
    assert "GM to say" in answer_of(sam, "log --before 3")
    assert sam.log(last=1, skip=1) == sam.log()[-2:-1]


def test_a_removed_note_does_not_come_back_with_the_next():
    table, sam = with_sam("note X --public", "hide --note 1", "note --remove 1", "note --public hello")
    assert [text for text in told(sam) if "Note" in text] == ["Note: hello"]
    assert str(table.run("notes")) == "2. hello (public)"


@pytest.mark.parametrize(
    ("lines", "word"),
    [
        (['add "Mole (3)"', "hide Mole", "remove Mole"], "Mole"),
        (['add "Mole: Digger (3)" --hero', "hide Mole --numbers", "remove Mole"], "Digger"),
        (["effect Ann Pox 1", "hide --effect Pox", "lift Pox"], "Pox"),
        (["site Crypt", "hide Crypt", "site Crypt --remove"], "Crypt"),
    ],
)
def test_what_is_hidden_and_then_removed_does_not_return_to_the_log(lines, word):
    _, sam = with_sam(*lines)
    assert word not in "".join(told(sam))


def test_revealing_and_hiding_a_notes_entry_does_the_same_to_the_note():
    table, sam = with_sam()
    entry = table.run("note Treason").entry
    table.run(f"reveal --entry {entry}")
    assert (told(sam)[-1], str(sam.run("notes"))) == ("Note: Treason", "Treason")
    table.run(f"hide --entry {entry}")
    assert "Treason" not in "".join(told(sam)) + str(sam.run("notes"))


def test_an_entry_is_said_to_be_shown_only_if_it_is():
    table, sam = with_sam('add "Shade: Killer (5)" --secret')
    roll = table.run('roll Shade --dice "=17"').entry
    assert "--in-full" in refusal_of(table, f"reveal --entry {roll}")
    table.run(f"reveal --entry {roll} --in-full")
    assert told(sam)[-2:] == ["Shade: 17.", "Shade, Killer 5 → 5d6: 17"]
    assert [one.name for one in sam.snapshot().view.characters] == ["Ann"]
    assert "nothing to show" in refusal_of(table, f"reveal --entry {table.log(last=1)[0].number}")


def test_hiding_a_players_own_entry_hides_it_from_them_too():
    table, sam = with_sam()
    sam.run("roll Ann --tn 4321 --secret")
    assert sam.log("4321")
    table.run(f"hide --entry {table.log(last=1)[0].number}")
    assert not sam.log("4321")


def test_showing_a_hidden_monsters_numbers_does_not_reveal_it():
    table, sam = with_sam('add "Shade: Killer (5)" --secret')
    assert "still hidden" in str(table.run("reveal Shade --numbers"))
    assert "Shade" not in everything_for(sam)
    table.run("reveal Shade")
    assert "Killer (5)" in str(sam.run("show Shade"))


def test_offering_someone_hidden_says_that_it_reveals_them():
    table, _ = with_sam('add "Shade: Killer (5)" --secret', "site Crypt")
    assert "Shade appears." in str(table.run("offer Shade"))
    assert "is a site" in refusal_of(table, "hide Crypt --numbers")


def test_a_secret_character_takes_no_public_line_about_a_team_away():
    table, sam = with_sam('add "Bo: Nun (3)" --hero', "team Ann Bo", 'add "Shade (5)" --secret')
    assert "Ann leads Team Ann, with Bo." in told(sam)
    table.run("team Ann Shade --leader Ann")
    assert "Shade" not in "".join(told(sam))


def test_a_fight_among_the_hidden_is_unseen_until_someone_else_is_in_it():
    table, sam = with_sam('add "Shade x2: Killer (5)" --secret')
    before = everything_for(sam)
    table.run('attack "Shade 1" "Shade 2"')
    table.run("again")
    assert everything_for(sam) == before
    table.run('attack "Shade 1" Ann')
    assert sam.snapshot().view.fight


def test_a_secret_change_makes_no_players_choice_stale():
    table, sam = with_sam()
    seen = sam.snapshot().revision
    table.run("effect Ann Pox --secret")
    assert sam.run("roll Ann", seen=seen).logged


def test_a_foe_that_is_half_added_shows_no_numbers_while_it_waits():
    table, sam = with_sam(rules="ironsides")
    gm = table.seat_session()
    gm.run("dice real")
    gm.run('add "Ogre: Zqbrute (4)\n\nGiant: Zqbrute (5)" --physical zqbrute --dice "3"')
    assert gm.prompts()
    assert not leak_in(everything_for(sam))


def test_what_falls_due_at_once_is_told_in_the_order_of_the_cast():
    names = ["Ann", "Bo", "Cy", "Dee", "Eve", "Fay"]
    table = game(*[f'add "{name} (3)"' for name in names], *[f"effect {name} Gloom --duration 1h" for name in names])
    assert re.findall(r"Gloom ends for (\w+)", str(table.run("wait 2h"))) == names


@pytest.mark.parametrize("bearer", ["Zqassassin", '"Zqthug 1"', "Zqlair", "Ann --secret"])
def test_a_dispelling_names_no_effect_that_players_do_not_know_of(bearer):
    table, sam, _ = seated()
    table.run(f"effect {bearer} Zqhex 2 --harmful --duration 1h")
    assert "Cy invokes" in str(table.run('dispel Cy Zqhex --spend 2 --trappings 3 --targets 1 --duration "1 hour"'))
    log = answer_of(sam, "log --last 100")
    assert "Cy invokes a dispelling" in log
    assert not leak_in(log)
