"""Whatever anyone does, no secret is in any byte that a player receives, nor makes any difference to one."""

import re
from itertools import zip_longest
from typing import get_args

import pytest
from anything import RandomCommands, furnished
from hiding import (
    MORE_SECRETS,
    SECRETS,
    answer_of,
    everything_for,
    leak_in,
    pages_for,
    parts_for,
    printed_by,
    records_for,
    seated,
    text_of,
    to_read_aloud,
)
from told import Told

from risuskit.campaign.entities import Entity
from risuskit.rules.character import Character
from risuskit.secrecy.characters import character_seen_by
from risuskit.secrecy.skimming import BLANK, Skimmer
from risuskit.table.journal import JournalReader
from risuskit.table.table import die_from
from risuskit.wording.retelling import passages_of, story_in

PRESETS = pytest.mark.parametrize("rules", ["risus", "ironsides"])
PROBES = ["show z", "roll z", "attack Ann z", "roll Ann --using z", "cast Ann z", "cast Ann Smite", "draw z", "log z"]
"""A player's guesses at what is hidden."""


def set_up(rules, seed, secrets=(*SECRETS, *MORE_SECRETS), *, open_rolls=False):
    """The table, and the seats of Sam and Kit."""
    table, sam, kit = seated(rules, seed, secrets)
    furnished(table).run("seat Kit --give Meg")
    if open_rolls:
        table.run("rule open-rolls on")
    return table, sam, kit


def casts_of(seed, without=()):
    """Commands for the GM, and for the players."""
    gms = RandomCommands(f"GM {seed}", without)
    return gms, RandomCommands(f"players {seed}", without, gms)


def answers_for(chance, seat_session):
    """Lines that answer what the seat is asked, until nothing is."""
    for _ in range(12):
        if not (asked := [one for one in seat_session.prompts() if one.mine and (one.pool or one.options)]):
            return
        yield f'answer "{chance.choice(asked[0].options or ["?"])}" --to {asked[0].id}'


def chronicle_of(seat_session):
    """Less its fonts and pictures, whose encoding may spell anything."""
    chronicle = seat_session.chronicle()
    return chronicle.name + re.sub(r"base64,[\w+/=]+", "", chronicle.html)


def check_skimming(table, seat_session):
    """The chronicle's quick reading of each entry is the one that the seat's own log would give."""
    reader = JournalReader(table._session, seat_session.seat.id)
    skimmer = Skimmer(reader.sight, passages_of)
    for entry in reader.entries(range(1, table.revision + 1)):
        passages, words = skimmer.read(entry, events) if (events := story_in(entry.events)) else ([], "")
        skimmed = [one._replace(words=words) if one.words == BLANK else one for one in passages]
        assert skimmed == passages_of(story_in(reader.sight.events(entry))), entry.line


def drafts_of(table):
    """The draft of each game night's recap, which the GM may share unread."""
    gm = table.seat_session()
    return "\n".join(gm.recap(night, draft=True).text for night in range(1, gm.recap(-1).night + 1))


def check_all_that_is_kept(table, players, told):
    gm, seats = table.seat_session(), table.seats()
    assert not leak_in(chronicle_of(gm), told.to(players[-1]))
    for seat_session in players:
        check_skimming(table, seat_session)
        assert not leak_in(own := chronicle_of(seat_session), told.to(seat_session))
        assert not any(one.secret in own or (one.role == "player" and one.id in own) for one in seats if one.secret)
        written = records_for(seat_session) + pages_for(seat_session) + parts_for(seat_session, gm)
        assert not leak_in(written, told.to(seat_session))
        for id in seat_session.snapshot().mine:
            assert not leak_in(printed_by(gm, id), told.to(seat_session))
    posts = answer_of(gm, "journal --players") + answer_of(gm, "journal --players --after 0 --format bbcode")
    assert not leak_in(drafts_of(table), told.to(players[-1]))
    assert not leak_in(posts, told.to(players[-1]))
    assert "Zqq" not in to_read_aloud(gm)
    assert leak_in(table.export(), told.to(players[0]))


