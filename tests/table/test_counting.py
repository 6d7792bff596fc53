"""No name or id that a player gets counts hidden things, or puts them in order."""

import re
from itertools import count, pairwise
from random import Random

import msgspec
import pytest
from anything import RandomCommands, ready_for_anything
from playing import game

from risuskit import Refusal, Table
from risuskit.campaign import ids
from risuskit.readers.names import untagged
from risuskit.table.session import Session
from risuskit.table.table import die_from

ANN = 'add "Ann: Spy (4), Cook (2)" --hero'
BEHIND_THE_SCREEN = [
    'add "Guard x2: Sentry (3)" --secret',
    'add "Guard x3: Sentry (3)" --scene Vault',
    'add "Guard: Sentry (3)" --scene Cellar',
    'add "Mayor: Bore (2)" --secret',
    'add "Mayor: Bore (2)" --scene Vault',
    'add "Rat x2: Biter (1)" --scene Cellar',
    'add "Imp (1)" --secret',
    "site Lair --secret",
    "note Plot",
    "effect Ann Marked --secret",
    "counter Dread 1 --on Ann --secret",
    "learn Hex affront --secret",
    "prep Attic",
    "table Loot --row Gem",
    "thread Whose plot?",
    "thread Find the key",
]
IN_THE_OPEN = [
    'add "Guard: Sentry (2)" --npc',
    'add "Guard x2: Sentry (2)" --npc',
    'add "Mayor: Bore (3)" --npc',
    'add "Lair: Mimic (3)" --npc',
    'add "Guard x2: Sentry (2)" --scene Gate',
    'add "Mayor: Bore (3)" --scene Gate',
    'add "Rat: Biter (1)" --scene Hall',
    'load --text "# Tale\n\n## Yard\n\nGuard x2: Sentry (2)\n\nMayor: Bore (1)"',
    "scene Gate",
    "scene Hall",
    "scene Yard",
    'attack Ann "Rat x2: Biter (2)"',
    'attack Ann "Imp (2)"',
    'contest Ann "Passer-by (2)"',
    "finish",
    "end",
    "heal Ann",
    "effect Ann Blessed 2",
    "cliche Ann Sailor(1)",
    "counter Alarm 1",
    "note Hello --public",
    "site Chapel",
    "team Ann Bo",
    "learn Bolt affront",
    "call Ann --tn 9",
    'sam add "Guard: Poet (3)"',
    'sam add "Imp: Poet (3)"',
    "sam roll Ann",
    "sam spellbook",
    "sam show Ann",
    "roll Imp --tn 9",
    "bring-back Rat",
    "bring-back Imp",
    "person Mayor --known Dull",
    "thread Find the lock --public",
    "sam thread Find the key",
    "sam thread --done key",
]


def said(seat_session, line):
    try:
        reply = seat_session.run(line)
    except Refusal as refusal:
        return str(refusal)
    return str(reply), reply.data


def received(seat_session):
    return [
        seat_session.snapshot(),
        seat_session.log(last=3),
        seat_session.complete("attack "),
        seat_session.complete("lift "),
        said(seat_session, "people"),
        said(seat_session, "threads"),
    ]


def seated(seed=1):
    table = game(ANN, 'add "Bo: Nun (3)" --hero', rules="ironsides", seed=seed)
    sam = table.seat_session(table.join("Sam").id)
    for line in ("claim Ann", "dice real"):
        sam.run(line)
    return table, sam


class Luck:
    """Stands in for a game's dice, its clock and its cipher, so that two games can have the same luck in each step.

    A sound cipher gives each new rank an id that might as well be drawn from a hat. Here it is drawn from one.
    """

    def __init__(self, patch):
        self._ranks, self._hat, self._last, self._clock = {}, [], 0, count(1)
        id_at, rank_of = ids.id_at, ids.rank_of
        patch.setattr(ids, "id_at", lambda rank, key: self._drawn(rank) if key and self._hat else id_at(rank, key))
        patch.setattr(ids, "rank_of", lambda id, key: self._ranks.get(id) or rank_of(id, key))
        patch.setattr(Session, "next_entry", lambda session: (session.position.entries + 1, next(self._clock)))
        patch.setattr("risuskit.table.seats.token_hex", lambda size: "5a3")

    def _drawn(self, rank):
        return self._hat[min(rank - self._last, len(self._hat)) - 1]

    def begin(self, table, step):
        self._last, self._hat = table._snapshot().serial.last, Random(step).sample(ids.ALL, 50)
        self._ranks |= {id: rank for rank, id in enumerate(self._hat, self._last + 1)}
        self._clock, table._session.die = count(100 * step), die_from(step)


