"""Allowances, the ration of odds, and finding this machine's address."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from risuskit.hosting.workers import Workers
from risuskit.web.server import limits
from risuskit.web.server.addresses import likeliest_first
from risuskit.web.server.limits import PLAYER_BYTES, Busy, LimitedWorkers, Rate, RateLimiter


def test_an_allowance_runs_out_for_one_name_and_comes_back():
    now = [0.0]
    allowance = RateLimiter(Rate(burst=2, each_second=1), lambda: now[0])
    assert [allowance.spend(name) for name in "aaab"] == [True, True, False, True]
    now[0] = 100
    assert [allowance.spend("a") for _ in range(3)] == [True, True, False]


def test_one_seats_odds_hold_up_neither_its_actions_nor_another_seat(duel):
    workers, gm, release = LimitedWorkers(), duel.seat_session(), threading.Event()
    running, entered = [], threading.Semaphore(0)

    def ponder():
        with workers.turn(gm):
            running.append(1)
            entered.release()
            release.wait(30)

    with ThreadPoolExecutor(7) as pool:
        asked = [pool.submit(ponder) for _ in range(7)]
        assert isinstance(next(as_completed(asked)).exception(), Busy)
        assert entered.acquire(timeout=30) and entered.acquire(timeout=30)
        assert workers.run(gm, "note Still playing").entry
        assert workers.run(duel.seat_session(duel.link("watch").id), "odds roll 3d6 --tn 10").lines
        assert len(running) == 2
        release.set()
    assert len(running) == 6
    workers.close()


def test_a_call_that_cannot_wait_starts_no_worker_and_loses_none():
    workers = Workers()
    for _ in range(3):
        with pytest.raises(TimeoutError):
            workers.call(abs, -1, within=30)
    assert (workers.call(abs, -2), workers.call(abs, -3, within=30)) == (2, 3)
    for _ in range(3):
        with pytest.raises(TimeoutError):
            workers.call(time.sleep, 0.2, within=0.001)
        assert workers.call(abs, -4) == 4
    workers.close()


def test_a_player_may_send_less_than_the_gm(served, duel, client):
    sam = client(served.link_for(duel.join("Sam")))
    assert sam.post("do/command", content=b"x" * (PLAYER_BYTES + 1)).status_code == 413


def test_the_address_offered_is_the_one_a_phone_could_reach():
    machine = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "10.0.0.7")]
    assert likeliest_first(machine) == ["10.0.0.7", "10.8.0.2", "172.17.0.1"]
    assert likeliest_first([("", "192.168.56.1"), ("", "10.0.0.7")]) == ["10.0.0.7", "192.168.56.1"]


@pytest.mark.parametrize("other", ["131.111.8.42", "169.254.7.9"])
def test_a_hotspot_comes_before_a_public_address_or_one_that_leads_nowhere(other):
    assert likeliest_first([("", other), ("", "192.168.137.1")]) == ["192.168.137.1", other]


def test_a_question_waits_for_every_action_but_not_for_ever(monkeypatch):
    async def has_gone_on(question):
        for _ in range(10):
            await asyncio.sleep(0)
        return question.done()

    async def act(way):
        async with way.taken():
            pass

    async def play():
        way = limits.PlayPriority()
        monkeypatch.setattr(limits, "_PATIENCE", 60)
        monkeypatch.setattr(limits, "_SLOW_ACTION", 60)
        async with way.taken():
            async with way.taken():
                question, third = asyncio.create_task(way.give_way()), asyncio.create_task(act(way))
                assert not await has_gone_on(third)
            assert await has_gone_on(third)
            assert not await has_gone_on(question)
        assert await has_gone_on(question)
        monkeypatch.setattr(limits, "_SLOW_ACTION", 0)
        async with asyncio.timeout(30), way.taken(), way.taken(), way.taken():
            await way.give_way()
        monkeypatch.setattr(limits, "_SLOW_ACTION", 60)
        monkeypatch.setattr(limits, "_PATIENCE", 0)
        async with way.taken():
            assert await has_gone_on(asyncio.create_task(way.give_way()))

    asyncio.run(play())