@PRESETS
@pytest.mark.slow
def test_no_run_of_commands_leaks_a_secret(rules):
    gms, players = casts_of(rules)
    chance, answers = gms.chance, RandomCommands(rules)
    for run, seed in enumerate(gms.seeds(rules, runs=3)):
        table, sam, kit = set_up(rules, seed, open_rolls=run % 2 == 1)
        gm, watch = table.seat_session(), table.seat_session(table.link("watch").id)
        told = Told(table, {kit: {"zqaside"}, sam: set(), watch: set()})
        assert "Zqunread" in to_read_aloud(gm)
        kit.run("dice real")
        sam.run("defence ask")

        def play(commands, seat_session, line, told=told, gm=gm):
            answer = commands.run(seat_session, line)
            told.note(seat_session, line, answer)
            assert seat_session is gm or not leak_in(text_of(answer), told.to(seat_session)), line

        for _ in gms.turns(70):
            play(gms, gm, gms.line(gm))
            player = chance.choice([sam, sam, kit, kit, watch])
            play(players, player, players.line(player))
            reader = chance.choice([sam, kit, watch])
            assert not leak_in(everything_for(reader) + answer_of(reader, chance.choice(PROBES)), told.to(reader))
            for seat_session in (kit, sam, gm, kit):
                for line in answers_for(chance, seat_session):
                    play(answers, seat_session, line)
        check_all_that_is_kept(table, (sam, kit, watch), told)


TROLL = [line for line in SECRETS if "Troll" in line]
ASIDES = [
    "note Zqplot",
    "roll Ann --secret",
    "roll 3d6 --secret",
    "roll Zqspy --tn 9",
    "affront Zqspy --affront 1 --dice =20",
    'add "Zqspy (2)" --secret',
    "site Zqden --secret",
    "effect Ann Zqmark --secret",
    "lift Zqmark",
    "learn Zqbolt affront --secret",
    "give Zqspy Zqcloak",
    "remove Zqspy",
    "reveal Zqspy --numbers",
    'add "Zqthug (2)" --scene Zqdocks',
    "roll Zqthug --for Zqlurking",
    "remove Zqthug",
    "prep Zqcellar",
    "thread Zqloose",
    "thread --done Zqloose",
    "counter Zqdread +1 --on Ann --secret",
    "counter Zqalarm +1 --secret",
    "table Zqloot --row Zqgem",
    "draw Zqloot --secret",
    "ask Zqwhy --secret",
    "whisper gm Zqpsst",
    "take scene Zqqbook --at 1:0,0,9,9 --name Zqattic",
    'take character Zqqbook --at 1:0,10,9,19 --name Zqlurker --text "Zqlurk (2)"',
    "take character Zqqbook --at 1:0,20,9,29 --dismiss",
]
"""Things that the GM does behind the screen, and that bear on nobody else's dice."""
BY_HISTORY = {"undo", "redo", "amend", "again", "advance", "correct", "withdraw"}
"""Where the GM has made more entries and rolls, these are other commands."""
NOT_ALIKE = re.compile(r"--(entry|note|remove|edit) \d|earthquake|hurricane")
"""The GM's numbers differ between the games, and an earthquake or a hurricane rolls dice for the spy."""
_IDS = re.compile(
    r'"(time|last_time|id|site|master|who|first|second)":"?[-\w.]+"?|"(about|mine|asked|acted|to_act|passed|sitting_out|yours|waiting_for|foes|fighters|casters|winners|beaten|between|marked)":\[[^\]]*\]|"holders":\{[^}]*\}|(?<=\[)\d+(?=,")'
)


def alike_in_both(commands, seat_session):
    while NOT_ALIKE.search(line := commands.line(seat_session)):
        pass
    return line


def first_difference(one, other):
    if one == other:
        return None
    at = next(at for at, (left, right) in enumerate(zip_longest(one, other)) if left != right)
    return "\n".join(text[max(0, at - 300) : at + 300] for text in (one, other))


def as_received(text):
    """Less the time of day, and ids, which are arbitrary."""
    return _IDS.sub("", text)