def all_that_sam_gets(patch, seed, asides):
    luck, lines, secrets, got = Luck(patch), Random(seed), Random(f"secrets {seed}"), []
    table, sam = seated()
    gm = table.seat_session()
    for step in range(10, 400, 10):
        if asides:
            luck.begin(table, step)
            said(gm, secrets.choice(asides))
        luck.begin(table, step + 1)
        line = lines.choice(IN_THE_OPEN)
        reply = said(sam, line.removeprefix("sam ")) if line.startswith("sam ") else said(gm, line) and None
        got.append([line, reply, received(sam)])
        for turn in range(2, 10):
            for prompt in gm.prompts()[:1]:
                luck.begin(table, step + turn)
                said(gm, f'answer "{(prompt.options or ["?"])[0]}" --to {prompt.id}')
                got.append(received(sam))
        said(gm, "cancel")
    return [msgspec.json.encode(one).decode() for one in got]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_player_gets_the_same_names_and_ids_whatever_goes_on_behind_the_screen(monkeypatch, seed):
    games = []
    for asides in ([], BEHIND_THE_SCREEN):
        with monkeypatch.context() as patch:
            games.append(all_that_sam_gets(patch, seed, asides))
    for plain, busy in zip(*games, strict=True):
        assert plain.split(",") == busy.split(",")
    assert len(set(re.findall(r'"id":([0-9]{10})', "".join(games[0])))) > 8


def test_the_cipher_is_speck():
    key = bytes.fromhex("1918111009080100")
    assert ids.id_at(0x6574694C, key) - ids.FIRST == 0xA86842F2
    assert ids.rank_of(ids.FIRST + 0xA86842F2, key) == 0x6574694C


def test_ids_show_no_order_and_each_campaign_has_its_own():
    one, other = (Table.new(), Table.new())
    for table in (one, other):
        table.run('add "Rat x400 (1)"')
    ours, theirs = ([rat.id for rat in table.view().characters] for table in (one, other))
    assert len({*ours} - {*theirs}) > 390
    assert 130 < sum(a < b for a, b in pairwise(ours)) < 270
    assert len({b - a for a, b in pairwise(ours)}) > 390


@pytest.mark.parametrize("rules", ["risus", "ironsides"])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_play_is_the_same_whatever_the_ids_are(monkeypatch, rules, seed):
    in_order, scrambled = [_with_key(monkeypatch, key, rules, seed) for key in (b"", b"any key!")]
    assert scrambled.view().characters[0].id in ids.ALL
    commands = RandomCommands(seed, without=["adventure"])  # which writes the ids out
    for _ in range(150):
        line = untagged(commands.line(in_order.seat_session()))
        assert str(commands.run(in_order, line)) == str(commands.run(scrambled, line)), line


def _with_key(patch, key, rules, seed):
    patch.setattr("risuskit.table.table._key_from", lambda seed: key)
    return ready_for_anything(rules, seed)


def test_a_seed_repeats_the_ids():
    assert game(ANN, seed=5).character("Ann").id == game(ANN, seed=5).character("Ann").id


def test_things_keep_their_order_through_undo_reopening_and_an_export(tmp_path):
    table = game('add "Rat x9 (1)"', *[f"prep {title}" for title in "ZYXW"], 'remove "Rat 3"', "undo")
    table.backup(tmp_path / "copy.risus")
    with Table.open(tmp_path / "copy.risus") as reopened:
        for one in (table, reopened, Table.restore(table.export())):
            assert [rat.name for rat in one.view().characters] == [f"Rat {number}" for number in range(1, 10)]
            assert [scene.title for scene in one.view().scenes] == list("ZYXW")


