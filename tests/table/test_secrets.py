"""What is hidden is in no byte that a player receives."""

import re
from random import Random

import msgspec
import pytest
from anything import CLICHES, COMMANDS, PEOPLE, SCENE, WORDS, any_command
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import game

from risuskit import Refusal

# Every hidden word begins with Zq, and the hidden numbers are ones that nothing else here can reach.
SECRETS = [
    'add "Zqassassin: Zqknife (5), Soldier (4), Rank 3" --secret',
    'add "Zqghost x2: Zqwail (3), Energy 3" --secret',
    'add "Troll: Zqbrute (3), Zqwit (2), Lucky Shots 3, Rank 1\nDescription: Zqugly\nHook: Zqfear"',
    "give Troll Zqclub --bonus 1",
    "ward Troll Zqcharm",
    "set Troll purse 86421",
    "site Zqlair --faith witchcraft --trappings 2 --secret",
    "effect Ann Zqcurse 2 --harmful --secret --duration 3d",
    "effect Cy Zqdrain 1 --harmful --modifies soldier --secret --duration 1d",
    "effect Chapel Zqblight 1 --secret --duration 1w",
    "note Zqplot",
    "roll Ann --tn 75319 --secret",
]
LEAK = re.compile(r"(?i)zq|(?<![\d.])(86421|75319)(?![\d.])")
GM_PEOPLE = [*PEOPLE, "Troll", "Troll", "Zqassassin", "Zqassassin", "Zqghost", "Zqghost 1", "Zqassassin + Cy"]
GM_WORDS = WORDS | {
    "cliche": [*CLICHES, "zqknife", "zqbrute", "zqcurse"],
    "site": ["Chapel", "Zqlair"],
    "effect": ["Gloom", "Zqcurse", "Zqblight"],
}
# With these the GM would be telling, in so many words.
TELLING = {
    "reveal",
    "offer",
    "hero",
    "rename",
    "note",
    "complication",
    "learn",
    "table",
    "hand",
    "site",
    "copy",
    "undo",
    "amend",
}
SPOKEN = re.compile(
    r"--(name|for|into|object|note|rename) |^(give|effect|invoke|brew|ward|set|cliche|seek|relic) .* \"?[Zz]q"
)
GM_COMMANDS = (
    [name for name in COMMANDS if name not in TELLING] + ["attack"] * 25 + ["wait", "team", "enter", "hex"] * 3
)
PLAYER_COMMANDS = [name for name, kind in COMMANDS.items() if kind.watcher or kind.player is not None] + ["attack"] * 12


def seated(rules="ironsides", seed=1):
    table = game(*SCENE, *SECRETS, rules=rules, seed=seed)
    sam, kit = (table.sitting(table.join(name).id) for name in ("Sam", "Kit"))
    table.run("seat Sam --give Ann --give Bo")
    table.run("seat Kit --give Cy")
    return table, sam, kit


def everything_for(sitting):
    said = [
        sitting.glance(),
        sitting.log(last=4),
        [sitting.complete(line) for line in ("attack ", "roll Ann --using ", "lift ", "enter ")],
    ]
    return msgspec.json.encode(said).decode()


def answer_of(sitting, line):
    try:
        reply = sitting.run(line)
    except Refusal as refusal:
        return str(refusal)
    return str(reply) + msgspec.json.encode(reply.data).decode()


def leak_in(text):
    return (found := LEAK.search(text)) and text[max(0, found.start() - 200) : found.end() + 80]


def play(seed, rules, turns=70):
    chance, (table, sam, kit) = Random(seed), seated(rules, seed)
    gm, watch = table.sitting(), table.sitting(table.link("watch").id)
    kit.run("dice real")
    for _ in range(turns):
        line = any_command(chance, GM_PEOPLE, GM_WORDS, GM_COMMANDS)
        if not SPOKEN.search(line):
            answer_of(gm, line)
        player = chance.choice([sam, sam, kit, watch])
        line = any_command(
            chance,
            [*PEOPLE, "Troll", "Troll", "z"],
            WORDS | {"cliche": [*CLICHES, "z"], "effect": ["z", "Gloom"]},
            PLAYER_COMMANDS,
        )
        assert not leak_in(answer_of(player, line)), line
        assert not leak_in(everything_for(chance.choice([sam, kit, watch]))), table.log(last=3)
        for sitting in (kit, sam, gm):
            for prompt in sitting.prompts()[:2]:
                if prompt.pool or prompt.options:
                    said = answer_of(sitting, f'answer "{chance.choice(prompt.options or ["?"])}" --to {prompt.id}')
                    assert sitting is gm or not leak_in(said)
    assert not leak_in(msgspec.json.encode(sam.log(last=1000)).decode())
    assert leak_in(msgspec.json.encode(gm.log(last=1000)).decode())


@pytest.mark.parametrize("rules", ["risus", "ironsides"])
@settings(max_examples=10, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 2**32))
def test_no_run_of_commands_leaks_a_secret(rules, seed):
    play(seed, rules)


def troll_fight(troll, dice):
    """All that Sam is told of a fight with a troll, but for the time of day."""
    table = game('add "Ann: Soldier (4), LP 12"', f'add "Troll: {troll}"', rules="ironsides")
    sam = table.sitting(table.join("Sam").id)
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
        'cast Bo "Summon Familiar" --name Zqimp --secret --dice "8 8 8 8 / 8 8 8 8"',
        'invoke Bo Zqimp --agent --spend 3 --secret --dice "8 8"',
    ],
)
def test_a_being_summoned_in_secret_is_unseen(line):
    table, sam, _ = seated()
    table.run(line)
    assert table.character("Zqimp").secret
    assert not leak_in(everything_for(sam))
