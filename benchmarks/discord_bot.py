"""The bot's first answer, timed at the tests' fake Discord: from the event leaving to the answer arriving."""

import random
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.measure import Row, percentile
from tests.discord.fake import FakeDiscord
from tests.discord.guild import Member, RunningBot

CHANNELS, ROUNDS = 50, 10
EVERYDAY = (
    ("roll", {"who": "Ann", "tn": 10}),
    ("attack", {"attacker": "Ann", "defender": "Troll"}),
    ("show", {}),
    ("attack", {"attacker": "Troll", "defender": "Ann"}),
    ("odds", {"question": "attack Ann Troll"}),
)


def run():
    with tempfile.TemporaryDirectory() as root, closing(FakeDiscord()) as fake:
        bot = RunningBot(fake, Path(root))
        try:
            gms = [seated(fake, channel) for channel in range(1, CHANNELS + 1)]
            for name, options in EVERYDAY:  # the first odds start a process
                gms[0].slash(name, **options)
            steady = waits(fake, steadily(gms))
            burst = waits(fake, [gm.slash("roll", 0, who="Ann") for gm in gms])
            # An open quote is refused before any campaign is looked at, which leaves the library and the fake.
            floor = waits(fake, [gm.slash("risus", 0, line='"') for gm in gms])
        finally:
            bot.stop()
    yield Row(
        f"first answer, {CHANNELS} channels each sending a command a second, p95", percentile(steady, 0.95), "ms", 50
    )
    yield Row("the same, median", percentile(steady, 0.5), "ms")
    yield Row(f"first answer, {CHANNELS} channels rolling at the same instant, p95", percentile(burst, 0.95), "ms", 100)
    yield Row("the same for a line that is refused unread, p95", percentile(floor, 0.95), "ms")


def seated(fake, channel):
    gm = Member(fake, channel, "Gwen")
    gm.slash("start")
    gm.slash("add", text="Ann: Knight (6), Poet (4)", npc=True, offer=True)
    gm.slash("add", 2, text="Troll: Brute (6), Cook (4)", npc=True)
    return gm


def steadily(gms):
    """At random moments, and without waiting for answers, so that a slow one cannot ease the load."""
    chance, start, exchanges = random.Random(1), time.perf_counter(), []
    moments = [(second + chance.random(), second, at) for second in range(ROUNDS) for at in range(len(gms))]
    for moment, second, at in sorted(moments):
        time.sleep(max(0, start + moment - time.perf_counter()))
        name, options = EVERYDAY[(second + at) % len(EVERYDAY)]
        exchanges.append(gms[at].slash(name, 0, **options))
    return exchanges


def waits(fake, exchanges):
    fake.until(lambda: all(one.answered and not one.thinking for one in exchanges))
    return [1000 * (one.answered - one.sent) for one in exchanges]