@PRESETS
@pytest.mark.slow
def test_players_receive_the_same_whatever_goes_on_behind_the_screen(rules):
    gms, players = casts_of(rules, without=BY_HISTORY)
    chance = gms.chance
    for run, seed in enumerate(gms.seeds(rules, runs=3)):
        plain, busy = [
            set_up(rules, seed, secrets, open_rolls=run % 2 == 1)
            for secrets in (TROLL, [*TROLL, 'add "Zqspy (4)" --secret'])
        ]
        for game in (plain, busy):  # or a secret roll would be her first, and close her sheet in only one game
            game[0].run("roll Ann --dice =9")
        for step in gms.turns(50):
            answer_of(busy[0].seat_session(), chance.choice(ASIDES))
            who = chance.choice([1, 2])
            gms_line = alike_in_both(gms, plain[0].seat_session())
            for game in (plain, busy):
                game[0]._session.die = die_from(step)
                gms.run(game[0], gms_line)
            players_line, received = alike_in_both(players, plain[who]), []
            for game in (plain, busy):
                game[0]._session.die = die_from(-step)
                said = text_of(players.run(game[who], players_line))
                answer_of(game[0].seat_session(), "cancel")
                received.append(as_received(said + everything_for(game[who])))
            assert not (difference := first_difference(*received)), difference
        for who in (0, 1, 2):
            written = [chronicle_words(game[who]) for game in (plain, busy)]
            assert not (difference := first_difference(*written)), difference
        assert drafts_of(plain[0]) == drafts_of(busy[0])
        assert len(busy[0].log(last=1000)) > len(plain[0].log(last=1000)) + step // 5


NPCS = ["Troll", "Mayor", "Guard 1", "Guard 2"]
DISGUISED = ['add "Mayor: Liar (3), Rank 1" --npc', 'add "Guard x2: Soldier (2)" --npc', "reveal Mayor --numbers"]
BY_SIDE = {"side", "finish", "foes"}
"""The GM's commands that set a true side, or act on one in plain sight."""


@PRESETS
@pytest.mark.slow
def test_players_receive_the_same_whatever_the_true_sides_are(rules):
    gms, players = casts_of(f"{rules} sides", without=BY_HISTORY | BY_SIDE)
    chance = gms.chance
    for seed in gms.seeds(rules, runs=3):
        shown = ["side Mayor --seems ally", "side Guard --seems bystander"]
        plain, busy = [set_up(rules, seed, [*TROLL, *DISGUISED, *shown]) for _ in range(2)]
        changes = 0
        for step in gms.turns(40):
            if npcs := [one for one in busy[0].view().characters if one.name in NPCS and not one.hero]:
                busy[0].do("side", chance.choice(npcs).name, chance.choice(["ally", "bystander", "foe"]))
                changes += 1
            who = chance.choice([1, 2])
            gms_line = alike_in_both(gms, plain[0].seat_session())
            for game in (plain, busy):
                game[0]._session.die = die_from(step)
                gms.run(game[0], gms_line)
            players_line, received = alike_in_both(players, plain[who]), []
            for game in (plain, busy):
                game[0]._session.die = die_from(-step)
                said = text_of(players.run(game[who], players_line)) + answer_of(game[who], "show")
                answer_of(game[0].seat_session(), "cancel")
                received.append(as_received(said + everything_for(game[who])))
            assert not (difference := first_difference(*received)), difference
        assert changes
        assert drafts_of(plain[0]) == drafts_of(busy[0])
        assert page_words(plain[1]) == page_words(busy[1])
        assert chronicle_words(plain[1]) == chronicle_words(busy[1])


def chronicle_words(table_or_seat):
    """Less its tags, in which are ids and the figures that they pick."""
    return re.sub(r"(?s)<[^>]*>", "", chronicle_of(table_or_seat))


def page_words(seat_session):
    """What can be read on every page, in order, less numbers, among which are times and ids."""
    return re.sub(r"(?s)<[^>]*>|\d+", "", pages_for(seat_session))


@PRESETS
@pytest.mark.slow
def test_a_players_revision_moves_whenever_what_they_see_does(rules):
    gms, players = casts_of(rules)
    for seed in gms.seeds(rules, runs=3):
        table, sam, kit = set_up(rules, seed)
        if gms._aim != "finish":  # Kit's hero would join in, and it would always wait for dice
            kit.run("dice real")
        before = sam.snapshot(), sam.log(last=20)
        for _ in gms.turns(70):
            commands, seat_session = gms.chance.choice([(gms, table.seat_session())] * 4 + [(players, kit)])
            commands.run(seat_session, line := commands.line(seat_session))
            after = sam.snapshot(), sam.log(last=20)
            assert after == before or after[0].revision != before[0].revision, line
            before = after
            if gms.chance.random() < 0.5:
                answer_of(table.seat_session(), "cancel")
                before = sam.snapshot(), sam.log(last=20)


@pytest.mark.parametrize("kind", get_args(Entity))
def test_each_kind_of_entity_says_who_sees_it(kind):
    assert callable(character_seen_by if kind is Character else kind.seen_by)
