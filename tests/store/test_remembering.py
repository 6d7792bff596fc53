"""Whatever an open table remembers between commands, it shows what one that is opened afresh would."""

from contextlib import nullcontext, suppress
from random import Random

import pytest

from risuskit import Refusal, Table
from risuskit.campaign.seats import HOST, PUBLIC

BY_THE_GM = [
    *("roll 3d6", "roll Troll --secret", "attack Troll Ann", "call --heroes --tn 5", "answer usual", "cancel"),
    *("again", "undo", "undo 2", "redo", "amend --bonus 1", "night", "say Hello", "withdraw", "correct Goodbye"),
    *("hide Troll", "reveal Troll", "heal --all", "rule open-rolls on", "thread Who?", "roll Nobody"),
]
BY_THE_PLAYER = ["roll 2d6", "attack Ann Troll", "again", "say Hi", "answer usual", "away", "dice real", "roll Troll"]


def play(table, player, source):
    seat, lines = (HOST.id, BY_THE_GM) if source.random() < 0.7 else (player, BY_THE_PLAYER)
    table.seat_session(seat).run(source.choice(lines))


def shown(table, player):
    seats = map(table.seat_session, (HOST.id, player, PUBLIC.id))
    return [(one.snapshot(), [entry.lines for entry in one.entries()], one.story()) for one in seats]


@pytest.mark.parametrize("seed", range(4))
def test_across_batches_refusals_and_another_writer(tmp_path, seed):
    path, source = tmp_path / "game.risus", Random(seed)
    with Table.new(path, seed=seed) as table, Table.open(path, seed) as other:
        table.link(PUBLIC.id)
        table.run('add "Ann: Spy (4), Cook (2)" --hero')
        table.run('add "Troll: Troll (5)"')
        player = table.join("Sam").id
        table.run("seat Sam --give Ann")
        for _ in range(30):
            writer, commands = source.choice([table, table, other]), source.choice([1, 1, 2, 4])
            with suppress(Refusal), writer.batch() if commands > 1 else nullcontext():
                for _ in range(commands):
                    play(writer, player, source)
                    shown(writer, player)
            with Table.open(path) as fresh:
                assert shown(table, player) == shown(fresh, player)
