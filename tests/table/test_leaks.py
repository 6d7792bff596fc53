"""Whatever anyone does, no secret is in any byte that a player receives, nor makes any difference to one."""

import re
from random import Random
from typing import get_args

import msgspec
import pytest
from anything import CLICHES, COMMANDS, PEOPLE, WORDS, any_command
from hiding import GM_PEOPLE, GM_WORDS, SECRETS, answer_of, everything_for, leak_in, seated, secrets_in
from hypothesis import given, settings
from hypothesis import strategies as st

from risuskit.campaign.entities import Entity, Note
from risuskit.commands.lines import split
from risuskit.parts.spell import Spell
from risuskit.table.table import die_from

RUNS = settings(max_examples=10, deadline=None, derandomize=True, database=None)
PRESETS = pytest.mark.parametrize("rules", ["risus", "ironsides"])

GM_COMMANDS = [*COMMANDS, *["attack"] * 25, *["wait", "team", "enter", "hex", "hide", "undo", "amend"] * 3]
PLAYER_COMMANDS = [name for name, kind in COMMANDS.items() if kind.watcher or kind.player is not None] + ["attack"] * 12
PLAYER_WORDS = WORDS | {"cliche": [*CLICHES, "z"], "effect": ["z", "Gloom"], "spell": [*WORDS["spell"], "z", "Smite"]}


def players_line(chance):
    return any_command(chance, [*PEOPLE, "Troll", "Troll", "z"], PLAYER_WORDS, PLAYER_COMMANDS)


def open_by_the_gms_word(table):
    """The secret words that the GM has made public, going by the marks on the GM's own copy."""
    campaign = table._snapshot()
    things = [(note.title, note.text) for note in campaign.all(Note).values() if note.public]
    things += [spell.name for spell in campaign.all(Spell).values() if not spell.secret]
    things += [scene.title for scene in table.view().scenes if scene.staged]
    off_stage = campaign.off_stage()
    for one in campaign.bearers():
        if one.secret or one.id in off_stage:
            continue
        things += [one.name, getattr(one, "group", ""), *[effect.name for effect in one.effects if not effect.secret]]
        if one.id in campaign.characters and (one.shown or (one.hero and one.shown is None)):
            things += [one.cliches, one.gear, one.wizardry, one.devotion]
            things += [one.description, one.hooks] if one.hero else []
    known = {one.name for one in campaign.characters.values() if not (one.secret or one.id in off_stage)}
    things += [team.name for team in table.view().teams if team.members[0] in known and known & {*team.members[1:]}]
    return secrets_in(msgspec.json.encode(things).decode())


def told_by(table, line):
    """What a command that succeeded says in so many words: an entry that it reveals, or gear that changes hands."""
    words = split(line)
    if words[0] == "reveal" and "--entry" in words:
        number = int(words[words.index("--entry") + 1])
        return secrets_in(table.log(last=1, before=number + 1)[0].data["text"])
    return secrets_in(" ".join(words[2:])) - secrets_in(" ".join(GM_PEOPLE)) if words[0] == "hand" else set()


def answer_prompts(chance, sittings):
    for sitting in sittings:
        for prompt in sitting.prompts()[:2]:
            if prompt.pool or prompt.options:
                yield sitting, answer_of(sitting, f'answer "{chance.choice(prompt.options or ["?"])}" --to {prompt.id}')


@PRESETS
@RUNS
@given(seed=st.integers(0, 2**32))
def test_no_run_of_commands_leaks_a_secret(rules, seed):
    chance, (table, sam, kit) = Random(seed), seated(rules, seed)
    gm, watch, told = table.sitting(), table.sitting(table.link("watch").id), set()
    kit.run("dice real")
    sam.run("defence ask")
    for _ in range(70):
        line, revision = any_command(chance, GM_PEOPLE, GM_WORDS, GM_COMMANDS), table.revision
        answer_of(gm, line)
        told |= open_by_the_gms_word(table) | (told_by(table, line) if table.revision != revision else set())
        line = players_line(chance)
        assert not leak_in(answer_of(chance.choice([sam, sam, kit, watch]), line), told), line
        assert not leak_in(everything_for(chance.choice([sam, kit, watch])), told), table.log(last=3)
        for sitting, said in answer_prompts(chance, (kit, sam, gm)):
            told |= open_by_the_gms_word(table)
            assert sitting is gm or not leak_in(said, told)
    assert not leak_in(answer_of(sam, "log --last 1000") + answer_of(sam, "journal"), told)
    assert leak_in(table.export(), told)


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
    "counter Zqdread +1 --on Ann --secret",
    "counter Zqalarm +1 --secret",
    "table Zqloot --row Zqgem",
    "draw Zqloot --secret",
    "ask Zqwhy --secret",
    "whisper gm Zqpsst",
]
"""Things that the GM does behind the screen, and that bear on nobody else's dice."""
BY_HISTORY = {"undo", "redo", "amend", "again", "advance", "correct", "withdraw"}
"""Where the GM has made more entries and rolls, these are other commands."""
_IDS = re.compile(
    r'"(time|last_time|id|site|master|who)":"?-?[\w.]+"?|"(about|mine|asked|acted|foes|fighters|casters|between)":\[[^\]]*\]|"holders":\{[^}]*\}|(?<=\[)\d+(?=,")'
)


def as_received(text):
    """Less the time of day, and ids, which are arbitrary."""
    return _IDS.sub("", text)


@PRESETS
@RUNS
@given(seed=st.integers(0, 2**32))
def test_players_receive_the_same_whatever_goes_on_behind_the_screen(rules, seed):
    chance = Random(seed)
    games = plain, busy = [seated(rules, seed, secrets) for secrets in (TROLL, [*TROLL, 'add "Zqspy (4)" --secret'])]
    names = [name for name in GM_COMMANDS if name not in BY_HISTORY]
    for step in range(50):
        answer_of(busy[0].sitting(), chance.choice(ASIDES))
        gms, players, who = (
            any_command(chance, [*PEOPLE, "Troll"], WORDS, names),
            players_line(chance),
            chance.choice([1, 2]),
        )
        received = []
        for game in games:
            game[0]._session.die = die_from(step)
            if not re.search(r"--(entry|note|remove) \d", gms):
                answer_of(game[0].sitting(), gms)
            game[0]._session.die = die_from(-step)
            said = answer_of(game[who], players)
            answer_of(game[0].sitting(), "cancel")
            received.append(as_received(said + everything_for(game[who])).split(","))
        assert received[0] == received[1], (gms, players)
    assert len(busy[0].log(last=1000)) > len(plain[0].log(last=1000)) + 10


@PRESETS
@RUNS
@given(seed=st.integers(0, 2**32))
def test_a_players_revision_moves_whenever_what_they_see_does(rules, seed):
    chance, (table, sam, kit) = Random(seed), seated(rules, seed)
    kit.run("dice real")
    for _ in range(60):
        before = sam.glance(), sam.log(last=100)
        sitting = chance.choice([table.sitting(), table.sitting(), kit])
        line = players_line(chance) if sitting is kit else any_command(chance, GM_PEOPLE, GM_WORDS, GM_COMMANDS)
        answer_of(sitting, line)
        if sam.glance().revision == before[0].revision:
            assert (sam.glance(), sam.log(last=100)) == before, line


@pytest.mark.parametrize("kind", get_args(Entity))
def test_each_kind_of_entity_says_who_sees_it(kind):
    assert callable(kind.seen_by)