def test_a_campaign_with_ids_in_order_keeps_them_and_goes_on_with_the_others():
    old = Table.new()
    old._session._spare_key = b""
    old.run('add "Rat x2 (1)"')
    table = Table.restore(old.export())
    table.run('add "Cat (2)"')
    first, second, cat = table.view().characters
    assert (first.id, second.id, cat.name) == (1, 2, "Cat")
    assert cat.id in ids.ALL


def names(table):
    return [one.name for one in table.seat_session(table.link("watch").id).snapshot().view.characters]


HIDDEN = [
    'add "Guard x2 (3)" --secret',
    'add "Guard (3)" --secret',
    'add "Guard x2 (3)" --scene Vault',
    "site Guard --secret",
]


@pytest.mark.parametrize("hidden", HIDDEN)
@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    ("lines", "seen"),
    [
        (['add "Guard (2)"'], ["Guard"]),
        (['add "Guard x2 (2)"'], ["Guard 1", "Guard 2"]),
        (['add "Guard (2)" --scene Gate', "scene Gate"], ["Guard"]),
        (['add "Guard x2 (2)" --scene Gate', "scene Gate"], ["Guard 1", "Guard 2"]),
        (['add "Guard (2)" --scene Gate', 'copy "Guard in Gate"', "scene Gate"], ["Guard", "Guard 2"]),
    ],
)
def test_a_number_counts_only_those_whom_the_players_have_met(hidden, is_first, lines, seen):
    if hidden.startswith("site") and not is_first:
        hidden = "site Den --secret"
    table = game(*([hidden, *lines] if is_first else [lines[0], hidden, *lines[1:]]))
    assert names(table) == seen
    everyone = [one.name for one in (*table.view().characters, *table.view().sites)]
    assert len(set(everyone)) == len(everyone)


def test_whoever_is_revealed_first_is_number_one_and_only_the_gm_hears_of_the_change():
    table = game('add "Guard x3 (3)" --secret')
    third = table.character("Guard 3").id
    assert "Guard 1 → Guard 3, Guard 3 → Guard 1" in str(table.run('reveal "Guard 3"'))
    assert table.character("Guard 1").id == third
    [entry] = table.seat_session(table.link("watch").id).log()
    assert "Guard 1" in entry.data["text"]
    assert "Guard 3" not in msgspec.json.encode(entry).decode()
    table.run("undo")
    assert table.character("Guard 3").id == third


def test_those_whom_the_players_have_met_keep_their_names():
    table = game('add "Guard x2 (3)" --scene Vault', 'add "Guard x3 (2)" --scene Gate')
    for scene, numbers in [("Gate", "123"), ("Vault", "45"), ("Gate", "123")]:
        table.do("scene", scene)
        assert sorted(names(table)) == [f"Guard {number}" for number in numbers]


@pytest.mark.parametrize("line", ['copy "Guard in Gate"', "foes Gate 2"])
@pytest.mark.parametrize("is_met", [True, False])
def test_a_copy_made_off_stage_counts_nobody_hidden(line, is_met):
    table = game('add "Guard x3 (3)" --scene Vault', 'add "Guard (2)" --scene Gate', "prep Inn")
    for step in [*(["scene Gate", "scene Inn"] if is_met else []), line, "scene Gate"]:
        table.run(step)
    assert names(table) == ["Guard", "Guard 2"]


def test_a_number_that_the_gm_typed_is_left_alone():
    table = game('add "Guard x2 (3)" --secret', 'rename "Guard 2" "Guard 9"', 'add "Agent 47: Spy (4)" --secret')
    table.run('reveal "Guard 9" "Agent 47"')
    assert names(table) == ["Guard 9", "Agent 47"]
    assert table.character("Guard 9").group == "Guard"


def test_someone_who_made_way_for_a_player_does_not_say_so_when_revealed():
    table = game('add "Shade (3)" --secret')
    table.seat_session(table.join("Sam").id).run('add "Shade: Poet (4)"')
    table.run('reveal "Other Shade"')
    assert sorted(names(table)) == ["Shade", "Shade 2"]
